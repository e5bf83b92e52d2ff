// A core with its Zbc unit, 128 KB of RAM and a UART. The core is the CV32E40X, unless the macro
// CORE_CVA6 or CORE_PICORV32 is defined. Only the CVA6 has caches.
//
//   0x8000_0000  RAM
//   0x1000_0000  UART, as registers 0 (data) and 5 (line status) of a 16550, with a queue each way.
//                Writing to it waits for room. The low four bits of register 4 (modem control) are
//                the LEDs, and bit 6 of register 6 (modem status) is the button. All else reads 0.
//
// Any other address is a bus error.
module soc #(
`ifdef CORE_CVA6
  localparam int unsigned XLEN = 64,
`else
  localparam int unsigned XLEN = 32,
`endif
  parameter int unsigned ClocksPerBit = 25,  // 1 Mbaud at 25 MHz
  parameter string RamImage = "",  // a file of words for $readmemh, or none
  parameter bit BuiltinZbc = 1'b0,  // the CV32E40X's own, in place of our unit
  parameter bit Wide = 1'b0,  // the wide unit too, on the CV32E40X
  parameter bit HasUnit = !BuiltinZbc,  // the next four are those of zbc_unit
  parameter bit OnlyZbkc = 1'b0,
  parameter int unsigned DigitWidth = XLEN,
  parameter int unsigned KaratsubaLevels = zbc_pkg::smallest_levels(DigitWidth),
  parameter int unsigned Stages = 2
) (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [31:0] boot_addr_i,
  input  logic        irq_i,
  input  logic        hold_fetch_i,  // these two add wait states, and are 0 in normal use
  input  logic        hold_data_i,
  input  logic        uart_rx_i,
  output logic        uart_tx_o,
  input  logic        button_i,      // synchronous to clk_i
  output logic [3:0]  leds_o
);

  localparam int unsigned RamBits = 17;
  localparam int unsigned WordBits = $clog2(XLEN / 8);
  localparam logic [31:0] RamBase = 32'h8000_0000;
  localparam logic [31:0] UartBase = 32'h1000_0000;

  logic        fetch_req, fetch_gnt, fetch_rvalid_q, fetch_err_q;
  logic [31:0] fetch_addr, data_addr;
  logic        data_req, data_gnt, data_we, data_rvalid_q, data_err_q;
  logic        to_ram, to_uart, to_uart_data, from_uart_q;
  logic        send_ready, all_sent, received;
  logic [7:0]  received_data, line_status, modem_status;
  logic [63:0] uart_registers;

  logic [XLEN-1:0]   fetch_rdata, data_wdata, ram_rdata, uart_rdata_q;
  logic [XLEN/8-1:0] data_be;

  function automatic logic in_ram(logic [31:0] addr);
    return addr >> RamBits == RamBase >> RamBits;
  endfunction

  assign to_ram       = in_ram(data_addr);
  assign to_uart      = data_addr[31:3] == UartBase[31:3];
  assign to_uart_data = to_uart && !data_addr[2] && data_be[0];
  assign line_status  = {1'b0, all_sent, send_ready, 4'b0, received};
  assign modem_status = {1'b0, button_i, 6'b0};

  assign uart_registers = {8'b0, modem_status, line_status, 32'b0, received_data};

  assign fetch_gnt = fetch_req && !hold_fetch_i;
  assign data_gnt  = data_req && !hold_data_i && !(to_uart_data && data_we && !send_ready);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      fetch_rvalid_q <= 1'b0;
      data_rvalid_q  <= 1'b0;
      leds_o         <= '0;
    end else begin
      fetch_rvalid_q <= fetch_gnt;
      data_rvalid_q  <= data_gnt;
      if (data_gnt && data_we && to_uart && data_addr[2] && data_be[XLEN/8-4]) begin
        leds_o <= data_wdata[XLEN-32+:4];
      end
    end
  end

  always_ff @(posedge clk_i) begin
    fetch_err_q  <= !in_ram(fetch_addr);
    data_err_q   <= !to_ram && !to_uart;
    from_uart_q  <= to_uart;
    uart_rdata_q <= XLEN'(uart_registers >> (data_addr[2] ? 64 - XLEN : 0));
  end

`ifdef CORE_CVA6
  cva6_zbc #(
`elsif CORE_PICORV32
  picorv32_zbc #(
`else
  cv32e40x_zbc #(
    .BuiltinZbc     (BuiltinZbc),
    .Wide           (Wide),
`endif
    .HasUnit        (HasUnit),
    .OnlyZbkc       (OnlyZbkc),
    .DigitWidth     (DigitWidth),
    .KaratsubaLevels(KaratsubaLevels),
    .Stages         (Stages)
  ) u_cpu (
    .clk_i         (clk_i),
    .rst_ni        (rst_ni),
    .boot_addr_i   (boot_addr_i),
    .irq_i         (irq_i),
    .fetch_req_o   (fetch_req),
    .fetch_gnt_i   (fetch_gnt),
    .fetch_addr_o  (fetch_addr),
    .fetch_rvalid_i(fetch_rvalid_q),
    .fetch_rdata_i (fetch_rdata),
    .fetch_err_i   (fetch_err_q),
    .data_req_o    (data_req),
    .data_gnt_i    (data_gnt),
    .data_addr_o   (data_addr),
    .data_we_o     (data_we),
    .data_be_o     (data_be),
    .data_wdata_o  (data_wdata),
    .data_rvalid_i (data_rvalid_q),
    .data_rdata_i  (from_uart_q ? uart_rdata_q : ram_rdata),
    .data_err_i    (data_err_q)
  );

  soc_ram #(
    .AddrWidth(RamBits - WordBits),
    .Width    (XLEN),
    .Image    (RamImage)
  ) u_ram (
    .clk_i        (clk_i),
    .fetch_addr_i (fetch_addr[RamBits-1:WordBits]),
    .fetch_rdata_o(fetch_rdata),
    .data_addr_i  (data_addr[RamBits-1:WordBits]),
    .data_write_i (data_gnt && data_we && to_ram ? data_be : '0),
    .data_wdata_i (data_wdata),
    .data_rdata_o (ram_rdata)
  );

  soc_uart #(
    .ClocksPerBit(ClocksPerBit)
  ) u_uart (
    .clk_i          (clk_i),
    .rst_ni         (rst_ni),
    .send_i         (data_gnt && to_uart_data && data_we),
    .send_data_i    (data_wdata[7:0]),
    .send_ready_o   (send_ready),
    .all_sent_o     (all_sent),
    .received_o     (received),
    .received_data_o(received_data),
    .take_i         (data_gnt && to_uart_data && !data_we),
    .rx_i           (uart_rx_i),
    .tx_o           (uart_tx_o)
  );

`ifdef CORE_CVA6
  localparam bit OtherCore = 1'b1;
`elsif CORE_PICORV32
  localparam bit OtherCore = 1'b1;
`else
  localparam bit OtherCore = 1'b0;
`endif
  if (OtherCore && (BuiltinZbc || Wide)) begin : gen_bad_core
    $fatal(1, "soc: BuiltinZbc and Wide need the CV32E40X");
  end

endmodule
