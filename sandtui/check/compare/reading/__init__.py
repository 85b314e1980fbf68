"""The first stage: cutting an output into pictures, traces and other text.

`blocks` finds the runs of lines that may be pictures, `grids` strips them to one character a tile,
`placing` lays them over the cave, and `pictures` learns their symbols. `traces` reads the rest.

1. Beside a picture, positions are a trace only if they start with the first grain.
2. A block that cannot be read is a doubt if it may end a pour, or if there is nothing else.
3. Pictures before such a block may be mere frames, so they are not judged.
4. Positions that cannot be a pour are a doubt too.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sandtui.check.answers import Sample, find_answers
from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.reading.blocks import blocks
from sandtui.check.compare.reading.pictures import USUAL_LEGEND, PictureReader, PrintedPicture
from sandtui.check.compare.reading.traces import Trace, TraceReader
from sandtui.check.compare.truth import Truth, Truths, all_counts
from sandtui.check.numbers import Kind, Number, lines_of, numbers_in
from sandtui.core import limits
from sandtui.core.limits import InputError

_MOST_ROWS = 2 * limits.DEPTH
_MOST_MISFITS = 50  # Blocks that prove to be no picture. Earlier ones are taken for text unread.
_LINES_UNDER = 5


class Reading(NamedTuple):
    pictures: Sequence[PrintedPicture]
    traces: Sequence[Trace]
    doubts: Sequence[Unsure]
    """What could not be read, and may matter."""
    text: Sequence[str]
    """Every line, but with those of the pictures and traces left empty."""
    labelled: dict[int, Number]
    """The answer that the text gives for each part."""
    counts: Mapping[int, int]
    """The true ones, against which those were read."""

    def numbers_under(self, lines: range, truth: Truth) -> list[tuple[Kind, int]]:
        """Those on the next few lines, past any other picture or trace that comes first."""
        start = lines.stop
        others = [picture.lines for picture in self.pictures]
        others += [trace.lines for trace in self.traces]
        for other in sorted(others, key=lambda other: other.start):
            if start <= other.start and not any(self.text[start - 1 : other.start - 1]):
                start = other.stop
        numbers = numbers_in(self.text[start - 1 : start - 1 + _LINES_UNDER], [truth.total])
        return [(kind, number.value) for kind in numbers for number in numbers[kind]]

    def has_under(self, lines: range, truth: Truth, count: int) -> bool:
        return any(value == count for _, value in self.numbers_under(lines, truth))

    def has_right_count(self, lines: range, truth: Truth) -> bool:
        """Whether the count is given with its label, or else stands under these lines."""
        if truth.part in self.labelled:
            return self.labelled[truth.part].value == truth.total
        return self.has_under(lines, truth, truth.total)


def read(output: str, truths: Truths, part: int | None) -> Reading:
    text = lines_of(output)
    pictures, misfits = _read_pictures(text, truths)
    doubts = [misfit for misfit in misfits if _may_end_a_pour(misfit, misfits, pictures, text)]
    for picture in pictures:
        text[picture.lines.start - 1 : picture.lines.stop - 1] = [""] * len(picture.lines)

    reader = TraceReader(truths)
    traces = _read_traces(reader, text, bool(pictures or doubts), bool(misfits))
    for line in (line for trace in traces for line in trace.line_numbers):
        text[line - 1] = ""

    if pictures and doubts and doubts[-1].lines.start > pictures[0].lines.start:
        pictures = []
    if not (pictures or traces or doubts):
        doubts = misfits
    doubts = [max(reversed(doubts), key=lambda doubt: len(doubt.lines))] if doubts else []
    if no_pour := next((trace for trace in traces if not reader.is_a_pour(trace)), None):
        traces, doubts = [], [Unsure(Doubt.NO_POUR, no_pour.lines), *doubts]
    counts = all_counts(truths)
    return Reading(pictures, traces, doubts, text, _labelled(text, counts, part), counts)


def _read_traces(
    reader: TraceReader, lines: Sequence[str], has_pictures: bool, has_misfits: bool
) -> list[Trace]:
    traces = reader.read(lines)
    if any(map(reader.starts_rightly, traces)):
        return traces
    if has_pictures:
        return []
    return [*filter(reader.is_a_pour, traces)] if has_misfits else traces


def _read_pictures(
    lines: Sequence[str], truths: Truths
) -> tuple[list[PrintedPicture], list[Unsure]]:
    """Also the misfits: the blocks that looked like pictures, and could not be read."""
    reader = PictureReader(truths)
    found = [block for block in blocks(lines) if len(block) >= reader.least_rows]
    if sum(map(len, found)) > _MOST_ROWS:
        raise InputError(f"the output has more than the limit of {_MOST_ROWS:,} rows of pictures")
    pictures, misfits, failures = list[PrintedPicture](), list[Unsure](), 0
    for block in reversed(found):
        rows = lines[block.start : block.stop]
        if len(rows) * max(map(len, rows)) > limits.BOX_TILES:
            raise InputError(f"a picture is larger than the limit of {limits.BOX_TILES:,} tiles")
        frames = reader.read(rows, block.start + 1)[::-1]
        pictures += (frame for frame in frames if isinstance(frame, PrintedPicture))
        misfits += (frame for frame in frames if isinstance(frame, Unsure))
        failures += not any(isinstance(frame, PrintedPicture) for frame in frames)
        if failures == _MOST_MISFITS:
            break
    return pictures[::-1], misfits[::-1]


def _may_end_a_pour(
    misfit: Unsure,
    misfits: Sequence[Unsure],
    pictures: Sequence[PrintedPicture],
    lines: Sequence[str],
) -> bool:
    """Whether it is drawn as the pictures are, and is neither a mere frame nor the example."""
    if misfit.doubt is Doubt.THE_EXAMPLE:
        return False
    legend = pictures[-1].legend if pictures else USUAL_LEGEND
    symbols = set().union(*lines[misfit.lines.start - 1 : misfit.lines.stop - 1])
    has_rock, has_sand, has_air = (not symbols.isdisjoint(some.strip()) for some in legend[:3])
    has_a_marker = misfit.doubt is Doubt.UNKNOWN_SYMBOL  # Frames often mark the falling grain.
    if pictures and misfit.lines.start < pictures[-1].lines.start:
        return has_rock and has_sand and not (has_a_marker and len(misfits) > 1)
    return has_a_marker or (has_rock and (has_sand or has_air) and len(misfit.lines) > 2)


def _labelled(
    text: Sequence[str], counts: Mapping[int, int], part: int | None
) -> dict[int, Number]:
    answers = find_answers([Sample(numbers_in(text, counts.values()), counts)], part)
    return {part: answer.first for part, answer in answers.items() if answer.is_labelled}
