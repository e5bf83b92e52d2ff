// PicoRV32 has finished with an instruction when it starts the next. It writes the result in that
// cycle or an earlier one. It halts on any trap, and does not say why.
`define CORE u_soc.u_cpu.u_core

module core_probe (
  input  logic                      clk_i,
  output probe_pkg::retired_t [1:0] retired_o,  // the older one first
  output probe_pkg::trap_t          trap_o
);

  localparam logic [10:0] Halted = '1;

  logic        writes, booted_q;
  logic [4:0]  rd_q;
  logic [31:0] value_q;

  // Registers from 32 on belong to its interrupts.
  assign writes       = `CORE.cpuregs_write && `CORE.latched_rd < 32;
  assign retired_o[0] = '{
    valid: `CORE.launch_next_insn && booted_q,
    pc:    `CORE.dbg_insn_addr,
    rd:    writes ? `CORE.latched_rd[4:0] : rd_q,
    value: {32'b0, writes ? `CORE.cpuregs_wrdata : value_q}
  };
  assign retired_o[1] = '0;
  assign trap_o       = '{valid: `CORE.trap, cause: Halted, pc: `CORE.dbg_insn_addr};

  always_ff @(posedge clk_i) begin
    rd_q    <= `CORE.launch_next_insn ? '0 : retired_o[0].rd;
    value_q <= retired_o[0].value[31:0];

    // The jump to the entry point is not the program's.
    if (!`CORE.dbg_valid_insn) booted_q <= 1'b0;
    else if (`CORE.launch_next_insn) booted_q <= 1'b1;
  end

endmodule
