"""The faults of the cores, mostly of their coprocessor ports. Each program in faults/ passes on our
SoC, and fails once the way around its fault is taken out."""

from pathlib import Path

import pytest

from gls254.flow.rtl import MAIN_SOC, Soc, build_harness
from sim.tests.socs import SLOWEST, USUAL, each, with_slowest_unit

GLUE = "rtl/cv32e40x/cv32e40x_zbc.sv"
CVA6 = "rtl/cva6/cva6_zbc.sv"

# For each fault: where it shows, how it shows, and what undoes the way around it.
WRONG = "exit status 1"
FAULTS = {
    "stalled_execute": (
        MAIN_SOC,
        WRONG,
        [(GLUE, "may_issue = u_core.ex_ready", "may_issue = 1'b1")],
    ),
    "claimed_encodings": (MAIN_SOC, WRONG, [(GLUE, "::B_NONE", "::ZBA_ZBB")]),
    "stale_source": (
        MAIN_SOC,
        WRONG,
        [
            (GLUE, "NumSources = 2", "NumSources = 3"),
            (GLUE, ".rs[1]),\n      .issue_rs_valid", ".rs[2]),\n      .issue_rs_valid"),
        ],
    ),
    "repeated_access": (
        with_slowest_unit("cv32e40x"),
        "ooooo",
        [(GLUE, "data_req && !result_late", "data_req && (1'b1 || result_late)")],
    ),
    "jump_on_result": (
        MAIN_SOC,
        WRONG,
        [("rtl/cv32e40x/jalr_hazard.toml", " || ex_wb_pipe_i.xif_en", "")],
    ),
    "lost_offer": (
        with_slowest_unit("cva6"),
        "hang",
        [(CVA6, "= offered && !ready;", "= 1'b0 && ready;")],
    ),
    "result_after_flush": (
        with_slowest_unit("cva6"),
        WRONG,
        [(CVA6, "u_core.flush_ctrl_id", "1'b0")],
    ),
    "early_load": (
        Soc("cva6"),
        "bus error",
        [(CVA6, "NrNonIdempotentRules     = 2", "NrNonIdempotentRules     = 1")],
    ),
}


def program(link, fault, soc):
    return link(Path(__file__).parent / "faults" / f"{fault}.S", xlen=soc.xlen)


@pytest.mark.parametrize("fault", FAULTS)
def test_fault_does_not_reach_a_program(simulate, link, fault):
    core = FAULTS[fault][0].core
    for soc in (soc for soc in USUAL + SLOWEST if soc.core == core):
        for disturb in (0, 1):
            done = simulate(program(link, fault, soc), soc, disturb=disturb)
            printed = "ok" if fault == "repeated_access" else ""
            assert (done.returncode, done.stdout) == (0, printed), done.stderr


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(fault, marks=[pytest.mark.slow] * (soc.core == "cva6"))
        for fault, (soc, _, _) in FAULTS.items()
    ],
)
def test_fault_shows_without_the_way_around_it(simulate, link, altered, fault):
    soc, symptom, edits = FAULTS[fault]
    harness = build_harness(altered(*edits), soc, optimise="-O0")
    done = simulate(program(link, fault, soc), soc, on=harness)
    assert (done.stdout + done.stderr).startswith(symptom)


@each(USUAL)
def test_what_we_lack_traps(simulate, link, soc):
    for word in [
        ".insn r 0x33, 2, 0x10, a0, a1, a2",  # sh1add, of Zba
        ".insn r 0x33, 4, 0x05, a0, a1, a2",  # min, of Zbb, which has our funct7
        ".insn r 0x33, 1, 0x14, a0, a1, a2",  # bset, of Zbs
        ".insn r4 0x2B, 1, 0, a0, a1, a2, a3",  # three sources
    ]:
        done = simulate(link(f".globl main\nmain: {word}\nli a0, 0\nret\n", xlen=soc.xlen), soc)
        assert done.returncode == 1
        assert "trap: illegal instruction" in done.stdout + done.stderr
