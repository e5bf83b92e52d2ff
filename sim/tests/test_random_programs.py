"""Seeded random programs end as they do on Spike, also under wait states and interrupts."""

import random

import pytest

from gls254.flow.spike import run_spike

REGISTERS = ["a0", "a1", "a2", "a3", "a4", "t0"]  # few, so that most instructions depend on others

# s0 points to memory, s1 sums every result, s2 counts passes, s3 is 1, s4 is for addresses.
FRAME = """
    .globl main
main:
    la t0, handler
    csrw mtvec, t0
    li t0, 1 << 11
    csrw mie, t0
    csrsi mstatus, 8
    la s0, memory
    li s1, 0
    li s2, 8
    li s3, 1
    {start}
again:
    {body}
    addi s2, s2, -1
    beqz s2, 1f
    j again
1:  li s2, 8
2:  andi a0, s1, 15
    addi a0, a0, 'a'
    call soc_putchar
    srli s1, s1, 4
    addi s2, s2, -1
    bnez s2, 2b
    li a0, 0
    tail soc_exit

    .balign 128
handler:
    csrr s5, mcause
    bltz s5, interrupt
    csrr s5, mepc
    addi s5, s5, 4
    csrw mepc, s5
    mret
    .type interrupt, @function
interrupt:
    clmul s6, s5, s1
    mret
    .size interrupt, . - interrupt

    .data
    .balign 4
memory: .fill 16, 4, 0x9E3779B9
"""


def piece(rng):
    d, a, b = (rng.choice(REGISTERS) for _ in range(3))
    offset = 4 * rng.randrange(16)
    zbc = f"{rng.choice(['clmul', 'clmulh', 'clmulr'])} {d}, {a}, {b}"
    options = [
        *[zbc] * 8,
        f"{rng.choice(['add', 'xor', 'sub', 'sll', 'mul'])} {d}, {a}, {b}",
        f"{rng.choice(['mulhu', 'mulh', 'divu', 'rem'])} {d}, {a}, {b}",
        *[f"add s1, s1, {a}; xor {d}, {d}, s1"] * 3,
        f"xori {d}, s1, {rng.randrange(2048)}",
        f"lw {d}, {offset}(s0)",
        f"sw {a}, {offset}(s0)",
        f"clmul s4, s0, s3; {rng.choice(['lw', 'sw'])} {d}, {offset}(s4)",
        f"{rng.choice(['blt', 'bgeu'])} {a}, {b}, 9f; {zbc}; 9:",
        f"la s4, 9f; clmul s4, s4, s3; {'nop; ' * rng.randrange(2)} jr s4; {zbc}; 9:",
        f"clmul zero, {a}, {b}; add {d}, {d}, zero",
        rng.choice(["rdcycle zero", f"csrrw {d}, mscratch, {a}"]),
        rng.choice(["ecall", "fence.i", f".insn r 0x0B, 0, 0, {d}, {a}, {b}"]),
    ]
    return rng.choice(options)


def program(seed):
    rng = random.Random(seed)
    start = [f"li {register}, {rng.getrandbits(32)}" for register in REGISTERS]
    body = [piece(rng) for _ in range(1500)]
    return FRAME.format(start="\n".join([*start, "csrw mscratch, zero"]), body="\n".join(body))


@pytest.mark.parametrize("seed", range(1, 21))
def test_same_end_as_on_spike(space, simulate, link, tmp_path, seed):
    elf, profile = link(program(seed)), tmp_path / "profile"
    expected = run_spike(space, elf, "rv32imc_zbc", "A random program")
    assert len(expected) == 8
    for disturb in (0, seed, seed + 100):
        done = simulate(elf, disturb=disturb, profile=profile)
        assert (done.returncode, done.stdout) == (0, expected), done.stderr
        assert (" interrupt " in profile.read_text()) == bool(disturb)


def test_a_clmul_behind_a_sleep(simulate, link):
    done = simulate(
        link(""" .globl main
        main: li t0, 1 << 11; csrw mie, t0; li a0, 1; li a1, 3
              .rept 31; wfi; clmul a0, a0, a1; .endr
              addi a0, a0, 1; snez a0, a0; ret
        """),
        disturb=1,
    )
    assert done.returncode == 0, done.stderr  # (z + 1)^31 is all ones
