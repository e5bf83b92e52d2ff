"""No secret steers a branch or an address (taint.c), or stays on the stack (residue.c)."""

import platform
import re
import subprocess

import pytest

from gls254.flow.build import Build
from gls254.flow.runner import run_program
from sw.tests.builds import BACKENDS, M4_SETTINGS, named_build

OTHER_COMPILATIONS = ["gcc-O0", "gcc-O3", "gcc-Os", "clang-O0", "clang-O2", "clang-Os"]

HIDDEN_BY_VALGRIND = {"avx512", "vpclmul"}
IN_LANES = {*HIDDEN_BY_VALGRIND, "pclmul-avx2"}


def errors_of(done):
    print(done.stdout, done.stderr[-3000:])
    return {
        name: int(n) for name, n in re.findall(r"(\S+): [1-9]\d* calls, (\d+) errors", done.stdout)
    }


def valgrind_errors(build):
    command = ["valgrind", build.program("taint")]
    return errors_of(subprocess.run(command, capture_output=True, text=True, check=True))


def run_with_memory_sanitizer(space, variant, **settings):
    """A secret may be passed and returned like any other value."""
    flags = "-O2 -fsanitize=memory -fno-sanitize-memory-param-retval"
    settings |= {"CMAKE_C_COMPILER": "clang-19", "CMAKE_C_FLAGS": flags}
    settings["CMAKE_C_COMPILER_LAUNCHER"] = f"sh;{space.sources}/sw/tests/without_freeze.sh"
    program = Build(space, "host", variant, settings).program("taint")
    return subprocess.run([program], capture_output=True, text=True, check=False)


def residue(build):
    output = run_program(build, build.program("residue"))
    print(output)
    return {line.split()[-1] for line in output.splitlines() if not line.startswith("left by")}


@pytest.mark.parametrize("variant", ["shipped", "plain", "small", *OTHER_COMPILATIONS])
def test_valgrind_finds_no_use_of_a_secret(space, lib, variant):
    absent = HIDDEN_BY_VALGRIND | (IN_LANES if variant in ("plain", "small") else set())
    expected = {name.decode() for name in lib.backends()} - absent
    errors = valgrind_errors(named_build(space, "host", variant))
    assert expected <= set(errors)
    assert set(errors.values()) == {0}


def test_the_wide_backend_uses_no_secret_through_its_twin(space):
    build = named_build(space, "host", "twin")
    assert valgrind_errors(build) == {"wide": 0}
    assert residue(build) == {"clean"}


def test_valgrind_finds_a_planted_leak(leaky):
    errors = valgrind_errors(Build(leaky, "host"))
    assert errors
    assert all(errors.values())


def test_memory_sanitizer_finds_no_use_of_a_secret(space, lib):
    """On every backend that this processor can run."""
    done = run_with_memory_sanitizer(space, "msan")
    assert errors_of(done) == {name.decode(): 0 for name in lib.backends()}
    assert done.returncode == 0


if platform.machine() == "x86_64":

    @pytest.mark.parametrize(
        "leak",
        ["for (int i = 0; i < byte; i++) seen[0] = 1;", "seen[byte] = 1;"],
        ids=["branch", "address"],
    )
    def test_memory_sanitizer_finds_a_planted_leak(altered, lib, leak):
        """After each product in lanes, so the secret has come through a scan and a barrier."""
        last = '#include "backends/define_rows.h"'
        fault = f"""
            __attribute__((noinline)) static void planted(const void *element) {{
                static volatile uint8_t seen[256];
                __m256i words = _mm256_loadu_si256(element);
                HIDE_VECTOR(words);
                const int byte = _mm256_extract_epi8(_mm256_add_epi8(words, words), 17) & 255;
                {leak}
            }}
            #define gf_mul(r, a, b) (gf_mul(r, a, b), planted(r))
        """
        space = altered(("sw/src/backends/vpclmul_rows.c", last, fault + last))
        stand_in = str(b"vpclmul" not in lib.backends())
        done = run_with_memory_sanitizer(
            space, "msan", GLS254_BACKENDS="vpclmul", GLS254_STAND_IN=stand_in
        )
        assert errors_of(done) == {}
        assert "MemorySanitizer: use-of-uninitialized-value" in done.stderr
        assert re.search(r"#0 .* in planted", done.stderr)

    def test_the_wide_backends_use_no_secret_through_their_stand_ins(space):
        build = named_build(space, "host", "stand-in")
        assert set(errors := valgrind_errors(build)) >= HIDDEN_BY_VALGRIND
        assert set(errors.values()) == {0}
        assert residue(build) == {"clean"}

    def test_a_hash_that_wipes_nothing_is_noticed(altered, lib):
        space = altered(("sw/src/primitives/wipe.h", "((depth) - 512)", "0"))
        fastest = "pclmul_avx2" if b"pclmul-avx2" in lib.backends() else "pclmul"
        assert residue(Build(space, "host", settings={"GLS254_BACKENDS": fastest})) == {"dirty"}

    def test_a_secret_in_a_vector_register_is_noticed(altered):
        space = altered(("sw/src/primitives/wipe.c", "pxor %%xmm", "por %%xmm"))
        assert residue(Build(space, "host", settings={"GLS254_BACKENDS": "pclmul"})) == {"dirty"}


@pytest.mark.parametrize("variant", OTHER_COMPILATIONS)
def test_no_secret_stays_on_the_stack(space, variant):
    assert residue(named_build(space, "host", variant)) == {"clean"}


@pytest.mark.parametrize("variant", ["shipped", "plain", "small"])
@pytest.mark.parametrize("target", BACKENDS)
def test_no_secret_stays_on_the_stack_of_any_target(space, target, variant):
    assert residue(named_build(space, target, variant)) == {"clean"}


@pytest.mark.parametrize("variant", M4_SETTINGS)
def test_no_secret_stays_on_the_stack_of_other_m4_builds(space, variant):
    assert residue(named_build(space, "m4", variant)) == {"clean"}


def test_a_shallow_wipe_is_noticed(altered):
    space = altered(
        ("sw/src/protocol/ecdh.c", "LEFT_BY_HASH(gls254_backend()->multiply_stack)", "STACK_SCALAR")
    )
    assert residue(Build(space, "rv32-zbc")) == {"dirty"}


def test_every_call_that_takes_a_secret_is_checked(space):
    header = (space.sources / "sw/include/gls254.h").read_text()
    secret_half = re.sub(
        r"/\*.*?\*/", "", header.split("#ifndef GLS254_VERIFY_ONLY")[1], flags=re.S
    )
    checked = (space.sources / "sw/tests/secret_calls.c").read_text()
    unchecked = {name for name in re.findall(r"gls254_\w+\(", secret_half) if name not in checked}
    assert unchecked == {"gls254_point_neutral("}
