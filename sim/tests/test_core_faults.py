"""The faults of the CV32E40X's coprocessor port. Each program in faults/ passes on our SoC, and
fails once the way around its fault is taken out."""

from pathlib import Path

import pytest

from gls254.flow.rtl import build_harness

GLUE = "rtl/cv32e40x/cv32e40x_zbc.sv"

# What undoes each way around.
UNDO = {
    "stalled_execute": [(GLUE, "may_issue = u_core.ex_ready", "may_issue = 1'b1")],
    "claimed_encodings": [(GLUE, "::B_NONE", "::ZBA_ZBB")],
    "stale_source": [(GLUE, "NumSources = 2", "NumSources = 3"), (GLUE, ".rs[1])", ".rs[2])")],
    "repeated_access": [
        (GLUE, "data_req && !result_late", "data_req || (1'b0 && result_late)"),
        (GLUE, "(DigitWidth),\n      .K", "(16),\n      .K"),
    ],
    "jump_on_result": [("rtl/cv32e40x/jalr_hazard.toml", " || ex_wb_pipe_i.xif_en", "")],
}


def run(simulate, link, fault, **options):
    """The status that the program exits with, and what it prints."""
    done = simulate(link(Path(__file__).parent / "faults" / f"{fault}.S"), **options)
    return done.stderr.partition(",")[0], done.stdout


@pytest.mark.parametrize("disturb", [0, 1])
@pytest.mark.parametrize("fault", UNDO)
def test_fault_does_not_reach_a_program(simulate, link, fault, disturb):
    printed = "ok" if fault == "repeated_access" else ""
    assert run(simulate, link, fault, disturb=disturb) == ("exit status 0", printed)


@pytest.mark.parametrize("fault", UNDO)
def test_fault_shows_without_the_way_around_it(simulate, link, altered, fault):
    symptoms = {"repeated_access": ("exit status 0", "ookk")}
    harness = build_harness(altered(*UNDO[fault]), optimise="-O0")
    assert run(simulate, link, fault, on=harness) == symptoms.get(fault, ("exit status 1", ""))


@pytest.mark.parametrize(
    "word",
    [
        ".insn r 0x33, 2, 0x10, a0, a1, a2",  # sh1add, of Zba
        ".insn r 0x33, 4, 0x05, a0, a1, a2",  # min, of Zbb, which has our funct7
        ".insn r 0x33, 1, 0x14, a0, a1, a2",  # bset, of Zbs
        ".insn r4 0x0B, 1, 0, a0, a1, a2, a3",  # three sources
    ],
)
def test_what_we_lack_traps(simulate, link, word):
    done = simulate(link(f".globl main\nmain: {word}\nli a0, 0\nret\n"))
    assert done.returncode == 1
    assert "trap: illegal instruction" in done.stdout
