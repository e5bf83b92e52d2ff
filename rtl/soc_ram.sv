// Block RAM with a port for fetching and one for data. Both answer in the next cycle.
module soc_ram #(
  parameter int unsigned AddrWidth = 15  // of a word's address
) (
  input  logic                 clk_i,

  input  logic [AddrWidth-1:0] fetch_addr_i,
  output logic [31:0]          fetch_rdata_o,

  input  logic [AddrWidth-1:0] data_addr_i,
  input  logic [3:0]           data_write_i,  // one bit for each byte
  input  logic [31:0]          data_wdata_i,
  output logic [31:0]          data_rdata_o
);

  logic [31:0] words[2**AddrWidth];

  always_ff @(posedge clk_i) begin
    fetch_rdata_o <= words[fetch_addr_i];
    data_rdata_o  <= words[data_addr_i];
    for (int i = 0; i < 4; i++) begin
      if (data_write_i[i]) words[data_addr_i][8*i+:8] <= data_wdata_i[8*i+:8];
    end
  end

endmodule
