"""Building, simulating and measuring. Nothing here writes outside the work folder."""
