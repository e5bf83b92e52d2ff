"""Seeded programs with chains of carry-less products next to all that can stall or flush a core."""

import random

REGISTERS = ["a0", "a1", "a2", "a3", "a4", "t0"]  # few, so that most instructions depend on others

# s0 points to memory, s1 sums results, s2 counts passes, s3 is 1, s4 is for addresses, and s5
# points to the UART.
FRAME = """
    .globl main
    .type main, @function
main:
    call unchecked_start
    la s0, memory
    li s1, 0
    li s2, {passes}
    li s3, 1
    li s5, 0x10000000
    {start}
again:
    {body}
    addi s2, s2, -1
    beqz s2, 1f
    j again
1:  li a0, 0
    tail soc_exit
    .size main, . - main

    .data
    .balign 8
memory: .fill 32, 4, 0x9E3779B9
"""


def piece(rng, soc):
    d, a, b = (rng.choice(REGISTERS) for _ in range(3))
    offset = 8 * rng.randrange(16)
    load, store = rng.choice([("lw", "sw"), ("lbu", "sb"), *[("ld", "sd")] * (soc.xlen // 64 * 2)])
    has_traps = soc.core != "picorv32"

    def product(*registers):
        names = ["clmul", "clmulh", *["clmulr"] * (has_traps or not soc.design.only_zbkc)]
        return f"{rng.choice(names)} {', '.join(registers)}"

    zbc = product(d, a, b)
    options = [
        *[zbc] * 6,
        *["; ".join([zbc, *(product(d, d, rng.choice(REGISTERS)) for _ in range(3))])] * 2,
        f"{rng.choice(['add', 'xor', 'sub', 'sll', 'mul'])} {d}, {a}, {b}",
        f"{rng.choice(['mulhu', 'mulh', 'divu', 'rem'])} {d}, {a}, {b}",
        *[f"add s1, s1, {a}; add s1, s1, s0; xor {d}, {d}, s1"] * 4,
        f"xori {d}, s1, {rng.randrange(2048)}",
        f"{load} {d}, {offset}(s0)",
        f"{store} {a}, {offset}(s0)",
        f"clmul s4, s0, s3; {rng.choice([load, store])} {d}, {offset}(s4)",
        f"{rng.choice(['blt', 'bgeu'])} {a}, {b}, 9f; {zbc}; 9:",
        f"la s4, 9f; clmul s4, s4, s3; {'nop; ' * rng.randrange(2)} jr s4; {zbc}; 9:",
        f"clmul zero, {a}, {b}; add {d}, {d}, zero",
        rng.choice(["rdcycle zero", "fence"]),
    ]
    if has_traps:
        options.append(f"csrrw {d}, mscratch, {a}")
        options.append(rng.choice(["ecall", "fence.i", f".insn r 0x0B, 0, 0, {d}, {a}, {b}"]))
    if rng.randrange(200) == 0:  # a store that is repeated or lost shows in the output
        return f"li s4, {rng.randrange(97, 123)}; {zbc}; sb s4, 0(s5)"
    return rng.choice(options)


def random_program(seed, soc, length=1000, passes=3):
    rng = random.Random(seed)
    start = [f"li {register}, {rng.getrandbits(soc.xlen)}" for register in REGISTERS]
    body = [piece(rng, soc) for _ in range(length)]
    return FRAME.format(start="\n".join(start), body="\n".join(body), passes=passes)
