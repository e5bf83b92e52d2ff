"""Every configuration of zbc_unit computes what the ISA says, and the proof can fail."""

import itertools

import pytest

from gls254.flow.spike import run_spike
from gls254.flow.synthesis import simulation_netlist
from gls254.flow.unit.circuit import read_circuit, read_netlist
from gls254.flow.unit.config import Config
from gls254.flow.unit.isa import NAMES, expected
from gls254.flow.unit.proof import Proof, prove_unit
from gls254.flow.unit.vectors import Lanes, check_vectors, from_lane, to_lanes
from gls254.flow.workspace import FlowError
from gls254.flow.yosys import Module
from sim.formal.configurations import QUICK, on_configurations
from sim.formal.timing_diagram import PICTURE, draw

SERIAL, ONE_STAGE = Config(digit_width=8), Config(digit_width=8, stages=1)


def prove(space, config):
    module = Module("zbc_unit", config.sources(space), config.options())
    return prove_unit(read_circuit(space, module), config.only_zbkc)


def promised(config):
    return Proof(frozenset({config.latency}), config.interval, complete=True)


@on_configurations()
def test_right_for_all_operands_and_handshakes(space, config):
    assert prove(space, config) == promised(config)


@on_configurations(QUICK[:3])
def test_the_ecp5_netlist_has_the_timing_and_passes_the_vectors(space, config):
    circuit = read_netlist(space, "zbc_unit", simulation_netlist(space, "zbc_unit", config))
    proof = prove_unit(circuit, config.only_zbkc)
    assert (proof.latencies, proof.interval) == ({config.latency}, config.interval)
    check_vectors(circuit, config.only_zbkc)


@pytest.mark.parametrize("xlen", [32, 64])
def test_spike_agrees_with_the_specification_on_every_pair_of_bits(space, tmp_path, xlen):
    bits = [1 << i for i in range(xlen)]
    cases = list(itertools.product(NAMES, bits, bits))
    columns = map(to_lanes, zip(*cases, strict=True), (2, xlen, xlen))
    results = expected(Lanes(len(cases)), *columns)
    lines = [".globl _start, tohost, fromhost", "_start: li s0, 3"]
    for lane, (op, a, b) in enumerate(cases):
        lines += [f"li a0, {a}", f"li a1, {b}", f"li a2, {from_lane(results, lane)}"]
        lines += [f"{NAMES[op]} a0, a0, a1", "xor a0, a0, a2", "or s1, s1, a0"]
    lines += ["bnez s1, 1f", "li s0, 1", "1: la a0, tohost", "sw s0, 0(a0)", "2: j 2b"]
    lines += [".data", ".balign 8", "tohost: .dword 0", "fromhost: .dword 0", ""]
    (tmp_path / "pairs.S").write_text("\n".join(lines))
    isa, abi = f"rv{xlen}imc_zbc", {32: "ilp32", 64: "lp64"}[xlen]
    options = [
        f"-march={isa}",
        f"-mabi={abi}",
        "-mno-relax",
        "-nostdlib",
        "-Wl,-N,-Ttext=0x80000000",
    ]
    space.run("Linking", ["riscv64-unknown-elf-gcc", *options, "pairs.S"], cwd=tmp_path)
    run_spike(space, tmp_path / "a.out", isa, "Pairs of bits")  # raises unless the status is 0


FAULTS = {
    "clmulr is one bit off": ("product[2*XLEN-2:XLEN-1]", "product[2*XLEN-3:XLEN-2]", Config()),
    "clmulh keeps a bit": (
        "{1'b0, product[2*XLEN-2:XLEN]}",
        "{op[1], product[2*XLEN-2:XLEN]}",
        SERIAL,
    ),
    "one operand in 2^32 is wrong": ("a       <= a_i;", "a <= a_i ^ XLEN'(&b_i);", Config()),
    "a waiting result is overwritten": ("if (load[Stages-1]) result_o", "result_o", Config()),
    "a waiting product is overwritten": ("(load[Stages/2])", "(1'b1)", Config(stages=3)),
    "op skips a stage": ("op = op_q[Stages-2]", "op = op_q[0]", Config(stages=3)),
    "a waiting operation is lost": ("load | ~ready[Stages-1:0]", "load", Config()),
    "a bubble stalls the pipeline": ("!full_q[i] || ready[i+1]", "!full_q[i]", Config()),
    "a reset fills the pipeline": ("full_q <= '0;", "full_q <= '1;", Config()),
    "a step too few": ("CountWidth'(Later - 1)", "CountWidth'(Later - 2)", ONE_STAGE),
    "a is not kept": ("Stages == 1 && !busy_q ? a_i : a_q", "a_i", SERIAL),
    "steps go on while a result waits": ("if (start || busy_q) sum_q", "sum_q", SERIAL),
    "timing depends on an operand": (
        "busy_q      <= in_valid_i;",
        "busy_q <= in_valid_i && &a_i;",
        SERIAL,
    ),
    "back-pressure is ignored": ("!busy_q && (!out_valid_o || out_ready_i)", "!busy_q", SERIAL),
    "Karatsuba's middle term": ("part[0] ^ part[1] ^ part[2]", "part[0] ^ part[2]", Config()),
    "the top bit of b is ignored": ("i < Width; i++", "i < Width - 1; i++", SERIAL),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(altered, space, fault):
    old, new, config = FAULTS[fault]
    in_unit = old in (space.sources / "rtl/zbc_unit.sv").read_text()
    faulty = altered(("rtl/zbc_unit.sv" if in_unit else "rtl/clmul_product.sv", old, new))
    circuit = read_circuit(faulty, Module("zbc_unit", config.sources(faulty), config.options()))
    try:
        outcome = prove_unit(circuit, config.only_zbkc)
    except FlowError as error:
        outcome = error
    assert outcome != promised(config)


def test_the_timing_diagram_is_what_the_rtl_does(space):
    assert (space.sources / PICTURE).read_text() == draw(space), "run timing_diagram.py"
