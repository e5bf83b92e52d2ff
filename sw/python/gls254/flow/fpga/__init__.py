"""The FPGA signer: its bitstream, its loader and the simulated board."""
