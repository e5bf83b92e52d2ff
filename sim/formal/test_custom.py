"""A user's own multiplier is accepted if it keeps the contract, and otherwise told why not."""

import codecs

import pytest

from gls254.flow.synthesis import count_luts
from gls254.flow.unit.custom import check_custom, lint, verdict
from gls254.flow.workspace import FlowError

RESULT = "default: result_o = product_q[0+:XLEN];"
READY = "assign in_ready_o = !second_q && (!out_valid_o || out_ready_i);"
# The same bit, by a route whose polynomials are too large to follow.
OPAQUE = (
    "default: result_o = product_q[0+:XLEN] + product_q[XLEN+:XLEN] - ~(~product_q[XLEN+:XLEN] %s);"
)


@pytest.fixture
def example(space):
    return space.sources / "rtl/custom/example.sv"


@pytest.fixture
def check(space, example, tmp_path):
    """Checks the example, with every `old` in it replaced."""

    def run(old, new, **options):
        text = example.read_text()
        assert old in text
        (tmp_path / "mine.sv").write_text(text.replace(old, new))
        return check_custom(space, tmp_path / "mine.sv", 32, **options)

    return run


@pytest.mark.parametrize("xlen", [32, 64])
def test_the_example_is_proved_and_fits_both_adapters(space, example, xlen):
    design = check_custom(space, example, xlen)
    assert (design.latency, design.interval, design.proved) == (2, 2, True)
    assert "proved right for all operands" in verdict(design)
    for adapter in ("zbc_xif", "zbc_pcpi"):
        lint(space, adapter, design)


def test_a_copy_of_our_own_unit_is_a_design_too(space, tmp_path):
    text = (space.sources / "rtl/zbc_unit.sv").read_text().replace("zbc_unit", "zbc_custom")
    (tmp_path / "copy.sv").write_text(text.replace("Stages = 2", "Stages = 3"))
    design = check_custom(space, tmp_path / "copy.sv", 32)
    assert (design.latency, design.interval, design.parameters()["Stages"]) == (3, 1, 3)
    assert 600 < count_luts(space, "zbc_xif", design) < 1000


def test_a_file_as_people_save_it(space, example, tmp_path):
    text = "`timescale 1 ns / 1 ps\n`default_nettype none\n// é\n" + example.read_text().strip()
    file = tmp_path / "My unit; v2.SV"
    file.write_bytes(codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode())
    assert check_custom(space, file, 32).proved


def test_zbkc_needs_no_clmulr(check):
    without = ("product_q[XLEN-1+:XLEN]", "'0")
    assert check(*without, only_zbkc=True).proved
    with pytest.raises(FlowError, match=r"of clmulr\(0x"):
        check(*without)


def test_what_cannot_be_proved_is_tested_and_says_so(check):
    design = check(RESULT, OPAQUE % "")
    assert not design.proved
    assert "NOT proved" in verdict(design)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("zbc_custom", "mine", "must define the module zbc_custom"),
        ("endmodule", "endmodul", r"(?s)mine\.sv:\d+.*syntax error"),
        ("out_ready_i", "taken_i", "out_ready_i"),
        ("start, second_q;", "start, second_q, spare;", r"UNUSEDSIGNAL: \S*mine\.sv:24"),
        ("always_ff @(posedge clk_i) ", "always_ff @(negedge clk_i) ", "rising edge of clk_i"),
        ("[XLEN-1+:XLEN]", "[1+:XLEN]", r"bit 0 of clmulr\(0x\w+, 0x\w+\) is wrong"),
        ("<= a_i;", "<= a_i ^ XLEN'(&a_i);", r"\(0xffffffff, 0x\w+\) is wrong"),
        (
            RESULT,
            OPAQUE % "^ XLEN'(product_q[23:0] + product_q[47:24] == 0)",
            r"clmul\(0x\w+, 0x\w+\) gives 0x\w+, not 0x",
        ),
        ("<= part;", "<= product_q ^ part;", "gives 0x"),
        ("<= start;", "<= start && b_i != 0;", "timing is not fixed"),
        ("out_valid_o <= 1'b0;", "out_valid_o <= 1'b1;", "no operation of an earlier cycle"),
        ("|| (out_valid_o && !out_ready_i)", "", "withdraws a result"),
        ("<= second_q ||", "<=", "holds more than 8|does not come"),
        (READY, READY.replace("=", "= in_valid_i &&"), "in_ready_o depends on in_valid_i"),
    ],
)
def test_a_fault_is_named(check, old, new, message):
    with pytest.raises(FlowError, match=message) as refusal:
        check(old, new)
    assert str(refusal.value).split(": ")[0].endswith("mine.sv")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "No such file"),
        (b"", "must define"),
        ("module zbc_custom;".encode("utf-16"), "not text in UTF-8"),
        (b" " * (5 << 20), "larger than 4 MB"),
    ],
    ids=["missing", "empty", "utf-16", "huge"],
)
def test_a_file_that_is_no_design(space, tmp_path, content, message):
    if content is not None:
        (tmp_path / "unit.sv").write_bytes(content)
    with pytest.raises(FlowError, match=message):
        check_custom(space, tmp_path / "unit.sv", 32)
