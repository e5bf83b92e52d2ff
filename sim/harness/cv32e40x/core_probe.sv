// The CV32E40X retires from its write-back stage.
`define CORE u_soc.u_cpu.u_core

module core_probe (
  input  logic                      clk_i,
  output probe_pkg::retired_t [1:0] retired_o,  // the older one first
  output probe_pkg::trap_t          trap_o
);

  logic unused_clk;

  assign unused_clk   = clk_i;
  assign retired_o[0] = '{
    valid: `CORE.wb_valid && `CORE.last_op_wb && !`CORE.ctrl_fsm.exception_in_wb,
    pc:    `CORE.ex_wb_pipe.pc,
    rd:    `CORE.rf_we_wb ? `CORE.rf_waddr_wb : '0,
    value: 64'(`CORE.rf_wdata_wb)
  };
  assign retired_o[1] = '0;
  assign trap_o       = '{
    valid: `CORE.ctrl_fsm.csr_save_cause && `CORE.mtvec_addr == '0,
    cause: `CORE.ctrl_fsm.csr_cause.exception_code,
    pc:    `CORE.ctrl_fsm.pipe_pc
  };

endmodule
