"""Boards' files, Linux boards over a real sshd on loopback, and their bad days. Every board here is
emulated, or is this machine."""

import os
import re
import socket
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from gls254.flow.boards.board import board_files, load_board
from gls254.flow.boards.plan import Plan
from gls254.flow.boards.run import needs
from gls254.flow.boards.shell import Shell
from gls254.flow.host.machine import CPU, Machine, busy_note
from gls254.flow.reports.paper import BOARDS
from gls254.flow.samples import Transcript
from gls254.flow.tools import conda_prefix
from gls254.flow.workspace import FlowError, Workspace

HOSTILE = "a<b>|c"  # ssh itself refuses what a shell could expand


@dataclass
class Server:
    config: Path
    temporary: Path  # the account's TMPDIR
    tools: Path  # first on its PATH

    def options(self, host="board"):
        return [f"--host={host}", f"--ssh-config={self.config}"]


@pytest.fixture(scope="module")
def server(space, tmp_path_factory):
    """It has keys and accounts of its own, and prints a greeting. `closed` has no server."""
    folder = tmp_path_factory.mktemp("sshd")
    temporary, tools = folder / "tmp with $space", folder / "bin"
    temporary.mkdir()
    tools.mkdir()
    for name in ("host", "user", "stranger"):
        subprocess.run(["ssh-keygen", "-qted25519", "-N", "", "-f", folder / name], check=True)
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    closed = socket.socket()
    closed.bind(("127.0.0.1", 0))

    if os.geteuid() == 0:
        Path("/var/empty").mkdir(exist_ok=True)  # where root's sshd confines itself
    (folder / "passwd").write_text(
        f"user:x:{os.getuid()}:{os.getgid()}::{folder}:/bin/sh\nsshd:x:65534:65534::/:/bin/false\n"
    )
    accounts = {
        "LD_PRELOAD": "libnss_wrapper.so",
        "NSS_WRAPPER_PASSWD": folder / "passwd",
        "NSS_WRAPPER_GROUP": "/etc/group",
    }
    (folder / "sshd_config").write_text(f"""
        ListenAddress 127.0.0.1:{port}
        HostKey {folder}/host
        AuthorizedKeysFile {folder}/user.pub
        AuthenticationMethods publickey
        PidFile none
        StrictModes no
        SetEnv "TMPDIR={temporary}"
        ForceCommand printf 'Welcome\\nsample '; PATH={tools}:$PATH; eval "$SSH_ORIGINAL_COMMAND"
    """)
    (folder / "known_hosts").write_text(f"[127.0.0.1]:{port} {(folder / 'host.pub').read_text()}")
    (folder / "config").write_text(f"""
        Host closed
            Port {closed.getsockname()[1]}
        Host stranger
            IdentityFile {folder}/stranger
        Host * !stranger
            IdentityFile {folder}/user
        Host *
            HostName 127.0.0.1
            Port {port}
            User user
            IdentitiesOnly yes
            IdentityAgent none
            UserKnownHostsFile {folder}/known_hosts
    """)
    log, program = folder / "log", conda_prefix(space, "openssh") / "bin/sshd"
    with (
        closed,
        subprocess.Popen([program, "-Df", folder / "sshd_config", "-E", log], env=accounts) as sshd,
    ):
        try:
            deadline = time.monotonic() + 120
            while not (log.exists() and "Server listening" in log.read_text()):
                assert sshd.poll() is None, log.read_text()
                assert time.monotonic() < deadline
                time.sleep(0.05)
            yield Server(folder / "config", temporary, tools)
        finally:
            sshd.terminate()


def stacks(results):
    return {(row.backend, row.op) for row in results.rows if row.value > 0}


@pytest.mark.parametrize(
    ("board", "backends"), [("odroid-c4", ("pmull", "neon")), ("riscv-zbc", ("zbc", "u74"))]
)
def test_a_cross_build_runs_over_ssh_and_an_emulator_gives_no_times(bench, server, board, backends):
    ops = ("sign", "verify", "ecdh_public_peer", "raw_2dt_2", "gf254_invert")
    outcome = bench(
        f"--board={board}", *server.options(), "--emulate", "--peers=none", "--only", ",".join(ops)
    )
    results = outcome.results
    assert (outcome.status, outcome.path.name) == (0, f"{board}-emulated-partial.json")
    assert stacks(results) == {(b, op) for b in backends for op in ops} | {(backends[0], "flash")}
    assert {(row.platform, row.unit, row.source) for row in results.rows} == {
        (board, "bytes", "model")
    }
    assert results.run["emulated"].startswith("qemu-")
    assert "EMULATED" in outcome.output
    assert list(server.temporary.iterdir()) == []


def test_a_board_without_zbc_does_not_run_it(bench):
    outcome = bench("--board=visionfive-2", "--emulate", "--peers=none", "--only=raw_ecdh")
    assert stacks(outcome.results) == {("u74", "raw_ecdh"), ("u74", "flash")}


def test_an_x86_machine_is_timed_over_ssh_and_its_name_stays_text(bench, server, monkeypatch):
    """The ssh in between passes the name on as it got it, or else finds no board."""
    (server.tools / "ssh").write_text(
        f"""#!/bin/sh
        for word; do shift; [ "$word" = '{HOSTILE}$(id)' ] && word=board; set -- "$@" "$word"; done
        case " $* " in *" -- board "*) exec /usr/bin/ssh "$@";; esac"""
    )
    (server.tools / "ssh").chmod(0o755)
    monkeypatch.setenv("PATH", f"{server.tools}:{os.environ['PATH']}")
    options = ["--quick", "--peers=none", "--only=sign", "--processes=2", "--keys=128", "--timer"]
    outcome = bench("--board=x86-64", *server.options(f"{HOSTILE}$(id)"), *options)
    row = outcome.results.rows[0]
    assert (row.platform, row.op, row.unit, row.source) == ("x86-64", "sign", "ns", "hardware")
    assert row.value > 0 <= row.spread
    assert outcome.results.run["host"] == f"{HOSTILE}$(id)"
    page = outcome.path.with_suffix(".html").read_text()
    assert "a&lt;b&gt;|c" in page
    assert HOSTILE not in page


def test_words_reach_the_board_as_they_are(server):
    words = ["a b", "$(id)", "`id`", "it's", '"; exit 3; "', "*", "-n"]
    shell = Shell("board", 120, str(server.config))
    assert list(shell.execute(["printf", r"%s\n", *words])) == words


@pytest.mark.parametrize(
    ("host", "cause"),
    [
        ("closed", "cannot reach closed: ssh: connect to host 127.0.0.1 .*Connection refused"),
        ("stranger", "cannot reach stranger: .*Permission denied.*ssh-copy-id"),
        ("board", "board is 'x86_64', but odroid-c4 is aarch64"),
        ("-V", "'-V' is not a host"),
        ("a\nb", r"'a\\nb' is not a host"),
    ],
)
def test_a_host_that_cannot_serve_gives_the_cause(bench, server, host, cause):
    outcome = bench("--board=odroid-c4", *server.options(host))
    assert (outcome.status, outcome.path) == (2, None)
    assert re.search(cause, outcome.errors)


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("kill -TERM $$", "the program on board ended with Terminated"),
        ("exit 255", "the program on board, or the link, died"),
        ("exit 0", "the benchmark stopped before its end"),
        ("echo 'sample pmull sign 1 5?? x'", "the benchmark printed nonsense: 'sample pmull"),
    ],
)
def test_a_board_that_stops_half_way_keeps_what_was_measured(bench, server, ending, cause):
    emulator = server.tools / "qemu-aarch64"
    emulator.write_text(
        f"""#!/bin/sh
        case "$*" in *" list") exec /usr/bin/qemu-aarch64 "$@";; esac
        /usr/bin/qemu-aarch64 "$@" | grep -E '^(clock|stack pmull)'; {ending}"""
    )
    emulator.chmod(0o755)
    try:
        options = ["--emulate", "--peers=none", "--only=gf254_mul"]
        outcome = bench("--board=odroid-c4", *server.options(), *options)
    finally:
        emulator.unlink()
    assert (outcome.status, outcome.path.stem) == (2, "odroid-c4-emulated-partial-incomplete")
    assert cause in outcome.errors
    assert cause in outcome.results.run["incomplete"]
    assert stacks(outcome.results) == {("pmull", "gf254_mul"), ("pmull", "flash")}
    assert list(server.temporary.iterdir()) == []


def test_a_silent_program_is_given_up_on():
    transcript = Transcript()
    with pytest.raises(FlowError, match="this machine has said nothing for 2 seconds"):
        transcript.read(Shell("", 2).lines("exec sleep 600"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "board",
    ["odroid-c4", "raspberry-pi-4", "raspberry-pi-5", "visionfive-2", "riscv-zbc", "x86-64"],
)
def test_every_row_of_every_linux_board_passes(bench, server, board):
    """Rust's library for RISC-V is not among the pinned tools."""
    outcome = bench(f"--board={board}", *server.options(), "--emulate")
    assert (outcome.status, outcome.path.name) == (0, f"{board}-emulated.json")
    first = outcome.results.rows[0].backend
    assert stacks(outcome.results) >= {(first, op) for op in BOARDS["u74"].cycles}
    has_crrl = ("crrl", "sign") in stacks(outcome.results)
    assert has_crrl or (first in ("u74", "zbc") and "Rust" in outcome.results.run["no crrl"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--board=../host"], "unknown board '../host'; the boards are host, odroid-c4, rasp"),
        (["--board= Odroid-C4"], "odroid-c4 is aarch64 and this machine is x86_64: run this on"),
        (["--host=board"], "host is this machine; for another, name its board"),
        (["--port=/dev/null"], "--port does not apply to host"),
        (["--board=stm32f407", "--core=0"], "--core does not apply to stm32f407"),
        (["--board=x86-64", "--emulate", "--floor"], "run only on the machine that builds"),
    ],
)
def test_a_request_that_makes_no_sense_gets_its_cause(bench, arguments, cause):
    outcome = bench(*arguments)
    assert (outcome.status, outcome.path) == (2, None)
    assert cause in outcome.errors


def test_every_board_is_sound_and_in_the_manual(space):
    manual = (space.sources / "docs/boards.md").read_text()
    setup = (space.sources / "sw/setup.sh").read_text()
    known = set(" ".join(re.findall(r"(?m)^        ([a-z0-9| -]+)\)", setup)).split())
    for name in board_files(space):
        board = load_board(space, name)
        assert f"| `{name}` |" in manual
        assert board.paper in ("", *BOARDS)
        assert (space.sources / f"sw/targets/{board.target}.cmake").exists()
        for plan in (Plan(), Plan(emulate=True), Plan(host="h"), Plan(thorough=True)):
            assert set(needs(board, plan)) <= known


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('\ufefftitle = "Mine"\r\n\r\n kind = "linux" \r\n', None),
        ('title = "Mine"\nkind = "linux"\nflag = ""', "unknown key 'flag'; the keys are title, "),
        ('title = "Mine"\nkind = "linux"\nflags = 2', "flags must be text"),
        ('title = "Mine"\nkind = "bsd"', "kind must be one of linux, stm32, fpga"),
        ('title = "Mine"\nkind = "stm32"\ntarget = "m4"', "it needs the key flash"),
        ('title = "Mine"\nkind = "linux"\nmodel = "("', "model is not a regular expression"),
        ("title = Mine", r"mine\.toml: Invalid value \(at line 1"),
    ],
)
def test_a_new_board_is_one_file(tmp_path, text, cause):
    space = Workspace(tmp_path, tmp_path)
    (space.folder("bench/boards") / "mine.toml").write_bytes(text.encode())
    if cause is None:
        assert load_board(space, "mine").title == "Mine"
    else:
        with pytest.raises(FlowError, match=cause):
            load_board(space, "mine")


def by_core(name, *values):
    return {f"{CPU}/cpu{core}/{name}": str(value) for core, value in enumerate(values)}


def test_scaling_and_mixed_cores_are_noted():
    steady = {
        "/proc/self/status": "Name:\tgrep\nCpus_allowed_list:\t0-1,2",
        **by_core("cpufreq/scaling_min_freq", *[400] * 4),
        **by_core("cpufreq/scaling_max_freq", *[1800] * 4),
        **by_core("cpufreq/scaling_governor", *["performance"] * 4),
        **by_core("cpu_capacity", *[1024] * 4),
    }
    assert (Machine(steady).notes(), Machine(steady).fastest_core()) == ({}, None)

    varied = Machine(
        steady
        | by_core("cpufreq/scaling_governor", "ondemand")
        | by_core("cpu_capacity", 400, 1024, 400, 1024)
        | {f"{CPU}/intel_pstate/no_turbo": "0"}
    )
    assert "boost is on and the governor is ondemand" in varied.notes()["frequency scaling"]
    assert "mixed cores" in varied.notes()
    assert varied.fastest_core() == 1  # as 3 is not allowed

    cpuinfo = "".join(f"processor\t: {core}\n" for core in range(3))
    hybrid = Machine(steady | {"/proc/cpuinfo": cpuinfo, "/sys/devices/cpu_core/cpus": "0-1"})
    assert hybrid.fastest_core() == 1


@pytest.mark.parametrize(
    ("worked", "running", "busy"), [(105, 2, False), (190, 1, True), (100, 4, True)]
)
def test_a_busy_machine_is_noted(worked, running, busy):
    def moment(user, idle):
        stat = f"cpu {user} 0 0 {idle} 0 0 0 0 0 0\ncpu0 1\ncpu1 1\nctxt 5"
        return Machine({"/proc/stat": stat, "/proc/loadavg": f"9.0 9.0 9.0 {running}/80 1"})

    assert bool(busy_note(moment(50, 50), moment(50 + worked, 250 - worked))) == busy


def test_this_machine_can_be_surveyed():
    machine = Machine.survey(Shell("", 120).lines)
    assert machine.architecture == os.uname().machine
    assert machine.core_count() == os.cpu_count()
    assert 0 < machine.ticks()[0] <= machine.ticks()[1]
