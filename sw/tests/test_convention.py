"""Every assembly routine keeps its calling convention. convention.S has the method."""

import re
import shutil
from bisect import bisect

import pytest

from gls254.flow.kat import check_answers
from gls254.flow.runner import pack, parse_replies
from gls254.flow.trace import run_traced
from sw.tests.builds import CROSS_TARGETS, named_build, one_vector_of_each_kind

BUILDS = [(target, name) for target in CROSS_TARGETS for name in ("shipped", "plain", "small")]
BUILDS.append(("m4", "fpu"))


def rename_routines(build):
    """Makes convention/kernels.a, in which each routine is real_ROUTINE. Returns their files."""
    build.make("gls254")
    space, folder = build.space, build.space.folder(build.name, "convention")
    archive = shutil.copy(build.folder / "libgls254.a", folder / "kernels.a")
    members = space.run("ar", ["llvm-ar-19", "t", archive]).split()
    space.run("ar", ["llvm-ar-19", "d", archive, *(name for name in members if ".S." not in name)])
    listing = space.run("nm", ["llvm-nm-19", "--extern-only", "--print-file-name", archive])
    files = {name: file for file, name in re.findall(r":(\w+\.S)\.\w+: \w+ T (\w+)", listing)}
    renames = [f"--redefine-sym={name}=real_{name}" for name in files]
    space.run("objcopy", ["llvm-objcopy-19", *renames, archive])
    (folder / "routines.inc").write_text("".join(f"check {name}\n" for name in files))
    return files


def labels_passed(tracer, build):
    """Runs one vector of each kind, which must give its answer, on every backend."""
    vectors = one_vector_of_each_kind()
    program = build.program("traced_convention")
    output, traces = run_traced(tracer, build, program, pack([v.request for v in vectors]))
    print(*check_answers(vectors, parse_replies(output)), sep="\n")
    starts = {address for trace in traces for address, _ in trace.blocks}
    listing = build.space.run("nm", ["llvm-nm-19", "--numeric-sort", program])
    found = re.findall(r"^(\w+) [tTW] (?!\.L|\$)(\S+)$", listing, re.MULTILINE)
    addresses = [int(address, 16) for address, _ in found]
    passed = {addresses[bisect(addresses, start) - 1] for start in starts}
    return {label for address, label in found if int(address, 16) in passed}


def broken(labels):
    return {label for label in labels if ".broke." in label}


def test_every_routine_keeps_the_convention(space, tracer):
    routines, called = set(), set()
    for build in (named_build(space, *names) for names in BUILDS):
        if files := rename_routines(build):
            passed = labels_passed(tracer, build)
            assert broken(passed) == set(), build.name
            routines |= set(files.items())
            called |= {(name, file) for name, file in files.items() if name in passed}
    assert routines - called == set(), "no build calls these"
    assert {file for _, file in routines} == {p.name for p in space.sources.glob("sw/src/**/*.S")}


@pytest.mark.parametrize(
    ("target", "variant", "code", "registers"),
    [
        ("m4", "fpu", ".thumb; movs r4, 0; mov r9, r4; vmov s31, r4; bx lr", "r4 r9 s31"),
        ("u74", "shipped", "sext.w s11, s11; fmv.d.x fs3, zero; li tp, 1; ret", "s11 fs3 tp"),
        ("rv32-zbc", "shipped", "mv s0, s1; li gp, 1; addi sp, sp, -16; ret", "s0 gp sp"),
    ],
    ids=["m4", "u74", "rv32-zbc"],
)
def test_a_planted_routine_breaks_it(tracer, planted, target, variant, code, registers):
    space = planted("void faulty(void); faulty();")
    kernels = space.sources / f"sw/src/kernels/{target.replace('-', '_')}.S"
    with kernels.open("a") as file:
        syntax = ".syntax unified" if target == "m4" else ""
        file.write(f"{syntax}\n.text\n.globl faulty\n.type faulty, %function\nfaulty: {code}\n")
    build = named_build(space, target, variant)
    rename_routines(build)
    assert broken(labels_passed(tracer, build)) == {f"faulty.broke.{r}" for r in registers.split()}
