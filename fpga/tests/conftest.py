"""What the signer's tests share."""

from sw.python.tests.command_line import run  # noqa: F401
from sw.tests.test_crrl import crrl  # noqa: F401
