"""The wide unit on the core: random programs beside the twin, and the library's backend."""

import random
import re
import subprocess

import pytest

from gls254.flow.build import Build
from gls254.flow.kat import check_answers
from gls254.flow.rtl import WIDE_SOC, Run, Soc, build_harness
from gls254.flow.runner import WIDE_TARGET, Request, embed, parse_replies, run_program, run_requests
from gls254.flow.unit.config import Config
from gls254.flow.workspace import FlowError
from sw.tests.builds import one_vector_of_each_kind
from vectors.model import R, little, public_key, sign

# What stalls the pipeline or flushes it, before one of the unit's instructions.
OBSTACLES = [
    "lw %0, 0(sp)",
    "mulhu %0, %1, %1",
    "divu %0, %1, %1",
    "clmul %0, %1, %1",
    "fence.i",
    "csrr %0, mcycle",
    "beqz zero, 1f; .4byte 0xFC00602B; 1:",  # an erase that is jumped over
]
TRAPS = ["ecall", ".4byte 0x0000000B", "li %0, 16; .insn r 0x2B, 0, 0, x1, %0, x0"]

RANDOM_PROGRAM = """
#include "wide/instructions.h"
#ifdef __riscv
#include "interrupts.h"
#define OBSTACLE(text) __asm__ volatile(text : "=&r"(scratch) : "r"(x))
#define TRAP OBSTACLE
#define show soc_putchar
static void on_interrupt(void) {{}}
#else
#include <stdio.h>
static unsigned traps;
#define OBSTACLE(text)
#define TRAP(text) traps++
#define show putchar
#define enable_interrupts()
#endif

int main(void)
{{
    uint32_t x = 1, y, scratch;
    enable_interrupts();
    for (int pass = 0; pass < 4; pass++) {{
        {body}
    }}
    for (int i = 0; i < 32; i += 4)
        show('a' + (x >> i & 15));
    show('a' + traps % 26);
#ifdef __riscv
    show(interrupts > 20 ? '!' : '.');
#endif
    return 0;
}}
"""

SIGNING_HANDLER = """
#include "gls254.h"
#include "interrupts.h"

static gls254_private_key key;
static const uint8_t secret[32] = {{7}}, expected[2][48] = {{{expected}}};
static volatile unsigned wrong, nested;

static void sign(uint8_t message)
{{
    uint8_t signature[48];
    wrong |= (unsigned)gls254_sign(signature, &key, &message, 1);
    for (int i = 0; i < 48; i++)
        wrong |= signature[i] != expected[message][i];
}}

static void on_interrupt(void)
{{
    if (interrupts % 8 == 0)
        sign(1), nested++;
}}

int main(void)
{{
    wrong |= (unsigned)gls254_private_key_decode(&key, secret);
    enable_interrupts();
    while (nested < 12)
        sign(0);
    soc_print(wrong ? "wrong" : "right");
    return 0;
}}
"""


def simulate(space, elf, soc=WIDE_SOC, **options):
    run = Run(elf, max_cycles=5_000_000, **options)
    return space.run("Simulating", run.command(build_harness(space, soc)))


def link(space, source, *libraries):
    folders = ("sim/runtime", "sim/tests/wide", "sw/src", "sw/include")
    runtime = space.sources / "sim/runtime"
    command = ["riscv64-unknown-elf-gcc", "-march=rv32imc_zicsr_zifencei_zbc", "-mabi=ilp32", "-O1"]
    command += ["-ffreestanding", "-nostdlib", f"-T{runtime}/link.ld", "-Wl,--gc-sections"]
    command += [*(f"-I{space.sources / folder}" for folder in folders), *runtime.glob("*.[cS]")]
    space.run("Linking", [*command, source, *libraries, "-o", source.with_suffix(".elf")])
    return source.with_suffix(".elf")


def link_with_twin(space, source):
    twin = Build(space, "host", "twin")
    twin.make("gls254")
    command = ["cc", f"-I{space.sources}/sw/src", source, twin.folder / "libgls254.a"]
    space.run("Linking with the twin", [*command, "-o", source.with_suffix("")])
    return source.with_suffix("")


def random_statement(chance):
    d, a, b = (chance.choice([1, 2, 3, 32, 35, 63]) for _ in range(3))
    pick, mix = chance.randrange, "x = x * 33 + y;"
    statements = [
        f"WIDE_SUM({d}, {a}, {pick(7)}, {b}, {pick(3)});",
        f"WIDE_PRODUCT({d}, {a}, {b});",
        f"WIDE_SQUARES({d}, {a}, {pick(1, 20)});",
        f"WIDE_ADD_IF({d}, {a}, {b}, x >> 9);",
        f"WIDE_SELECT({d}, x >> 9 & 1, {pick(2)});",
        f"WIDE_GENERATOR({d}, x >> 23, {pick(2)});",
        f"WIDE_PUT({d}, {b}, x, ~x);",
        f"WIDE_GET(y, {pick(8)}); {mix}",
        f"WIDE_FACTOR(x, {pick(2**32)}U);",
        f"WIDE_MULTIPLY_ADD(y, x, x); WIDE_MULTIPLY_ADD(y, y, x); {mix}",
        f"WIDE_HASH_PUT({pick(32)}, x);",
        f"WIDE_HASH_GET(y, {pick(8)}); {mix}",
        *(f'OBSTACLE("{chance.choice(OBSTACLES)}");' for _ in range(5)),
    ]
    rare = ["WIDE_HASH_ROUNDS();", "WIDE_HASH_ERASE();", f"WIDE_ERASE({pick(15, 64)});"]
    rare += [f'TRAP("{trap}");' for trap in TRAPS]
    return chance.choice(statements if chance.random() < 0.92 else rare)


@pytest.mark.parametrize(
    ("seed", "soc"),
    [
        (1, WIDE_SOC),
        (2, WIDE_SOC),
        pytest.param(3, Soc(unit=Config(digit_width=4), extra={"Wide": 1}), marks=pytest.mark.slow),
    ],
    ids=["1", "2", "beside a slow Zbc unit"],
)
def test_random_programs_end_as_on_the_twin(space, tmp_path, seed, soc):
    """Also under wait states and interrupts, and with traps that kill what follows them."""
    chance, source = random.Random(seed), tmp_path / "program.c"
    body = "\n".join(random_statement(chance) for _ in range(1200))
    source.write_text(RANDOM_PROGRAM.format(body=body))
    expected, elf = (
        space.run("Running the twin", [link_with_twin(space, source)]),
        link(space, source),
    )
    assert simulate(space, elf, soc) == expected + "."
    assert simulate(space, elf, soc, disturb=seed) == expected + "!"


@pytest.mark.parametrize("bad", ["WIDE_MOVE(0, 1)", "WIDE_SELECT(1, 16, 0)", "WIDE_ERASE(14)"])
def test_a_bad_operand_traps_on_the_core_and_stops_the_twin(space, tmp_path, bad):
    source = tmp_path / "program.c"
    source.write_text(f'#include "wide/instructions.h"\nint main(void) {{ {bad}; return 0; }}')
    with pytest.raises(FlowError, match="trap: illegal instruction"):
        simulate(space, link(space, source))
    assert subprocess.run([link_with_twin(space, source)], check=False).returncode < 0


def signing_in_a_handler(space, on, folder):
    expected = ", ".join(f"{{{str(list(sign(7, bytes([m]))))[1:-1]}}}" for m in (0, 1))
    (folder / "program.c").write_text(SIGNING_HANDLER.format(expected=expected))
    build = Build(space, WIDE_TARGET)
    build.make("gls254")
    return simulate(on, link(space, folder / "program.c", build.folder / "libgls254.a"), disturb=1)


def test_a_handler_may_sign_in_the_midst_of_signing(space, tmp_path):
    assert signing_in_a_handler(space, space, tmp_path) == "right"


def test_that_needs_interrupts_held_back(space, altered, tmp_path):
    open_to_them = altered(("sw/src/wide/instructions.h", "mstatus, 8", "mstatus, 0"))
    assert signing_in_a_handler(open_to_them, space, tmp_path) == "wrong"


def test_known_answers_under_wait_states(space, tmp_path):
    vectors = one_vector_of_each_kind()
    runner = Build(space, WIDE_TARGET).program("runner")
    elf = embed(space, runner, [vector.request for vector in vectors], tmp_path)
    (line,) = check_answers(vectors, parse_replies(simulate(space, elf, disturb=1)))
    assert line.startswith("wide (recorded)")


def test_cycles_do_not_depend_on_secrets(space):
    """The last private key is refused, and the last two peers are bad, in different ways."""
    chance, results = random.Random(5), []
    secrets = [1, chance.randrange(R), R - 2, 2**256 - 1]
    peers = [public_key(1), public_key(chance.randrange(R)), little(1), bytes(32)]
    for secret, peer in zip(map(little, secrets), peers, strict=True):
        requests = [
            Request("keypair", [secret]),
            Request("sign", [secret, b"", chance.randbytes(32), b""]),
            Request("ecdh", [secret, peer]),
            Request("ecdh_public_peer", [secret, peers[1]]),
        ]
        results.append(run_requests(Build(space, WIDE_TARGET), requests)["wide (recorded)"])
    assert len({replies[0].output for replies in results}) == len(secrets)
    assert len({tuple(reply.ticks for reply in replies) for replies in results}) == 1


def test_no_secret_stays_on_the_stack(space):
    build = Build(space, WIDE_TARGET)
    assert run_program(build, build.program("residue")) == "wide clean\n"


def test_a_case_too_large_for_the_soc_is_refused(space):
    with pytest.raises(FlowError, match="the SoC has room for"):
        run_requests(Build(space, WIDE_TARGET), [Request("blake2s", [bytes(100_000)])])


@pytest.mark.parametrize(
    "where",
    ["VARIANT=twin", pytest.param(f"TARGET={WIDE_TARGET}", marks=pytest.mark.slow)],
)
def test_make_kat(make, where):
    done = make("kat", where)
    assert done.returncode == 0, done.stderr
    assert len(re.findall(r"  wide \(recorded\): [1-9]\d* right, 0 wrong", done.stdout)) == 2
