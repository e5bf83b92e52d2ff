// What zbc_pcpi promises to any core that holds an instruction of ours until it is answered.
//
// The unit's own proof says that each result is right for the operands that the unit took. Here it
// is shown that those are the instruction's operands, and that the result is the unit's.
module zbc_pcpi_properties #(
  parameter int unsigned XLEN = 32,
  parameter bit OnlyZbkc = 1'b0,
  parameter int unsigned DigitWidth = XLEN,
  parameter int unsigned KaratsubaLevels = 0,
  parameter int unsigned Stages = 2
) (
  input logic            clk_i,
  input logic            reset_i,
  input logic            pcpi_valid_i,
  input logic [31:0]     pcpi_insn_i,
  input logic [XLEN-1:0] pcpi_rs1_i,
  input logic [XLEN-1:0] pcpi_rs2_i
);

  localparam int unsigned Latency = XLEN / DigitWidth + Stages - 1;

  logic            rst_ni, pcpi_wait_o, pcpi_ready_o, pcpi_wr_o;
  logic [XLEN-1:0] pcpi_rd_o;

  zbc_pcpi #(
    .XLEN           (XLEN),
    .OnlyZbkc       (OnlyZbkc),
    .DigitWidth     (DigitWidth),
    .KaratsubaLevels(KaratsubaLevels),
    .Stages         (Stages)
  ) u_dut (.*);

  logic       ours, taken, answered_q, foreign_q;
  logic       begun_q = 1'b0;
  logic [6:0] age_q;  // cycles for which an instruction of ours has waited

  assign rst_ni = begun_q && !reset_i;
  assign ours   = pcpi_valid_i && encoding_pkg::is_ours(pcpi_insn_i, OnlyZbkc);
  assign taken  = u_dut.u_unit.in_valid_i && u_dut.u_unit.in_ready_o;

  always_ff @(posedge clk_i) begin
    begun_q    <= 1'b1;
    age_q      <= rst_ni && ours && !pcpi_ready_o ? age_q + 1'b1 : '0;
    answered_q <= rst_ni && pcpi_ready_o;
    foreign_q  <= rst_ni && pcpi_valid_i && !ours;
  end

  always_comb begin
    if (rst_ni) begin
      if (age_q != 0) assume (ours);

      waits_for_exactly_our_encodings: assert (pcpi_wait_o == ours);
      one_answer_after_the_latency: assert (pcpi_ready_o == (ours && age_q == 7'(Latency)));
      each_answer_is_written: assert (pcpi_wr_o == pcpi_ready_o);
      one_start_for_each_instruction: assert (taken == (ours && age_q == 0));
      one_result_for_each_answer:
      assert (pcpi_ready_o == (u_dut.u_unit.out_valid_o && u_dut.u_unit.out_ready_i));
      the_unit_gets_the_operands:
      assert ({u_dut.u_unit.op_i, u_dut.u_unit.a_i, u_dut.u_unit.b_i} ==
              {pcpi_insn_i[13:12], pcpi_rs1_i, pcpi_rs2_i});
      the_core_gets_the_result: assert (pcpi_rd_o == u_dut.u_unit.result_o);

      an_answer: cover (pcpi_ready_o);
      back_to_back: cover (answered_q && taken);
      straight_after_a_foreign_word: cover (foreign_q && taken);
    end
  end

endmodule
