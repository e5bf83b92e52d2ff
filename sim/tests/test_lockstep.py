"""Each core retires what Spike does, instruction by instruction, also under wait states and
interrupts. `make lockstep` runs the slow tests."""

import re
from pathlib import Path

import pytest

from gls254.flow.rtl import build_harness
from gls254.flow.spike import run_spike
from sim.tests.random_program import random_program
from sim.tests.socs import OTHERS, SLOWEST, USUAL, each

PROGRAMS = Path(__file__).parent / "programs"
INTERRUPTS = PROGRAMS / "interrupts.S"


@pytest.fixture
def follow(space, simulate, tmp_path):
    """Calm, then with random wait states and interrupts, and then with three fixed ones more."""

    def check(elf, soc, seed, least, runs=3):
        expected, profile = run_spike(space, elf, soc.isa, "A program"), tmp_path / "profile"
        counts = set()
        for disturb, wait_states in [(0, 0), (seed, 0), (seed + 1000, 3)][:runs]:
            options = {"disturb": disturb, "wait_states": wait_states, "max_cycles": 10**9}
            done = simulate(elf, soc, lockstep=True, profile=profile, **options)
            assert (done.returncode, done.stdout) == (0, expected), done.stderr
            assert (" unchecked_interrupt" in profile.read_text()) == bool(disturb)
            counts.add(int(re.search(r"(\d+) instructions as on Spike", done.stderr)[1]))
        assert min(counts) > least

    return check


@each(USUAL + SLOWEST)
def test_two_random_programs(link, follow, soc):
    for seed in (1, 2):
        follow(link(random_program(seed, soc), ".S", INTERRUPTS, xlen=soc.xlen), soc, seed, 3000)


@each([], USUAL + SLOWEST + OTHERS)
def test_many_random_programs(link, follow, soc):
    for seed in range(3, 13):
        follow(link(random_program(seed, soc), ".S", INTERRUPTS, xlen=soc.xlen), soc, seed, 3000)


@pytest.fixture
def library(link, archive):
    def build(soc, suffix, *options):
        more = [INTERRUPTS, archive(f"rv{soc.xlen}{suffix}", "gls254"), *options]
        return link(PROGRAMS / "library.c", ".c", *more, xlen=soc.xlen)

    return build


@each(USUAL, SLOWEST + OTHERS)
def test_making_a_key(library, follow, soc):
    follow(library(soc, "-zbc"), soc, 1, 60_000, runs=2)


@each([], USUAL)
@pytest.mark.parametrize("suffix", ["-zbc", ""], ids=["zbc", "spacing"])
def test_every_call_of_the_library(library, follow, soc, suffix):
    follow(library(soc, suffix, "-DEVERY_CALL"), soc, 1, 500_000, runs=2)


@each(USUAL[2:], USUAL[:2])
def test_a_planted_fault_is_caught_at_its_instruction(altered, link, simulate, soc):
    """clmulr is wrong in one bit, for one operand in sixteen."""
    right = "product[2*XLEN-2:XLEN-1];"
    space = altered(("rtl/zbc_unit.sv", right, f"{right[:-1]} ^ XLEN'(&product[11:8]);"))
    elf = link(random_program(1, soc), ".S", INTERRUPTS, xlen=soc.xlen)
    done = simulate(elf, soc, on=build_harness(space, soc, optimise="-O0"), lockstep=True)
    assert done.returncode == 1
    (pc, ours), (same_pc, theirs) = re.findall(r"at (\w+) in main \(x\d+ = (\w+)\)", done.stderr)
    assert (pc, int(ours, 16) ^ 1) == (same_pc, int(theirs, 16))


@pytest.mark.parametrize("branch", ["beq", "bne"])
def test_another_path_is_caught(link, simulate, branch):
    """Spike's marchid is 5. No checked instruction writes a register that shows it."""
    program = f""".globl main
        .type unchecked_id, @function; unchecked_id: csrr tp, marchid; ret; .size unchecked_id, 6
        main: call unchecked_id; li a0, 5; {branch} tp, a0, 1f; nop; 1: li a0, 0; tail soc_exit
    """
    done = simulate(link(program), lockstep=True)
    assert done.returncode == 1
    assert done.stderr.startswith("lockstep: instruction")


@each(USUAL[:2])
def test_a_clmul_behind_a_sleep(simulate, link, soc):
    program = """ .globl main
        main: li t0, 1 << 11; csrw mie, t0; li a0, 1; li a1, 3
              .rept 31; wfi; clmul a0, a0, a1; .endr
              addiw a0, a0, 1; snez a0, a0; ret
        """.replace("addiw", "addi" if soc.xlen == 32 else "addiw")
    done = simulate(link(program, xlen=soc.xlen), soc, disturb=1)
    assert done.returncode == 0, done.stderr  # (z + 1)^31 is 32 ones
