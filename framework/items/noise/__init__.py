"""Noise levels 1-3: edits to free text and neutral blocks, never a change to a value."""

from collections.abc import Sequence

from framework.items.noise.levels import add_passages, forward_or_print, hand_type, misread
from framework.items.noise.zones import hold_records, release_records
from generators._lib.stream import Stream
from generators._lib.text import plain

__all__ = ["add_noise", "allowance"]


def allowance(clean_chars: int) -> int:
    """How many characters noise may add to a document."""
    return max(400, clean_chars * 3 // 10)


def add_noise(marked: str, level: int, stream: Stream, protect: Sequence[str] = ()) -> str:
    """Each step has its own stream, so a level keeps the edits of the levels below."""
    room = allowance(len(plain(marked)))
    clean = marked = hold_records(marked)
    if level >= 1:
        marked = hand_type(marked, stream.fork("typed"), protect)
    if level >= 3:
        # Before the frame: a passage outside the quoting would make the rest look outdated.
        marked = misread(marked, stream.fork("misread"), protect)
        marked = add_passages(marked, stream.fork("passages"))
    if level >= 2:
        marked = forward_or_print(marked, clean, room, stream.fork("frame"), protect)
    return release_records(marked)
