# This machine, with all of its architecture's backends and a choice among them at run time.
set(GLS254_BOARD host)
