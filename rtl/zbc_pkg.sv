// The three instructions of the RISC-V Zbc extension.
package zbc_pkg;

  // The values are the low two bits of funct3.
  typedef enum logic [1:0] {
    OpClmul  = 2'd1,
    OpClmulr = 2'd2,
    OpClmulh = 2'd3
  } op_e;

  // Zbkc is Zbc without clmulr.
  function automatic logic is_zbc(logic [31:0] instr, bit only_zbkc = 1'b0);
    logic [31:0] fixed = instr & 32'hFE00_707F;
    return fixed == 32'h0A00_1033 || fixed == 32'h0A00_3033 ||
        (fixed == 32'h0A00_2033 && !only_zbkc);
  endfunction

  // Karatsuba's method stops paying at 8 bits.
  function automatic int unsigned smallest_levels(int unsigned digit_width);
    return $clog2(digit_width / 8);
  endfunction

endpackage
