// A queue of bytes in block RAM. Keys pass through it, and block RAM outlasts a reset, so a cell is
// set to zero as soon as its byte has been taken, and all cells are in the cycles after a reset.
module soc_fifo #(
  parameter int unsigned Depth = 512  // a power of two
) (
  input  logic       clk_i,
  input  logic       rst_ni,

  input  logic       put_i,   // ignored without room_o
  input  logic [7:0] data_i,
  output logic       room_o,

  output logic       valid_o, // low for a cycle after each take_i
  output logic [7:0] data_o,
  input  logic       take_i,  // ignored without valid_o
  output logic       empty_o
);

  localparam int unsigned Bits = $clog2(Depth);

  // One bit more than an address, to tell full from empty. In order: wipe, read, write.
  typedef logic [Bits:0] position_t;

  (* no_rw_check *) logic [7:0] cells[Depth];

  position_t       wipe_q, read_q, write_q;
  logic [Bits-1:0] write_addr;
  logic            put, take, wipe;

  assign room_o     = write_q != (wipe_q ^ position_t'(Depth));
  assign empty_o    = write_q == read_q;
  assign put        = put_i && room_o;
  assign take       = take_i && valid_o;
  assign wipe       = !put && wipe_q != read_q;
  assign write_addr = put ? write_q[Bits-1:0] : wipe_q[Bits-1:0];

  always_ff @(posedge clk_i) begin
    data_o <= cells[read_q[Bits-1:0]];
    if (put || wipe) cells[write_addr] <= put ? data_i : '0;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      wipe_q  <= position_t'(Depth);
      read_q  <= '0;
      write_q <= '0;
      valid_o <= 1'b0;
    end else begin
      if (wipe) wipe_q <= wipe_q + 1'b1;
      if (take) read_q <= read_q + 1'b1;
      if (put) write_q <= write_q + 1'b1;
      valid_o <= !empty_o && !take;
    end
  end

endmodule
