"""The FPGA signer, over its serial port.

>>> with Device() as board:
...     public_key = board.load_key(PrivateKey.generate())
...     signature = board.sign_digest(Blake2s(b"hello").digest())
"""

from .errors import DeviceError
from .link import DeviceStatus
from .ports import find_port
from .signer import Device

__all__ = ["Device", "DeviceError", "DeviceStatus", "find_port"]
