// The wide unit, for any core: elements of GF(2^254), BLAKE2s, and a multiply-and-add for scalars.
//
// It executes one instruction at a time, whole, and gives its result in the same cycle. Work that
// takes longer goes on behind, and free_o says when the next instruction need not wait for it.
module wide_unit
  import wide_pkg::*;
(
  input  logic        clk_i,
  input  logic        rst_ni,

  input  op_e         next_op_i,
  output logic        free_o,     // next_op_i may be executed in any later cycle

  input  logic        pending_i,  // task_i comes before that, now or later, or is dropped
  input  task_t       task_i,
  input  logic        execute_i,
  output logic [31:0] result_o
);

  op_e              pending, executed;
  task_t            queued;
  logic             room, queued_valid, take, queue_idle, elements_busy, hash_busy;
  logic [4:0]       index;
  logic [7:0][31:0] last;
  logic [31:0]      hash_word, factor_q, carry_q;
  logic [63:0]      column;

  assign pending  = pending_i ? task_i.op : Unknown;
  assign executed = execute_i ? task_i.op : Unknown;
  assign index    = {task_i.fields.b[3:0], task_i.fields.a[5]};  // the low bits of funct7

  always_comb begin
    if (on_elements(next_op_i)) free_o = room && pending != Erase;
    else if (next_op_i == Get) free_o = queue_idle && !elements_busy && !on_elements(pending);
    else if (on_hash(next_op_i)) free_o = !hash_busy && !(pending inside {HashRounds, HashErase});
    else free_o = 1'b1;
  end

  wide_queue u_queue (
    .clk_i  (clk_i),
    .rst_ni (rst_ni),
    .room_o (room),
    .push_i (on_elements(executed)),
    .task_i (task_i),
    .valid_o(queued_valid),
    .task_o (queued),
    .pop_i  (take),
    .idle_o (queue_idle)
  );

  wide_elements u_elements (
    .clk_i  (clk_i),
    .rst_ni (rst_ni),
    .valid_i(queued_valid),
    .task_i (queued),
    .take_o (take),
    .busy_o (elements_busy),
    .last_o (last)
  );

  wide_hash u_hash (
    .clk_i   (clk_i),
    .rst_ni  (rst_ni),
    .busy_o  (hash_busy),
    .put_i   (executed == HashPut),
    .rounds_i(executed == HashRounds),
    .erase_i (executed == HashErase),
    .index_i (index),
    .word_i  (task_i.rs1),
    .word_o  (hash_word)
  );

  assign column = 64'(factor_q) * 64'(task_i.rs1) + 64'(task_i.rs2) + 64'(carry_q);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {factor_q, carry_q} <= '0;
    else if (executed == Factor) {factor_q, carry_q} <= {task_i.rs1, task_i.rs2};
    else if (executed == MultiplyAdd) carry_q <= column[63:32];
  end

  always_comb begin
    case (task_i.op)
      Get:         result_o = last[index[2:0]];
      MultiplyAdd: result_o = column[31:0];
      HashGet:     result_o = hash_word;
      default:     result_o = '0;
    endcase
  end

endmodule
