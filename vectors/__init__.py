"""The Python model of GLS254, and all that is computed from it."""
