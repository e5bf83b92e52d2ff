// The encodings as the ISA manual gives them, field by field, apart from the decoder under proof.
package encoding_pkg;

  function automatic logic is_ours(logic [31:0] instr, bit only_zbkc);
    if (instr[6:0] != 7'b0110011 || instr[31:25] != 7'b0000101) return 1'b0;
    return instr[14:12] == 3'b001 || instr[14:12] == 3'b011 ||
        (instr[14:12] == 3'b010 && !only_zbkc);
  endfunction

endpackage
