"""What each command does, and what it says of bad input."""

import ctypes
import hashlib
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from gls254 import formats
from gls254.cli import COMMANDS
from gls254.commands import inputs, tools
from gls254.formats import Kind
from sw.python.tests import command_line
from sw.python.tests.command_line import ENV, SAMPLES, finish, refused, start
from sw.tests import test_crrl

run, crrl = command_line.run, test_crrl.crrl


def exported(run, kind, name):
    return bytes.fromhex(run(f"export {kind} {name} --hex")[0])


def test_the_samples_of_version_1_still_work(run):
    assert run("verify -p key.pub file") == ("file: good signature\n", "")
    assert run("pubkey -k key")[0] == Path("key.pub").read_text()
    assert run("sign -k key -o - file")[0] == Path("file.sig").read_text()
    assert exported(run, "private", "key") == bytes(range(32))


@pytest.mark.parametrize("size", [0, 1, inputs.CHUNK_SIZE, 3 * inputs.CHUNK_SIZE + 65])
def test_crrl_verifies_what_we_sign(run, crrl, size):
    data = random.Random(size).randbytes(size)
    Path("data").write_bytes(data)
    run("keygen -o new")
    assert run("sign -k new data") == ("", "")
    assert run("verify -q -p new.pub data") == ("", "")

    valid, key = crrl("public_key_decode", 160, exported(run, "public", "new.pub"))
    signature = exported(run, "signature", "data.sig")
    assert valid
    for message, verdict in ((data, 1), (data + b"!", 0)):
        digest = hashlib.blake2s(message).digest()
        assert crrl("verify", 0, key, signature, b"blake2s", digest, 32)[0] == verdict


def test_both_sides_and_crrl_derive_one_secret(run, crrl):
    run("keygen -o peer")
    secret = bytes.fromhex(run("ecdh -k key -p peer.pub")[0])
    run("ecdh -k peer -p key.pub --raw -o shared")
    _, theirs = crrl(
        "keypair", 192, ctypes.create_string_buffer(32), exported(run, "private", "peer")
    )
    assert crrl("ecdh", 32, theirs, exported(run, "public", "key.pub"))[1].raw == secret
    assert Path("shared").read_bytes() == secret


def test_a_changed_file_and_another_key_have_their_own_messages(run):
    run("keygen -o other")
    _, errors = run("verify -p other.pub file", status=1)
    assert "signed by another key" in errors
    for name in ("key.pub", "other.pub"):
        assert exported(run, "public", name)[:8].hex() in errors

    Path("file").write_bytes(Path("file").read_bytes() + b"\n")
    output, errors = run("verify -p key.pub file", status=1)
    assert (output, "file: bad signature" in errors) == ("", True)


def test_the_key_id_alone_convinces_nobody(run):
    run("keygen -o other")
    run("export signature file.sig -o raw")
    run("import signature raw -p other.pub -o file.sig")
    assert "bad signature" in run("verify -p other.pub file", status=1)[1]


def test_one_bad_file_does_not_stop_the_others(run):
    for name in "ab":
        Path(name).write_text(name)
    Path("folder").mkdir()
    _, errors = run("sign -k key a missing folder b", status=2)
    assert re.fullmatch(".*missing: No such file.*\n.*folder is a directory.*\n", errors)

    Path("a").write_text("changed")
    assert run("verify -p key.pub a b", status=1)[0] == "b: good signature\n"
    assert run("verify -p key.pub missing a b", status=2)[0] == "b: good signature\n"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("sign -k key.pub file", "key.pub is a public key, but a private key is needed"),
        ("verify -p key file", "key is a private key, but a public key is needed"),
        ("ecdh -k key -p file.sig", "file.sig is a signature, but a public key is needed"),
        ("export public key", "key is a private key"),
        ("verify -p key.pub -s key.pub file", "but a signature is needed"),
        ("verify -p key.pub key", "key.sig: No such file"),
        ("verify -p key.pub file.sig", "name the signed file, not its signature"),
        ("verify -p key.pub -", "name the signature of standard input with -s"),
        ("verify -p key.pub -s file.sig file key", "-s names one signature"),
        ("verify -p /dev/zero file", "too large"),
        ("verify -p gls254-public-key-v1:00 file", "on the command line is truncated"),
        ("sign -k key -o out file key", "-o names one signature"),
        ("sign -k file file", "file is not a private key"),
        ("sign -k . file", ". is a directory"),
        ("sign -k key file/", "Not a directory"),
        ("sign -k - -", "standard input is given twice"),
        ("sign -k key - -", "standard input is given twice"),
        ("verify -p key.pub -s - -", "standard input is given twice"),
        ("sign file", "required: -k"),
        ("keygen -o new.pub", "leave out the .pub"),
        ("import public key.pub", "already a public key"),
        ("import public file", "has 256 bytes, but 32 are needed"),
        ("import signature file", "needs the signer's public key"),
        ("import public file --passphrase", "only a private key"),
        ("", "keygen"),
    ],
)
def test_a_mistake_is_named(run, words, message):
    assert message in refused(run, words)


@pytest.mark.parametrize("raw", [bytes(32), b"\xff" * 32])
def test_invalid_keys_are_refused_even_with_a_sound_checksum(run, raw):
    Path("raw").write_bytes(raw)
    Path("key").write_bytes(formats.encode(Kind.PRIVATE_KEY, raw))
    Path("key.pub").write_bytes(formats.encode(Kind.PUBLIC_KEY, raw))
    for words in ("sign -k key file", "import private raw -o new"):
        assert "not a valid private key" in refused(run, words)
    for words in ("verify -p key.pub file", "ecdh -k key -p key.pub", "import public raw"):
        assert "not a valid public key" in refused(run, words)


def test_only_a_public_key_may_stand_on_the_command_line(run):
    assert "good" in run("verify file -p", Path("key.pub").read_text().strip())[0]
    private = Path("key").read_text().strip()
    for more in (["-k", private], [f"--key={private}"], ["-k", "key", private]):
        errors = refused(run, "sign file", *more)
        assert "process list" in errors
        assert private[-20:] not in errors


@pytest.mark.parametrize("words", ["keygen -o new", "sign -k encrypted file"])
@pytest.mark.parametrize("option", ["--passphrase hunter2", "--passphrase=hunter2"])
def test_a_passphrase_on_the_command_line_is_refused_and_not_repeated(run, words, option):
    errors = refused(run, f"{words} {option}")
    assert "--passphrase-file" in errors
    assert "hunter2" not in errors


@pytest.mark.parametrize("fault", [MemoryError, ImportError, ZeroDivisionError])
def test_no_other_failure_has_the_status_of_a_bad_signature(run, monkeypatch, fault):
    def fail():
        raise fault("the cause")

    monkeypatch.setattr("gls254.Blake2s", fail)
    assert "the cause" in refused(run, "verify -p key.pub file")


def test_a_key_that_others_can_read_gets_a_warning(run):
    Path("key").chmod(0o644)
    assert "chmod 600" in run("sign -k key file")[1]


@pytest.mark.parametrize("option", ["", "--hex"])
def test_raw_bytes_go_out_and_come_back(run, option):
    for kind, name, size, more in (
        ("public", "key.pub", 32, ""),
        ("private", "key", 32, ""),
        ("signature", "file.sig", 48, "-p key.pub"),
    ):
        run(f"export {kind} {name} -o {kind}.raw {option}")
        assert Path(f"{kind}.raw").stat().st_size == (2 * size + 1 if option else size)
        run(f"import {kind} {kind}.raw -o {kind} {option} {more}")
        assert Path(kind).read_bytes() == Path(name).read_bytes()
    assert Path("private.pub").read_bytes() == Path("key.pub").read_bytes()


@pytest.mark.parametrize(
    "name", ["-x", "./-", "a b", "\xe9", "\x1b[2J", "x\nx: good signature", "\u202e", "\udcff"]
)
def test_any_file_name_works_and_prints_as_one_harmless_line(run, name):
    missing = run("sign -k key --", name, status=2)[1]
    Path(name).write_text("data")
    run("sign -k key --", name)
    assert Path(f"{name}.sig").exists()
    good = run("verify -p key.pub --", name)[0]
    unknown = run("pubkey -k key", name, status=2)[1].partition("Try")[0]
    assert all(line[:-1].isprintable() for line in (missing, good, unknown))


def test_standard_input_and_output(run):
    data, signature = Path("file").read_bytes(), Path("file.sig").read_bytes()
    for name in ("-", "/dev/stdin"):
        assert finish(start(f"sign -k key {name}"), data) == (0, signature, b"")
    assert finish(start("verify -p key.pub -s file.sig -"), data)[0] == 0
    assert finish(start("verify -p key.pub -s - file"), signature)[0] == 0
    assert finish(start("sign -k - -o - file"), Path("key").read_bytes()) == (0, signature, b"")
    assert b"given twice" in finish(start("sign -k /dev/stdin -"), Path("key").read_bytes())[2]


def test_fifos(run):
    os.mkfifo("in")
    os.mkfifo("out")
    process = start("sign -k key -o out in")
    Path("in").write_bytes(Path("file").read_bytes())
    assert Path("out").read_bytes() == Path("file.sig").read_bytes()
    assert finish(process)[0] == 0
    assert Path("out").is_fifo()


def test_a_pause_in_a_non_blocking_pipe_is_not_its_end(run, monkeypatch):
    reader, writer = os.pipe2(os.O_NONBLOCK)
    data = Path("file").read_bytes()
    os.write(writer, data[:100])

    def send_the_rest(*_):
        os.write(writer, data[100:])
        os.close(writer)

    monkeypatch.setattr(inputs.select, "select", send_the_rest)
    saved = os.dup(0)
    os.dup2(reader, 0)
    try:
        assert run("sign -k key -")[0] == Path("file.sig").read_text()
    finally:
        os.dup2(saved, 0)
        os.close(saved)
        os.close(reader)


@pytest.mark.parametrize("words", ["sign -k key file", "verify -p key.pub file"])
@pytest.mark.parametrize("data", [b"", bytes(256), bytes(1000)], ids=["cut", "edited", "grown"])
def test_a_file_that_changes_while_it_is_read(run, monkeypatch, words, data):
    os.utime("file", (0, 0))
    monkeypatch.setattr(inputs.Progress, "update", lambda *_: Path("file").write_bytes(data))
    assert "file changed while it was being read" in run(words, status=2)[1]
    assert Path("file.sig").read_bytes() == (SAMPLES / "v1.bin.sig").read_bytes()


def test_closed_and_full_streams_give_no_traceback_and_no_wrong_status(run):
    reader, closed = os.pipe()
    os.close(reader)
    assert finish(start("verify -p key.pub file", stdout=closed)) == (2, None, b"")
    assert finish(start("verify -p key.pub missing file", stderr=closed))[0] == 2
    assert finish(start("keygen -o new", stderr=closed))[0] == 0
    os.close(closed)
    with Path("/dev/full").open("wb") as full:
        status, _, errors = finish(start("pubkey -k key", stdout=full))
    assert (status, errors) == (2, b"gls254: standard output: No space left on device\n")
    status, _, errors = finish(start("sign -k key -", preexec_fn=lambda: os.close(0)))
    assert (status, errors) == (2, b"gls254: standard input: Bad file descriptor\n")


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_fits_a_screen_and_shows_an_example(run, command):
    lines = run(f"{command} --help")[0].splitlines()
    assert len(lines) <= 24
    assert max(map(len, lines)) < 80
    assert any(line.startswith(f"example: gls254 {command}") for line in lines)


def test_signing_imports_nothing_slow(run):
    script = (
        "import sys; before = set(sys.modules); from gls254.cli import main; "
        "print(main('sign -k key file'.split()), *set(sys.modules) - before)"
    )
    status, *loaded = subprocess.check_output([sys.executable, "-c", script], env=ENV).split()
    assert (status, b"gls254.formats" in loaded) == (b"0", True)
    assert not {b"gls254.flow", b"nacl", b"subprocess", b"dataclasses"} & set(loaded)


@pytest.mark.parametrize(
    ("words", "extra"),
    [
        ("compare", "compare"),
        ("sim file", "compare"),
        ("kat --target rv32", "compare"),
        ("models", "models"),
    ],
)
def test_a_missing_tool_names_its_extra(run, monkeypatch, words, extra):
    monkeypatch.setattr(tools, "find_spec", lambda _: None)
    assert f"pip install '.[{extra}]'" in refused(run, words)


def test_the_manuals_examples_run(space, tmp_path):
    blocks = re.findall(r"```sh\n(.*?)```", (space.sources / "docs/command.md").read_text(), re.S)
    script = 'gls254() { "$0" -m gls254 "$@"; }\n' + "".join(blocks)
    command = ["sh", "-ec", script, sys.executable]
    output = subprocess.check_output(command, cwd=tmp_path, env=ENV, text=True)
    assert "notes.txt: good signature" in output
