// The wide unit's instructions and its field. docs/wide.md describes the instruction set.
package wide_pkg;

  // GF(2^127), modulo z^128 + z^64 + z, so bit 127 may be set.
  typedef logic [127:0] half_t;

  // c0 + u*c1 in GF(2^254), where u^2 = u + 1.
  typedef struct packed {
    half_t c1;
    half_t c0;
  } element_t;

  typedef logic [5:0] register_t;

  localparam int unsigned QueueDepth = 16;
  localparam int unsigned SelectBits = 4;     // of an index into the points in e32 to e63
  localparam int unsigned GeneratorBits = 9;  // of an index into the points in the ROM

  // The first eight are bit 5 of the opcode and bits 14:13. The others are 8 + funct3.
  typedef enum logic [3:0] {
    Sum,
    Product,
    Squares,
    AddIf,
    Select,
    Generator,
    Put,
    Erase,
    Get,
    Factor,
    MultiplyAdd,
    HashPut,
    HashRounds,
    HashGet,
    HashErase,
    Unknown
  } op_e;

  // What a sum does to its second operand, and then to the total.
  typedef enum logic [2:0] {
    Same,
    TimesU,
    TimesU2,
    Conjugate,
    TimesBeta,
    TimesB,
    High,
    NoMap
  } map_e;

  typedef enum logic [1:0] {
    Plain,
    Squared,
    Root,
    NoFinish
  } finish_e;

  // Bits 31:7 of an instruction on elements. `finish` and `map` lie where rs1 would.
  typedef struct packed {
    register_t  b;
    register_t  a;
    finish_e    finish;
    map_e       map;
    logic [1:0] choice;
    register_t  d;
  } fields_t;

  // An instruction with its operands.
  typedef struct packed {
    op_e         op;
    fields_t     fields;
    logic [31:0] rs2;
    logic [31:0] rs1;
  } task_t;

  function automatic logic on_elements(op_e op);
    return op <= Erase;
  endfunction

  function automatic logic on_hash(op_e op);
    return op inside {HashPut, HashRounds, HashGet, HashErase};
  endfunction

  function automatic logic writes_back(op_e op);
    return op inside {Get, MultiplyAdd, HashGet};
  endfunction

  // Unknown for any other instruction, and for ours with a field out of range.
  function automatic op_e decode(logic [31:0] instr);
    op_e         op;
    logic [31:0] zeros;
    logic        in_range;

    case (instr[6:0])
      7'h0B, 7'h2B: op = op_e'({1'b0, instr[5], instr[14:13]});
      7'h5B:        op = op_e'({1'b1, instr[14:12]});
      default:      op = Unknown;
    endcase

    case (op)
      Product, Squares:      zeros = 32'h000F_8000;
      Select, Generator:     zeros = 32'hFFE0_0000;
      Put:                   zeros = 32'h0200_0000;
      Erase:                 zeros = 32'h03FF_9F80;
      Get, HashGet:          zeros = 32'hF1FF_8000;
      Factor:                zeros = 32'hFE00_0F80;
      MultiplyAdd:           zeros = 32'hFE00_0000;
      HashPut:               zeros = 32'hC1F0_0F80;
      HashRounds, HashErase: zeros = 32'hFFFF_8F80;
      default:               zeros = '0;
    endcase

    case (op)
      Sum:     in_range = instr[17:15] != NoMap && instr[19:18] != NoFinish;
      Erase:   in_range = instr[31:26] >= register_t'(QueueDepth - 1);
      default: in_range = 1'b1;
    endcase

    if (op < Erase && instr[12:7] == '0) in_range = 1'b0;  // e0 stays zero
    return in_range && (instr & zeros) == '0 ? op : Unknown;
  endfunction

  function automatic logic bad_index(op_e op, logic [31:0] rs1);
    return (op == Select && rs1 >> SelectBits != '0) ||
        (op == Generator && rs1 >> GeneratorBits != '0);
  endfunction

  function automatic half_t reduce(logic [254:0] product);
    logic [190:0] once = 191'(product[127:0]) ^ {product[254:128], 64'b0} ^
        191'({product[254:128], 1'b0});
    return once[127:0] ^ 128'({once[190:128], 64'b0}) ^ 128'({once[190:128], 1'b0});
  endfunction

endpackage
