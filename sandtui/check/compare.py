"""Telling a trace from a picture, and comparing whichever it is."""

from collections.abc import Sequence

from sandtui.check.compare_picture import compare_picture
from sandtui.check.compare_trace import compare_trace
from sandtui.check.finding import Finding
from sandtui.check.picture import is_picture_row, readings
from sandtui.check.trace import Trace, is_position
from sandtui.core.count import ending_of
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.core.text import quote


def compare(puzzles: Sequence[Puzzle], text: str, name: str) -> Finding:
    """Hold a solver's output against the part that it is of. `puzzles` lists those it may be."""
    lines = text.splitlines()
    if sum(map(is_picture_row, filter(None, lines))) > sum(map(is_position, filter(None, lines))):
        return compare_picture(puzzles, readings(lines, name), name)
    trace = Trace(lines, name)
    first_line = next((line for line in lines if line.strip()), None)
    # A pour in which the first grain is lost has an empty trace.
    if trace or (first_line is None and not ending_of(puzzles[0]).grains):
        return compare_trace(puzzles, trace)
    content = f"The first line is:\n  {quote(first_line)}" if first_line else "It is empty."
    raise InputError(
        f"{name}: neither a trace (one position a line, such as 500,8) "
        f"nor a picture (rows of # and o). {content}"
    )
