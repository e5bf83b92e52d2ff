// The CVA6 leaves the memories of its caches to its user. This one answers in the next cycle.
module sram #(
  parameter int unsigned DATA_WIDTH = 64,
  parameter int unsigned USER_WIDTH = 1,
  parameter int unsigned USER_EN = 0,
  parameter int unsigned NUM_WORDS = 1024
) (
  input  logic                         clk_i,
  input  logic                         rst_ni,
  input  logic                         req_i,
  input  logic                         we_i,
  input  logic [$clog2(NUM_WORDS)-1:0] addr_i,
  input  logic [USER_WIDTH-1:0]        wuser_i,
  input  logic [DATA_WIDTH-1:0]        wdata_i,
  input  logic [(DATA_WIDTH+7)/8-1:0]  be_i,
  output logic [USER_WIDTH-1:0]        ruser_o,
  output logic [DATA_WIDTH-1:0]        rdata_o
);

  if (USER_EN != 0) begin : gen_bad_user
    $fatal(1, "sram: there is no room for user bits");
  end

  localparam int unsigned Bytes = (DATA_WIDTH + 7) / 8;

  logic [Bytes-1:0][7:0] words[NUM_WORDS], wdata;
  logic                  unused_inputs;

  assign unused_inputs = ^{rst_ni, wuser_i};
  assign ruser_o       = '0;
  assign wdata         = (8 * Bytes)'(wdata_i);

  always_ff @(posedge clk_i) begin
    if (req_i && we_i) begin
      automatic logic [Bytes-1:0][7:0] merged = words[addr_i];
      for (int i = 0; i < Bytes; i++) if (be_i[i]) merged[i] = wdata[i];
      words[addr_i] <= merged;
    end else if (req_i) begin
      rdata_o <= DATA_WIDTH'(words[addr_i]);
    end
  end

endmodule
