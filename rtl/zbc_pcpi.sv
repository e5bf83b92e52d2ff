// The Zbc unit on PicoRV32's coprocessor interface, PCPI. The parameters are those of zbc_unit.
//
// The core holds an instruction until it is answered, and traps if nobody answers or asks it to
// wait. The result comes after the unit's latency, for one cycle.
module zbc_pcpi #(
  parameter int unsigned XLEN = 32,
  parameter bit OnlyZbkc = 1'b0,
  parameter int unsigned DigitWidth = XLEN,
  parameter int unsigned KaratsubaLevels = zbc_pkg::smallest_levels(DigitWidth),
  parameter int unsigned Stages = 2
) (
  input  logic            clk_i,
  input  logic            rst_ni,

  input  logic            pcpi_valid_i,
  input  logic [31:0]     pcpi_insn_i,
  input  logic [XLEN-1:0] pcpi_rs1_i,
  input  logic [XLEN-1:0] pcpi_rs2_i,

  output logic            pcpi_wait_o,
  output logic            pcpi_ready_o,
  output logic            pcpi_wr_o,
  output logic [XLEN-1:0] pcpi_rd_o
);

  // pcpi_valid_i is still high in the cycle of the answer, which must not start the unit again.
  logic started_q, unit_in_valid, unit_in_ready;

  assign pcpi_wait_o   = pcpi_valid_i && zbc_pkg::is_zbc(pcpi_insn_i, OnlyZbkc);
  assign unit_in_valid = pcpi_wait_o && !started_q;
  assign pcpi_wr_o     = pcpi_ready_o;

  zbc_unit #(
    .XLEN           (XLEN),
    .OnlyZbkc       (OnlyZbkc),
    .DigitWidth     (DigitWidth),
    .KaratsubaLevels(KaratsubaLevels),
    .Stages         (Stages)
  ) u_unit (
    .clk_i      (clk_i),
    .rst_ni     (rst_ni),
    .in_valid_i (unit_in_valid),
    .in_ready_o (unit_in_ready),
    .op_i       (zbc_pkg::op_e'(pcpi_insn_i[13:12])),
    .a_i        (pcpi_rs1_i),
    .b_i        (pcpi_rs2_i),
    .out_valid_o(pcpi_ready_o),
    .out_ready_i(1'b1),
    .result_o   (pcpi_rd_o)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) started_q <= 1'b0;
    else if (pcpi_ready_o) started_q <= 1'b0;
    else if (unit_in_valid && unit_in_ready) started_q <= 1'b1;
  end

endmodule
