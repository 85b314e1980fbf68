"""Cutting an output into pictures, traces and other text.

`blocks` finds the runs of lines that may be pictures, `grids` strips them to one character a tile,
and `pictures` reads those, with the help of `frames`, `placing` and `legend`. `traces` reads the
lists of positions.

1. Beside a picture, positions are a trace only if they start with the first grain.
2. A picture that cannot be read, a misfit, is reported if it may end a pour or is all there is.
3. Pictures before such a misfit may be mere frames, so they are not judged.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sandtui.check.compare.reading.blocks import blocks
from sandtui.check.compare.reading.legend import USUAL_LEGEND
from sandtui.check.compare.reading.pictures import Misfit, PictureReader, PrintedPicture, Trouble
from sandtui.check.compare.reading.traces import Trace, TraceReader
from sandtui.check.compare.truth import Truths
from sandtui.check.lines import lines_of
from sandtui.core import limits
from sandtui.core.limits import InputError

_MOST_ROWS = 2 * limits.DEPTH  # A picture of each part, in the deepest cave.
_MOST_FAILED_BLOCKS = 50  # Counted from the end. Any earlier blocks are taken for text, unread.


class Reading(NamedTuple):
    """An output, sorted into pictures, traces and other text."""

    pictures: Sequence[PrintedPicture]
    traces: Sequence[Trace]
    misfit: Misfit | None
    """A picture that could not be read, and may matter."""
    text: Sequence[str]
    """Every line, but with those of the pictures and traces left empty."""


def read(output: str, truths: Truths) -> Reading:
    """Sort an output. Raises `InputError` if its pictures are past a limit."""
    text = lines_of(output)
    pictures, misfits = _read_pictures(text, truths)
    last_ones = [misfit for misfit in misfits if _may_end_a_pour(misfit, misfits, pictures, text)]
    for picture in pictures:
        text[_indexes(picture.lines)] = [""] * len(picture.lines)

    reader = TraceReader(truths)
    traces = reader.read(text)
    if (pictures or last_ones) and not any(map(reader.starts_rightly, traces)):
        traces = []
    for trace in traces:
        for line in trace.line_numbers:
            text[line - 1] = ""

    if pictures and last_ones and pictures[0].lines.start < last_ones[-1].lines.start:
        pictures = []
    if not (pictures or traces or last_ones):
        last_ones = misfits
    misfit = max(reversed(last_ones), key=lambda one: len(one.lines), default=None)
    return Reading(pictures, traces, misfit, text)


def _read_pictures(
    lines: Sequence[str], truths: Truths
) -> tuple[list[PrintedPicture], list[Misfit]]:
    """The pictures and the misfits, each in order. The last blocks matter most, and go first."""
    reader = PictureReader(truths)
    tall_enough = [block for block in blocks(lines) if len(block) >= reader.least_rows]
    if sum(map(len, tall_enough)) > _MOST_ROWS:
        raise InputError(f"the output has more than the limit of {_MOST_ROWS:,} rows of pictures")
    found: list[PrintedPicture | Misfit] = []
    failed_blocks = 0
    for block in reversed(tall_enough):
        rows = lines[block.start : block.stop]
        if len(rows) * max(map(len, rows)) > limits.BOX_TILES:
            raise InputError(f"a picture is larger than the limit of {limits.BOX_TILES:,} tiles")
        frames = reader.read(rows, first_line=block.start + 1)
        found.extend(reversed(frames))
        if not any(isinstance(frame, PrintedPicture) for frame in frames):
            failed_blocks += 1
        if failed_blocks == _MOST_FAILED_BLOCKS:
            break
    found.reverse()
    pictures = [frame for frame in found if isinstance(frame, PrintedPicture)]
    misfits = [frame for frame in found if isinstance(frame, Misfit)]
    return pictures, misfits


def _may_end_a_pour(
    misfit: Misfit,
    misfits: Sequence[Misfit],
    pictures: Sequence[PrintedPicture],
    lines: Sequence[str],
) -> bool:
    """Whether a misfit is drawn as the pictures are, and is neither a frame nor the example.

    A *marker* is a symbol that the legend lacks, such as one for the falling grain.
    """
    if misfit.trouble is Trouble.THE_EXAMPLE:
        return False
    legend = pictures[-1].legend if pictures else USUAL_LEGEND
    symbols = set("".join(lines[_indexes(misfit.lines)]))

    def has_any(of_the_legend: str) -> bool:
        return not symbols.isdisjoint(of_the_legend.strip())  # Any text has spaces.

    has_a_marker = misfit.trouble is Trouble.UNKNOWN_SYMBOL
    comes_before_a_picture = pictures and misfit.lines.start < pictures[-1].lines.start
    if comes_before_a_picture:
        is_one_of_the_frames = has_a_marker and len(misfits) > 1
        return has_any(legend.rock) and has_any(legend.sand) and not is_one_of_the_frames
    looks_like_a_cave = has_any(legend.rock) and (has_any(legend.sand) or has_any(legend.air))
    is_more_than_a_banner = len(misfit.lines) > 2
    return has_a_marker or (looks_like_a_cave and is_more_than_a_banner)


def _indexes(lines: range) -> slice:
    """Where some lines lie in the list of all lines. Their numbers are counted from 1."""
    return slice(lines.start - 1, lines.stop - 1)
