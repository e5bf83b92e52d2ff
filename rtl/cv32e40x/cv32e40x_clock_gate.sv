// The core leaves this cell to its user. An FPGA should not gate a clock, and the core does not
// need it: the gate only saves power while it sleeps.
module cv32e40x_clock_gate #(
  parameter int LIB = 0
) (
  input  logic clk_i,
  input  logic en_i,
  input  logic scan_cg_en_i,
  output logic clk_o
);

  logic unused_inputs;

  assign unused_inputs = ^{en_i, scan_cg_en_i, LIB};
  assign clk_o         = clk_i;

endmodule
