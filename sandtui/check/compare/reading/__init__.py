"""The first stage: cutting an output into pictures, traces and the numbers that it states.

`blocks` finds the runs of lines that may be pictures, `grids` strips them to one character a tile,
and `pictures` reads those, with the help of `frames`, `placing` and `legend`. `traces` reads the
lists of positions, and `statements` the rest. A block that looks like a picture but cannot be read
is called a *misfit*.

1. Beside a picture, positions are a trace only if they start with the first grain.
2. A misfit is a doubt if it may end a pour, or if there is nothing else.
3. Pictures before such a misfit may be mere frames, so they are not judged.
4. Positions that cannot be a pour are a doubt too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.reading.blocks import blocks
from sandtui.check.compare.reading.legend import USUAL_LEGEND
from sandtui.check.compare.reading.lines import lines_of
from sandtui.check.compare.reading.pictures import PictureReader, PrintedPicture
from sandtui.check.compare.reading.statements import Statements, statements_in
from sandtui.check.compare.reading.traces import Trace, TraceReader
from sandtui.check.compare.truth import Truths
from sandtui.core import limits
from sandtui.core.limits import InputError

_MOST_ROWS = 2 * limits.DEPTH  # A picture of each part, in the deepest cave.
_MOST_FAILED_BLOCKS = 50  # Counted from the end. Any earlier blocks are taken for text, unread.


class Reading(NamedTuple):
    """An output, sorted into pictures, traces and other text."""

    pictures: Sequence[PrintedPicture]
    traces: Sequence[Trace]
    doubts: Sequence[Unsure]
    """What could not be read, and may matter."""
    text: Sequence[str]
    """Every line, but with those of the pictures and traces left empty."""
    statements: Statements
    """The numbers in that text."""

    @property
    def has_sand(self) -> bool:
        """Whether there is a picture or a trace, or something that looks like a picture."""
        has_a_misfit = any(unsure.doubt is not Doubt.NO_POUR for unsure in self.doubts)
        return bool(self.pictures or self.traces) or has_a_misfit


def read_text_alone(output: str) -> Reading:
    """Take all of an output for text, and look for no picture or trace in it."""
    text = lines_of(output)
    return Reading(pictures=[], traces=[], doubts=[], text=text, statements=statements_in(text))


def read(output: str, truths: Truths) -> Reading:
    """Sort an output. Raises `InputError` if its pictures are past a limit.

    The truths serve to lay sand on the cave. They play no part in the reading of numbers.
    """
    text = lines_of(output)
    pictures, misfits = _read_pictures(text, truths)
    doubts = [misfit for misfit in misfits if _may_end_a_pour(misfit, misfits, pictures, text)]
    for picture in pictures:
        text[_indexes(picture.lines)] = [""] * len(picture.lines)

    reader = TraceReader(truths)
    traces = _read_traces(
        reader, text, has_pictures=bool(pictures or doubts), has_misfits=bool(misfits)
    )

    may_be_frames = pictures and doubts and pictures[0].lines.start < doubts[-1].lines.start
    if may_be_frames:
        pictures = []
    if not (pictures or traces or doubts):
        doubts = misfits
    if doubts:
        doubts = [_last_of_the_longest(doubts)]
    no_pour = next((trace for trace in traces if not reader.is_a_pour(trace)), None)
    if no_pour:
        traces = []
        doubts.insert(0, Unsure(Doubt.NO_POUR, no_pour.lines))

    for trace in traces:
        for line in trace.line_numbers:
            text[line - 1] = ""
    return Reading(pictures, traces, doubts, text, statements_in(text))


def _read_pictures(
    lines: Sequence[str], truths: Truths
) -> tuple[list[PrintedPicture], list[Unsure]]:
    """The pictures and the misfits, each in order. The last blocks matter most, and go first."""
    reader = PictureReader(truths)
    tall_enough = [block for block in blocks(lines) if len(block) >= reader.least_rows]
    if sum(map(len, tall_enough)) > _MOST_ROWS:
        raise InputError(f"the output has more than the limit of {_MOST_ROWS:,} rows of pictures")
    found: list[PrintedPicture | Unsure] = []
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
    misfits = [frame for frame in found if isinstance(frame, Unsure)]
    return pictures, misfits


def _may_end_a_pour(
    misfit: Unsure,
    misfits: Sequence[Unsure],
    pictures: Sequence[PrintedPicture],
    lines: Sequence[str],
) -> bool:
    """Whether a misfit is drawn as the pictures are, and is neither a frame nor the example.

    A *marker* is a symbol that the legend lacks, such as one for the falling grain.
    """
    if misfit.doubt is Doubt.THE_EXAMPLE:
        return False
    legend = pictures[-1].legend if pictures else USUAL_LEGEND
    symbols = set("".join(lines[_indexes(misfit.lines)]))

    def has_any(of_the_legend: str) -> bool:
        return not symbols.isdisjoint(of_the_legend.strip())  # Any text has spaces.

    has_a_marker = misfit.doubt is Doubt.UNKNOWN_SYMBOL
    comes_before_a_picture = pictures and misfit.lines.start < pictures[-1].lines.start
    if comes_before_a_picture:
        is_one_of_the_frames = has_a_marker and len(misfits) > 1
        return has_any(legend.rock) and has_any(legend.sand) and not is_one_of_the_frames
    looks_like_a_cave = has_any(legend.rock) and (has_any(legend.sand) or has_any(legend.air))
    is_more_than_a_banner = len(misfit.lines) > 2
    return has_a_marker or (looks_like_a_cave and is_more_than_a_banner)


def _read_traces(
    reader: TraceReader, lines: Sequence[str], *, has_pictures: bool, has_misfits: bool
) -> list[Trace]:
    """The traces in these lines. The more else there is to judge, the surer they must be."""
    traces = reader.read(lines)
    if any(reader.starts_rightly(trace) for trace in traces):
        return traces
    if has_pictures:
        return []
    if has_misfits:
        return [trace for trace in traces if reader.is_a_pour(trace)]
    return traces


def _last_of_the_longest(doubts: Sequence[Unsure]) -> Unsure:
    """The one misfit to report: that which is likeliest to be the final picture."""
    return max(reversed(doubts), key=lambda doubt: len(doubt.lines))


def _indexes(lines: range) -> slice:
    """Where some lines lie in the list of all lines. Their numbers are counted from 1."""
    return slice(lines.start - 1, lines.stop - 1)
