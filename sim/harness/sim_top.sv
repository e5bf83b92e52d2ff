// The SoC, with its RAM loaded and the few inner signals that the C++ harness watches.
module sim_top (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [31:0] boot_addr_i,
  input  logic [7:0]  wait_states_i,     // for every access on either bus
  input  logic        irq_i,
  input  logic        hold_fetch_i,
  input  logic        hold_data_i,
  input  logic        uart_rx_i,
  output logic        uart_tx_o,
  output logic [7:0]  clocks_per_bit_o,
  output logic        uart_full_o,       // holds a byte that the program has not read
  output logic [6:0]  xlen_o,

  output logic [1:0]  retire_o,          // up to two instructions, the older one first
  output logic [31:0] pc_o[2],
  output logic [4:0]  rd_o[2],
  output logic [63:0] value_o[2],
  output logic        unhandled_trap_o,
  output logic [10:0] cause_o,
  output logic [31:0] trap_pc_o,

  output logic        store_o,
  output logic        bus_error_o,
  output logic [31:0] addr_o,
  output logic [31:0] wdata_o
);

  import "DPI-C" function int initial_ram_word(int index);

  // The inputs pass a register, so that the simulator has no logic to settle when they change.
  logic [31:0] boot_addr_q;
  logic [7:0]  wait_states_q;
  logic        irq_q, hold_fetch_q, hold_data_q;
  logic [3:0]  unused_leds;

  always_ff @(posedge clk_i) begin
    {boot_addr_q, wait_states_q, irq_q, hold_fetch_q, hold_data_q} <=
        {boot_addr_i, wait_states_i, irq_i, hold_fetch_i, hold_data_i};
  end

  // The cycles for which each bus's request has waited.
  logic [7:0] fetch_waited_q, data_waited_q;
  logic       fetch_early, data_early;

  assign fetch_early = fetch_waited_q < wait_states_q;
  assign data_early  = data_waited_q < wait_states_q;

  always_ff @(posedge clk_i) begin
    fetch_waited_q <= u_soc.fetch_req && !u_soc.fetch_gnt ? fetch_waited_q + 8'(fetch_early) : '0;
    data_waited_q  <= u_soc.data_req && !u_soc.data_gnt ? data_waited_q + 8'(data_early) : '0;
  end

  soc #(`SOC_PARAMETERS) u_soc (
    .clk_i       (clk_i),
    .rst_ni      (rst_ni),
    .boot_addr_i (boot_addr_q),
    .irq_i       (irq_q),
    .hold_fetch_i(hold_fetch_q || fetch_early),
    .hold_data_i (hold_data_q || data_early),
    .uart_rx_i   (uart_rx_i),
    .uart_tx_o   (uart_tx_o),
    .button_i    (1'b0),
    .leds_o      (unused_leds)
  );

  initial begin
    automatic int halves = u_soc.XLEN / 32;
    foreach (u_soc.u_ram.words[i]) begin
      for (int j = 0; j < halves; j++) begin
        u_soc.u_ram.words[i][32*j+:32] = initial_ram_word(halves * i + j);
      end
    end
  end

  probe_pkg::retired_t [1:0] retired;

  core_probe u_probe (
    .clk_i    (clk_i),
    .retired_o(retired),
    .trap_o   ({unhandled_trap_o, cause_o, trap_pc_o})
  );

  for (genvar i = 0; i < 2; i++) begin : gen_retired
    assign {retire_o[i], pc_o[i], rd_o[i], value_o[i]} = retired[i];
  end

  assign clocks_per_bit_o = 8'(u_soc.ClocksPerBit);
  assign uart_full_o      = u_soc.received;
  assign xlen_o           = 7'(u_soc.XLEN);

  assign store_o          = u_soc.data_gnt && u_soc.data_we;
  assign bus_error_o      = u_soc.data_gnt && !u_soc.to_ram && !u_soc.to_uart;
  assign addr_o           = u_soc.data_addr;
  assign wdata_o          = u_soc.data_wdata[31:0];

endmodule
