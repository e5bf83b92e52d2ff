// PicoRV32 (RV32IMC) with our Zbc unit on its coprocessor port.
//
// It has the barrel shifter, without which a shift's time shows its distance, and the fast
// multiplier. It halts on a trap. Its interrupts are of its own kind, and go to the start of the RAM.
module picorv32_zbc #(
  parameter bit HasUnit = 1'b1,  // the next four are those of zbc_unit
  parameter bit OnlyZbkc = 1'b0,
  parameter int unsigned DigitWidth = 32,
  parameter int unsigned KaratsubaLevels = zbc_pkg::smallest_levels(DigitWidth),
  parameter int unsigned Stages = 2
) (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [31:0] boot_addr_i,
  input  logic        irq_i,        // the core's interrupt 3

  // The two buses of the SoC: a request waits for its grant, and is answered in the next cycle.
  output logic        fetch_req_o,
  input  logic        fetch_gnt_i,
  output logic [31:0] fetch_addr_o,
  input  logic        fetch_rvalid_i,
  input  logic [31:0] fetch_rdata_i,
  input  logic        fetch_err_i,

  output logic        data_req_o,
  input  logic        data_gnt_i,
  output logic [31:0] data_addr_o,
  output logic        data_we_o,
  output logic [3:0]  data_be_o,
  output logic [31:0] data_wdata_o,
  input  logic        data_rvalid_i,
  input  logic [31:0] data_rdata_i,
  input  logic        data_err_i
);

  localparam logic [31:0] RamBase = 32'h8000_0000;

  logic        running_q;  // the core's reset is synchronous
  logic        read_next, write_next, waiting_q, booted_q;
  logic [31:0] next_addr, next_wdata, addr, wdata, boot_jump;
  logic [3:0]  next_be, be_q, write_be;
  logic [20:0] boot_offset;

  logic        pcpi_valid, unit_wr, unit_wait, unit_ready, absent_csr;
  logic [31:0] pcpi_insn, pcpi_rs1, pcpi_rs2, unit_rd;

  logic        unused_inputs, unused_operands;
  logic [3:0]  unused_status;
  logic [31:0] unused_eoi;
  logic [35:0] unused_trace;

  picorv32 #(
    .BARREL_SHIFTER  (1'b1),
    .COMPRESSED_ISA  (1'b1),
    .ENABLE_PCPI     (1'b1),
    .ENABLE_FAST_MUL (1'b1),
    .ENABLE_DIV      (1'b1),
    .ENABLE_IRQ      (1'b1),
    .ENABLE_IRQ_TIMER(1'b0),
    .MASKED_IRQ      (~32'h8),
    .PROGADDR_RESET  (RamBase),
    .PROGADDR_IRQ    (RamBase)
  ) u_core (
    .clk         (clk_i),
    .resetn      (running_q),
    .trap        (unused_status[0]),
    .mem_valid   (unused_status[1]),
    .mem_instr   (unused_status[2]),
    .mem_ready   (data_rvalid_i),
    .mem_addr    (addr),
    .mem_wdata   (wdata),
    .mem_wstrb   (write_be),
    .mem_rdata   (booted_q ? data_rdata_i : boot_jump),
    .mem_la_read (read_next),
    .mem_la_write(write_next),
    .mem_la_addr (next_addr),
    .mem_la_wdata(next_wdata),
    .mem_la_wstrb(next_be),
    .pcpi_valid  (pcpi_valid),
    .pcpi_insn   (pcpi_insn),
    .pcpi_rs1    (pcpi_rs1),
    .pcpi_rs2    (pcpi_rs2),
    .pcpi_wr     (unit_wr || absent_csr),
    .pcpi_rd     (absent_csr ? '0 : unit_rd),
    .pcpi_wait   (unit_wait),
    .pcpi_ready  (unit_ready || absent_csr),
    .irq         ({28'b0, irq_i, 3'b0}),
    .eoi         (unused_eoi),
    .trace_valid (unused_status[3]),
    .trace_data  (unused_trace)
  );

  // The core has one bus, for code and data. It announces each access a cycle early, which is when
  // the SoC wants the request.
  assign data_req_o    = read_next || write_next || waiting_q;
  assign data_addr_o   = waiting_q ? addr : next_addr;
  assign data_we_o     = waiting_q ? write_be != '0 : write_next;
  assign data_be_o     = waiting_q ? be_q : next_be;
  assign data_wdata_o  = waiting_q ? wdata : next_wdata;
  assign fetch_req_o   = 1'b0;
  assign fetch_addr_o  = '0;
  assign unused_inputs = ^{
    fetch_gnt_i, fetch_rvalid_i, fetch_rdata_i, fetch_err_i, data_err_i, boot_offset[0]
  };

  // Its reset address is a constant, so the first word that it reads is a jump to boot_addr_i.
  assign boot_offset = 21'(boot_addr_i - RamBase);
  assign boot_jump   = {
    boot_offset[20], boot_offset[10:1], boot_offset[11], boot_offset[19:12], 12'h06F
  };

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      running_q <= 1'b0;
      waiting_q <= 1'b0;
      booted_q  <= 1'b0;
    end else begin
      running_q <= 1'b1;
      waiting_q <= data_req_o && !data_gnt_i;
      booted_q  <= booted_q || data_rvalid_i;
    end
  end

  always_ff @(posedge clk_i) be_q <= data_be_o;

  // The core has no CSR but its counters. So that one image runs on both 32-bit cores, the three that
  // our runtime uses read 0 and ignore writes: mtvec, mcountinhibit and marchid.
  assign absent_csr = pcpi_valid && pcpi_insn[6:0] == 7'h73 && pcpi_insn[13:12] != '0 &&
                      pcpi_insn[31:20] inside {12'h305, 12'h320, 12'hF12};

  assign unused_operands = ^{pcpi_insn, pcpi_rs1, pcpi_rs2};

  if (HasUnit) begin : gen_unit
    zbc_pcpi #(
      .OnlyZbkc       (OnlyZbkc),
      .DigitWidth     (DigitWidth),
      .KaratsubaLevels(KaratsubaLevels),
      .Stages         (Stages)
    ) u_zbc (
      .clk_i       (clk_i),
      .rst_ni      (rst_ni),
      .pcpi_valid_i(pcpi_valid),
      .pcpi_insn_i (pcpi_insn),
      .pcpi_rs1_i  (pcpi_rs1),
      .pcpi_rs2_i  (pcpi_rs2),
      .pcpi_wait_o (unit_wait),
      .pcpi_ready_o(unit_ready),
      .pcpi_wr_o   (unit_wr),
      .pcpi_rd_o   (unit_rd)
    );
  end else begin : gen_no_unit
    assign {unit_wr, unit_rd, unit_wait, unit_ready} = '0;
  end

endmodule
