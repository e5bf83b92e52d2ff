"""Draws docs/unit-timing.svg from the RTL: python -m sim.formal.timing_diagram"""

from pathlib import Path

from gls254.flow.unit.circuit import read_circuit
from gls254.flow.unit.config import Config
from gls254.flow.unit.vectors import Lanes, from_lane, to_lanes
from gls254.flow.workspace import Workspace
from gls254.flow.yosys import Module

PICTURE = "docs/unit-timing.svg"
CYCLES, LEFT, STEP, ROW, HIGH = 9, 130, 76, 30, 18
COLOURS = {"A": "#ffe9a8", "B": "#c4e3ff", "C": "#cdeec4"}
# A title, a design, the operations to offer from cycle 1, and the cycles of back-pressure.
SCENES = [
    ("The default, with back-pressure in cycle 4", Config(), "ABC", {4}),
    ("DigitWidth = 16", Config(digit_width=16), "AB", set()),
]
Wave = list[int] | list[str]


def simulate(space: Workspace, config: Config, names: str, stalls: set[int]) -> dict[str, Wave]:
    """Each operation multiplies its letter by 1, so its result is its letter again."""
    circuit = read_circuit(space, Module("zbc_unit", config.sources(space), config.options()))
    lanes, rows = Lanes(1), []
    state = circuit.reset(lanes)
    for cycle in range(CYCLES):
        name = names[:1] if cycle else ""
        values = {"rst_ni": 1, "in_valid_i": len(name), "out_ready_i": int(cycle not in stalls)}
        values |= {"op_i": 1, "a_i": ord(name or "\0"), "b_i": 1}
        inputs = {port: to_lanes((x,), len(circuit.inputs[port])) for port, x in values.items()}
        outputs, state = circuit.step(lanes, state, inputs)
        ready, valid = outputs["in_ready_o"][0], outputs["out_valid_o"][0]
        result = chr(from_lane(outputs["result_o"], 0)) if valid else ""
        rows.append((len(name), ready, name, valid, values["out_ready_i"], result))
        names = names[len(name) * ready :]
    labels = (
        "in_valid_i",
        "in_ready_o",
        "op_i, a_i, b_i",
        "out_valid_o",
        "out_ready_i",
        "result_o",
    )
    return dict(zip(labels, map(list, zip(*rows, strict=True)), strict=True))


def text(x: float, y: float, words: object, anchor: str = "middle", more: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}"{more}>{words}</text>'


def trace(label: str, wave: Wave, y: int) -> list[str]:
    """A line for bits, or boxes for names, with its base at y."""
    step, parts = STEP * CYCLES // len(wave), [text(LEFT - 10, y - 4, label, "end")]
    heights = [y - HIGH * x if isinstance(x, int) else y - HIGH // 2 for x in wave]
    path = "".join(f"V{height}h{step}" for height in heights)
    parts.append(f'<path d="M{LEFT} {heights[0]}{path}" fill="none" stroke="#222"/>')
    for name, colour in COLOURS.items():
        if cycles := [i for i, x in enumerate(wave) if x == name]:
            x, width = LEFT + cycles[0] * step, len(cycles) * step
            box = f'x="{x}" y="{y - HIGH}" width="{width}" height="{HIGH}" rx="6"'
            parts.append(f'<rect {box} fill="{colour}" stroke="#222"/>')
            parts.append(text(x + width / 2, y - 4, name))
    return parts


def draw(space: Workspace) -> str:
    y = 2 * ROW
    parts = [text(LEFT + (i + 0.5) * STEP, ROW - 4, i) for i in range(CYCLES)]
    parts += [text(LEFT - 10, ROW - 4, "cycle", "end"), *trace("clk_i", [1, 0] * CYCLES, y)]
    for title, *scene in SCENES:
        y += ROW + 10
        parts.append(text(10, y, title, "start", ' font-weight="bold"'))
        for label, wave in simulate(space, *scene).items():
            y += ROW
            parts += trace(label, wave, y)
    width, height = LEFT + CYCLES * STEP + 16, y + 16
    grid = "".join(f"M{LEFT + i * STEP} 10V{y + 6}" for i in range(CYCLES + 1))
    head = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="sans-serif" font-size="13">',
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        f'<path d="{grid}" stroke="#e4e4e4"/>',
    ]
    return "\n".join([*head, *parts, "</svg>\n"])


if __name__ == "__main__":
    work = Workspace(Path("build"))
    (work.sources / PICTURE).write_text(draw(work))
