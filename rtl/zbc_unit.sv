// clmul, clmulh and clmulr, for any core. Both sides are valid/ready handshakes.
//
// A result is offered XLEN / DigitWidth + Stages - 1 cycles after its operation is taken, whatever
// the operands. With DigitWidth = XLEN the unit takes one operation a cycle; with a narrower digit
// it takes the next one as a result leaves.
//
//   OnlyZbkc         leaves out clmulr
//   DigitWidth       bits of b_i that are multiplied in a cycle
//   KaratsubaLevels  how often a product of two digits is split in halves
//   Stages           1: a register for the result; 2: also for the operands; 3: also in the product
module zbc_unit #(
  parameter int unsigned XLEN = 32,
  parameter bit OnlyZbkc = 1'b0,
  parameter int unsigned DigitWidth = XLEN,
  parameter int unsigned KaratsubaLevels = zbc_pkg::smallest_levels(DigitWidth),
  parameter int unsigned Stages = 2
) (
  input  logic            clk_i,
  input  logic            rst_ni,

  input  logic            in_valid_i,
  output logic            in_ready_o,
  input  zbc_pkg::op_e    op_i,
  input  logic [XLEN-1:0] a_i,
  input  logic [XLEN-1:0] b_i,

  output logic            out_valid_o,
  input  logic            out_ready_i,
  output logic [XLEN-1:0] result_o
);

  function automatic logic [XLEN-1:0] select(zbc_pkg::op_e op, logic [2*XLEN-2:0] product);
    if (!op[1]) return product[XLEN-1:0];
    return op[0] || OnlyZbkc ? {1'b0, product[2*XLEN-2:XLEN]} : product[2*XLEN-2:XLEN-1];
  endfunction

  if (XLEN != 32 && XLEN != 64) begin : gen_bad_xlen
    $fatal(1, "zbc_unit: XLEN must be 32 or 64");
  end else if (DigitWidth > XLEN || 2 ** $clog2(DigitWidth) != DigitWidth) begin : gen_bad_digit
    $fatal(1, "zbc_unit: DigitWidth must be a power of two, at most XLEN");
  end else if (KaratsubaLevels > $clog2(DigitWidth / 4)) begin : gen_bad_levels
    $fatal(1, "zbc_unit: KaratsubaLevels must not split DigitWidth below 4 bits");
  end else if (Stages < 1 || Stages > 3) begin : gen_bad_stages
    $fatal(1, "zbc_unit: Stages must be 1, 2 or 3");
  end else if (Stages == 3 && (DigitWidth != XLEN || KaratsubaLevels == 0)) begin : gen_bad_third
    $fatal(1, "zbc_unit: Stages = 3 needs DigitWidth = XLEN and KaratsubaLevels above 0");

  end else if (DigitWidth == XLEN) begin : gen_pipeline
    // Bit i is for register i, and the top bit of `ready` for what follows the last one.
    logic         [Stages:0]   ready;
    logic         [Stages-1:0] full_q, load;
    zbc_pkg::op_e              op;  // that of `product`
    logic         [XLEN-1:0]   a, b;
    logic         [2*XLEN-2:0] product;

    assign load        = Stages'({full_q, in_valid_i}) & ready[Stages-1:0];
    assign in_ready_o  = ready[0];
    assign out_valid_o = full_q[Stages-1];

    always_comb begin
      ready[Stages] = out_ready_i;
      for (int i = Stages - 1; i >= 0; i--) ready[i] = !full_q[i] || ready[i+1];
    end

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) full_q <= '0;
      else full_q <= load | ~ready[Stages-1:0];
    end

    if (Stages == 1) begin : gen_direct
      assign op = op_i;
      assign a  = a_i;
      assign b  = b_i;
    end else begin : gen_operands
      zbc_pkg::op_e op_q[Stages-1];

      always_ff @(posedge clk_i) begin
        if (load[0]) begin
          op_q[0] <= op_i;
          a       <= a_i;
          b       <= b_i;
        end
        for (int i = 1; i < Stages - 1; i++) begin
          if (load[i]) op_q[i] <= op_q[i-1];
        end
      end
      assign op = op_q[Stages-2];
    end

    clmul_product #(
      .Width          (XLEN),
      .KaratsubaLevels(KaratsubaLevels),
      .Registered     (Stages == 3)
    ) u_product (
      .clk_i    (clk_i),
      .enable_i (load[Stages/2]),
      .a_i      (a),
      .b_i      (b),
      .product_o(product)
    );

    always_ff @(posedge clk_i) begin
      if (load[Stages-1]) result_o <= select(op, product);
    end

  end else begin : gen_serial
    // `sum_q` starts as b. Each step takes a digit from its low end, adds a times that digit to its
    // high half, and shifts it down by a digit. After the last step it is the product.
    localparam int unsigned Digits = XLEN / DigitWidth;
    localparam int unsigned Later = Digits + Stages - 2;  // steps after the cycle of the start
    localparam int unsigned CountWidth = $clog2(Digits);

    logic                                start, busy_q;
    logic [CountWidth-1:0]               count_q;
    zbc_pkg::op_e                        op_q;
    logic [XLEN-1:0]                     a, a_q;
    logic [2*XLEN-2:0]                   first, sum, sum_q;
    logic [Digits-1:0][2*DigitWidth-2:0] part;
    logic [XLEN+DigitWidth-2:0]          high;

    assign in_ready_o = !busy_q && (!out_valid_o || out_ready_i);
    assign start      = in_valid_i && in_ready_o;
    assign result_o   = select(op_q, sum_q);

    // With one stage, the first step works straight from the inputs.
    assign first = {(XLEN - 1)'(0), b_i};
    assign a     = Stages == 1 && !busy_q ? a_i : a_q;
    assign sum   = Stages == 1 && !busy_q ? first : sum_q;

    for (genvar i = 0; i < Digits; i++) begin : gen_part
      clmul_product #(
        .Width          (DigitWidth),
        .KaratsubaLevels(KaratsubaLevels)
      ) u_product (
        .clk_i    (clk_i),
        .enable_i (1'b0),
        .a_i      (a[i*DigitWidth+:DigitWidth]),
        .b_i      (sum[DigitWidth-1:0]),
        .product_o(part[i])
      );
    end

    always_comb begin
      high = {DigitWidth'(0), sum[2*XLEN-2:XLEN]};
      for (int i = 0; i < Digits; i++) high[i*DigitWidth+:2*DigitWidth-1] ^= part[i];
    end

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) begin
        busy_q      <= 1'b0;
        out_valid_o <= 1'b0;
      end else if (busy_q) begin
        busy_q      <= count_q != '0;
        out_valid_o <= count_q == '0;
      end else if (in_ready_o) begin
        busy_q      <= in_valid_i;
        out_valid_o <= 1'b0;
      end
    end

    always_ff @(posedge clk_i) begin
      count_q <= busy_q ? count_q - 1'b1 : CountWidth'(Later - 1);
      if (start) begin
        op_q <= op_i;
        a_q  <= a_i;
      end
      if (start || busy_q) sum_q <= Stages == 1 || busy_q ? {high, sum[XLEN-1:DigitWidth]} : first;
    end
  end

endmodule
