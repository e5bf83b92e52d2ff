"""The wide unit's programs, recorded from the library's formulas."""
