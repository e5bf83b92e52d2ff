"""The RISC-V kernels of the three fields, as field.h declares them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from inspect import signature
from pathlib import Path

from sw.kernels import assembly, cores
from sw.kernels.compile import compile_function
from sw.kernels.instruction import Code
from sw.kernels.program import Program, Words

from .arithmetic import Arithmetic, Modulus

FOLDER = Path(__file__).with_name("kernels")
CORES = {"rv32": cores.CV32E40X, "rv64": cores.CVA6}
FIELDS = {
    "256_189": Modulus(256, 189, 2**256 - 189),
    "127_1": Modulus(128, 2, 2**127 - 1),
    "127_5997": Modulus(128, 2 * 5997, 2**127 - 5997),
}

Element = list[Words]  # one part, or the real and the imaginary
Kernel = Callable[..., list[Element]]


def add(f: Arithmetic, a: Element, b: Element) -> list[Element]:
    return [list(map(f.add, a, b))]


def sub(f: Arithmetic, a: Element, b: Element) -> list[Element]:
    return [list(map(f.sub, a, b))]


def add_sub(f: Arithmetic, a: Element, b: Element) -> list[Element]:
    pairs = [(f.add(x, y), f.sub(x, y)) for x, y in zip(a, b, strict=True)]
    return [list(parts) for parts in zip(*pairs, strict=True)]


def add_two(f: Arithmetic, a: Element, b: Element, c: Element) -> list[Element]:
    return [list(map(f.add, a, b, c))]


def sub_two(f: Arithmetic, a: Element, b: Element, c: Element) -> list[Element]:
    return [list(map(f.sub, a, b, c))]


def three_halves(f: Arithmetic, a: Element) -> list[Element]:
    return [list(map(f.three_halves, a))]


def times_mu(f: Arithmetic, a: Element) -> list[Element]:
    return [[f.sub(f.add(a[0], a[0]), a[1]), f.add(a[0], a[1], a[1])]]


def mul(f: Arithmetic, a: Element, b: Element) -> list[Element]:
    """In GF(p^2), the three products of quadratic.h, with the shared one folded first. With 64-bit
    words their three sums cost more than a fourth product."""
    if len(a) == 1:
        return [[f.reduce(f.product(a[0], b[0]))]]
    if f.word_bits == 64:
        return [
            [
                f.two_products(a[0], b[0], f.negate(a[1]), b[1]),
                f.two_products(a[0], b[1], a[1], b[0]),
            ]
        ]
    shared, top = f.fold(f.product(a[1], f.sub(*b)))
    real = f.reduce(f.product(f.sub(*a), b[0], shared), top)
    return [[real, f.reduce(f.product(f.add(*a), b[1], shared), top)]]


def square(f: Arithmetic, a: Element) -> list[Element]:
    if len(a) == 1:
        return [[f.reduce(f.square(a[0]))]]
    real = f.reduce(f.product(f.add(*a), f.sub(*a)))
    words, top = f.fold(f.product(*a))
    *twice, carry = f.doubled(words)
    return [[real, f.wrap("add", twice, f.total([top, top, carry]))]]


def record(core: cores.Core, modulus: Modulus, kernel: Kernel, parts: int) -> Program:
    program = Program(core.isa)
    f = Arithmetic(program, modulus)
    outputs = 2 if kernel is add_sub else 1
    pointers = program.arguments(outputs + len(signature(kernel).parameters) - 1)
    inputs = [
        [[program.load(p, part * f.count + i) for i in range(f.count)] for part in range(parts)]
        for p in pointers[outputs:]
    ]
    for pointer, element in zip(pointers, kernel(f, *inputs), strict=False):
        program.store(pointer, [word for part in element for word in part])

    needed = set()  # which the last carry of a sum that cannot overflow is not
    for step in reversed(program.steps.copy()):
        if step.text and step.results and step.results[0] not in needed:
            program.steps.remove(step)
        else:
            needed |= set(step.sources)
    return program


def kernels(core: cores.Core, name: str) -> dict[str, Code]:
    modulus = FIELDS[name]
    parts = 256 // modulus.bits
    wanted: list[Kernel] = [add, sub, add_sub, add_two, sub_two, mul, square]
    wanted += [three_halves] * (name != "127_5997") + [times_mu] * (name == "127_1")
    jobs = {f"fe_{kernel.__name__}": (kernel, parts) for kernel in wanted}
    if parts == 2:
        jobs |= {"fp_mul": (mul, 1), "fp_square": (square, 1)}
    core = replace(core, windows=(1, 4))
    return {key: compile_function(core, record(core, modulus, *job)) for key, job in jobs.items()}


def generated() -> dict[Path, str]:
    files = {}
    for target, core in CORES.items():
        for name in FIELDS:
            lines = []
            for symbol, code in kernels(core, name).items():
                lines += [*assembly.function(symbol, assembly.text_of(code)), f".globl {symbol}"]
            text = assembly.file(lines).replace("sw/kernels", "bench/curves/prime/assembly.py", 1)
            files[FOLDER / f"{target}_{name}.S"] = text
    return files
