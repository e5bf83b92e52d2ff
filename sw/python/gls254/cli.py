"""The `gls254` command, which the Makefile runs too.

To start quickly, it imports only the command that was asked for. A command NAME is a function
`define_NAME(parser)` in a module of gls254.commands, which adds the arguments and sets `run`.
"""

from __future__ import annotations

import argparse
import os
import sys
from importlib import import_module

from . import formats
from .commands.console import ERROR, CommandError, attempt, printable, tell

TYPE_CHECKING = False  # importing typing would take a tenth of the start-up time
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any, NoReturn

SIGNING = {
    "keygen": ("keys", "make a key pair"),
    "pubkey": ("keys", "give the public key of a private key"),
    "sign": ("signatures", "sign files"),
    "verify": ("signatures", "check the signatures of files"),
    "ecdh": ("keys", "derive the secret that you share with a peer"),
    "export": ("raw", "give the raw bytes of a key or signature"),
    "import": ("raw", "make a key or signature file from raw bytes"),
    "device": ("device", "use the FPGA signer: load, sign, verify, erase and more"),
}

# The help names these without their summaries, so that it fits a screen.
TOOLS = {
    "fpga": ("fpga", "build the signer's bitstreams"),
    "flash": ("fpga", "put the signer on a board"),
    "demo": ("fpga", "sign a file on the simulated board"),
    "compare": ("softcores", "spacing against Zbc on a simulated core"),
    "explore": ("softcores", "cycles against area, for each core and unit"),
    "bench": ("tools", "benchmark this machine or a board"),
    "models": ("tools", "modelled cycles of the M4, U74 and A55"),
    "report": ("report", "show, convert and compare results files"),
    "kat": ("tools", "run vector files on every backend of a target"),
    "sim": ("softcores", "run a RISC-V ELF file on the simulated SoC"),
}

COMMANDS = SIGNING | TOOLS

EXAMPLE = f"""\
tools:   {" ".join(TOOLS)}
example: gls254 keygen -o my.key; gls254 sign -k my.key FILE
         gls254 verify -p my.key.pub FILE
exit status: 0 success, 1 a signature does not verify, 2 any other error"""

NO_PASSPHRASE_HERE = (
    "unrecognized arguments. A passphrase never stands on the command line, where other users "
    "could see it: type it when asked, or use --passphrase-file"
)


class Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, max_help_position=26, width=79)  # asking the terminal costs 5 ms


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str | None = None, **settings: Any) -> None:
        super().__init__(formatter_class=Formatter, allow_abbrev=False, **settings)
        self.undefined = command
        self.given: Sequence[str] = ()

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        self.given = args or ()
        if self.undefined:
            name, self.undefined = self.undefined, None
            module = import_module(f".commands.{COMMANDS[name][0]}", __package__)
            getattr(module, f"define_{name}")(self)
        return super().parse_known_args(args, namespace)

    def error(self, message: str) -> NoReturn:
        names = {argument.partition("=")[0] for argument in self.given}
        if "--passphrase" in names and message.startswith(("unrec", "argument --passphrase:")):
            message = NO_PASSPHRASE_HERE  # argparse would repeat it, perhaps into a log
        self.exit(ERROR, f"{self.prog}: {printable(message)}\nTry `{self.prog} --help`.\n")


def parser(names: Iterable[str]) -> Parser:
    main = Parser(prog="gls254", epilog=EXAMPLE)
    main.add_argument(
        "--work", default="build", metavar="DIR", help="for tools and results (build)"
    )
    commands = main.add_subparsers(title="commands", metavar="COMMAND", prog="gls254")
    for name in names:
        _, summary = COMMANDS[name]
        description = f"{summary[0].upper()}{summary[1:]}."
        listed: dict[str, Any] = {"help": summary} if name in SIGNING else {}
        commands.add_parser(name, command=name, description=description, **listed)
    return main


def run(arguments: Sequence[str]) -> int:
    if any(formats.holds_private_key(os.fsencode(argument)) for argument in arguments):
        raise CommandError(
            "a private key on the command line shows in the process list and the shell's "
            "history; name its file, or use - for standard input"
        )
    main = parser(COMMANDS.keys() & arguments[:1] or COMMANDS)  # a dozen parsers cost 3 ms
    options = main.parse_args(arguments)
    if "run" not in options:
        main.exit(ERROR, main.format_help())
    return int(options.run(options))


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return attempt(run, sys.argv[1:] if arguments is None else arguments)
    except BrokenPipeError:  # the reader has left, as `head` does, and needs no message
        return ERROR
    except KeyboardInterrupt:
        tell("gls254: interrupted")
        return ERROR
    except Exception:  # a fault of ours, for which Python's status is that of a bad signature
        sys.excepthook(*sys.exc_info())
        return ERROR
