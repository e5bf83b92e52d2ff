// The 64 elements and the instructions on them, in order. Taking a task reads its operands from
// block RAM. It then runs for a number of cycles that only its instruction word decides.
module wide_elements
  import wide_pkg::*;
(
  input  logic     clk_i,
  input  logic     rst_ni,

  input  logic     valid_i,
  input  task_t    task_i,
  output logic     take_o,

  output logic     busy_o,
  output element_t last_o  // the latest result
);

  // What is read while it is written comes from last_o instead.
  (* no_rw_check *) logic [255:0] elements[64];

  op_e         op_q;
  map_e        map_q;
  finish_e     finish_q;
  register_t   a, b, d_q, left_q;
  logic [1:0]  step_q;
  logic [63:0] data_q;
  logic        want_b_q, a_is_last_q, b_is_last_q, done, unused_choice;
  element_t    stored_a_q, stored_b_q, stored_generator, operand_a, operand_b;
  element_t    linear, product, result;

  assign done          = op_q == Product ? step_q == 2'd2 : left_q == '0;
  assign take_o        = valid_i && (!busy_o || done);
  assign unused_choice = ^task_i.fields.choice;

  assign a = task_i.op == Select ? {1'b1, task_i.rs1[SelectBits-1:0], task_i.fields.a[0]}
                                 : task_i.fields.a;
  assign b = task_i.fields.b;

  always_ff @(posedge clk_i) begin
    if (busy_o && done) elements[d_q] <= result;
    if (take_o) begin
      stored_a_q <= elements[a];
      stored_b_q <= elements[b];
    end
  end

  wide_generator_rom u_rom (
    .clk_i    (clk_i),
    .read_i   (take_o),
    .address_i({task_i.rs1[GeneratorBits-1:0], task_i.fields.a[0]}),
    .element_o(stored_generator)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      busy_o <= 1'b0;
      step_q <= '0;
    end else begin
      busy_o <= take_o || (busy_o && !done);
      step_q <= busy_o && op_q == Product && !done ? step_q + 1'b1 : '0;
    end
  end

  always_ff @(posedge clk_i) begin
    if (busy_o && (done || op_q == Squares)) last_o <= result;
    if (take_o) begin
      op_q        <= task_i.op;
      d_q         <= task_i.fields.d;
      data_q      <= {task_i.rs2, task_i.rs1};
      left_q      <= task_i.op == Squares ? b : '0;
      map_q       <= task_i.op == Sum ? task_i.fields.map : Same;
      want_b_q    <= task_i.op == Sum || (task_i.op == AddIf && task_i.rs1[0]);
      a_is_last_q <= busy_o && a == d_q;
      b_is_last_q <= busy_o && b == d_q;
      case (task_i.op)
        Sum:           finish_q <= task_i.fields.finish;
        Squares:       finish_q <= Squared;
        AddIf, Select: finish_q <= Plain;
        default:       finish_q <= NoFinish;
      endcase
    end else if (left_q != '0) begin
      left_q      <= left_q - 1'b1;
      a_is_last_q <= 1'b1;
    end
  end

  assign operand_a = a_is_last_q ? last_o : stored_a_q;
  assign operand_b = b_is_last_q ? last_o : stored_b_q;

  wide_linear u_linear (
    .a_i     (operand_a),
    .b_i     (operand_b),
    .want_b_i(want_b_q),
    .map_i   (map_q),
    .finish_i(finish_q),
    .result_o(linear)
  );

  wide_product u_product (
    .clk_i    (clk_i),
    .step_i   (step_q),
    .a_i      (operand_a),
    .b_i      (operand_b),
    .product_o(product)
  );

  assign result = linear | (op_q == Product ? product : '0) |
      (op_q == Generator ? stored_generator : '0) |
      (op_q == Put ? {data_q, operand_b[255:64]} : '0);

endmodule
