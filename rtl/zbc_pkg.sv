// The three instructions of the RISC-V Zbc extension.
package zbc_pkg;

  // The values are the low two bits of funct3.
  typedef enum logic [1:0] {
    OpClmul  = 2'd1,
    OpClmulr = 2'd2,
    OpClmulh = 2'd3
  } op_e;

  function automatic logic is_zbc(logic [31:0] instr);
    return (instr & 32'hFE00_707F) inside {32'h0A00_1033, 32'h0A00_2033, 32'h0A00_3033};
  endfunction

endpackage
