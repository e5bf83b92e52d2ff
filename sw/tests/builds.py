"""The builds that several tests share. Each name is one folder, so it has one set of settings."""

from gls254.flow.build import Build


def named_build(space, target, variant):
    """The variant is "shipped", "plain", or a compiler and a level, such as "clang-O2"."""
    if variant == "shipped":
        return Build(space, target)
    if variant == "plain":
        return Build(space, target, variant, {"GLS254_PLAIN": "ON"})
    compiler, level = variant.split("-")
    settings = {"CMAKE_C_COMPILER": compiler, "CMAKE_C_FLAGS": f"-{level} -gdwarf-4"}
    return Build(space, target, variant, settings)
