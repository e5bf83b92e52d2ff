// A reset that starts and ends on a clock edge, so that it cannot corrupt a write to block RAM.
// It holds from configuration, and from any request, until 2**Bits quiet cycles have passed.
module board_reset #(
  parameter int unsigned Bits = 10
) (
  input  logic clk_i,
  input  logic request_i,  // may be asynchronous
  output logic rst_no
);

  logic [1:0]    request_q;
  logic [Bits:0] quiet_q;

  // What configuration loads. An always_ff may not share its variables with this block.
  initial begin
    request_q = '0;
    quiet_q   = '0;
    rst_no    = 1'b0;
  end

  always @(posedge clk_i) begin
    request_q <= {request_q[0], request_i};
    rst_no    <= quiet_q[Bits];
    if (request_q[1]) quiet_q <= '0;
    else if (!quiet_q[Bits]) quiet_q <= quiet_q + 1'b1;
  end

endmodule
