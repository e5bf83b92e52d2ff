"""The comparison curves: other curves and methods, timed beside GLS254."""
