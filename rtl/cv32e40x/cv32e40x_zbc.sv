// The CV32E40X (RV32IMC) with our Zbc unit on its coprocessor port, and if asked the wide unit.
//
// The port has faults that give wrong results without a trap. The comments marked "Fault" here, and
// jalr_hazard.toml, are the ways around them. docs/cores.md lists them with their tests.
module cv32e40x_zbc #(
  parameter bit BuiltinZbc = 1'b0,  // the core's own Zba, Zbb, Zbc and Zbs, in place of our unit
  parameter bit Wide = 1'b0,
  parameter bit HasUnit = !BuiltinZbc,  // the next four are those of zbc_unit
  parameter bit OnlyZbkc = 1'b0,
  parameter int unsigned DigitWidth = 32,
  parameter int unsigned KaratsubaLevels = zbc_pkg::smallest_levels(DigitWidth),
  parameter int unsigned Stages = 2
) (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [31:0] boot_addr_i,
  input  logic        irq_i,        // the machine external interrupt

  // Two OBI buses: a request waits for its grant, which never comes without one, and its response
  // comes in a later cycle.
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

  // Fault: a third source register is not forwarded. So there are only two.
  localparam int NumSources = 2;

  if (BuiltinZbc && HasUnit) begin : gen_bad_pair
    $fatal(1, "cv32e40x_zbc: BuiltinZbc needs HasUnit = 0");
  end

  if_xif #(.X_NUM_RS(NumSources)) xif ();

  logic        data_req, result_late;
  logic [1:0]  unused_fetch_memtype, unused_data_memtype;
  logic [2:0]  unused_fetch_prot, unused_data_prot;
  logic [5:0]  unused_data_atop;
  logic [63:0] unused_mcycle;
  logic [6:0]  unused_status;

  cv32e40x_core #(
    // Fault: with Zba and Zbb on, the core claims the Zbc encodings too, and returns 0 for them.
    .B_EXT   (BuiltinZbc ? cv32e40x_pkg::ZBA_ZBB_ZBC_ZBS : cv32e40x_pkg::B_NONE),
    .X_EXT   (HasUnit || Wide),
    .X_NUM_RS(NumSources)
  ) u_core (
    .clk_i              (clk_i),
    .rst_ni             (rst_ni),
    .scan_cg_en_i       (1'b0),
    .boot_addr_i        (boot_addr_i),
    .dm_exception_addr_i('0),
    .dm_halt_addr_i     ('0),
    .mhartid_i          ('0),
    .mimpid_patch_i     ('0),
    .mtvec_addr_i       ('0),
    .instr_req_o        (fetch_req_o),
    .instr_gnt_i        (fetch_gnt_i),
    .instr_rvalid_i     (fetch_rvalid_i),
    .instr_addr_o       (fetch_addr_o),
    .instr_memtype_o    (unused_fetch_memtype),
    .instr_prot_o       (unused_fetch_prot),
    .instr_dbg_o        (unused_status[0]),
    .instr_rdata_i      (fetch_rdata_i),
    .instr_err_i        (fetch_err_i),
    .data_req_o         (data_req),
    .data_gnt_i         (data_gnt_i),
    .data_rvalid_i      (data_rvalid_i),
    .data_addr_o        (data_addr_o),
    .data_be_o          (data_be_o),
    .data_we_o          (data_we_o),
    .data_wdata_o       (data_wdata_o),
    .data_memtype_o     (unused_data_memtype),
    .data_prot_o        (unused_data_prot),
    .data_dbg_o         (unused_status[1]),
    .data_atop_o        (unused_data_atop),
    .data_rdata_i       (data_rdata_i),
    .data_err_i         (data_err_i),
    .data_exokay_i      (1'b0),
    .mcycle_o           (unused_mcycle),
    .xif_compressed_if  (xif),
    .xif_issue_if       (xif),
    .xif_commit_if      (xif),
    .xif_mem_if         (xif),
    .xif_mem_result_if  (xif),
    .xif_result_if      (xif),
    .irq_i              ({20'b0, irq_i, 11'b0}),
    .wu_wfe_i           (1'b0),
    .clic_irq_i         (1'b0),
    .clic_irq_id_i      ('0),
    .clic_irq_level_i   ('0),
    .clic_irq_priv_i    ('0),
    .clic_irq_shv_i     (1'b0),
    .fencei_flush_req_o (unused_status[6]),
    .fencei_flush_ack_i (1'b1),
    .debug_req_i        (1'b0),
    .debug_havereset_o  (unused_status[2]),
    .debug_running_o    (unused_status[3]),
    .debug_halted_o     (unused_status[4]),
    .fetch_enable_i     (1'b1),
    .core_sleep_o       (unused_status[5])
  );

  // What a unit says. Each is ready at once for an instruction that it does not accept.
  typedef struct packed {
    logic        valid;
    logic [3:0]  id;
    logic [4:0]  rd;
    logic        we;
    logic [31:0] data;
  } result_t;

  logic    may_issue, zbc_ready, zbc_accept, wide_ready, wide_accept, wide_writeback, from_wide;
  result_t zbc_result, wide_result, result;

  // Fault: an instruction that is accepted while the execute stage is stalled loses its register
  // write. No port shows that stall, so we look inside.
  assign may_issue = u_core.ex_ready;

  // Fault: while write-back waits for a result, a load or store behind it goes out on the bus in
  // every cycle. So until the result comes, we keep that request from the bus.
  assign result_late = xif.result_ready && !xif.result_valid;
  assign data_req_o  = data_req && !result_late;

  if (HasUnit) begin : gen_unit
    zbc_xif #(
      .XLEN           (32),
      .IdWidth        (4),
      .OnlyZbkc       (OnlyZbkc),
      .DigitWidth     (DigitWidth),
      .KaratsubaLevels(KaratsubaLevels),
      .Stages         (Stages)
    ) u_zbc (
      .clk_i           (clk_i),
      .rst_ni          (rst_ni),
      .issue_valid_i   (xif.issue_valid && may_issue),
      .issue_ready_o   (zbc_ready),
      .issue_instr_i   (xif.issue_req.instr),
      .issue_id_i      (xif.issue_req.id),
      .issue_rs1_i     (xif.issue_req.rs[0]),
      .issue_rs2_i     (xif.issue_req.rs[1]),
      .issue_rs_valid_i(xif.issue_req.rs_valid[1:0]),
      .issue_accept_o  (zbc_accept),
      .commit_valid_i  (xif.commit_valid),
      .commit_id_i     (xif.commit.id),
      .commit_kill_i   (xif.commit.commit_kill),
      .result_valid_o  (zbc_result.valid),
      .result_ready_i  (xif.result_ready && !from_wide),
      .result_id_o     (zbc_result.id),
      .result_rd_o     (zbc_result.rd),
      .result_data_o   (zbc_result.data)
    );
    assign zbc_result.we = 1'b1;
  end else begin : gen_no_unit
    assign zbc_ready                = 1'b1;
    assign {zbc_accept, zbc_result} = '0;
  end

  if (Wide) begin : gen_wide
    wide_pkg::op_e   next_op;
    wide_pkg::task_t unit_task;
    logic            free, pending, execute;
    logic [31:0]     unit_result;

    wide_xif u_xif (
      .clk_i            (clk_i),
      .rst_ni           (rst_ni),
      .issue_valid_i    (xif.issue_valid && may_issue),
      .issue_ready_o    (wide_ready),
      .issue_instr_i    (xif.issue_req.instr),
      .issue_id_i       (xif.issue_req.id),
      .issue_rs1_i      (xif.issue_req.rs[0]),
      .issue_rs2_i      (xif.issue_req.rs[1]),
      .issue_accept_o   (wide_accept),
      .issue_writeback_o(wide_writeback),
      .commit_valid_i   (xif.commit_valid),
      .commit_id_i      (xif.commit.id),
      .commit_kill_i    (xif.commit.commit_kill),
      .result_valid_o   (wide_result.valid),
      .result_ready_i   (xif.result_ready && from_wide),
      .result_id_o      (wide_result.id),
      .result_rd_o      (wide_result.rd),
      .result_we_o      (wide_result.we),
      .result_data_o    (wide_result.data),
      .unit_next_op_o   (next_op),
      .unit_free_i      (free),
      .unit_pending_o   (pending),
      .unit_task_o      (unit_task),
      .unit_execute_o   (execute),
      .unit_result_i    (unit_result)
    );

    wide_unit u_unit (
      .clk_i    (clk_i),
      .rst_ni   (rst_ni),
      .next_op_i(next_op),
      .free_o   (free),
      .pending_i(pending),
      .task_i   (unit_task),
      .execute_i(execute),
      .result_o (unit_result)
    );

    // The core takes any result for that of the instruction in write-back, so we look which it is.
    // Its id would not tell, as two in a row can share one. Bit 3 is set in our opcodes, not in Zbc's.
    assign from_wide = u_core.ex_wb_pipe.instr.bus_resp.rdata[3];
  end else begin : gen_not_wide
    assign wide_ready                                             = 1'b1;
    assign {wide_accept, wide_writeback, wide_result, from_wide} = '0;
  end

  assign result           = from_wide ? wide_result : zbc_result;
  assign xif.issue_ready  = zbc_ready && wide_ready && may_issue;
  assign xif.issue_resp   = '{
    accept: zbc_accept || wide_accept, writeback: zbc_accept || wide_writeback, default: '0
  };
  assign xif.result_valid = result.valid;
  assign xif.result       = '{
    id: result.id, data: result.data, rd: result.rd, we: result.we, default: '0
  };

  assign xif.compressed_ready = 1'b1;
  assign xif.compressed_resp  = '0;
  assign xif.mem_valid        = 1'b0;
  assign xif.mem_req          = '0;

endmodule
