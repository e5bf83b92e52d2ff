// The carry-less product of two Width-bit polynomials. Purely combinational.
//
// Each level of Karatsuba's method replaces four half-width products by three:
//   (a0 + a1 t)(b0 + b1 t) = a0 b0 + (a0 b0 + a1 b1 + (a0 + a1)(b0 + b1)) t + a1 b1 t^2
module clmul_product #(
  parameter int unsigned Width = 32,
  parameter int unsigned KaratsubaLevels = 2
) (
  input  logic [Width-1:0]   a_i,
  input  logic [Width-1:0]   b_i,
  output logic [2*Width-2:0] product_o
);

  if (KaratsubaLevels == 0) begin : gen_schoolbook
    always_comb begin
      product_o = '0;
      for (int i = 0; i < Width; i++) begin
        product_o ^= {(Width - 1)'(0), a_i & {Width{b_i[i]}}} << i;
      end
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
        .KaratsubaLevels(KaratsubaLevels - 1)
      ) u_product (
        .a_i      (a[i]),
        .b_i      (b[i]),
        .product_o(part[i])
      );
    end

    assign product_o = {part[1], 1'b0, part[0]} ^ {Half'(0), part[0] ^ part[1] ^ part[2], Half'(0)};
  end

endmodule
