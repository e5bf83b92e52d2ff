// What zbc_xif promises to any core that keeps the rules of CV-X-IF.
//
// The solver picks any one instruction to follow, and `ahead_q` counts those before it in the unit.
// The unit's own proof says that it gives one right result for each operation, in order, and holds
// it until it is taken. Here it is shown that the unit gets the instruction's operands, and that
// the core gets that very result, once, if and only if it commits the instruction.
module zbc_xif_properties #(
  parameter int unsigned IdWidth = 4,
  parameter int unsigned XLEN = 32,
  parameter bit OnlyZbkc = 1'b0,
  parameter int unsigned DigitWidth = XLEN,
  parameter int unsigned KaratsubaLevels = 0,
  parameter int unsigned Stages = 2
) (
  input logic               clk_i,
  input logic               reset_i,
  input logic               follow_i,
  input logic               issue_valid_i,
  input logic [31:0]        issue_instr_i,
  input logic [IdWidth-1:0] issue_id_i,
  input logic [XLEN-1:0]    issue_rs1_i,
  input logic [XLEN-1:0]    issue_rs2_i,
  input logic [1:0]         issue_rs_valid_i,
  input logic               commit_valid_i,
  input logic [IdWidth-1:0] commit_id_i,
  input logic               commit_kill_i,
  input logic               result_ready_i
);

  localparam int unsigned Latency = XLEN / DigitWidth + Stages - 1;
  localparam int unsigned Capacity = DigitWidth == XLEN ? Stages : 1;

  logic               rst_ni, issue_ready_o, issue_accept_o, result_valid_o;
  logic [IdWidth-1:0] result_id_o;
  logic [4:0]         result_rd_o;
  logic [XLEN-1:0]    result_data_o;

  zbc_xif #(
    .IdWidth        (IdWidth),
    .XLEN           (XLEN),
    .OnlyZbkc       (OnlyZbkc),
    .DigitWidth     (DigitWidth),
    .KaratsubaLevels(KaratsubaLevels),
    .Stages         (Stages)
  ) u_dut (.*);

  logic begun_q = 1'b0;
  logic ours, accepted, unit_takes, unit_gives;

  assign rst_ni     = begun_q && !reset_i;
  assign ours       = encoding_pkg::is_ours(issue_instr_i, OnlyZbkc);
  assign accepted   = issue_valid_i && issue_ready_o && issue_accept_o;
  assign unit_takes = u_dut.u_unit.in_valid_i && u_dut.u_unit.in_ready_o;
  assign unit_gives = u_dut.u_unit.out_valid_o && u_dut.u_unit.out_ready_i;

  // The instruction that is followed: first on offer, then inside. The first commit or kill of its
  // id decides its fate. An offer ends if it is withdrawn, by dropping valid or changing the id.
  logic               waiting_q, offered_q, inside_q, committed_q, killed_q, early_q, held_q;
  logic               fresh, pick, offered, decided, committed, killed, first;
  logic [IdWidth-1:0] id, id_q, last_id_q, held_id_q;
  logic [4:0]         rd_q, held_rd_q;
  logic [2:0]         count_q, ahead_q;
  logic [6:0]         left_q;  // cycles until its result is due

  assign fresh     = issue_valid_i && !(waiting_q && issue_id_i == last_id_q);
  assign pick      = follow_i && fresh && !inside_q;
  assign offered   = pick || (offered_q && issue_valid_i && !fresh);
  assign id        = pick ? issue_id_i : id_q;
  assign decided   = commit_valid_i && commit_id_i == id && (pick || !(committed_q || killed_q));
  assign committed = decided ? !commit_kill_i : committed_q && !pick;
  assign killed    = decided ? commit_kill_i : killed_q && !pick;
  assign first     = inside_q && ahead_q == 0;

  always_ff @(posedge clk_i) begin
    begun_q     <= 1'b1;
    waiting_q   <= rst_ni && issue_valid_i && !issue_ready_o;
    offered_q   <= rst_ni && offered && !issue_ready_o;
    inside_q    <= rst_ni && (offered && accepted || inside_q && !(first && unit_gives));
    count_q     <= rst_ni ? count_q + 3'(accepted) - 3'(unit_gives) : '0;
    ahead_q     <= (inside_q ? ahead_q : count_q) - 3'(unit_gives);
    left_q      <= inside_q ? left_q - 7'(left_q != 0) : 7'(Latency - 1);
    last_id_q   <= issue_id_i;
    id_q        <= id;
    committed_q <= committed;
    killed_q    <= killed;
    held_q      <= rst_ni && result_valid_o && !result_ready_i;
    held_id_q   <= result_id_o;
    held_rd_q   <= result_rd_o;
    if (!inside_q) rd_q <= issue_instr_i[11:7];
    if (!inside_q) early_q <= !pick && (committed_q || killed_q);
  end

  always_comb begin
    if (rst_ni) begin
      accepts_exactly_our_encodings: assert (issue_accept_o == ours);
      refuses_others_at_once: assert (ours || issue_ready_o);
      waits_for_both_operands: assert (!accepted || &issue_rs_valid_i);
      ready_whenever_it_has_room:
      assert (issue_ready_o || !(&issue_rs_valid_i) || (count_q == 3'(Capacity) && !unit_gives));

      one_start_for_each_instruction: assert (unit_takes == accepted);
      the_unit_gets_the_operands:
      assert ({u_dut.u_unit.op_i, u_dut.u_unit.a_i, u_dut.u_unit.b_i} ==
              {issue_instr_i[13:12], issue_rs1_i, issue_rs2_i});
      the_core_gets_the_result: assert (result_data_o == u_dut.u_unit.result_o);
      no_result_without_an_instruction:
      assert (!result_valid_o || (count_q != 0 && u_dut.u_unit.out_valid_o));

      if (first) begin
        a_result_when_due_if_committed: assert (result_valid_o == (committed_q && left_q == 0));
        with_its_id_and_register:
        assert (!result_valid_o || {result_id_o, result_rd_o} == {id_q, rd_q});
        leaves_when_taken_or_killed:
        assert (unit_gives == (killed_q ? left_q == 0 : result_valid_o && result_ready_i));
      end
      if (held_q) begin
        stable_under_back_pressure:
        assert (result_valid_o && {result_id_o, result_rd_o} == {held_id_q, held_rd_q});
      end

      a_result_after_back_pressure: cover (first && held_q && result_ready_i);
      a_kill: cover (first && killed_q && unit_gives);
      committed_before_it_is_taken: cover (first && early_q && result_valid_o);
      killed_before_it_is_taken: cover (first && early_q && killed_q && unit_gives);
      committed_late: cover (first && left_q == 0 && decided && committed);
      withdrawn: cover (offered_q && !offered);
      full: cover (count_q == 3'(Capacity) && accepted);
    end
  end

endmodule
