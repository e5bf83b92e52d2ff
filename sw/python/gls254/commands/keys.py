"""`gls254 keygen`, `pubkey` and `ecdh`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence

from .. import PrivateKey, PublicKey
from . import files
from .console import SUCCESS
from .inputs import claim
from .outputs import Output


def define_keygen(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", required=True, metavar="KEY", help="write KEY (mode 0600) and KEY.pub"
    )
    files.add_new_passphrase(parser)
    parser.epilog = "No file is ever replaced.\n\nexample: gls254 keygen -o my.key --passphrase"
    parser.set_defaults(run=keygen)


def keygen(options: Namespace) -> int:
    files.write_key_pair(PrivateKey.generate(), options, claim([options.passphrase_file]))
    return SUCCESS


def define_pubkey(parser: ArgumentParser) -> None:
    files.add_private_key(parser)
    files.add_output(parser)
    parser.epilog = "example: gls254 pubkey -k my.key -o my.key.pub"
    parser.set_defaults(run=pubkey)


def pubkey(options: Namespace) -> int:
    inputs = claim([options.key, options.passphrase_file])
    output = Output(options.output, inputs, force=options.force)
    key = files.read_private_key(options.key, options.passphrase_file)
    output.write(files.public_key_text(key.public_key()))
    return SUCCESS


def add_ecdh_options(parser: ArgumentParser) -> None:
    files.add_public_key(parser, "the peer's")
    files.add_output(parser)
    parser.add_argument("--raw", action="store_true", help="32 bytes, not 64 hexadecimal digits")
    parser.add_argument("--show", action="store_true", help="allow the secret on a terminal")


def define_ecdh(parser: ArgumentParser) -> None:
    files.add_private_key(parser)
    add_ecdh_options(parser)
    parser.epilog = "example: gls254 ecdh -k alice.key -p bob.key.pub -o shared.hex"
    parser.set_defaults(run=ecdh)


def ecdh(options: Namespace) -> int:
    def exchange(peer: PublicKey) -> bytes:
        return files.read_private_key(options.key, options.passphrase_file).exchange(peer)

    return write_shared_secret(options, [options.key, options.passphrase_file], exchange)


def write_shared_secret(
    options: Namespace, more_inputs: Sequence[str | None], exchange: Callable[[PublicKey], bytes]
) -> int:
    reason = None if options.show else "the secret would stay on the screen; use -o, or --show"
    output = Output(
        options.output,
        claim([*more_inputs, options.public_key]),
        secret=True,
        force=options.force,
        not_on_terminal="the secret is binary; use -o" if options.raw else reason,
    )
    secret = exchange(files.read_public_key(options.public_key))
    output.write(secret if options.raw else f"{secret.hex()}\n".encode())
    return SUCCESS
