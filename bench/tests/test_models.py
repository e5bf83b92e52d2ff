"""The models follow their rules and report truly, and the M4 builds keep to their memory."""

import io
from contextlib import redirect_stdout

import pytest

from bench.tests.results_file import load
from gls254.cli import main
from gls254.flow.build import Build
from gls254.flow.disassembly import disassemble
from gls254.flow.models.cortex_m4 import CortexM4
from gls254.flow.models.mca import for_corrected_a55
from gls254.flow.models.measure import measure
from gls254.flow.models.platforms import PLATFORMS
from gls254.flow.models.report import figures
from gls254.flow.models.timing import cycles_by_function
from gls254.flow.reports.paper import RAW_OPS
from gls254.flow.results import Results
from gls254.flow.samples import parse_samples
from gls254.flow.trace import run_traced
from gls254.flow.workspace import FlowError

MAIN_OPS = ("keygen", "sign", "verify", "ecdh")
OPS = {*MAIN_OPS, "prepare", "verify_prepared", "ecdh_public_peer"}
OPS |= {"decode", "encode", "mul", "mulgen", "hash_to_curve"}
KB = 1024


@pytest.fixture(scope="module")
def run(space, own_results):
    """The results and the output of the command."""
    with redirect_stdout(io.StringIO()) as output:
        assert main(["--work", str(space.work), "models", "--profile=sign"]) == 0
    return load(own_results / "models.json"), output.getvalue()


def test_each_core_has_speed_stack_and_size(run):
    results, output = run
    assert {row.source for row in results.rows} == {"model"}
    assert {(row.platform, row.backend, row.variant) for row in results.rows} == {
        ("m4", "m4", None),
        ("m4", "m4", "small"),
        ("m4", "m4", "verify-only"),
        ("u74", "u74", None),
        ("a55", "aarch64", None),
        ("a55", "aarch64", "stock model"),
        ("a55", "aarch64", "fallback"),
    }
    for (name, platform), line in zip(PLATFORMS.items(), output.splitlines()[-3:], strict=True):
        cycles, counts, sizes = (
            figures(results, name, None, unit) for unit in ("cycles", "instructions", "bytes")
        )
        assert set(cycles) == set(counts) == set(sizes) - {"flash"} == OPS
        assert all(cycles[op] >= counts[op] / 2 > 0 for op in OPS)  # none has three issue slots
        for op, theirs in platform.reference_cycles.items():
            assert f"{cycles[op]:,} ({theirs / cycles[op]:.2f})" in line
        assert f"{max(sizes[op] for op in MAIN_OPS):,}" in line
        assert f"{sizes['flash']:,}" in line
        assert f"| sign, {name}, " in output


@pytest.mark.parametrize(
    ("variant", "flash", "stack"), [(None, 48 * KB, 6 * KB), ("small", 26 * KB, 2 * KB)]
)
def test_m4_memory(run, variant, flash, stack):
    sizes = figures(run[0], "m4", variant, "bytes")
    assert sizes["flash"] <= flash
    assert max(sizes[op] for op in MAIN_OPS) <= stack


def test_m4_verifies_in_a_boot_loaders_flash(run):
    assert figures(run[0], "m4", "verify-only", "bytes")["flash"] <= 12 * KB


def test_planted_costs_are_measured(run, tracer, planted):
    space = planted(
        "static const uint8_t table[3000] = {1}; uint8_t deep[20000]; deep[0] = 0;"
        '__asm__ volatile(".rept 1000; nop; .endr" : : "r"(table), "r"(deep) : "memory");'
    )
    after = Results(measure(tracer, "m4", Build(space, "m4"))[0], {})

    def growth(op, unit):
        return figures(after, "m4", None, unit)[op] - figures(run[0], "m4", None, unit)[op]

    assert growth("ecdh", "instructions") == pytest.approx(1000, abs=20)
    assert growth("ecdh", "bytes") == pytest.approx(20000, abs=40)
    assert growth("flash", "bytes") == pytest.approx(3000 + 2 * 1000, abs=60)
    assert growth("sign", "instructions") == growth("sign", "bytes") == 0


def test_a_wrong_result_is_not_modelled(tracer, planted):
    build = Build(planted("peer = (const uint8_t *)sk;"), "m4")
    with pytest.raises(FlowError, match="wrong result: m4 ecdh\n"):
        measure(tracer, "m4", build)


def test_one_platform_and_an_unknown_operation(space, capsys):
    assert main(["--work", str(space.work), "models", "--platform=m4", "--profile=sing"]) == 2
    assert "unknown operation 'sing'; the operations are keygen, sign" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "error"), [("m4", 0), ("u74", 0.002), ("a55", 0.002)])
def test_pricing_by_blocks_agrees_with_pricing_the_whole_trace(space, tracer, name, error):
    platform = PLATFORMS[name]
    build = Build(space, platform.target)
    bench = build.program("traced_bench")
    output, traces = run_traced(tracer, build, bench, processor=platform.processor)
    trace = traces[[sample.op for sample in parse_samples(output, "none")].index("sign")]
    program = disassemble(space, bench)
    index = {each.address: i for i, each in enumerate(program)}
    ran = [each for start, n in trace.blocks for each in program[index[start] : index[start] + n]]

    (whole,) = platform.model.cycles(space, [ran])
    (by_function,) = cycles_by_function(space, platform.model, program, [trace])
    assert by_function.total() == pytest.approx(whole, rel=error)


@pytest.mark.parametrize(
    ("code", "cycles"),
    [
        ("umlal r0, r1, r2, r3; udiv r0, r1, r2", 1 + 12),
        ("ldr r0, [r4]; ldr r1, [r4]; str r2, [r4]", 2 + 1 + 1),
        ("ldr r0, [r4]; ldr r1, [r0]", 2 + 2),
        ("adds r4, 4; ldr r1, [r4]", 1 + 3),
        ("str r0, [r4]; str r1, [r4, r5]", 1 + 3),
        ("ldrd r0, r1, [r4]; ldm r4, {r0-r3}; push {r4, lr}", 3 + 5 + 3),
        ("cmp r0, 0; it eq; addeq r1, 1", 1 + 0 + 1),
        ("b 1f; .short 0; 1: eor.w r0, r1, r2", 1 + 1 + 1),
        ("b 1f; .word 0; 1: eor.w r0, r1, r2", 1 + 2 + 1),
        ("bx lr; .short 0; nop", 1 + 2 + 1),
    ],
)
def test_m4_rules(space, tmp_path, code, cycles):
    command = ["clang-19", "--target=arm-none-eabi", "-mcpu=cortex-m4", "-c", "-xassembler", "-"]
    source = f".syntax unified; .thumb; {code}\n".encode()
    space.run("Assembling", [*command, "-o", tmp_path / "code.o"], stdin=source)
    assert CortexM4().cycles(space, [disassemble(space, tmp_path / "code.o")]) == [cycles]


@pytest.mark.parametrize(
    ("text", "priced_as"),
    [
        ("pmull2 v0.1q, v1.2d, v2.2d", "add v0.2d, v1.2d, v2.2d"),
        ("ext v0.16b, v1.16b, v2.16b, #0x8", "add v0.2d, v1.2d, v2.2d"),
        ("sli v3.2d, v4.2d, #0x1", "add v3.2d, v4.2d, v3.2d"),
        ("ldp q0, q1, [x2, #0x20]", "ldr q0, [x2]\nldr q1, [x2]"),
        ("pmull v0.8h, v1.8b, v2.8b", "pmull v0.8h, v1.8b, v2.8b"),
        ("shl v0.4s, v1.4s, #0x1", "shl v0.4s, v1.4s, #0x1"),
    ],
)
def test_a55_correction(text, priced_as):
    assert for_corrected_a55(text) == priced_as


def test_raw_ecdh_is_modelled_in_a_file_of_its_own(space, own_results, capsys):
    assert main(["--work", str(space.work), "models", "--raw", "--platform=m4"]) == 0
    cycles = figures(load(own_results / "models-raw-m4.json"), "m4", None, "cycles")
    assert list(cycles) == [*RAW_OPS, "raw_ecdh"]
    for (op, value), line in zip(
        cycles.items(), capsys.readouterr().out.splitlines()[-6:], strict=True
    ):
        assert line.split()[1:4:2] == [op, f"{value:,}"]
