"""The properties of both adapters hold for ever, and their proofs can fail."""

import pytest

from gls254.flow.properties import prove_properties
from gls254.flow.unit.config import Config, legal_configs
from gls254.flow.workspace import FlowError
from gls254.flow.yosys import Module
from sim.formal.configurations import on_configurations

COUNTS = {"zbc_xif": (12, 7), "zbc_pcpi": (7, 3)}  # assertions and covers
# Karatsuba's depth changes nothing but the combinational product, which no property reads.
CONTROLS = list(
    {(c.xlen, c.only_zbkc, c.digit_width, c.stages): c for c in legal_configs()[::-1]}.values()
)


def prove(space, adapter, config):
    top, folder = f"{adapter}_properties", space.sources / "sim/formal"
    sources = [*config.sources(space), folder / "encoding_pkg.sv", folder / f"{top}.sv"]
    return prove_properties(space, Module(top, sources, config.options()), by_states=config.serial)


@on_configurations(every=CONTROLS)
@pytest.mark.parametrize("adapter", COUNTS)
def test_properties_hold(space, adapter, config):
    proved = prove(space, adapter, config)
    assert (len(proved.assertions), len(proved.covers)) == COUNTS[adapter]


@pytest.mark.parametrize(
    ("adapter", "file", "old", "new"),
    [
        ("zbc_xif", "zbc_pkg", "32'hFE00_707F", "32'hBE00_707F"),
        ("zbc_xif", "zbc_xif", "issue_instr_i, OnlyZbkc", "issue_instr_i, 1'b1"),
        ("zbc_xif", "zbc_xif", "commit_kill_i ? Killed : Committed", "Committed"),
        ("zbc_xif", "zbc_xif", " && commit_id_i == entry.id", ""),
        ("zbc_xif", "zbc_xif", "entry.fate == Undecided &&", "entry.fate != Empty &&"),
        ("zbc_xif", "zbc_xif", "offered.fate = waiting_fate_q", "offered.fate = Undecided"),
        ("zbc_xif", "zbc_xif", " && waiting_id_q == issue_id_i", ""),
        ("zbc_xif", "zbc_xif", "offered = decide(offered);", ""),
        ("zbc_xif", "zbc_xif", "queue_q[0].fate == Committed", "queue_q[0].fate != Killed"),
        ("zbc_xif", "zbc_xif", "(result_valid_o && result_ready_i)", "result_valid_o"),
        ("zbc_xif", "zbc_xif", "queue_q[0].fate == Killed ||", ""),
        ("zbc_xif", "zbc_xif", "(&issue_rs_valid_i &&", "(|issue_rs_valid_i &&"),
        ("zbc_xif", "zbc_xif", "issue_instr_i[11:7]", "issue_instr_i[12:8]"),
        ("zbc_xif", "zbc_xif", "(issue_rs2_i)", "(issue_rs1_i)"),
        ("zbc_xif", "zbc_xif", " || leave;", ";"),
        ("zbc_pcpi", "zbc_pkg", "32'h0A00_3033", "32'h0A00_4033"),
        ("zbc_pcpi", "zbc_pcpi", "pcpi_wait_o && !started_q", "pcpi_wait_o"),
        ("zbc_pcpi", "zbc_pcpi", "else if (pcpi_ready_o)", "else if (!pcpi_valid_i)"),
        ("zbc_pcpi", "zbc_pcpi", "pcpi_valid_i && zbc_pkg", "zbc_pkg"),
        ("zbc_pcpi", "zbc_pcpi", "= pcpi_ready_o;", "= started_q;"),
        ("zbc_pcpi", "zbc_pcpi", "pcpi_insn_i[13:12]", "pcpi_insn_i[14:13]"),
    ],
)
def test_a_planted_fault_is_caught(altered, adapter, file, old, new):
    with pytest.raises(FlowError, match=r"the assertion \w+ fails in cycle"):
        prove(altered((f"rtl/{file}.sv", old, new)), adapter, Config(karatsuba_levels=0))


@pytest.mark.parametrize("by_states", [False, True])
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("low: assert (n != 40); moves: cover (n == 1);", "assertion low fails in cycle 40"),
        ("assume (!up); low: assert (n != 40); moves: cover (n == 1);", "do not reach moves"),
        ("even: assert (n != 63); never: cover (n != n);", "do not reach never"),
        ("even: assert (n != 63);", "has no covers"),
        ("moves: cover (n == 1);", "has no assertions"),
    ],
)
def test_the_runner_refuses_a_false_or_empty_proof(space, tmp_path, by_states, body, message):
    source = tmp_path / "counter.sv"
    source.write_text(f"""
        module counter (input logic clk, up);
          logic [5:0] n = 0;
          always_ff @(posedge clk) if (up && n < 50) n <= n + 1;
          always_comb begin {body} end
        endmodule""")
    with pytest.raises(FlowError, match=message):
        prove_properties(space, Module("counter", [source]), by_states=by_states)
