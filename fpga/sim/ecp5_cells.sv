// Models of the two ECP5 cells that Yosys has none for, in the modes that it uses. The netlist run
// gathers each cell's one-bit pins into these vectors.

// A block RAM of 2048 nine-bit bytes. A port of 1, 2 or 4 bits sees only the low eight of each.
// A read of what is being written gives ones and zeros in turn, since nothing may rely on it.
module ecp5_block_ram #(
  parameter int    DATA_WIDTH_A = 18,
  parameter int    DATA_WIDTH_B = 18,
  parameter string CONTENTS     = ""
) (
  input  logic        CLKA, CEA, WEA, RSTA, CLKB, CEB, WEB, RSTB,
  input  logic [13:0] ADA, ADB,
  input  logic [17:0] DIA, DIB,
  output logic [17:0] DOA, DOB
);

  localparam logic [17:0] Unreliable = 18'h2aaaa;

  logic [8:0] bytes[2048];

  initial $readmemh(CONTENTS, bytes);

  function automatic logic [17:0] fetch(int width, logic [13:0] addr);
    if (width == 18) return {bytes[{addr[13:4], 1'b1}], bytes[{addr[13:4], 1'b0}]};
    if (width == 9) return 18'(bytes[addr[13:3]]);
    return 18'(bytes[addr[13:3]] >> (addr[2:0] & ~3'(width - 1))) & 18'((1 << width) - 1);
  endfunction

  task automatic store(int width, logic [13:0] addr, logic [17:0] data);
    logic [2:0] shift = addr[2:0] & ~3'(width - 1);
    logic [8:0] mask = 9'((1 << width) - 1) << shift;
    if (width == 18) begin  // the low address bits enable the bytes
      if (addr[0]) bytes[{addr[13:4], 1'b0}] = data[8:0];
      if (addr[1]) bytes[{addr[13:4], 1'b1}] = data[17:9];
    end else if (width == 9) begin
      bytes[addr[13:3]] = data[8:0];
    end else begin
      bytes[addr[13:3]] = bytes[addr[13:3]] & ~mask | data[8:0] << shift & mask;
    end
  endtask

  // Both ports have the one clock of the design.
  if (DATA_WIDTH_A == 36) begin : g_joined  // A writes and B reads, each on the data pins of both
    logic [35:0] data;
    logic        collides;

    assign data     = {DIB, DIA};
    assign collides = CEA && WEA && ADA[3:0] != '0 && ADA[13:5] == ADB[13:5];

    always @(posedge CLKA) begin
      if (CEB) begin
        DOA <= RSTB ? '0 : collides ? Unreliable : fetch(18, {ADB[13:5], 5'h00});
        DOB <= RSTB ? '0 : collides ? Unreliable : fetch(18, {ADB[13:5], 5'h10});
      end
      for (int i = 0; i < 4; i++) begin
        if (CEA && WEA && ADA[i]) bytes[{ADA[13:5], 2'(i)}] = data[9*i+:9];
      end
    end
  end else begin : g_apart
    logic write_a, write_b, collides;

    assign write_a  = CEA && WEA;
    assign write_b  = CEB && WEB;
    assign collides = (write_a || write_b) && ADA == ADB;

    always @(posedge CLKA) begin
      if (CEA) DOA <= RSTA ? '0 : write_a || collides ? Unreliable : fetch(DATA_WIDTH_A, ADA);
      if (CEB) DOB <= RSTB ? '0 : write_b || collides ? Unreliable : fetch(DATA_WIDTH_B, ADB);
      if (write_a) store(DATA_WIDTH_A, ADA, DIA);
      if (write_b) store(DATA_WIDTH_B, ADB, DIB);
    end
  end

endmodule

module ecp5_multiplier (
  input  logic        SIGNEDA, SIGNEDB,
  input  logic [17:0] A, B,
  output logic [35:0] P
);

  assign P = {{18{SIGNEDA && A[17]}}, A} * {{18{SIGNEDB && B[17]}}, B};

endmodule
