// clmul, clmulh and clmulr, for any core. Both sides are valid/ready handshakes.
//
// It takes one operation a cycle, and offers each result two cycles later whatever the operands.
// One register holds the operands and one the result, so the product has a cycle to itself.
module zbc_unit #(
  parameter int unsigned XLEN = 32
) (
  input  logic            clk_i,
  input  logic            rst_ni,

  input  logic            in_valid_i,
  output logic            in_ready_o,
  input  zbc_pkg::op_e    op_i,
  input  logic [XLEN-1:0] a_i,
  input  logic [XLEN-1:0] b_i,

  output logic            out_valid_o,
  input  logic            out_ready_i,
  output logic [XLEN-1:0] result_o
);

  if (XLEN != 32 && XLEN != 64) begin : gen_bad_xlen
    $fatal(1, "zbc_unit: XLEN must be 32 or 64");
  end

  logic              operands_valid_q, result_free;
  zbc_pkg::op_e      op_q;
  logic [XLEN-1:0]   a_q, b_q, result_d;
  logic [2*XLEN-2:0] product;

  // Karatsuba's method stops paying at 8 bits.
  clmul_product #(
    .Width          (XLEN),
    .KaratsubaLevels($clog2(XLEN / 8))
  ) u_product (
    .a_i      (a_q),
    .b_i      (b_q),
    .product_o(product)
  );

  always_comb begin
    case (op_q)
      zbc_pkg::OpClmulh: result_d = {1'b0, product[2*XLEN-2:XLEN]};
      zbc_pkg::OpClmulr: result_d = product[2*XLEN-2:XLEN-1];
      default:           result_d = product[XLEN-1:0];
    endcase
  end

  assign result_free = !out_valid_o || out_ready_i;
  assign in_ready_o  = !operands_valid_q || result_free;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      operands_valid_q <= 1'b0;
      out_valid_o      <= 1'b0;
    end else begin
      if (in_ready_o) operands_valid_q <= in_valid_i;
      if (result_free) out_valid_o <= operands_valid_q;
    end
  end

  always_ff @(posedge clk_i) begin
    if (in_valid_i && in_ready_o) begin
      op_q <= op_i;
      a_q  <= a_i;
      b_q  <= b_i;
    end
    if (operands_valid_q && result_free) result_o <= result_d;
  end

endmodule
