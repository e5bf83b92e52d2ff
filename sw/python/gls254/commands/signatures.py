"""`gls254 sign` and `verify`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence

from .. import InvalidSignature, PublicKey
from ..formats import Kind
from . import files
from .console import BAD_SIGNATURE, STANDARD, SUCCESS, CommandError, attempt, shown
from .inputs import Identity, claim, digest_of, is_stream, status_of
from .outputs import Output, print_line


class Rejected(CommandError):
    status = BAD_SIGNATURE


def add_files(parser: ArgumentParser, quiet: str) -> None:
    parser.add_argument("-q", "--quiet", action="store_true", help=quiet)
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file, or - for standard input")


def for_each(names: Sequence[str], job: Callable[[str], int]) -> int:
    """Does every file, whatever became of those before it, and gives the highest status."""
    return max(attempt(job, name) for name in names)


def only_for_one_file(option: str, value: str | None, names: Sequence[str]) -> None:
    if value is not None and len(names) > 1:
        raise CommandError(f"{option} names one signature, but there are {len(names)} files")


def add_signature_output(parser: ArgumentParser) -> None:
    files.add_output(parser, None, "FILE.sig, or - if FILE is -")


def signature_output(name: str, options: Namespace, inputs: Mapping[Identity, str]) -> Output:
    status_of(name)
    target = options.output
    if target is None:
        target = STANDARD if is_stream(name) else f"{name}.sig"
    return Output(target, inputs, force=options.force, replaces=Kind.SIGNATURE)


def define_sign(parser: ArgumentParser) -> None:
    files.add_private_key(parser)
    add_signature_output(parser)
    add_files(parser, "no progress bar")
    parser.epilog = (
        "An older signature is replaced without --force.\n\n"
        "example: gls254 sign -k my.key release.tar notes.txt"
    )
    parser.set_defaults(run=sign)


def sign(options: Namespace) -> int:
    only_for_one_file("-o", options.output, options.files)
    inputs = claim([options.key, options.passphrase_file, *options.files])
    key = files.read_private_key(options.key, options.passphrase_file)

    def sign_file(name: str) -> int:
        output = signature_output(name, options, inputs)
        signature = key.sign_prehashed(files.HASH_NAME, digest_of(name, quiet=options.quiet))
        output.write(files.signature_text(key.public_key(), signature))
        return SUCCESS

    return for_each(options.files, sign_file)


def add_verify_options(parser: ArgumentParser) -> None:
    files.add_public_key(parser, "the signer's")
    parser.add_argument("-s", "--signature", metavar="SIG", help="the signature's file (FILE.sig)")
    add_files(parser, "print only failures")


def define_verify(parser: ArgumentParser) -> None:
    add_verify_options(parser)
    parser.epilog = (
        "exit status: 0 all verify, 1 a signature does not, 2 any other error\n\n"
        "example: gls254 verify -p their.key.pub release.tar"
    )
    parser.set_defaults(run=verify)


def signature_beside(name: str) -> str:
    if is_stream(name):
        raise CommandError(f"name the signature of {shown(name)} with -s")
    beside = f"{name}.sig"
    if name.endswith(".sig") and not os.path.lexists(beside):
        raise CommandError(f"there is no {shown(beside)}; name the signed file, not its signature")
    return beside


def check_here(key: PublicKey, signature: bytes, digest: bytes) -> str:
    key.verify_prehashed(signature, files.HASH_NAME, digest)
    return "good signature"


def verify(options: Namespace, check: Callable[[PublicKey, bytes, bytes], str] = check_here) -> int:
    """`check` gives its verdict on a good signature, and raises InvalidSignature on a bad one."""
    only_for_one_file("-s", options.signature, options.files)
    claim([options.public_key, options.signature, *options.files])
    key = files.read_public_key(options.public_key)

    def verify_file(name: str) -> int:
        status_of(name)
        source = signature_beside(name) if options.signature is None else options.signature
        signer, signature = files.read_signature(source)
        if signer != files.key_id(key):
            raise Rejected(
                f"{shown(name)}: signed by another key: the signature names {signer.hex()}, "
                f"and the public key is {files.key_id(key).hex()}"
            )
        try:
            verdict = check(key, signature, digest_of(name, quiet=options.quiet))
        except InvalidSignature:
            raise Rejected(
                f"{shown(name)}: bad signature: this is not the file that was signed"
            ) from None
        if not options.quiet:
            print_line(f"{shown(name)}: {verdict}")
        return SUCCESS

    return for_each(options.files, verify_file)
