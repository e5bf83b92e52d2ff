// The ULX3S: its pins around the SoC, which runs straight from the 25 MHz oscillator.
// The simulated board drives these ports too, so another board's top keeps their names.
module ulx3s #(
  parameter string RamImage = "ram.hex",
  parameter bit    Wide     = 1'b0
) (
  input  logic       clk_i,
  input  logic       reset_ni,   // the button PWR
  input  logic       button_i,   // the button F1
  input  logic       uart_rx_i,
  output logic       uart_tx_o,
  output logic [3:0] leds_o,     // ready, busy, fault, waiting for the button
  output logic       wifi_gpio0_o
);

  logic rst_n, button;

  // Unless this is high, the ESP32 on some boards takes over the FPGA.
  assign wifi_gpio0_o = 1'b1;

  board_reset u_reset (
    .clk_i    (clk_i),
    .request_i(!reset_ni),
    .rst_no   (rst_n)
  );

  board_button u_button (
    .clk_i    (clk_i),
    .rst_ni   (rst_n),
    .pin_i    (button_i),
    .pressed_o(button)
  );

  soc #(
    .ClocksPerBit(25),
    .RamImage    (RamImage),
    .Wide        (Wide)
  ) u_soc (
    .clk_i       (clk_i),
    .rst_ni      (rst_n),
    .boot_addr_i (32'h8001_fff0),  // where a RAM image has the jump to its program
    .irq_i       (1'b0),
    .hold_fetch_i(1'b0),
    .hold_data_i (1'b0),
    .uart_rx_i   (uart_rx_i),
    .uart_tx_o   (uart_tx_o),
    .button_i    (button),
    .leds_o      (leds_o)
  );

endmodule
