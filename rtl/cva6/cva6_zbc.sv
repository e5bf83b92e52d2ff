// The CVA6 (RV64IMC, with its caches) with our Zbc unit on its coprocessor port.
//
// The comments marked "Fault" are the ways around that port's faults. docs/cores.md lists them with
// their tests.
module cva6_zbc #(
  parameter bit HasUnit = 1'b1,  // the next four are those of zbc_unit
  parameter bit OnlyZbkc = 1'b0,
  parameter int unsigned DigitWidth = 64,
  parameter int unsigned KaratsubaLevels = zbc_pkg::smallest_levels(DigitWidth),
  parameter int unsigned Stages = 2
) (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [31:0] boot_addr_i,
  input  logic        irq_i,        // the machine external interrupt

  // The two buses of the SoC: a request waits for its grant, and is answered in the next cycle.
  output logic        fetch_req_o,
  input  logic        fetch_gnt_i,
  output logic [31:0] fetch_addr_o,
  input  logic        fetch_rvalid_i,
  input  logic [63:0] fetch_rdata_i,
  input  logic        fetch_err_i,

  output logic        data_req_o,
  input  logic        data_gnt_i,
  output logic [31:0] data_addr_o,
  output logic        data_we_o,
  output logic [7:0]  data_be_o,
  output logic [63:0] data_wdata_o,
  input  logic        data_rvalid_i,
  input  logic [63:0] data_rdata_i,
  input  logic        data_err_i
);

  // The core's defaults, with the SoC's memory map and no memory protection. All but the RAM counts
  // as a device, or else a load behind an interrupt could go out early with a meaningless address.
  function automatic ariane_pkg::ariane_cfg_t configuration();
    ariane_pkg::ariane_cfg_t chosen = ariane_pkg::ArianeDefaultConfig;
    chosen.NrNonIdempotentRules     = 2;
    chosen.NonIdempotentLength[0]   = 64'h8000_0000;
    chosen.NonIdempotentAddrBase[1] = 64'h8002_0000;
    chosen.NonIdempotentLength[1]   = -64'h8002_0000;
    chosen.NrExecuteRegionRules     = 1;
    chosen.ExecuteRegionAddrBase[0] = 64'h8000_0000;
    chosen.ExecuteRegionLength[0]   = 128 * 1024;
    chosen.CachedRegionLength[0]    = 128 * 1024;
    chosen.NrPMPEntries             = 0;
    return chosen;
  endfunction

  cvxif_pkg::cvxif_req_t  request;
  cvxif_pkg::cvxif_resp_t response;
  ariane_axi::req_t       axi_request;
  ariane_axi::resp_t      axi_response;

  cva6 #(
    .ArianeCfg(configuration())
  ) u_core (
    .clk_i       (clk_i),
    .rst_ni      (rst_ni),
    .boot_addr_i (64'(boot_addr_i)),
    .hart_id_i   ('0),
    .irq_i       ({1'b0, irq_i}),
    .ipi_i       (1'b0),
    .time_irq_i  (1'b0),
    .debug_req_i (1'b0),
    .cvxif_req_o (request),
    .cvxif_resp_i(response),
    .axi_req_o   (axi_request),
    .axi_resp_i  (axi_response)
  );

  cva6_bus u_bus (
    .axi_i(axi_request),
    .axi_o(axi_response),
    .*
  );

  logic unused_request;

  assign unused_request = ^request;

  if (HasUnit) begin : gen_unit
    localparam int unsigned IdWidth = cvxif_pkg::X_ID_WIDTH;

    cvxif_pkg::x_issue_req_t offer, held_q;
    logic                    offered, ready, accept, holding_d, holding_q;
    logic                    result_valid, draining_q, unused_mode;
    logic [IdWidth-1:0]      result_id;
    logic [4:0]              result_rd;
    logic [63:0]             result_data;
    logic [IdWidth:0]        owed_d, owed_q;  // results still to come

    // Fault: the core offers an instruction for one cycle only, the one after it saw issue_ready. So
    // we promise room in a register, where the instruction can wait for the unit.
    assign offered     = request.x_issue_valid || holding_q;
    assign offer       = holding_q ? held_q : request.x_issue_req;
    assign holding_d   = offered && !ready;
    assign unused_mode = ^offer.mode;

    // Fault: the core commits at once and never kills, even when it empties its pipeline. It then
    // takes a late result for that of a new instruction with the same id. No port shows the flush, so
    // we look inside, and drop every result that is owed before we take another instruction.
    assign owed_d = owed_q + (IdWidth + 1)'(request.x_issue_valid && accept) -
                    (IdWidth + 1)'(result_valid);

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) begin
        holding_q  <= 1'b0;
        draining_q <= 1'b0;
        owed_q     <= '0;
      end else begin
        holding_q  <= holding_d;
        draining_q <= (draining_q || u_core.flush_ctrl_id) && owed_d != '0;
        owed_q     <= owed_d;
      end
    end

    always_ff @(posedge clk_i) held_q <= offer;

    zbc_xif #(
      .XLEN           (64),
      .IdWidth        (IdWidth),
      .OnlyZbkc       (OnlyZbkc),
      .DigitWidth     (DigitWidth),
      .KaratsubaLevels(KaratsubaLevels),
      .Stages         (Stages)
    ) u_zbc (
      .clk_i           (clk_i),
      .rst_ni          (rst_ni),
      .issue_valid_i   (offered),
      .issue_ready_o   (ready),
      .issue_instr_i   (offer.instr),
      .issue_id_i      (offer.id),
      .issue_rs1_i     (offer.rs[0]),
      .issue_rs2_i     (offer.rs[1]),
      .issue_rs_valid_i(offer.rs_valid),
      .issue_accept_o  (accept),
      .commit_valid_i  (request.x_commit_valid),
      .commit_id_i     (request.x_commit.id),
      .commit_kill_i   (request.x_commit.x_commit_kill),
      .result_valid_o  (result_valid),
      .result_ready_i  (request.x_result_ready),  // always
      .result_id_o     (result_id),
      .result_rd_o     (result_rd),
      .result_data_o   (result_data)
    );

    always_comb begin
      response                = '0;
      response.x_issue_ready  = !holding_d && !draining_q;
      response.x_issue_resp   = '{accept: accept, writeback: accept, default: '0};
      response.x_result_valid = result_valid && !draining_q;
      response.x_result       = '{
        id: result_id, data: result_data, rd: result_rd, we: 1'b1, default: '0
      };
    end
  end else begin : gen_no_unit
    assign response = '{x_issue_ready: 1'b1, default: '0};
  end

endmodule
