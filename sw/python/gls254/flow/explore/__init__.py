"""Which multiplier to add to which core: a sweep of cycles against area."""
