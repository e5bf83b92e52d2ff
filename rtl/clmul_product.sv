// The carry-less product of two Width-bit polynomials.
//
// It is combinational unless Registered, which puts a register after the smallest products.
//
// Each level of Karatsuba's method replaces four half-width products by three:
//   (a0 + a1 t)(b0 + b1 t) = a0 b0 + (a0 b0 + a1 b1 + (a0 + a1)(b0 + b1)) t + a1 b1 t^2
module clmul_product #(
  parameter int unsigned Width = 32,
  parameter int unsigned KaratsubaLevels = 2,
  parameter bit Registered = 1'b0
) (
  input  logic               clk_i,     // these two are for that register alone
  input  logic               enable_i,
  input  logic [Width-1:0]   a_i,
  input  logic [Width-1:0]   b_i,
  output logic [2*Width-2:0] product_o
);

  if (KaratsubaLevels == 0) begin : gen_schoolbook
    logic [2*Width-2:0] product;

    always_comb begin
      product = '0;
      for (int i = 0; i < Width; i++) begin
        product[i+:Width] ^= a_i & {Width{b_i[i]}};
      end
    end

    if (Registered) begin : gen_register
      always_ff @(posedge clk_i) begin
        if (enable_i) product_o <= product;
      end
    end else begin : gen_wire
      logic [1:0] unused_clocking;
      assign unused_clocking = {clk_i, enable_i};
      assign product_o       = product;
    end

  end else begin : gen_karatsuba
    localparam int unsigned Half = Width / 2;

    // Low halves, high halves, and their sums.
    logic [2:0][Half-1:0]  a, b;
    logic [2:0][Width-2:0] part;

    assign a = {a_i[Half-1:0] ^ a_i[Width-1:Half], a_i};
    assign b = {b_i[Half-1:0] ^ b_i[Width-1:Half], b_i};

    for (genvar i = 0; i < 3; i++) begin : gen_part
      clmul_product #(
        .Width          (Half),
        .KaratsubaLevels(KaratsubaLevels - 1),
        .Registered     (Registered)
      ) u_product (
        .clk_i    (clk_i),
        .enable_i (enable_i),
        .a_i      (a[i]),
        .b_i      (b[i]),
        .product_o(part[i])
      );
    end

    assign product_o = {part[1], 1'b0, part[0]} ^ {Half'(0), part[0] ^ part[1] ^ part[2], Half'(0)};
  end

endmodule
