// A multiplier of one's own, to copy and change: make UNIT=rtl/custom/example.sv
//
// It multiplies by the low half of b in the cycle in which it takes an operation, and by the high
// half in the next. So it offers a result after two cycles, and takes an operation every two.
module zbc_custom #(
  parameter int unsigned XLEN = 32
) (
  input  logic            clk_i,
  input  logic            rst_ni,

  input  logic            in_valid_i,
  output logic            in_ready_o,
  input  logic [1:0]      op_i,        // 1: clmul, 2: clmulr, 3: clmulh
  input  logic [XLEN-1:0] a_i,
  input  logic [XLEN-1:0] b_i,

  output logic            out_valid_o,
  input  logic            out_ready_i,
  output logic [XLEN-1:0] result_o
);

  localparam int unsigned Half = XLEN / 2;

  logic              start, second_q;
  logic [1:0]        op_q;
  logic [XLEN-1:0]   a, a_q;
  logic [Half-1:0]   b, b_q;
  logic [2*XLEN-1:0] part, product_q;

  assign in_ready_o = !second_q && (!out_valid_o || out_ready_i);
  assign start      = in_valid_i && in_ready_o;
  assign a          = second_q ? a_q : a_i;
  assign b          = second_q ? b_q : b_i[Half-1:0];

  always_comb begin
    part = '0;
    for (int i = 0; i < Half; i++) part[i+:XLEN] ^= a & {XLEN{b[i]}};
  end

  always_comb begin
    case (op_q)
      2'd2:    result_o = product_q[XLEN-1+:XLEN];
      2'd3:    result_o = product_q[XLEN+:XLEN];
      default: result_o = product_q[0+:XLEN];
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      second_q    <= 1'b0;
      out_valid_o <= 1'b0;
    end else begin
      second_q    <= start;
      out_valid_o <= second_q || (out_valid_o && !out_ready_i);
    end
  end

  always_ff @(posedge clk_i) begin
    if (start) begin
      op_q      <= op_i;
      a_q       <= a_i;
      b_q       <= b_i[XLEN-1:Half];
      product_q <= part;
    end else if (second_q) begin
      product_q <= product_q ^ (part << Half);
    end
  end

endmodule
