// Synchronises a button, and follows it only once it has stopped bouncing.
module board_button #(
  parameter int unsigned Bits = 18  // it must be still for 2**Bits cycles: 10 ms at 25 MHz
) (
  input  logic clk_i,
  input  logic rst_ni,
  input  logic pin_i,
  output logic pressed_o
);

  logic [1:0]    pin_q;
  logic [Bits:0] still_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      pin_q     <= '0;
      still_q   <= '0;
      pressed_o <= 1'b0;
    end else begin
      pin_q   <= {pin_q[0], pin_i};
      still_q <= pin_q[1] == pressed_o || still_q[Bits] ? '0 : still_q + 1'b1;
      if (still_q[Bits]) pressed_o <= !pressed_o;
    end
  end

endmodule
