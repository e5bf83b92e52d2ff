"""Running a user's program: `make sim`, and every way in which a run can end."""

import re

import pytest

from gls254.flow.build import Build
from gls254.flow.rtl import Soc
from sim.tests.socs import USUAL, each


def main(body):
    return f".globl main\n.type main, @function\nmain: {body}\n.size main, . - main\n"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("li a0, 7; ret", "exit status 7"),
        ("unimp", "trap: illegal instruction, mcause 0x00000002 at pc 0x8000"),
        ("csrw mtvec, zero; unimp", r"trap: illegal instruction at pc 0x8000\w+ in main"),
        ("csrw mtvec, zero; ebreak", "trap: ebreak"),
        ("csrw mtvec, zero; li a0, 64; jr a0", "trap: fetch outside the RAM at pc 0x00000040"),
        ("lw a0, 16(zero); 1: j 1b", "bus error: nothing is at 0x00000010"),
        ("addi sp, sp, -16; sw ra, 0(sp); j main", "bus error: nothing is at 0x7ffffff0"),
        ("j main", r"hang: stuck at pc \w+ in main"),
        ("wfi", "hang: stuck"),
        ("nop; j main", "hang: the cycle limit was reached"),
        ("li a0, 64; sw a0, tohost, a1; ret", "HTIF system call"),
    ],
)
def test_a_failing_program_ends_with_its_cause(simulate, link, body, cause):
    done = simulate(link(main(body)), max_cycles=200_000)
    assert done.returncode == 1
    assert re.search(cause, done.stdout + done.stderr)


@pytest.mark.parametrize(
    ("core", "body", "cause"),
    [
        ("cva6", "li a0, 7; ret", "exit status 7"),
        ("cva6", "csrw mtvec, zero; unimp", r"trap: illegal instruction at pc \w+ in main"),
        ("cva6", "csrw mtvec, zero; li a0, 64; jr a0", "trap: fetch outside the RAM"),
        ("cva6", "csrw mtvec, zero; lw a0, -7(sp)", "trap: misaligned load"),
        ("cva6", "li a0, 0x180002000; ld a0, 0(a0); ret", "bus error"),
        ("picorv32", "li a0, 7; ret", "exit status 7"),
        ("picorv32", "unimp", r"trap: illegal instruction, .* at pc \w+ in main"),
        ("picorv32", "lw a0, 16(zero); ret", "bus error: nothing is at 0x00000010"),
    ],
)
def test_so_it_does_on_the_other_cores(simulate, link, core, body, cause):
    done = simulate(link(main(body), xlen=Soc(core).xlen), Soc(core))
    assert done.returncode == 1
    assert re.search(cause, done.stderr)


@each(USUAL)
def test_a_wait_state_costs_a_cycle_for_each_access(simulate, link, soc):
    """The loads are of the UART, which no cache holds. From ten wait states on, the buses set the
    pace: the CV32E40X fetches beside the loads, and PicoRV32 between them."""

    def cycles(loads, wait_states):
        body = f"li a1, 0x10000000; li a2, {loads}; .balign 4; .option norvc\n"
        body += "1: lbu a0, 5(a1); addi a2, a2, -1; bnez a2, 1b; li a0, 0; ret"
        done = simulate(link(main(body), xlen=soc.xlen), soc, wait_states=wait_states)
        assert done.returncode == 0, done.stderr
        return int(re.search(r"after (\d+)", done.stderr)[1])

    fewer, more = (cycles(200, waits) - cycles(100, waits) for waits in (10, 11))
    assert (more - fewer) / 100 == {"cv32e40x": 4, "cva6": 1, "picorv32": 5}[soc.core]


@each(USUAL)
def test_uart_carries_every_byte_both_ways(simulate, link, tmp_path, soc):
    echo = '#include "soc.h"\nint main(void) { for (int i = 0; i < 256; i++) '
    echo += "soc_putchar((char)(soc_getchar() == i ? 'a' + i % 26 : '!')); return 0; }"
    (tmp_path / "input").write_bytes(bytes(range(256)))
    done = simulate(link(echo, ".c", xlen=soc.xlen), soc, input=tmp_path / "input")
    assert (done.returncode, done.stdout) == (0, "".join(chr(97 + i % 26) for i in range(256)))


def test_files_that_cannot_run_get_their_cause(space, simulate, link, tmp_path):
    good = link(main("ret")).read_bytes()
    moved = good.replace(bytes.fromhex("0000008000000080"), bytes.fromhex("0000010000000100"), 1)
    for content, cause in [
        (b"", "cut short"),
        (b"hello" * 100, "not an ELF file"),
        (good[:200], "cut short"),
        (moved, "do not fit the RAM"),
        (Build(space, "rv64").program("runner").read_bytes(), "a 64-bit program"),
        (Build(space, "host").program("runner").read_bytes(), "not a RISC-V program"),
    ]:
        (tmp_path / "bad").write_bytes(content)
        done = simulate(tmp_path / "bad")
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert "No such file" in simulate(tmp_path / "absent").stderr


def test_make_sim_takes_a_core_and_follows_spike(make, link):
    elf = link(main("li a0, 3; clmul a0, a0, a0; addi a0, a0, -5; ret"))
    done = make("sim", f"ELF={elf}", "CORE=PicoRV32", "WAIT_STATES=2", "ARGS=--lockstep")
    assert re.search(r"exit status 0, \d+ instructions as on Spike", done.stderr), done.stderr
    assert "a 32-bit program" in make("sim", f"ELF={elf}", "CORE=cva6").stderr


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("CORE=ibex", "cv32e40x.*cva6.*picorv32"),
        ("DIGIT_WIDTH=64", "DigitWidth must be a power of two, at most XLEN"),
        ("CORE=cva6 DIGIT_WIDTH=8 STAGES=3", "Stages = 3 needs"),
        ("WAIT_STATES=256", "at most 255"),
        ("UNIT=$(absent).sv", r"\$\(absent\).sv"),
        ("UNIT=rtl/custom/example.sv STAGES=1", "cannot go with one of your own"),
    ],
)
def test_make_refuses_hardware_that_cannot_be(make, settings, cause):
    done = make(*settings.split())
    assert done.returncode != 0
    assert re.search(cause, done.stderr), done.stderr


def test_make_sim_writes_a_waveform(make, link, tmp_path):
    elf = link(main("li a0, 3; clmul a0, a0, a0; addi a0, a0, -5; ret"))
    elf, wave = elf.rename(tmp_path / "my program's.elf"), tmp_path / "my wave.vcd"
    done = make("sim", f"ELF={elf}", f"WAVE={wave}")
    assert done.returncode == 0, done.stderr
    text = wave.read_text()
    code = re.search(r"\$var wire +32 (\S+) result_o ", text[text.index("module u_unit") :])[1]
    assert f"b{5:032b} {code}\n" in text

    before = elf.read_bytes()
    assert "would be overwritten" in make("sim", f"ELF={elf}", f"WAVE={elf}").stderr
    assert elf.read_bytes() == before
