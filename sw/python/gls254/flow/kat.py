"""Known-answer checks."""

from __future__ import annotations

from .runner import Reply
from .vectors import Vector
from .workspace import FlowError

SHOWN = 10  # mismatches for each backend


def check_answers(vectors: list[Vector], replies: dict[str, list[Reply]]) -> list[str]:
    """A line for each backend, if all that could run gave every answer."""
    lines, failed = [], not any(replies.values())
    for backend, answers in replies.items():
        if not answers:
            lines.append(f"{backend}: not run, as this processor cannot")
            continue
        wrong = [m for v, reply in zip(vectors, answers, strict=True) if (m := v.mismatch(reply))]
        lines.append(f"{backend}: {len(vectors) - len(wrong)} right, {len(wrong)} wrong")
        lines += [f"  {mismatch}" for mismatch in wrong[:SHOWN]]
        failed |= bool(wrong)
    if failed:
        raise FlowError("\n".join(["the known answers failed", *lines]))
    return lines
