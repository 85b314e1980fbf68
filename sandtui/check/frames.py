"""Which of the pictures in an output are the ends of pours, and which are mere frames."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sandtui.check.compare_counts import Stated, is_answered_rightly
from sandtui.check.compare_picture import PictureDiff, compare_picture, part_shown
from sandtui.check.outputs.pictures import USUAL_LEGEND, Picture, PictureReader
from sandtui.check.outputs.split import blocks
from sandtui.check.outputs.traces import NUMBER
from sandtui.check.truth import Truth, of_part
from sandtui.check.verdicts import (
    Doubt,
    Unsure,
    Verdict,
    Wrong,
)
from sandtui.core import limits
from sandtui.core.limits import InputError

_MOST_ROWS = 2 * limits.DEPTH
_MOST_MISFITS = 50  # Blocks that prove to be no picture. Earlier ones are taken for text unread.
_MOST_POURS = 50
_LINES_UNDER_A_PICTURE = 4


def read_pictures(lines: Sequence[str], truths: Sequence[Truth]) -> list[Picture | Unsure]:
    reader = PictureReader(truths)
    found = [block for block in blocks(lines) if len(block) >= reader.least_rows]
    if sum(map(len, found)) > _MOST_ROWS:
        raise InputError(f"the output has more than the limit of {_MOST_ROWS:,} rows of pictures")
    read, misfits = list[Picture | Unsure](), 0
    for block in reversed(found):
        rows = lines[block.start : block.stop]
        if len(rows) * max(map(len, rows)) > limits.BOX_TILES:
            raise InputError(f"a picture is larger than the limit of {limits.BOX_TILES:,} tiles")
        pictures = reader.read(rows, block.start + 1)
        read += reversed(pictures)
        misfits += not any(isinstance(picture, Picture) for picture in pictures)
        if misfits == _MOST_MISFITS:
            break
    return read[::-1]


def unread_last_pictures(
    misfits: Sequence[Unsure], pictures: Sequence[Picture], lines: Sequence[str]
) -> list[Unsure]:
    """The blocks that could not be read, and may well be a part's last picture."""
    rock, sand, air, _ = pictures[-1].legend if pictures else USUAL_LEGEND

    def matters(misfit: Unsure) -> bool:
        symbols = set().union(*lines[misfit.lines.start - 1 : misfit.lines.stop - 1])
        if not pictures or misfit.lines.start > pictures[-1].lines.start:
            is_alike = bool(symbols & set(rock) and symbols & set(sand + air.strip()))
            return misfit.doubt is Doubt.UNKNOWN_SYMBOL or (is_alike and len(misfit.lines) > 2)
        is_a_frame = misfit.doubt is Doubt.UNKNOWN_SYMBOL and len(misfits) > 1  # With a marker.
        return bool(symbols & set(rock) and symbols & set(sand)) and not is_a_frame

    # Many solvers run the example as well.
    return [m for m in misfits if m.doubt is not Doubt.THE_EXAMPLE and matters(m)]


def judge_pictures(
    pictures: Sequence[Picture],
    lines: Sequence[str],
    stated: Stated,
    truths: Sequence[Truth],
    part: int | None,
) -> Iterator[Verdict]:
    sandy = [picture for picture in pictures if picture.sand] or pictures[-1:]
    ends: list[PictureDiff] = []
    for pour in _pours(sandy):
        doubts = [*_add_ends(ends, pour, stated, truths)]
        yield from () if part else doubts
    ends = [
        diff
        for index, diff in enumerate(ends, start=1)
        if not any(_replaces(later, diff) for later in ends[index:])
    ]
    if part and ends:
        asked = [diff for diff in ends if diff.truth.puzzle.part == part]
        ends = asked or [PictureDiff(ends[-1].picture, of_part(truths, part))]
    for diff in ends:
        picture, truth = diff.picture, diff.truth
        is_last_with_floor = diff.floor_y is not None and diff is ends[-1]
        if not part and is_last_with_floor and not truth.puzzle.has_floor:
            if picture.sand and (not diff.faults or diff.shows_only_the_lost_grain):
                yield Unsure(Doubt.FLOOR_IN_PART_ONE, picture.lines)
                continue
            diff = PictureDiff(picture, truths[-1])
        under = lines[picture.lines.stop - 1 : picture.lines.stop + _LINES_UNDER_A_PICTURE]
        counts = {int(number) for line in under for number in NUMBER.findall(line[:200])}
        others = [] if part else [other for other in truths if other is not diff.truth]
        verdict = compare_picture(diff, counts, others)
        is_answered = diff.truth.total in counts or is_answered_rightly(stated, diff.truth)
        is_excused = is_answered and isinstance(verdict, Wrong) and diff.is_an_earlier_moment
        yield Unsure(Doubt.UNFINISHED, picture.lines) if is_excused else verdict


def _pours(pictures: Sequence[Picture]) -> list[Sequence[Picture]]:
    """Sand only ever gathers, so a picture with less of it begins another pour."""
    starts = [
        index
        for index, (before, picture) in enumerate(pairwise(pictures), start=1)
        if len(picture.sand) < len(before.sand) or not _overlap(before, picture)
    ]
    pours = [pictures[start:stop] for start, stop in pairwise([0, *starts, len(pictures)])]
    return [pour for pour in pours if pour][-_MOST_POURS:]


def _add_ends(
    ends: list[PictureDiff], pour: Sequence[Picture], stated: Stated, truths: Sequence[Truth]
) -> Iterator[Unsure]:
    """Add a pour's last picture and, if part 2 goes on from part 1, the last of part 1."""
    last = part_shown(pour[-1], truths)

    def is_of_part_two(picture: Picture) -> bool:
        return part_shown(picture, truths).truth.puzzle.has_floor

    if last.truth.puzzle.has_floor and (turn := bisect_left(pour[:-1], True, key=is_of_part_two)):
        # Part 2's first frames look like part 1, but they may be wider.
        narrower = [p for p in pour[:turn] if p.window.left != last.picture.window.left]
        one = part_shown((narrower or pour[:turn])[-1], truths)
        is_a_frame = one.is_in_progress or one.shows_only_the_lost_grain
        if 1 in stated and stated[1].grains == len(one.picture.sand):
            is_a_frame = False
        if not is_a_frame or (one.floor_y is None and last.floor_y is not None):
            ends.append(one)
        elif one.floor_y is None and (narrower or len(pour) == 2):
            yield Unsure(Doubt.FRAME_OR_END, one.picture.lines)
    elif len(pour) > 1 and last.truth.lost and _is_redrawn(*pour[-2:]):
        yield Unsure(Doubt.PART_ONE_TWICE, last.picture.lines)
    ends.append(last)


def _is_redrawn(one: Picture, other: Picture) -> bool:
    """Whether the same sand is shown again in a larger grid, as if for another part."""
    return len(one.sand) == len(other.sand) and len(one.window) < len(other.window)


def _replaces(later: PictureDiff, earlier: PictureDiff) -> bool:
    return later.truth is earlier.truth and _overlap(later.picture, earlier.picture)


def _overlap(one: Picture, other: Picture) -> bool:
    """Two pieces of a picture, with a line of text between them, do not."""
    return not one.window.rows.keys().isdisjoint(other.window.rows)
