"""Running a user's program: `make sim`, and every way in which a run can end."""

import re

import pytest

from gls254.flow.build import Build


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


def test_uart_carries_every_byte_both_ways(simulate, link, tmp_path):
    echo = '#include "soc.h"\nint main(void) { for (int i = 0; i < 256; i++) '
    echo += "soc_putchar((char)(soc_getchar() == i ? 'a' + i % 26 : '!')); return 0; }"
    (tmp_path / "input").write_bytes(bytes(range(256)))
    done = simulate(link(echo, ".c"), input=tmp_path / "input")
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
