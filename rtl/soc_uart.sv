// A UART: 8 data bits, no parity, one stop bit, and a queue each way. A byte that arrives while
// its queue is full is lost.
module soc_uart #(
  parameter int unsigned ClocksPerBit = 25,
  parameter int unsigned SendDepth    = 512,
  parameter int unsigned ReceiveDepth = 4096
) (
  input  logic       clk_i,
  input  logic       rst_ni,

  input  logic       send_i,      // only while send_ready_o
  input  logic [7:0] send_data_i,
  output logic       send_ready_o,
  output logic       all_sent_o,

  output logic       received_o,  // until take_i
  output logic [7:0] received_data_o,
  input  logic       take_i,

  input  logic       rx_i,
  output logic       tx_o
);

  typedef logic [$clog2(ClocksPerBit)-1:0] timer_t;

  localparam timer_t FullBit = timer_t'(ClocksPerBit - 1);
  localparam timer_t HalfBit = timer_t'(ClocksPerBit / 2 - 1);
  localparam logic [3:0] FrameBits = 4'd10;

  timer_t     tx_timer_q, rx_timer_q;
  logic [3:0] tx_left_q, rx_left_q;  // bits of the frame, 0 when idle
  logic [8:0] tx_shift_q;
  logic [7:0] rx_shift_q;
  logic [1:0] rx_sync_q;
  logic [7:0] tx_data;
  logic       rx, rx_done, tx_waiting, tx_empty, tx_start;
  logic       unused_rx_room, unused_rx_empty;

  assign tx_start   = tx_waiting && tx_left_q == '0;
  assign all_sent_o = tx_empty && tx_left_q == '0;
  assign tx_o       = tx_shift_q[0];
  assign rx         = rx_sync_q[1];
  assign rx_done    = rx_left_q == 4'd1 && rx_timer_q == '0 && rx;

  soc_fifo #(
    .Depth(SendDepth)
  ) u_to_send (
    .clk_i  (clk_i),
    .rst_ni (rst_ni),
    .put_i  (send_i),
    .data_i (send_data_i),
    .room_o (send_ready_o),
    .valid_o(tx_waiting),
    .data_o (tx_data),
    .take_i (tx_start),
    .empty_o(tx_empty)
  );

  soc_fifo #(
    .Depth(ReceiveDepth)
  ) u_received (
    .clk_i  (clk_i),
    .rst_ni (rst_ni),
    .put_i  (rx_done),
    .data_i (rx_shift_q),
    .room_o (unused_rx_room),
    .valid_o(received_o),
    .data_o (received_data_o),
    .take_i (take_i),
    .empty_o(unused_rx_empty)
  );

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      tx_timer_q <= '0;
      tx_left_q  <= '0;
      tx_shift_q <= '1;
    end else if (tx_start) begin
      tx_timer_q <= FullBit;
      tx_left_q  <= FrameBits;
      tx_shift_q <= {tx_data, 1'b0};
    end else if (tx_timer_q != '0) begin
      tx_timer_q <= tx_timer_q - 1'b1;
    end else if (tx_left_q != '0) begin
      tx_timer_q <= FullBit;
      tx_left_q  <= tx_left_q - 1'b1;
      tx_shift_q <= {1'b1, tx_shift_q[8:1]};
    end
  end

  // Samples the middle of each bit. A glitch or a frame without its stop bit gives no byte.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      rx_sync_q  <= '1;
      rx_timer_q <= '0;
      rx_left_q  <= '0;
      rx_shift_q <= '0;
    end else begin
      rx_sync_q <= {rx_sync_q[0], rx_i};

      if (rx_left_q == '0) begin
        rx_timer_q <= HalfBit;
        if (!rx) rx_left_q <= FrameBits;
      end else if (rx_timer_q != '0) begin
        rx_timer_q <= rx_timer_q - 1'b1;
      end else begin
        rx_timer_q <= FullBit;
        rx_left_q  <= rx_left_q == FrameBits && rx ? '0 : rx_left_q - 1'b1;
        rx_shift_q <= {rx, rx_shift_q[7:1]};
      end
    end
  end

endmodule
