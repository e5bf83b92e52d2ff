// Committed instructions on elements, so that the core runs ahead of the products.
//
// An erase, and a reset, become one task for each element. There are at least as many of those as
// the queue has places, so they overwrite it too, and then every register behind it.
module wide_queue
  import wide_pkg::*;
(
  input  logic  clk_i,
  input  logic  rst_ni,

  output logic  room_o,  // for two more, unless the first is an erase
  input  logic  push_i,
  input  task_t task_i,

  output logic  valid_o,
  output task_t task_o,
  input  logic  pop_i,
  output logic  idle_o
);

  localparam int unsigned Bits = $clog2(QueueDepth);

  logic [$bits(task_t)-1:0] tasks[QueueDepth];
  logic [Bits-1:0]          head_q, tail_q;
  logic [Bits:0]            count_q;
  logic                     erasing_q, write;
  register_t                next_q, last_q;
  task_t                    erase;

  assign room_o  = !erasing_q && count_q < (Bits + 1)'(QueueDepth - 1);
  assign write   = erasing_q ? !count_q[Bits] : push_i && task_i.op != Erase;
  assign valid_o = count_q != '0;
  assign task_o  = tasks[head_q];
  assign idle_o  = !valid_o && !erasing_q;

  always_comb begin
    erase          = '0;
    erase.op       = Erase;
    erase.fields.d = next_q;
  end

  always_ff @(posedge clk_i) begin
    if (write) tasks[tail_q] <= erasing_q ? erase : task_i;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      head_q    <= '0;
      tail_q    <= '0;
      count_q   <= '0;
      erasing_q <= 1'b1;
      next_q    <= '0;
      last_q    <= '1;
    end else begin
      head_q  <= head_q + Bits'(pop_i);
      tail_q  <= tail_q + Bits'(write);
      count_q <= count_q + (Bits + 1)'(write) - (Bits + 1)'(pop_i);
      if (push_i && task_i.op == Erase) begin
        erasing_q <= 1'b1;
        next_q    <= '0;
        last_q    <= task_i.fields.b;
      end else if (erasing_q && write) begin
        erasing_q <= next_q != last_q;
        next_q    <= next_q + 1'b1;
      end
    end
  end

endmodule
