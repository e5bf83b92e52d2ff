// The SoC as `make explore` routes it: tied off as on a board, but with its interrupt request kept.
module soc_alone (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic       irq_i,
  input  logic       uart_rx_i,
  output logic       uart_tx_o,
  input  logic       button_i,
  output logic [3:0] leds_o
);

  soc #(`SOC_PARAMETERS) u_soc (
    .boot_addr_i (32'h8000_2800),  // past the stack, as sim/runtime/link.ld has it
    .hold_fetch_i(1'b0),
    .hold_data_i (1'b0),
    .*
  );

endmodule
