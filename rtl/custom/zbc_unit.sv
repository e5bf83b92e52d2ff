// Takes the place of ../zbc_unit.sv, and puts a multiplier of your own behind the adapters.
// docs/unit.md has the contract of zbc_custom, and example.sv meets it.
module zbc_unit #(
  parameter int unsigned XLEN = 32,
  parameter bit OnlyZbkc = 1'b0,
  parameter int unsigned DigitWidth = XLEN,
  parameter int unsigned KaratsubaLevels = 0,
  parameter int unsigned Stages = 2
) (
  input  logic            clk_i,
  input  logic            rst_ni,

  input  logic            in_valid_i,
  output logic            in_ready_o,
  input  zbc_pkg::op_e    op_i,
  input  logic [XLEN-1:0] a_i,
  input  logic [XLEN-1:0] b_i,

  output logic            out_valid_o,
  input  logic            out_ready_i,
  output logic [XLEN-1:0] result_o
);

  logic unused_parameters;
  assign unused_parameters = ^{OnlyZbkc, DigitWidth, KaratsubaLevels, Stages};

  zbc_custom #(
    .XLEN(XLEN)
  ) u_custom (
    .clk_i      (clk_i),
    .rst_ni     (rst_ni),
    .in_valid_i (in_valid_i),
    .in_ready_o (in_ready_o),
    .op_i       (op_i),
    .a_i        (a_i),
    .b_i        (b_i),
    .out_valid_o(out_valid_o),
    .out_ready_i(out_ready_i),
    .result_o   (result_o)
  );

endmodule
