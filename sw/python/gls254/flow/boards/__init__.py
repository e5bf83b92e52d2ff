"""The benchmark on real boards. bench/boards has a file for each."""
