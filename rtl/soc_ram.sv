// Block RAM with a port for fetching and one for data. Both answer in the next cycle.
module soc_ram #(
  parameter int unsigned AddrWidth = 15,  // of a word's address
  parameter int unsigned Width     = 32,
  parameter string       Image     = ""   // a file of words for $readmemh, or none
) (
  input  logic                 clk_i,

  input  logic [AddrWidth-1:0] fetch_addr_i,
  output logic [Width-1:0]     fetch_rdata_o,

  input  logic [AddrWidth-1:0] data_addr_i,
  input  logic [Width/8-1:0]   data_write_i,  // one bit for each byte
  input  logic [Width-1:0]     data_wdata_i,
  output logic [Width-1:0]     data_rdata_o
);

  // No one uses what is read from a word in the cycle that writes it. Told so, Yosys needs neither
  // a second copy of the RAM nor logic around it.
  (* no_rw_check *) logic [Width-1:0] words[2**AddrWidth];

  if (Image != "") begin : g_image
    initial $readmemh(Image, words);
  end

  always_ff @(posedge clk_i) begin
    fetch_rdata_o <= words[fetch_addr_i];
    data_rdata_o  <= words[data_addr_i];
    for (int i = 0; i < Width / 8; i++) begin
      if (data_write_i[i]) words[data_addr_i][8*i+:8] <= data_wdata_i[8*i+:8];
    end
  end

endmodule
