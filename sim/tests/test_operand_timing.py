"""No core's shifter, multiplier or Zbc unit takes a time that depends on its operands."""

from pathlib import Path

from gls254.flow.rtl import Soc, build_harness
from sim.tests.socs import SLOWEST, USUAL, each

PROGRAM = Path(__file__).parent / "programs/operand_timing.c"


def varying(link, simulate, soc, **options):
    done = simulate(link(PROGRAM, xlen=soc.xlen), soc, max_cycles=10**8, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@each(USUAL, [*SLOWEST, Soc(extra={"BuiltinZbc": 1})])
def test_only_division_varies(link, simulate, soc):
    """The library never divides."""
    assert varying(link, simulate, soc) == ([] if soc.core == "picorv32" else ["divu"])


def test_picorv32_needs_its_barrel_shifter(altered, link, simulate):
    soc = Soc("picorv32")
    space = altered(("rtl/picorv32/picorv32_zbc.sv", "SHIFTER  (1'b1)", "SHIFTER  (1'b0)"))
    harness = build_harness(space, soc, optimise="-O0")
    assert varying(link, simulate, soc, on=harness) == ["sll", "srl", "sra"]
