"""`gls254 device`: the FPGA signer."""

from __future__ import annotations

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections import deque
from collections.abc import Callable, Iterator

from .. import PublicKey
from ..device import Device, DeviceError
from ..device.ports import BAUD, PORT_VARIABLE
from ..device.signer import MAX_TIMEOUT
from . import files, keys, signatures
from .console import SUCCESS, CommandError, attempt, printable, shown, tell
from .inputs import claim, digest_of
from .outputs import Output, print_line

Action = Callable[[Device, Namespace], int]


def seconds(text: str) -> float:
    if not 0 < float(text) <= MAX_TIMEOUT:
        raise ArgumentTypeError(f"must be above 0 and at most {MAX_TIMEOUT}")
    return float(text)


def baud(text: str) -> int:
    if not 300 <= int(text) <= 3 * BAUD:
        raise ArgumentTypeError(f"must be from 300 to {3 * BAUD}")
    return int(text)


def add_port(parser: ArgumentParser) -> None:
    """Given before the action or after it. An action's default would hide the former."""
    group = parser.add_argument_group("the board", argument_default=SUPPRESS)
    group.add_argument("--port", help=f"its serial port (${PORT_VARIABLE}, or the only ULX3S)")
    group.add_argument("--timeout", type=seconds, metavar="S", help="for each answer (5)")
    group.add_argument("--baud", type=baud, metavar="N", help=f"the host's rate ({BAUD})")


def define_device(parser: ArgumentParser) -> None:
    add_port(parser)
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def define(action: Action, summary: str) -> ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        own = actions.add_parser(action.__name__, help=summary, description=description)
        add_port(own)
        own.set_defaults(run=lambda options: on_board(action, options))
        return own

    define(status, "show the board's backend and key")

    own = define(load, "give the board a private key, until it is erased or reset")
    files.add_private_key(own)
    own.add_argument("--button", action="store_true", help="each use waits for a press of F1")

    files.add_output(define(pubkey, "give the public key of the board's key"))

    own = define(sign, "sign files with the board's key")
    signatures.add_signature_output(own)
    own.add_argument("--deterministic", action="store_true", help="send no random seed")
    signatures.add_files(own, "print only failures")

    signatures.add_verify_options(define(verify, "check signatures on the board"))
    keys.add_ecdh_options(define(ecdh, "derive the secret that the board shares with a peer"))
    define(erase, "destroy the board's key")

    own = define(bench, "time each backend on the board")
    own.add_argument(
        "names", nargs="*", metavar="NAME", help="operations or backends (the main four)"
    )

    parser.epilog = "example: gls254 device load -k my.key; gls254 device sign FILE"


def on_board(action: Action, options: Namespace) -> int:
    settings = {k: v for k, v in vars(options).items() if k in ("port", "timeout", "baud")}
    try:
        with Device(**settings) as board:
            return action(board, options)
    except DeviceError as error:
        raise CommandError(error) from None


def took(board: Device) -> str:
    return f"{board.cycles:,} cycles ({1000 * board.cycles / board.last_status.clock_hz:.2f} ms)"


def ask_for_button(board: Device, what: str) -> None:
    if board.last_status.waits_for_button:
        tell(f"Press F1 on the board to {what}.")


def status(board: Device, _: Namespace) -> int:
    now = board.last_status
    key = files.key_id(board.public_key()).hex() if now.has_key else "none"
    print_line(f"port:    {printable(board.port)}")
    print_line(f"backend: {now.backend}, at {now.clock_hz / 1e6:g} MHz")
    print_line(f"key:     {key}{', which waits for the button' if now.waits_for_button else ''}")
    if now.faulty:
        board.public_key()  # whose refusal explains it
    return SUCCESS


def load(board: Device, options: Namespace) -> int:
    claim([options.key, options.passphrase_file])
    key = files.read_private_key(options.key, options.passphrase_file)
    loaded = board.load_key(key, button=options.button)
    tell(f"Loaded the key {files.key_id(loaded).hex()} in {took(board)}.")
    return SUCCESS


def pubkey(board: Device, options: Namespace) -> int:
    Output(options.output, {}, force=options.force).write(files.public_key_text(board.public_key()))
    return SUCCESS


def sign(board: Device, options: Namespace) -> int:
    """Files are hashed while the board works on those before them."""
    signatures.only_for_one_file("-o", options.output, options.files)
    inputs, signer = claim(options.files), board.public_key()
    hashed: deque[tuple[str, Output, bytes]] = deque()
    statuses = []

    def hash_file(name: str) -> int:
        output = signatures.signature_output(name, options, inputs)
        hashed.append((name, output, digest_of(name, quiet=options.quiet)))
        ask_for_button(board, f"sign {shown(name)}")
        return SUCCESS

    def digests() -> Iterator[bytes]:
        for name in options.files:
            statuses.append(attempt(hash_file, name))
            if statuses[-1] == SUCCESS:
                yield hashed[-1][2]

    def write(signature: bytes) -> int:
        name, output, _ = hashed.popleft()
        output.write(files.signature_text(signer, signature))
        if not options.quiet:
            tell(f"{shown(name)}: signed by {files.key_id(signer).hex()} in {took(board)}")
        return SUCCESS

    for signature in board.sign_digests(digests(), seed=b"" if options.deterministic else None):
        statuses.append(attempt(write, signature))
    return max(statuses)


def verify(board: Device, options: Namespace) -> int:
    def check(key: PublicKey, signature: bytes, digest: bytes) -> str:
        board.verify_digest(key, signature, digest)
        return f"good signature, checked in {took(board)}"

    return signatures.verify(options, check)


def ecdh(board: Device, options: Namespace) -> int:
    def exchange(peer: PublicKey) -> bytes:
        ask_for_button(board, "derive the secret")
        secret = board.exchange(peer)
        tell(f"Derived the secret in {took(board)}.")
        return secret

    return keys.write_shared_secret(options, [], exchange)


def erase(board: Device, _: Namespace) -> int:
    board.erase()
    tell("The board has no key now.")
    return SUCCESS


def bench(board: Device, options: Namespace) -> int:
    from ..flow.fpga.comparison import compare_on  # noqa: PLC0415 - the flow is slow to import
    from ..flow.workspace import FlowError  # noqa: PLC0415

    try:
        print_line(compare_on(board, options.names))
    except (FlowError, ValueError) as error:
        raise CommandError(error) from None
    return SUCCESS
