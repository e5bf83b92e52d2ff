"""The arguments name the parts to rewrite. Without any, all are rewritten."""

import sys
from pathlib import Path

from gls254.flow.workspace import FlowError

from . import parts, rewrite

try:
    rewrite(Path(__file__).resolve().parents[2], sys.argv[1:] or parts())
except FlowError as error:
    sys.exit(f"figures: {error}")
