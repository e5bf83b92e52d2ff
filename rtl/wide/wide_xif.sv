// The issue, commit and result channels of CV-X-IF, for the wide unit beside it.
//
// The unit has state, so an instruction waits here, and is executed only once it is committed. All
// waiting for the unit is done before the issue, where an interrupt can still come first, so the
// result follows the commit by one cycle. As on the CV32E40X, a commit or kill comes in some cycle
// after its issue has ended.
module wide_xif
  import wide_pkg::*;
#(
  parameter int unsigned IdWidth = 4
) (
  input  logic               clk_i,
  input  logic               rst_ni,

  input  logic               issue_valid_i,
  output logic               issue_ready_o,
  input  logic [31:0]        issue_instr_i,
  input  logic [IdWidth-1:0] issue_id_i,
  input  logic [31:0]        issue_rs1_i,
  input  logic [31:0]        issue_rs2_i,
  output logic               issue_accept_o,
  output logic               issue_writeback_o,

  input  logic               commit_valid_i,
  input  logic [IdWidth-1:0] commit_id_i,
  input  logic               commit_kill_i,

  output logic               result_valid_o,
  input  logic               result_ready_i,
  output logic [IdWidth-1:0] result_id_o,
  output logic [4:0]         result_rd_o,
  output logic               result_we_o,
  output logic [31:0]        result_data_o,

  output op_e                unit_next_op_o,
  input  logic               unit_free_i,
  output logic               unit_pending_o,
  output task_t              unit_task_o,
  output logic               unit_execute_o,
  input  logic [31:0]        unit_result_i
);

  logic [IdWidth-1:0] id_q;
  logic               committed_q, decided, committed, leaves, ours, taken, start;

  // rs1 comes late in the cycle, and issue_ready_o has far to go, so only acceptance looks at it.
  assign unit_next_op_o    = decode(issue_instr_i);
  assign ours              = unit_next_op_o != Unknown;
  assign issue_accept_o    = ours && !bad_index(unit_next_op_o, issue_rs1_i);
  assign issue_writeback_o = writes_back(unit_next_op_o);

  assign decided        = unit_pending_o && !committed_q && commit_valid_i && commit_id_i == id_q;
  assign committed      = committed_q || (decided && !commit_kill_i);
  assign unit_execute_o = committed && (!result_valid_o || result_ready_i);
  assign leaves         = unit_execute_o || (decided && commit_kill_i);

  assign issue_ready_o = !ours || (unit_free_i && (!unit_pending_o || leaves));
  assign taken         = issue_valid_i && issue_ready_o && ours;
  assign start         = taken && issue_accept_o;

  // Operands and results may be secret, so reset clears them. So does an erase, which has none.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      unit_pending_o <= 1'b0;
      committed_q    <= 1'b0;
      id_q           <= '0;
      unit_task_o    <= '0;
      result_valid_o <= 1'b0;
      result_id_o    <= '0;
      result_rd_o    <= '0;
      result_we_o    <= 1'b0;
      result_data_o  <= '0;
    end else begin
      unit_pending_o <= start || (unit_pending_o && !leaves);
      committed_q    <= committed && !leaves;
      result_valid_o <= unit_execute_o || (result_valid_o && !result_ready_i);
      if (taken) begin
        id_q        <= issue_id_i;
        unit_task_o <= {unit_next_op_o, issue_instr_i[31:7], issue_rs2_i, issue_rs1_i};
      end
      if (unit_execute_o) begin
        result_id_o   <= id_q;
        result_rd_o   <= unit_task_o.fields.d[4:0];
        result_we_o   <= writes_back(unit_task_o.op);
        result_data_o <= unit_result_i;
      end
    end
  end

endmodule
