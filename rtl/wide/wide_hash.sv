// The ten rounds of BLAKE2s (RFC 7693), one function G a cycle. Words 0 to 15 are the working
// state, in four rows of four, and words 16 to 31 are the block. Reset starts an erase.
module wide_hash (
  input  logic        clk_i,
  input  logic        rst_ni,

  output logic        busy_o,  // nothing may be asked meanwhile
  input  logic        put_i,
  input  logic        rounds_i,
  input  logic        erase_i,
  input  logic [4:0]  index_i,
  input  logic [31:0] word_i,
  output logic [31:0] word_o   // word index + word (8 + index), for an index below 8
);

  localparam logic [6:0] LastMix = 7'd79;
  localparam logic [6:0] LastErase = 7'd15;

  // The order in which the rounds take the block's words, from the left.
  localparam logic [79:0][7:0] Sigma = {
    64'h01234567_89ABCDEF,
    64'hEA489FD6_1C02B753,
    64'hB8C052FD_AE367194,
    64'h7931DCBE_265A40F8,
    64'h905724AF_E1BC683D,
    64'h2C6A0B83_4D75FE19,
    64'hC51FED4A_0763928B,
    64'hDB7EC139_50F4862A,
    64'h6FE9B308_C2D714A5,
    64'hA2847615_FB9E3CD0
  };

  function automatic logic [31:0] rotate_right(logic [31:0] x, int count);
    return x >> count | x << (32 - count);
  endfunction

  // Half of G, on one word of each row.
  function automatic logic [3:0][31:0] mix(logic [3:0][31:0] v, logic [31:0] m, int d, int b);
    logic [3:0][31:0] next;
    next[0] = v[0] + m + v[1];
    next[3] = rotate_right(v[3] ^ next[0], d);
    next[2] = v[2] + next[3];
    next[1] = rotate_right(v[1] ^ next[2], b);
    return next;
  endfunction

  logic             mixing_q, erasing_q;
  logic [6:0]       step_d, step_q;
  logic [7:0]       order_q;
  logic [31:0]      block[16], word;
  logic [3:0][31:0] chosen, mixed;

  assign busy_o = mixing_q || erasing_q;
  assign step_d = !busy_o || step_q == (mixing_q ? LastMix : LastErase) ? '0 : step_q + 1'b1;
  assign word   = erasing_q ? '0 : word_i;
  assign mixed  = mix(mix(chosen, block[order_q[7:4]], 16, 12), block[order_q[3:0]], 8, 7);
  assign word_o = index_i[2] ? chosen[1] ^ chosen[3] : chosen[0] ^ chosen[2];

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      mixing_q  <= 1'b0;
      erasing_q <= 1'b1;
      step_q    <= '0;
    end else begin
      mixing_q  <= rounds_i || (mixing_q && step_q != LastMix);
      erasing_q <= erase_i || (erasing_q && step_q != LastErase);
      step_q    <= step_d;
    end
  end

  always_ff @(posedge clk_i) begin
    order_q <= Sigma[LastMix-step_d];
    if (erasing_q || (put_i && index_i[4])) block[erasing_q ? step_q[3:0] : index_i[3:0]] <= word;
  end

  // The second four mixes of a round go along the diagonals.
  for (genvar row = 0; row < 4; row++) begin : gen_row
    logic [31:0] words[4];
    logic [1:0]  column;

    assign column      = busy_o ? step_q[1:0] + (step_q[2] ? 2'(row) : '0) : index_i[1:0];
    assign chosen[row] = words[column];

    always_ff @(posedge clk_i) begin
      if (busy_o || (put_i && index_i[4:2] == 3'(row))) begin
        words[column] <= mixing_q ? mixed[row] : word;
      end
    end
  end

endmodule
