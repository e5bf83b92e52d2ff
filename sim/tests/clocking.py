"""A testbench's cycle: set the inputs, `await settle()`, read the outputs, `await tick(dut)`."""

from cocotb.triggers import Timer


async def settle():
    await Timer(1, "ns")


async def tick(dut):
    for level in (1, 0):
        dut.clk_i.value = level
        await settle()


async def reset(dut, *inputs):
    for signal in (dut.clk_i, dut.rst_ni, *inputs):
        signal.value = 0
    await settle()
    await tick(dut)
    dut.rst_ni.value = 1
