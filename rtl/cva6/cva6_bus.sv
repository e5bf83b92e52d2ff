// From the CVA6's AXI port to the SoC's buses, at one word a cycle.
//
// This is no general bridge. It relies on the core's write-through cache, which makes one request at
// a time, writes single words with their address, and is always ready for a response.
module cva6_bus (
  input  logic clk_i,
  input  logic rst_ni,

  input  ariane_axi::req_t  axi_i,
  output ariane_axi::resp_t axi_o,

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

  logic            fetching, granted, last, unused_inputs;
  logic [63:0]     addr;
  axi_pkg::len_t   beat_q;
  logic            last_q, write_q;
  ariane_axi::id_t id_q;

  assign unused_inputs = ^{axi_i, fetch_err_i, data_err_i};  // the core ignores a bus error

  assign fetching = axi_i.ar_valid && axi_i.ar.id == '0;
  assign addr     = axi_i.aw_valid ? axi_i.aw.addr : axi_i.ar.addr + 8 * 64'(beat_q);
  assign last     = axi_i.aw_valid || beat_q == axi_i.ar.len;
  assign granted  = fetch_gnt_i || data_gnt_i;

  assign fetch_req_o  = fetching;
  assign fetch_addr_o = addr[31:0];
  assign data_req_o   = axi_i.aw_valid || (axi_i.ar_valid && !fetching);
  assign data_addr_o  = addr[63:32] == '0 ? addr[31:0] : '1;  // where nothing is
  assign data_we_o    = axi_i.aw_valid;
  assign data_wdata_o = axi_i.w.data;
  assign data_be_o    = data_we_o ? axi_i.w.strb : ~(8'hFF << (1 << axi_i.ar.size)) << addr[2:0];

  always_comb begin
    axi_o          = '0;
    axi_o.aw_ready = granted;
    axi_o.w_ready  = granted;
    axi_o.ar_ready = granted && last;
    axi_o.b_valid  = data_rvalid_i && write_q;
    axi_o.b.id     = id_q;
    axi_o.r_valid  = fetch_rvalid_i || (data_rvalid_i && !write_q);
    axi_o.r.id     = id_q;
    axi_o.r.data   = fetch_rvalid_i ? fetch_rdata_i : data_rdata_i;
    axi_o.r.last   = last_q;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) beat_q <= '0;
    else if (granted) beat_q <= last ? '0 : beat_q + 1'b1;
  end

  always_ff @(posedge clk_i) begin
    last_q  <= last;
    write_q <= axi_i.aw_valid;
    id_q    <= axi_i.aw_valid ? axi_i.aw.id : axi_i.ar.id;
  end

endmodule
