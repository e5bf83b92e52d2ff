"""What can go wrong with a board."""

from .frames import Status


class DeviceError(Exception):
    """The board is missing, silent, refuses a request or gives a wrong answer."""


_REFUSALS: dict[int, str] = {
    Status.UNKNOWN_COMMAND: "the board does not know this command; `make flash` updates it",
    Status.BAD_ARGUMENT: "the board refused the length or the flags of the request",
    Status.NO_KEY: (
        "the board has no key, as after each reset; give it one with `gls254 device load -k KEY`"
    ),
    Status.BAD_KEY: "the board found that the key is not valid",
    Status.CANCELLED: "the request was cancelled by other bytes on the line",
    Status.FAULT: (
        "the board has failed its self-test or met a fault, and has erased its key; "
        "press PWR to reset it, or run `make flash` again"
    ),
}


def refusal(status: int) -> DeviceError:
    return DeviceError(_REFUSALS.get(status, f"the board answered with status {status}"))
