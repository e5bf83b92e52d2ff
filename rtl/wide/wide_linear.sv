// finish(a + map(b)), or finish(a) unless b is wanted. Purely combinational.
module wide_linear
  import wide_pkg::*;
(
  input  element_t a_i,
  input  element_t b_i,
  input  logic     want_b_i,
  input  map_e     map_i,
  input  finish_e  finish_i,  // NoFinish gives 0
  output element_t result_o
);

  // Spreads 32 bits out to every other one, and back.
  function automatic logic [63:0] spread(logic [31:0] bits);
    logic [63:0] x = 64'(bits);
    x = (x | x << 16) & {2{32'h0000_FFFF}};
    x = (x | x << 8) & {4{16'h00FF}};
    x = (x | x << 4) & {8{8'h0F}};
    x = (x | x << 2) & {16{4'h3}};
    return (x | x << 1) & {32{2'h1}};
  endfunction

  function automatic logic [31:0] even_bits(logic [63:0] bits);
    logic [63:0] x = bits & {32{2'h1}};
    x = (x | x >> 1) & {16{4'h3}};
    x = (x | x >> 2) & {8{8'h0F}};
    x = (x | x >> 4) & {4{16'h00FF}};
    x = (x | x >> 8) & {2{32'h0000_FFFF}};
    return 32'(x | x >> 16);
  endfunction

  function automatic half_t square(half_t x);
    return reduce(255'({spread(x[127:96]), spread(x[95:64]), spread(x[63:32]), spread(x[31:0])}));
  endfunction

  // x = even^2 + z*odd^2, and the square root of z is z^32 + z^64.
  function automatic half_t root(half_t x);
    logic [63:0] even = {even_bits(x[127:64]), even_bits(x[63:0])};
    logic [63:0] odd = {even_bits(x[127:64] >> 1), even_bits(x[63:0] >> 1)};
    return {odd, even} ^ {32'b0, odd, 32'b0};
  endfunction

  // Each half of map(b) is a choice among b's halves, plus a shift of its own half.
  logic [1:0] for_c0, for_c1;
  logic       by_27, by_54;
  element_t   total;

  function automatic half_t mapped(logic [1:0] halves, half_t own);
    return (halves[0] ? b_i.c0 : '0) ^ (halves[1] ? b_i.c1 : '0) ^
        reduce((by_27 ? 255'(own) << 27 : '0) ^ (by_54 ? 255'(own) << 54 : '0));
  endfunction

  always_comb begin
    case (map_i)
      TimesU:    {for_c1, for_c0} = 4'b11_10;
      TimesU2:   {for_c1, for_c0} = 4'b01_11;
      Conjugate: {for_c1, for_c0} = 4'b10_11;
      High:      {for_c1, for_c0} = 4'b00_10;
      default:   {for_c1, for_c0} = 4'b10_01;
    endcase
    if (!want_b_i) {for_c1, for_c0} = '0;
    by_27 = want_b_i && map_i == TimesBeta;
    by_54 = want_b_i && map_i == TimesB;

    total = a_i ^ {mapped(for_c1, b_i.c1), mapped(for_c0, b_i.c0)};
    case (finish_i)
      Plain:   result_o = total;
      Squared: result_o = '{c0: square(total.c0 ^ total.c1), c1: square(total.c1)};
      Root:    result_o = '{c0: root(total.c0), c1: '0};
      default: result_o = '0;
    endcase
  end

endmodule
