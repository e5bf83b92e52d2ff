// The SoC, with its RAM loaded and the few inner signals that the C++ harness watches.
module sim_top (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [31:0] boot_addr_i,
  input  logic        irq_i,
  input  logic        hold_fetch_i,
  input  logic        hold_data_i,
  input  logic        uart_rx_i,
  output logic        uart_tx_o,
  output logic [7:0]  clocks_per_bit_o,
  output logic        uart_full_o,       // holds a byte that the program has not read

  output logic        retire_o,
  output logic [31:0] pc_o,              // of the instruction in write-back
  output logic        unhandled_trap_o,  // a trap while mtvec is still 0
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
  logic        irq_q, hold_fetch_q, hold_data_q;
  logic [3:0]  unused_leds;

  always_ff @(posedge clk_i) begin
    {boot_addr_q, irq_q, hold_fetch_q, hold_data_q} <=
        {boot_addr_i, irq_i, hold_fetch_i, hold_data_i};
  end

  soc u_soc (
    .clk_i       (clk_i),
    .rst_ni      (rst_ni),
    .boot_addr_i (boot_addr_q),
    .irq_i       (irq_q),
    .hold_fetch_i(hold_fetch_q),
    .hold_data_i (hold_data_q),
    .uart_rx_i   (uart_rx_i),
    .uart_tx_o   (uart_tx_o),
    .button_i    (1'b0),
    .leds_o      (unused_leds)
  );

  initial begin
    foreach (u_soc.u_ram.words[i]) u_soc.u_ram.words[i] = initial_ram_word(i);
  end

  assign clocks_per_bit_o = 8'(u_soc.ClocksPerBit);
  assign uart_full_o      = u_soc.received;

  assign retire_o         = u_soc.u_cpu.u_core.wb_valid && u_soc.u_cpu.u_core.last_op_wb;
  assign pc_o             = u_soc.u_cpu.u_core.ex_wb_pipe.pc;
  assign unhandled_trap_o = u_soc.u_cpu.u_core.ctrl_fsm.csr_save_cause &&
                            u_soc.u_cpu.u_core.mtvec_addr == '0;
  assign cause_o          = u_soc.u_cpu.u_core.ctrl_fsm.csr_cause.exception_code;
  assign trap_pc_o        = u_soc.u_cpu.u_core.ctrl_fsm.pipe_pc;

  assign store_o          = u_soc.data_gnt && u_soc.data_we;
  assign bus_error_o      = u_soc.data_gnt && !u_soc.to_ram && !u_soc.to_uart;
  assign addr_o           = u_soc.data_addr;
  assign wdata_o          = u_soc.data_wdata;

endmodule
