"""The wide unit behind its adapter, against the Python model."""

import hashlib
import random
import struct
from collections import deque

import cocotb
from cocotb.handle import ArrayObject, HierarchyArrayObject, HierarchyObject

from sim.tests.clocking import reset, settle, tick
from sim.tests.wide import isa
from sim.tests.wide.isa import GET_LAST, as_field, integer, on_elements, put, total
from vectors import wide_comb

PATIENCE = 200  # cycles in which nothing is issued or returned

IV = [
    0x6A09E667,
    0xBB67AE85,
    0x3C6EF372,
    0xA54FF53A,
    0x510E527F,
    0x9B05688C,
    0x1F83D9AB,
    0x5BE0CD19,
]


async def start(dut):
    await reset(dut, dut.issue_valid_i, dut.commit_valid_i, dut.result_ready_i)


def decoy():
    """An instruction that would change the state, were it not killed."""
    d, value = random.randrange(1, 64), random.getrandbits(32)
    return random.choice(
        [
            on_elements(isa.PUT, d, rs1=value),
            on_elements(isa.ERASE, b=63),
            integer(isa.FACTOR, rs1=value, rs2=value),
            integer(isa.MULTIPLY_ADD, rs1=value),
            integer(isa.HASH_PUT, d % 32, value),
            integer(isa.HASH_ROUNDS),
            integer(isa.HASH_ERASE),
        ]
    )


async def run(dut, program, *, rough=False):
    """What is written back, and the cycles. A rough core is late to issue, commit and take
    results, and adds instructions that it kills."""
    waiting = deque()
    for instruction in program:
        waiting += [(decoy(), True)] * (rough and random.random() < 0.2) + [(instruction, False)]
    undecided, owed, written = deque(), deque(), []
    cycles = stuck = 0

    def now():
        return not rough or random.random() < 0.7

    while waiting or undecided or owed:
        offer, decide, take = bool(waiting) and now(), bool(undecided) and now(), now()
        dut.issue_valid_i.value, dut.issue_id_i.value = offer, len(waiting) % 16
        if offer:
            dut.issue_instr_i.value, dut.issue_rs1_i.value, dut.issue_rs2_i.value = waiting[0][0]
        dut.commit_valid_i.value, dut.result_ready_i.value = decide, take
        if decide:
            dut.commit_id_i.value, dut.commit_kill_i.value = undecided[0]
        await settle()
        if take and dut.result_valid_o.value:
            assert int(dut.result_id_o.value) == owed.popleft()
            written += [int(dut.result_data_o.value)] if dut.result_we_o.value else []
            stuck = 0
        if decide:
            number, killed = undecided.popleft()
            owed += [] if killed else [number]
        if offer and dut.issue_ready_o.value:
            assert dut.issue_accept_o.value
            undecided.append((len(waiting) % 16, waiting.popleft()[1]))
            stuck = 0
        await tick(dut)
        cycles, stuck = cycles + 1, stuck + 1
        assert stuck < PATIENCE
    dut.issue_valid_i.value = dut.commit_valid_i.value = 0
    return written, cycles


def elements(words):
    data = struct.pack(f"<{len(words)}I", *words)
    return [int.from_bytes(data[i : i + 32], "little") for i in range(0, len(data), 32)]


def operand():
    edges = [0, 1, 2**127, 2**128 - 1, 2**127 | 2**63 | 1, random.getrandbits(128)]
    return random.choice(edges) << 128 | random.choice(edges + [random.getrandbits(128)] * 4)


def random_step(model, pool):
    """An instruction on the few elements of the pool, so that most depend on the one before."""
    d, a, b = random.choice(pool), random.choice([0, *pool]), random.choice([0, *pool])
    how, finish, count = random.randrange(7), random.randrange(3), random.choice([0, 1, 5, 63])
    word, bits = random.getrandbits(32), operand()
    x, y = model[a], model[b]
    match random.choice(["sum"] * 4 + ["product"] * 3 + ["put"] * 2 + ["squares", "add_if"]):
        case "sum":
            model[d] = isa.FINISHES[finish](x + isa.MAPS[how](y))
            return [total(d, a, b, how, finish)]
        case "product":
            model[d] = x * y
            return [on_elements(isa.PRODUCT, d, a, b)]
        case "squares":
            for _ in range(count + 1):
                x = model[d] = x * x
            return [on_elements(isa.SQUARES, d, a, count)]
        case "add_if":
            model[d] = x + y if word & 1 else x
            return [on_elements(isa.ADD_IF, d, a, b, word)]
    model[d] = as_field(bits)
    return put(d, bits)


@cocotb.test
@cocotb.parametrize(rough=[False, True])
async def elements_are_the_models(dut, rough):
    await start(dut)
    model = [as_field(0)] * 64
    for _ in range(25):
        pool = random.sample(range(1, 64), 3)
        program = [each for _ in range(20) for each in random_step(model, pool)]
        program += [each for d in pool for each in (total(d, d), *GET_LAST)]
        words, _ = await run(dut, program, rough=rough)
        assert [*map(as_field, elements(words))] == [model[d] for d in pool]


@cocotb.test
async def every_map_and_finish(dut):
    await start(dut)
    for how, mapped in enumerate(isa.MAPS):
        for finish, finished in enumerate(isa.FINISHES):
            a, b = random.getrandbits(256), random.getrandbits(256) | 2**255 | 2**127
            words, _ = await run(
                dut, [*put(1, a), *put(2, b), total(3, 1, 2, how, finish), *GET_LAST]
            )
            assert as_field(*elements(words)) == finished(as_field(a) + mapped(as_field(b)))


@cocotb.test
async def every_entry_can_be_selected(dut):
    await start(dut)
    table = [random.getrandbits(256) for _ in range(32)]
    await run(dut, [each for i, bits in enumerate(table) for each in put(32 + i, bits)])
    for op, expected in (isa.SELECT, table), (isa.GENERATOR, elements_of_rom()):
        picks = [on_elements(op, 1, i % 2, rs1=i // 2) for i in range(len(expected))]
        words, _ = await run(dut, [each for pick in picks for each in (pick, *GET_LAST)])
        assert elements(words) == expected


def elements_of_rom():
    return [
        int.from_bytes(point[i : i + 32], "little") for point in wide_comb.rom() for i in (0, 32)
    ]


def one_block(message):
    chain = [IV[0] ^ 0x01010020, *IV[1:]]
    state = [*chain, *IV[:4], IV[4] ^ len(message), IV[5], IV[6] ^ 0xFFFFFFFF, IV[7]]
    words = [*state, *struct.unpack("<16I", message.ljust(64, b"\0"))]
    program = [integer(isa.HASH_PUT, i, word) for i, word in enumerate(words)]
    return chain, [
        *program,
        integer(isa.HASH_ROUNDS),
        *(integer(isa.HASH_GET, i) for i in range(8)),
    ]


@cocotb.test
async def rounds_are_those_of_blake2s(dut):
    await start(dut)
    for length in 0, 33, 64:
        chain, program = one_block(message := random.randbytes(length))
        words, _ = await run(dut, program, rough=True)
        digest = struct.pack("<8I", *(a ^ b for a, b in zip(chain, words, strict=True)))
        assert digest == hashlib.blake2s(message).digest()


@cocotb.test
async def multiply_and_add_carries(dut):
    await start(dut)
    for top in [True] + [False] * 10:
        factor, carry, a, b = (
            2**n - 1 if top else random.getrandbits(n) for n in (32, 32, 224, 224)
        )
        limbs = [(a >> 32 * i & 0xFFFFFFFF, b >> 32 * i & 0xFFFFFFFF) for i in range(8)]
        program = [integer(isa.MULTIPLY_ADD, 0, *pair) for pair in limbs]
        words, _ = await run(dut, [integer(isa.FACTOR, 0, factor, carry), *program], rough=True)
        assert elements(words) == [factor * a + b + carry]


@cocotb.test
async def bad_operands_are_refused(dut):
    await start(dut)
    pairs = [  # each good instruction is the nearest to its bad one
        (total(1, 1, 1), total(0, 1, 1)),
        (total(1, 1, 1, how=6), total(1, 1, 1, how=7)),
        (total(1, 1, 1, finish=2), total(1, 1, 1, finish=3)),
        (on_elements(isa.PRODUCT, 1), on_elements(isa.PRODUCT | 1 << 15, 1)),
        (on_elements(isa.SELECT, 1, rs1=15), on_elements(isa.SELECT, 1, rs1=16)),
        (on_elements(isa.SELECT, 1, 1), on_elements(isa.SELECT, 1, 2)),
        (on_elements(isa.GENERATOR, 1, rs1=511), on_elements(isa.GENERATOR, 1, rs1=512)),
        (on_elements(isa.GENERATOR, 1), on_elements(isa.GENERATOR, 1, rs1=2**31)),
        (on_elements(isa.PUT, 1), on_elements(isa.PUT, 0)),
        (on_elements(isa.ERASE, b=15), on_elements(isa.ERASE, b=14)),
        (integer(isa.GET, 7), integer(isa.GET, 8)),
        (integer(isa.HASH_GET, 7), integer(isa.HASH_GET, 8)),
        (integer(isa.HASH_PUT, 31), integer(isa.HASH_PUT, 32)),
        (integer(isa.HASH_ROUNDS), integer(isa.HASH_ROUNDS | 1 << 7)),
        (integer(isa.HASH_ERASE), integer(isa.HASH_ERASE | 1 << 12)),
    ]
    for pair in pairs:
        for instruction, accepted in zip(pair, (1, 0), strict=True):
            dut.issue_instr_i.value, dut.issue_rs1_i.value, _ = instruction
            await settle()
            assert dut.issue_accept_o.value == accepted, hex(instruction[0])


def snapshot(handle, found):
    """Every register, memory and wire, but those inside the combinational multiplier."""
    if isinstance(handle, HierarchyObject | HierarchyArrayObject | ArrayObject):
        for child in handle if not handle._path.endswith("u_product.u_product") else ():
            snapshot(child, found)
    else:
        found[handle._path] = str(handle.value)
    return found


def with_secrets():
    """The same instructions each time, which leave new random data in all that can hold any."""
    word = random.getrandbits
    program = [each for d in range(1, 64) for each in put(d, word(256))]
    program += [on_elements(isa.PRODUCT, 1, 2, 3), on_elements(isa.ADD_IF, 1, 2, 3, word(1))]
    program += [on_elements(isa.SELECT, 1, rs1=word(4)), on_elements(isa.SQUARES, 1, 1, 9)]
    program += [on_elements(isa.GENERATOR, 1, rs1=word(9)), *one_block(random.randbytes(64))[1]]
    return [*program, integer(isa.FACTOR, 0, word(32), word(32)), *GET_LAST]


@cocotb.test
@cocotb.parametrize(ending=["nothing", "erase", "reset"])
async def secrets_leave_no_trace(dut, ending):
    """Not in the time taken, and after an erase or a reset not in the unit."""
    erase = [on_elements(isa.ERASE, b=63), integer(isa.HASH_ERASE), integer(isa.FACTOR)]
    states, times = [], set()
    for _ in range(2):
        await start(dut)
        times.add((await run(dut, with_secrets() + erase * (ending == "erase")))[1])
        if ending == "reset":
            await start(dut)
        for _ in range(70):
            await tick(dut)
        states.append(snapshot(dut.u_unit, snapshot(dut.u_xif, {})))
    differing = [path for path, value in states[0].items() if states[1][path] != value]
    assert len(times) == 1
    if ending == "nothing":  # so the snapshot does see each kind of storage
        for name in "elements[63]", "tasks[", "block[", "words[", "factor_q", "stored_generator":
            assert any(name in path for path in differing), name
    else:
        assert differing == []
