// What the wide unit and its adapter promise to a core that commits or kills each instruction once,
// after its issue. The unit changes state only when it executes.
module wide_properties
  import wide_pkg::*;
(
  input logic        clk_i,
  input logic        reset_i,
  input logic        issue_valid_i,
  input logic [31:0] issue_instr_i,
  input logic [3:0]  issue_id_i,
  input logic [31:0] issue_rs1_i,
  input logic [31:0] issue_rs2_i,
  input logic        commit_valid_i,
  input logic [3:0]  commit_id_i,
  input logic        commit_kill_i,
  input logic        result_ready_i
);

  logic        rst_ni, issue_ready_o, issue_accept_o, issue_writeback_o;
  logic        result_valid_o, result_we_o;
  logic [3:0]  result_id_o;
  logic [4:0]  result_rd_o;
  logic [31:0] result_data_o;

  wide_top u_dut (.*);

  // An instruction is undecided, then committed, and then owes its result.
  typedef struct packed {
    logic [3:0] id;
    logic [4:0] rd;
    logic       we;
  } promise_t;

  logic     begun_q = 1'b0;
  logic     undecided_q, committed_q, owed_q, held_q;
  logic     accepted, decided, committed, executes;
  promise_t promise_q, owed_promise_q;
  op_e      op;

  assign rst_ni    = begun_q && !reset_i;
  assign accepted  = issue_valid_i && issue_ready_o && issue_accept_o;
  assign decided   = undecided_q && commit_valid_i && commit_id_i == promise_q.id;
  assign committed = committed_q || (decided && !commit_kill_i);
  assign executes  = u_dut.execute;
  assign op        = u_dut.unit_task.op;

  always_ff @(posedge clk_i) begin
    begun_q     <= 1'b1;
    undecided_q <= rst_ni && (accepted || (undecided_q && !decided));
    committed_q <= rst_ni && committed && !executes;
    owed_q      <= rst_ni && (executes || (owed_q && !result_ready_i));
    held_q      <= rst_ni && result_valid_o && !result_ready_i;
    if (accepted) promise_q <= {issue_id_i, issue_instr_i[11:7], issue_writeback_o};
    if (executes) owed_promise_q <= promise_q;
  end

  always_comb begin
    if (rst_ni) begin
      refuses_other_opcodes_at_once:
      assert (issue_instr_i[6:0] inside {7'h0B, 7'h2B, 7'h5B} || (issue_ready_o && !issue_accept_o));
      a_refusal_writes_nothing_back: assert (issue_accept_o || !issue_writeback_o);
      one_at_a_time:
      assert (!accepted || !(undecided_q || committed_q) || executes || (decided && commit_kill_i));

      executes_at_once_if_and_only_if_committed:
      assert (executes == (committed && (!owed_q || result_ready_i)));
      one_result_for_each_execution: assert (result_valid_o == owed_q);
      the_result_is_as_promised:
      assert (!owed_q || {result_id_o, result_rd_o, result_we_o} == owed_promise_q);
      // The result's register is written only by an execution.
      stable_under_back_pressure:
      assert (!held_q || (result_valid_o && (result_ready_i || !executes)));

      if (executes) begin
        the_queue_has_room:
        assert (!on_elements(op) ||
                (u_dut.u_unit.u_queue.count_q < 5'(QueueDepth) && !u_dut.u_unit.u_queue.erasing_q));
        a_get_follows_all_earlier_work:
        assert (op != Get || (u_dut.u_unit.queue_idle && !u_dut.u_unit.elements_busy));
        the_hash_is_idle: assert (!on_hash(op) || !u_dut.u_unit.hash_busy);
      end

      a_kill: cover (decided && commit_kill_i && accepted);
      a_late_execution: cover (committed_q && executes);
      one_each_cycle: cover (accepted && executes && result_valid_o);
      a_get: cover (executes && op == Get);
      some_rounds: cover (executes && op == HashRounds);
      work_on_elements: cover (executes && op == Product);
    end
  end

endmodule
