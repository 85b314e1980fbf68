"""Cutting an output into pictures, traces and other text.

`blocks` finds the runs of lines that may be pictures, `grids` strips them to one character a tile,
and `pictures` reads those, with the help of `frames`, `placing` and `legend`. `traces` reads the
lists of positions.

1. Beside a picture, positions are a trace only if they start with the first grain.
2. A *misfit* is a block that has rock and over half of the cave's height, but cannot be read.
   The pictures before it may be mere frames, so they are not judged.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sandtui.check.compare.reading.blocks import blocks
from sandtui.check.compare.reading.legend import USUAL_LEGEND
from sandtui.check.compare.reading.pictures import PictureReader, PrintedPicture
from sandtui.check.compare.reading.traces import Trace, TraceReader
from sandtui.check.compare.truth import Truths
from sandtui.check.lines import lines_of
from sandtui.core import limits
from sandtui.core.limits import InputError

_MOST_ROWS = 2 * limits.DEPTH  # A picture of each part, in the deepest cave.


class Reading(NamedTuple):
    """An output, sorted into pictures, traces and other text."""

    pictures: Sequence[PrintedPicture]
    traces: Sequence[Trace]
    misfit: range | None
    """The lines of the last picture that could not be read."""
    text: Sequence[str]
    """Every line, but with those of the pictures and traces left empty."""


def read(output: str, truths: Truths) -> Reading:
    """Sort an output. Raises `InputError` if its pictures are past a limit."""
    text = lines_of(output)
    pictures, misfit = _read_pictures(text, truths)
    for picture in pictures:
        for line in picture.lines:
            text[line - 1] = ""

    reader = TraceReader(truths[-1])
    traces = reader.read(text)
    if (pictures or misfit) and not any(map(reader.starts_rightly, traces)):
        traces = []
    for trace in traces:
        for line in trace.line_numbers:
            text[line - 1] = ""
    return Reading(pictures, traces, misfit, text)


def _read_pictures(
    lines: Sequence[str], truths: Truths
) -> tuple[list[PrintedPicture], range | None]:
    """The pictures that follow the last misfit, and the numbers of that misfit's lines."""
    reader = PictureReader(truths)
    tall_enough = [block for block in blocks(lines) if len(block) >= reader.least_rows]
    if sum(map(len, tall_enough)) > _MOST_ROWS:
        raise InputError(f"the output has more than the limit of {_MOST_ROWS:,} rows of pictures")
    pictures: list[PrintedPicture] = []
    misfit = None
    rock = set(USUAL_LEGEND.rock)
    for block in tall_enough:
        rows = lines[block.start : block.stop]
        if len(rows) * max(map(len, rows)) > limits.BOX_TILES:
            raise InputError(f"a picture is larger than the limit of {limits.BOX_TILES:,} tiles")
        frames = reader.read(rows, first_line=block.start + 1)
        if frames:
            pictures += frames
            rock.update(frames[-1].legend.rock)
        elif len(rows) > truths[0].box.height / 2 and not rock.isdisjoint("".join(rows)):
            pictures = []
            misfit = range(block.start + 1, block.stop + 1)
    return pictures, misfit
