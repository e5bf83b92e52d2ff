"""cocotb tests of zbc_xif, against a core that does all that CV-X-IF lets it do."""

import itertools
import random
from collections import Counter, deque
from dataclasses import dataclass

import cocotb

from sim.tests.clocking import reset, settle, tick
from sim.tests.reference import OPS, r_type, zbc


@dataclass
class Instruction:
    id: int
    funct3: int
    rd: int
    a: int
    b: int
    rs_valid: int = 0
    fate: str | None = None

    @property
    def ours(self):
        return self.funct3 in OPS


class Core:
    def __init__(self, dut):
        self.dut = dut
        self.rng, self.xlen = random.Random(3), len(dut.issue_rs1_i)
        self.offered, self.next_id, self.held = None, 0, False
        self.undecided, self.accepted, self.seen = deque(), deque(), Counter()

    def drive_issue(self, more):
        dut, rng = self.dut, self.rng
        if self.offered and self.offered.fate is None and rng.random() < 0.05:
            self.undecided.remove(self.offered)
            self.offered = None
            self.seen["withdrawn"] += 1
        in_use = {i.id for i in (*self.undecided, *self.accepted)}
        if more and not self.offered and rng.random() < 0.8:
            self.next_id = (self.next_id + 1) % 16
            if self.next_id not in in_use:
                operands = rng.getrandbits(self.xlen), rng.getrandbits(self.xlen)
                self.offered = Instruction(
                    self.next_id, rng.randrange(5), rng.randrange(32), *operands
                )
                self.undecided.append(self.offered)

        dut.issue_valid_i.value = self.offered is not None
        if it := self.offered:
            it.rs_valid |= rng.choice([0, 1, 2, 3, 3, 3])
            dut.issue_instr_i.value = r_type(it.funct3, it.rd)
            dut.issue_id_i.value, dut.issue_rs_valid_i.value = it.id, it.rs_valid
            dut.issue_rs1_i.value = it.a if it.rs_valid & 1 else rng.getrandbits(self.xlen)
            dut.issue_rs2_i.value = it.b if it.rs_valid & 2 else rng.getrandbits(self.xlen)

    def drive_commit(self, rate):
        dut, rng = self.dut, self.rng
        valid, kill = bool(self.undecided) and rng.random() < rate, rng.random() < 0.3
        dut.commit_valid_i.value, dut.commit_kill_i.value = valid, kill
        dut.commit_id_i.value = rng.randrange(16)
        if valid:
            it = self.undecided.popleft()
            it.fate = "killed" if kill else "committed"
            dut.commit_id_i.value = it.id
            self.seen[it.fate, "on offer" if it is self.offered else "after issue"] += 1

    def check_result(self, ready):
        dut = self.dut
        while self.accepted and self.accepted[0].fate == "killed":
            self.accepted.popleft()
        assert dut.result_valid_o.value or not self.held, "a result was withdrawn"
        self.held = dut.result_valid_o.value and not ready
        if dut.result_valid_o.value:
            it = self.accepted[0]
            assert it.fate == "committed"
            result = [int(s.value) for s in (dut.result_id_o, dut.result_rd_o, dut.result_data_o)]
            assert result == [it.id, it.rd, zbc(it.funct3, it.a, it.b, self.xlen)]
            self.seen["result" if ready else "held"] += 1
            if ready:
                self.accepted.popleft()

    def check_issue(self):
        if (it := self.offered) and self.dut.issue_ready_o.value:
            assert bool(self.dut.issue_accept_o.value) == it.ours
            self.accepted += [it] * it.ours
            self.offered = None
        elif it and it.fate:
            self.seen["decided before ready"] += 1

    async def cycle(self, commit_rate, ready_rate, more):
        self.drive_issue(more)
        self.drive_commit(commit_rate)
        self.dut.result_ready_i.value = ready = self.rng.random() < ready_rate
        await settle()
        self.check_result(ready)
        self.check_issue()
        await tick(self.dut)


@cocotb.test()
async def one_result_for_each_commit_and_none_for_a_kill(dut):
    await reset(dut, dut.issue_valid_i, dut.commit_valid_i)
    core = Core(dut)
    for rates in itertools.product([0.2, 0.6, 1.0], [0.2, 0.9]):
        for _ in range(1000):
            await core.cycle(*rates, more=True)
    for _ in range(50):
        await core.cycle(1.0, 1.0, more=False)
    assert not (core.accepted or core.undecided or core.offered), "the adapter stopped"
    assert len(core.seen) == 8, f"some situation never arose: {core.seen}"


@cocotb.test()
async def accepts_exactly_its_encodings(dut):
    await reset(dut, dut.commit_valid_i)
    dut.issue_valid_i.value, dut.issue_rs_valid_i.value = 1, 3
    rng, accepted = random.Random(4), []
    words = [(f3, f7, 0x33) for f3 in range(8) for f7 in range(128)]
    words += [(f3, 5, opcode) for f3 in range(8) for opcode in range(128) if opcode != 0x33]
    for funct3, funct7, opcode in words:
        registers = [rng.randrange(32) for _ in range(3)]
        dut.issue_instr_i.value = r_type(funct3, *registers, funct7, opcode)
        await settle()
        assert dut.issue_ready_o.value
        accepted += [(funct3, funct7, opcode)] * int(dut.issue_accept_o.value)
    assert accepted == [(op, 5, 0x33) for op in OPS]
