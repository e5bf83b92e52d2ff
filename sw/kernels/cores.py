"""What the scheduler knows of each core's pipeline."""

from __future__ import annotations

from dataclasses import dataclass, field

from .instruction import Kind
from .isa import Isa, RiscV, Thumb

SIMPLE, PRODUCT, LOAD, STORE = Kind.SIMPLE, Kind.PRODUCT, Kind.LOAD, Kind.STORE


@dataclass(frozen=True)
class Core:
    isa: Isa
    width: int = 1  # instructions in a cycle, with at most one product and one memory access
    result_latency: dict[Kind, int] = field(default_factory=dict)  # where it is more than 1
    address_latency: int = 1  # the least for a result that becomes an address,
    factor_latency: int = 1  # or a factor
    stalls: frozenset[tuple[Kind, Kind]] = frozenset()  # neighbours that lose a cycle
    rotates_registers: bool = False  # whether a write to one waits until the last has retired
    windows: tuple[int, ...] = (1,)  # how far ahead to try looking, before registers are chosen


# Loads overlap only with each other, and a store holds the bus for a further cycle.
CORTEX_M4 = Core(
    Thumb(),
    address_latency=2,
    stalls=frozenset(
        {(LOAD, SIMPLE), (LOAD, PRODUCT), (LOAD, STORE), (STORE, LOAD), (STORE, STORE)}
    ),
)

CV32E40X = Core(RiscV(32), result_latency={LOAD: 2})
CV32E40X_ZBC = Core(RiscV(32), result_latency={LOAD: 2, PRODUCT: 2}, windows=(1, 4))

# The multiplier takes two cycles, and nothing else can start in the cycle after it.
CVA6 = Core(
    RiscV(64),
    result_latency={LOAD: 3, PRODUCT: 2},
    stalls=frozenset({(PRODUCT, SIMPLE), (PRODUCT, LOAD), (PRODUCT, STORE)}),
    rotates_registers=True,
    windows=(8, 16),
)
CVA6_ZBC = Core(
    RiscV(64),
    result_latency={LOAD: 3, PRODUCT: 3},
    rotates_registers=True,
    windows=(1, 4, 8, 12, 16),
)

# An instruction whose sources are late runs in a second pair of ALUs, two stages on. Products and
# addresses have no such second chance.
U74 = Core(
    RiscV(64),
    width=2,
    address_latency=3,
    factor_latency=3,
    windows=(8, 24),
)
