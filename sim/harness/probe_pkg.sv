// What the harness sees of a core. Each core's folder here has a module core_probe that gives it.
package probe_pkg;

  typedef struct packed {
    logic        valid;
    logic [31:0] pc;
    logic [4:0]  rd;     // 0 if it writes no register
    logic [63:0] value;
  } retired_t;

  typedef struct packed {
    logic        valid;  // a trap for which the program has no handler
    logic [10:0] cause;
    logic [31:0] pc;
  } trap_t;

endpackage
