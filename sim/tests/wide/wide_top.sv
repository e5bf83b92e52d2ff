// The wide unit behind its adapter, for the testbench and the proofs.
module wide_top (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        issue_valid_i,
  output logic        issue_ready_o,
  input  logic [31:0] issue_instr_i,
  input  logic [3:0]  issue_id_i,
  input  logic [31:0] issue_rs1_i,
  input  logic [31:0] issue_rs2_i,
  output logic        issue_accept_o,
  output logic        issue_writeback_o,
  input  logic        commit_valid_i,
  input  logic [3:0]  commit_id_i,
  input  logic        commit_kill_i,
  output logic        result_valid_o,
  input  logic        result_ready_i,
  output logic [3:0]  result_id_o,
  output logic [4:0]  result_rd_o,
  output logic        result_we_o,
  output logic [31:0] result_data_o
);

  wide_pkg::op_e   next_op;
  wide_pkg::task_t unit_task;
  logic            free, pending, execute;
  logic [31:0]     unit_result;

  wide_xif u_xif (
    .unit_next_op_o(next_op),
    .unit_free_i   (free),
    .unit_pending_o(pending),
    .unit_task_o   (unit_task),
    .unit_execute_o(execute),
    .unit_result_i (unit_result),
    .*
  );

  wide_unit u_unit (
    .next_op_i(next_op),
    .free_o   (free),
    .pending_i(pending),
    .task_i   (unit_task),
    .execute_i(execute),
    .result_o (unit_result),
    .*
  );

endmodule
