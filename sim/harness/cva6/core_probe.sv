// The CVA6 retires up to two instructions a cycle. At reset it points mtvec into the program, so a
// trap counts as unhandled until the program has written an address there.
`define CORE u_soc.u_cpu.u_core

module core_probe (
  input  logic                      clk_i,
  output probe_pkg::retired_t [1:0] retired_o,  // the older one first
  output probe_pkg::trap_t          trap_o
);

  logic handled_q;

  initial handled_q = 1'b0;

  always @(posedge clk_i) begin
    if (`CORE.csr_regfile_i.csr_we && `CORE.csr_addr_ex_csr == riscv::CSR_MTVEC) begin
      handled_q <= `CORE.csr_regfile_i.csr_wdata != '0;
    end
  end

  for (genvar i = 0; i < 2; i++) begin : gen_ports
    assign retired_o[i] = '{
      valid: `CORE.commit_ack[i] && !`CORE.ex_commit.valid,
      pc:    `CORE.commit_instr_id_commit[i].pc[31:0],
      rd:    `CORE.we_gpr_commit_id[i] ? `CORE.waddr_commit_id[i] : '0,
      value: `CORE.wdata_commit_id[i]
    };
  end

  assign trap_o = '{
    valid: `CORE.ex_commit.valid && !handled_q,
    cause: `CORE.ex_commit.cause[10:0],
    pc:    `CORE.pc_commit[31:0]
  };

endmodule
