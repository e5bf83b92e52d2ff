// a*b in three cycles, on one multiplier in GF(2^127), by Karatsuba's method. The operands stay
// still meanwhile, and the product is there in the last cycle.
module wide_product
  import wide_pkg::*;
(
  input  logic       clk_i,
  input  logic [1:0] step_i,  // 0, 1, 2
  input  element_t   a_i,
  input  element_t   b_i,
  output element_t   product_o
);

  function automatic half_t operand(element_t x);
    return (step_i != 2'd1 ? x.c0 : '0) ^ (step_i != 2'd0 ? x.c1 : '0);
  endfunction

  logic [254:0] unreduced;
  half_t        part, first_q, c0_q;

  clmul_product #(
    .Width          (128),
    .KaratsubaLevels(4)
  ) u_product (
    .clk_i    (clk_i),
    .enable_i (1'b0),
    .a_i      (operand(a_i)),
    .b_i      (operand(b_i)),
    .product_o(unreduced)
  );

  assign part      = reduce(unreduced);
  assign product_o = '{c0: c0_q, c1: first_q ^ part};

  // Both follow the operands while idle, so that an erase clears them.
  always_ff @(posedge clk_i) begin
    if (step_i == 2'd0) first_q <= part;
    c0_q <= product_o.c1;
  end

endmodule
