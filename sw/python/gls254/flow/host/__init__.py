"""What the benchmark adds on Linux: the state of the machine, peers, floors and their tables."""
