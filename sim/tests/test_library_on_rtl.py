"""The library on the simulated cores: the same cycles for every secret, and the right answers."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from gls254.flow.build import Build
from gls254.flow.kat import check_answers
from gls254.flow.rtl import MAIN_SOC, Soc
from gls254.flow.runner import Request, embed, parse_replies
from gls254.flow.vectors import read_vectors
from gls254.flow.workspace import JOBS
from sw.tests.builds import named_build
from vectors.model import R, little, public_key

RANDOM = random.Random(5)

# The test program has every call, so the SoC has room for it with only one field at a time.
each_field = pytest.mark.parametrize("target", ["rv32", "rv32-zbc"])

# The last private key is refused. The last two peers are bad, in different ways.
SECRETS = [1, RANDOM.randrange(R), R - 2, 2**256 - 1]
PEERS = [public_key(1), public_key(RANDOM.randrange(R)), little(1), bytes(32)]


@pytest.fixture
def run(simulate, tmp_path):
    """Runs each list of requests in a simulation of its own, so all lie at the same address."""

    def run_lists(build, lists, **options):
        runner = build.program("runner")

        def one(index, requests):
            (folder := tmp_path / str(index)).mkdir()
            done = simulate(
                embed(build.space, runner, requests, folder), max_cycles=10**8, **options
            )
            assert done.returncode == 0, done.stderr
            return parse_replies(done.stdout)

        with ThreadPoolExecutor(JOBS) as pool:
            return list(pool.map(one, range(len(lists)), lists))

    return run_lists


def distinct_cycle_counts(run, build, ops, count, soc=MAIN_SOC):
    lists = []
    for secret, peer in zip(map(little, SECRETS[:count]), PEERS, strict=False):
        message = RANDOM.randbytes(32)
        arguments = {
            "keypair": [secret],
            "sign": [secret, b"", message, b""],
            "ecdh": [secret, peer],
            "ecdh_public_peer": [secret, PEERS[1]],
        }
        lists.append([Request(op, arguments[op]) for op in ops])
    results = run(build, lists, soc=soc)
    assert len({replies[0].output for result in results for replies in result.values()}) == count
    cycles = {
        (backend, op): {result[backend][i].ticks for result in results}
        for backend in results[0]
        for i, op in enumerate(ops)
    }
    print(cycles)
    assert len(cycles) == len(ops)
    return [len(counts) for counts in cycles.values()]


@pytest.mark.parametrize(
    ("core", "target", "variant"),
    [
        ("cv32e40x", "rv32-zbc", "shipped"),
        ("cv32e40x", "rv32-zbc", "plain"),
        ("cv32e40x", "rv32", "shipped"),
        ("cva6", "rv64-zbc", "shipped"),
        ("picorv32", "rv32-zbc", "shipped"),
        pytest.param("cv32e40x", "rv32", "plain", marks=pytest.mark.slow),
        pytest.param("cva6", "rv64", "shipped", marks=pytest.mark.slow),
        pytest.param("picorv32", "rv32", "shipped", marks=pytest.mark.slow),
    ],
)
def test_cycles_do_not_depend_on_secrets(space, run, core, target, variant):
    """Every secret starts from reset, so the CVA6's caches and predictors start alike."""
    build = named_build(space, target, variant)
    ops = ["keypair", "sign", "ecdh", "ecdh_public_peer"]
    assert set(distinct_cycle_counts(run, build, ops, len(SECRETS), Soc(core))) == {1}


def test_a_planted_leak_changes_the_cycles(leaky, run):
    build = Build(leaky, "rv32-zbc")
    assert set(distinct_cycle_counts(run, build, ["keypair", "sign", "ecdh"], 2)) == {2}


@each_field
def test_known_answers_under_wait_states(space, run, target):
    every = read_vectors(space.sources / "vectors/gls254.json")
    vectors = list({v.request.op: v for v in every if v.succeeds}.values())
    halves = [vectors[::2], vectors[1::2]]
    results = run(Build(space, target), [[v.request for v in half] for half in halves], disturb=1)
    assert [len(check_answers(*pair)) for pair in zip(halves, results, strict=True)] == [1, 1]
