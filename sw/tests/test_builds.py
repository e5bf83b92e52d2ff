"""What the library needs from a machine and a toolchain, and what it refuses."""

import platform
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from gls254.cli import main
from gls254.flow.build import Build
from gls254.flow.disassembly import disassemble
from gls254.flow.kat import check_answers
from gls254.flow.runner import Request, pack, parse_replies, run_requests
from gls254.flow.spike import TARGET_ISA
from gls254.flow.vectors import read_vectors
from gls254.flow.workspace import FlowError
from sw.tests.builds import M4_SETTINGS, named_build

REFUSAL = "multiplying takes variable time"


def rv32i(space, variant, **settings):
    flags = "-march=rv32i -mabi=ilp32 -ffreestanding"
    settings |= {"CMAKE_C_FLAGS": flags, "CMAKE_ASM_FLAGS": flags, "GLS254_BACKENDS": "spacing32"}
    return Build(space, "rv32", variant, settings)


def arm(space, cpu, *, verify_only=False):
    settings = {
        "CMAKE_SYSTEM_NAME": "Generic",
        "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
        "CMAKE_C_COMPILER": "clang",
        "CMAKE_C_FLAGS": f"--target=arm-none-eabi -mcpu={cpu}",
        "GLS254_VERIFY_ONLY": str(verify_only),
    }
    return Build(space, "host", cpu, settings)


def test_risc_v_without_m_only_verifies(space):
    with pytest.raises(FlowError, match=REFUSAL):
        rv32i(space, "no-m").make("gls254")
    build = rv32i(space, "no-m-verify-only", GLS254_VERIFY_ONLY="ON")
    vectors = read_vectors(space.sources / "vectors/gls254.json")
    vectors = [vector for vector in vectors if vector.request.op == "verify"]
    assert check_answers(vectors, run_requests(build, [v.request for v in vectors], "rv32i"))
    symbols = space.run("nm", ["riscv64-unknown-elf-nm", build.folder / "libgls254.a"])
    assert not re.search("gls254_(sign|ecdh|private|scalar|point)", symbols)


@pytest.mark.parametrize("cpu", ["cortex-m0", "cortex-m3", "cortex-m23"])
def test_small_arm_cores_only_verify(space, cpu):
    with pytest.raises(FlowError, match=REFUSAL):
        arm(space, cpu).make("gls254")
    build = arm(space, cpu, verify_only=True)
    build.make("gls254")
    assert b"gls254_verify" in (build.folder / "libgls254.a").read_bytes()


def test_cortex_m4_may_sign(space):
    build = arm(space, "cortex-m4")
    build.make("gls254")
    assert b"gls254_sign" in (build.folder / "libgls254.a").read_bytes()


@pytest.mark.parametrize(
    ("target", "variant"),
    [(target, name) for target in (*TARGET_ISA, "m4") for name in ("shipped", "small")]
    + [("m4", name) for name in ("plain", "verify-only", *M4_SETTINGS)],
)
def test_bare_metal_library_needs_only_memcpy_and_memset(space, target, variant):
    build = named_build(space, target, variant)
    build.make("gls254")
    archive = build.folder / "libgls254.a"
    listing = space.run("nm", ["llvm-nm-19", "--extern-only", archive])
    needed = set(re.findall(r" U (\w+)", listing))
    defined = set(re.findall(r"\w [A-Z] (\w+)", listing))
    assert needed - defined == {"memcpy", "memset"}
    assert all(name.startswith("gls254_") for name in defined)

    mnemonics = {each.text.split()[0] for each in disassemble(space, archive)}
    assert {m for m in mnemonics if re.match("clmul|[su]?div|rem|unknown", m)} == (
        {"clmul", "clmulh"} if target.endswith("zbc") else set()
    )


@pytest.mark.parametrize(
    ("arguments", "folder", "signs"),
    [
        (["TARGET=rv32"], "rv32", True),
        (["TARGET=aarch64"], "aarch64", True),
        (["TARGET=m4", "VARIANT=verify-only"], "m4-verify-only", False),
    ],
)
def test_make_lib_builds_a_target_in_its_folder(altered, make, arguments, folder, signs):
    """In a copy, since `make lib` takes no lock on its folder."""
    copy = altered()
    archive = copy.work / folder / "libgls254.a"
    done = make("lib", *arguments, cwd=copy.sources)
    assert done.returncode == 0, done.stderr
    assert (b"gls254_sign" in archive.read_bytes()) == signs


def test_make_lib_needs_only_a_compiler_and_cmake(space, make, tmp_path):
    checkout, tools = tmp_path / "a checkout", tmp_path / "bin"
    shutil.copytree(space.sources, checkout, ignore=shutil.ignore_patterns("build", ".git"))
    tools.mkdir()
    for name in ("make", "sh", "cmake", "cc", "as", "ld", "ar", "ranlib", "uname"):
        (tools / name).symlink_to(shutil.which(name))
    done = make("lib", cwd=checkout, PATH=str(tools))
    assert done.returncode == 0, done.stderr
    assert "warning" not in done.stderr

    source = tmp_path / "use.c"
    source.write_text('#include "gls254.h"\nint main(void) { return !gls254_backend_name(); }\n')
    for language in (["-xc", "-std=c11"], ["-xc++", "-std=c++11"]):
        options = [*language, "-pedantic", "-Wall", "-Werror", f"-I{checkout}/sw/include"]
        archive = checkout / "build/host/libgls254.a"
        space.run("cc", ["clang", *options, source, "-xnone", archive, "-o", tmp_path / "use"])
        assert subprocess.run([tmp_path / "use"], check=False).returncode == 0


def test_unknown_target_lists_the_known_ones(make):
    done = make("lib", "TARGET=z80")
    assert done.returncode != 0
    assert (
        "the targets are aarch64 host m4 rv32 rv32-wide rv32-zbc rv64 rv64-zbc u74" in done.stderr
    )


def test_unknown_variant_lists_the_known_ones(space, make, capsys):
    for variant in ("tiny", "small plain"):
        done = make("lib", f"VARIANT={variant}")
        assert done.returncode != 0
        assert "the variants are plain small stand-in twin verify-only" in done.stderr
    assert main(["--work", str(space.work), "kat", "--variant=tiny"]) == 2
    assert "the variants are plain, small, stand-in, twin, verify-only" in capsys.readouterr().err


if platform.machine() == "x86_64":

    @pytest.mark.parametrize(
        ("cpu", "fastest"),
        [
            ("core2duo", "spacing64"),
            ("Westmere", "pclmul"),
            ("SandyBridge", "pclmul"),
            ("Haswell,-xsave", "pclmul"),
            ("Haswell", "pclmul-avx2"),
        ],
    )
    def test_older_processors_get_a_backend_that_they_can_run(space, cpu, fastest):
        command = ["qemu-x86_64", "-cpu", cpu, Build(space, "host").program("runner")]
        requests = pack([Request("ecdh", [b"\1" * 32, bytes(32)])])
        output = space.run("qemu", command, stdin=requests)
        assert output.startswith(f"default {fastest}\n")
        assert len({r.output for replies in parse_replies(output).values() for r in replies}) == 1

    # For each bit that is read: its register, its place, and the features that need it.
    PCLMUL, AVX2, VPCLMUL, AVX512 = 1, 2, 4, 8
    LEAF1_ECX, LEAF7_EBX, LEAF7_ECX, XCR0 = range(4)
    CPU_BITS = {
        "pclmulqdq": (LEAF1_ECX, 1, PCLMUL),
        "avx": (LEAF1_ECX, 28, AVX2 | VPCLMUL | AVX512),
        "bmi1": (LEAF7_EBX, 3, VPCLMUL),
        "avx2": (LEAF7_EBX, 5, AVX2 | VPCLMUL | AVX512),
        "bmi2": (LEAF7_EBX, 8, VPCLMUL),
        "avx512f": (LEAF7_EBX, 16, AVX512),
        "avx512dq": (LEAF7_EBX, 17, AVX512),
        "ssse3": (LEAF1_ECX, 9, PCLMUL),
        "avx512bw": (LEAF7_EBX, 30, AVX512),
        "avx512vl": (LEAF7_EBX, 31, AVX512),
        "vpclmulqdq": (LEAF7_ECX, 10, VPCLMUL),
        "xmm state": (XCR0, 1, AVX2 | VPCLMUL | AVX512),
        "ymm state": (XCR0, 2, AVX2 | VPCLMUL | AVX512),
        "mask state": (XCR0, 5, AVX512),
        "zmm0-15 state": (XCR0, 6, AVX512),
        "zmm16-31 state": (XCR0, 7, AVX512),
    }

    def test_each_feature_needs_all_its_bits_and_no_other(lib):
        needing = {(register, bit): features for register, bit, features in CPU_BITS.values()}
        for register in range(4):
            for bit in range(32):
                registers = [2**32 - 1 - ((i == register) << bit) for i in range(4)]
                lost = needing.get((register, bit), 0)
                assert lib.cpu_x86_features(*registers) == 15 - lost, (register, bit)
        assert lib.cpu_x86_features(0, 0, 0, 0) == 0

    def test_the_backends_that_run_are_those_that_linux_reports(lib):
        flags = set(re.search(r"flags\s*:(.*)", Path("/proc/cpuinfo").read_text())[1].split())
        named = {"pclmul": PCLMUL, "pclmul-avx2": PCLMUL | AVX2}
        named |= {"vpclmul": PCLMUL | AVX2 | VPCLMUL, "avx512": 15, "spacing64": 0, "spacing32": 0}
        absent = [f for name, (r, _, f) in CPU_BITS.items() if r != XCR0 and name not in flags]
        usable = {name for name, needs in named.items() if not any(needs & f for f in absent)}
        assert {name.decode() for name in lib.backends()} == usable
