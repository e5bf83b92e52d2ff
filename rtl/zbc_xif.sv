// The Zbc unit behind the issue, commit and result channels of CV-X-IF.
//
// This is the interface as the CV32E40X and the CVA6 have it: operands come with the issue, and each
// instruction gets its own commit or kill, in the cycle that its issue starts or any time later.
// The unit computes at once, and a result waits at its output until it is committed, or is dropped
// if killed. All parameters but IdWidth are those of zbc_unit.
module zbc_xif #(
  parameter int unsigned XLEN = 32,
  parameter int unsigned IdWidth = 4,
  parameter bit OnlyZbkc = 1'b0,
  parameter int unsigned DigitWidth = XLEN,
  parameter int unsigned KaratsubaLevels = zbc_pkg::smallest_levels(DigitWidth),
  parameter int unsigned Stages = 2
) (
  input  logic               clk_i,
  input  logic               rst_ni,

  input  logic               issue_valid_i,
  output logic               issue_ready_o,
  input  logic [31:0]        issue_instr_i,
  input  logic [IdWidth-1:0] issue_id_i,
  input  logic [XLEN-1:0]    issue_rs1_i,
  input  logic [XLEN-1:0]    issue_rs2_i,
  input  logic [1:0]         issue_rs_valid_i,
  output logic               issue_accept_o,    // also its promise of a write-back

  input  logic               commit_valid_i,
  input  logic [IdWidth-1:0] commit_id_i,
  input  logic               commit_kill_i,

  output logic               result_valid_o,
  input  logic               result_ready_i,
  output logic [IdWidth-1:0] result_id_o,
  output logic [4:0]         result_rd_o,
  output logic [XLEN-1:0]    result_data_o
);

  // Operations that the unit can hold.
  localparam int unsigned Depth = DigitWidth == XLEN && Stages > 1 ? Stages : 1;

  typedef enum logic [1:0] {
    Empty,
    Undecided,
    Committed,
    Killed
  } fate_e;

  typedef struct packed {
    fate_e              fate;
    logic [IdWidth-1:0] id;
    logic [4:0]         rd;
  } entry_t;

  localparam entry_t NoEntry = '{fate: Empty, default: '0};

  // The instructions in the unit, oldest first.
  entry_t [Depth-1:0] queue_d, queue_q;

  // The instruction on offer, whose fate may be decided before we are ready for it.
  entry_t             offered;
  fate_e              waiting_fate_q;
  logic [IdWidth-1:0] waiting_id_q;

  logic start, leave, has_room, unit_in_ready, unit_out_valid, unit_out_ready;

  // The entry after this cycle's commit.
  function automatic entry_t decide(entry_t entry);
    entry_t decided = entry;
    if (entry.fate == Undecided && commit_valid_i && commit_id_i == entry.id) begin
      decided.fate = commit_kill_i ? Killed : Committed;
    end
    return decided;
  endfunction

  assign issue_accept_o = zbc_pkg::is_zbc(issue_instr_i, OnlyZbkc);
  assign issue_ready_o  = !issue_accept_o || (&issue_rs_valid_i && unit_in_ready && has_room);
  assign has_room       = queue_q[Depth-1].fate == Empty || leave;
  assign start          = issue_valid_i && issue_ready_o && issue_accept_o;

  always_comb begin
    offered = '{fate: Undecided, id: issue_id_i, rd: issue_instr_i[11:7]};
    if (waiting_fate_q != Empty && waiting_id_q == issue_id_i) offered.fate = waiting_fate_q;
    offered = decide(offered);
  end

  zbc_unit #(
    .XLEN           (XLEN),
    .OnlyZbkc       (OnlyZbkc),
    .DigitWidth     (DigitWidth),
    .KaratsubaLevels(KaratsubaLevels),
    .Stages         (Stages)
  ) u_unit (
    .clk_i      (clk_i),
    .rst_ni     (rst_ni),
    .in_valid_i (issue_valid_i && issue_accept_o && &issue_rs_valid_i && has_room),
    .in_ready_o (unit_in_ready),
    .op_i       (zbc_pkg::op_e'(issue_instr_i[13:12])),
    .a_i        (issue_rs1_i),
    .b_i        (issue_rs2_i),
    .out_valid_o(unit_out_valid),
    .out_ready_i(unit_out_ready),
    .result_o   (result_data_o)
  );

  assign result_valid_o = unit_out_valid && queue_q[0].fate == Committed;
  assign result_id_o    = queue_q[0].id;
  assign result_rd_o    = queue_q[0].rd;
  assign unit_out_ready = queue_q[0].fate == Killed || (result_valid_o && result_ready_i);
  assign leave          = unit_out_valid && unit_out_ready;

  always_comb begin
    logic placed;
    for (int i = 0; i < Depth; i++) queue_d[i] = decide(queue_q[i]);
    if (leave) begin
      for (int i = 1; i < Depth; i++) queue_d[i-1] = queue_d[i];
      queue_d[Depth-1].fate = Empty;
    end
    placed = !start;
    for (int i = 0; i < Depth; i++) begin
      if (!placed && queue_d[i].fate == Empty) begin
        queue_d[i] = offered;
        placed     = 1'b1;
      end
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      queue_q        <= {Depth{NoEntry}};
      waiting_fate_q <= Empty;
      waiting_id_q   <= '0;
    end else begin
      queue_q        <= queue_d;
      waiting_fate_q <= issue_valid_i && !issue_ready_o ? offered.fate : Empty;
      waiting_id_q   <= issue_id_i;
    end
  end

endmodule
