"""Holding one picture against the end of a pour, tile by tile."""

from collections.abc import Collection, Sequence
from functools import cached_property

from sandtui.check.diagnose import Claim
from sandtui.check.mistakes import FaultyRun
from sandtui.check.outputs.pictures import Picture
from sandtui.check.truth import Truth
from sandtui.check.verdicts import (
    BareRock,
    Difference,
    Doubt,
    Finding,
    RightPicture,
    Unsure,
    WrongPicture,
)
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point


class PictureDiff:
    """The rock and the sand that a picture gets wrong, if it is of this part."""

    def __init__(self, picture: Picture, truth: Truth) -> None:
        self.picture, self.truth = picture, truth
        puzzle, (*_, frame, floor_y) = truth.puzzle, picture.fit
        if not puzzle.has_floor and floor_y is not None and floor_y < puzzle.bottom:
            # Part 1 has no floor, so a row of rock among the rest is just wrong.
            frame, floor_y = frame - Bitmap(frame.left, [(floor_y, frame.rows[floor_y])]), None
        self.floor_y = floor_y
        self.misplaced_floor_y = floor_y if puzzle.has_floor and floor_y != puzzle.bottom else None
        self.missing_rock = (truth.rock & picture.window) - picture.rock
        self.extra_rock = picture.rock - truth.rock - frame
        self.missing_sand = (truth.pile & picture.window) - picture.sand - self.extra_rock
        self.extra_sand = picture.sand - truth.pile - truth.rock
        self.walled_off = self.missing_sand & frame if self.misplaced_floor_y is None else Bitmap()
        self.missing_sand -= self.walled_off
        self.covered = len(truth.pile & (picture.window | picture.source))

    @property
    def rock_faults(self) -> int:
        floors = 0 if self.misplaced_floor_y is None else 1
        return len(self.missing_rock) + len(self.extra_rock) + floors

    @property
    def faults(self) -> int:
        return self.rock_faults + len(self.missing_sand) + len(self.extra_sand)

    @property
    def is_an_earlier_moment(self) -> bool:
        return self._grains_out_of_turn == 0

    @property
    def is_in_progress(self) -> bool:
        """Whether it shows a true moment before the end, perhaps with a grain in the air."""
        return self._grains_out_of_turn in (0, 1)

    @cached_property
    def _grains_out_of_turn(self) -> int | None:
        """How many are drawn that should not rest yet, when the first missing one falls."""
        if self.rock_faults or not self.missing_sand:
            return None
        then = self.truth.pile_before(self.truth.first_to_fill(self.missing_sand).columns)
        return len(self.picture.sand - then)

    @property
    def shows_only_the_lost_grain(self) -> bool:
        """Whether all that is wrong is that grain, where solvers give it up."""
        lost = self.truth.lost
        if not (lost and self.faults == len(self.extra_sand) == 1):
            return False
        (tile,) = self.extra_sand
        return tile.y >= self.truth.puzzle.bottom - 1 and (lost.passes(tile) or tile.y > lost.end.y)


def part_shown(picture: Picture, truths: Sequence[Truth]) -> PictureDiff:
    """The diff for the part that the sand suggests. Some solvers draw a floor in part 1 too."""
    diffs = [PictureDiff(picture, truth) for truth in truths]
    one, two = diffs[0], diffs[-1]
    if not two.faults and (two.floor_y is not None or one.faults):
        return two
    x, y = one.truth.puzzle.source
    is_full = all(Point(x + step, y + 1) in picture.sand for step in (-1, 0, 1))
    floor_y = two.truth.puzzle.bottom if one.floor_y is None else one.floor_y
    on_the_floor = one.extra_sand.rows.get(floor_y - 1, 0).bit_count()
    if one.faults and one.truth.lost and (is_full or on_the_floor > 1):
        return two
    return min(diffs, key=lambda diff: diff.faults)


def compare_picture(
    diff: PictureDiff, counts: Collection[int], others: Sequence[Truth] = ()
) -> Finding | Unsure:
    """`counts` are the numbers under the picture. `others` are parts that it may be meant for."""
    picture, truth = diff.picture, diff.truth
    about, grains = (truth.puzzle, truth.total, picture.lines), len(picture.sand)
    # A picture cannot show whether its last grain was counted, or whether it is cropped.
    is_called_whole = grains in counts and truth.total not in counts
    if doubt := _doubt(diff, counts, is_called_whole):
        return Unsure(doubt, picture.lines)
    if not (diff.rock_faults or grains):
        return BareRock(*about, legend=picture.legend)
    claims = _claims(picture, [truth, *others])
    if is_called_whole and grains:
        diff.missing_sand = truth.pile - picture.sand - diff.extra_rock
    if diff.faults and not (diff.shows_only_the_lost_grain and truth.total in counts):
        wrong = diff.missing_rock, diff.extra_rock, diff.missing_sand, diff.extra_sand
        return WrongPicture(
            *about,
            _difference(diff),
            *wrong,
            _sand_in_the_way(diff),
            diff.misplaced_floor_y,
            truth.total if is_called_whole else diff.covered,
            legend=picture.legend,
            claims=claims,
        )
    is_cropped = diff.covered < truth.total  # A grid that is too small prints just like a crop.
    return RightPicture(
        *about, diff.covered, legend=picture.legend, claims=claims if is_cropped else ()
    )


def _doubt(diff: PictureDiff, counts: Collection[int], is_called_whole: bool) -> Doubt | None:
    """A reason why a solver could be right in spite of this picture, or wrong in spite of it."""
    picture, truth = diff.picture, diff.truth
    unseen = truth.total - diff.covered
    if diff.extra_rock and not picture.sand and not diff.extra_rock - truth.pile:
        return Doubt.SAND_AS_ROCK
    if not picture.rock and diff.faults == diff.rock_faults > 0:
        return Doubt.TOO_LITTLE_ROCK
    if is_called_whole:
        return None
    if diff.shows_only_the_lost_grain and truth.total not in counts:
        return Doubt.LOST_GRAIN_DRAWN
    if diff.faults or not picture.sand:
        return None
    if diff.walled_off:
        return Doubt.HELD_BY_WALLS
    return Doubt.TRIMMED if picture.legend.air == " " and 0 < unseen <= 2 else None


def _difference(diff: PictureDiff) -> Difference:
    truth, fall = diff.truth, diff.truth.lost
    if diff.missing_sand:
        fall = truth.first_to_fill(diff.missing_sand)
        tile = fall.end
    elif diff.extra_sand:
        tile = _sand_in_the_way(diff) or next(iter(diff.extra_sand))
    else:
        tile = Point(truth.puzzle.source.x, truth.puzzle.bottom)
    moves = tile.y - fall.top if fall and fall.passes(tile) else 0
    tile = next(iter(diff.missing_rock or diff.extra_rock), tile)
    extra, missing = diff.extra_rock | diff.extra_sand, diff.missing_rock | diff.missing_sand
    return Difference(tile, fall, moves, truth.pile, extra, missing)


def _sand_in_the_way(diff: PictureDiff) -> Point | None:
    way = map(lost.tile, range(lost.moves, -1, -1)) if (lost := diff.truth.lost) else ()
    return next((tile for tile in way if tile in diff.extra_sand), None)


def _claims(picture: Picture, truths: Sequence[Truth]) -> list[Claim]:
    def fits(run: FaultyRun) -> bool:
        rock = Bitmap.of_runs(run.cave.rows)
        if (rock & picture.window) - picture.rock or picture.rock - rock - picture.fit.frame:
            return False
        shown = picture.sand | picture.source
        return all(tile in shown for tile in run.rests())

    grains = len(picture.sand)
    counts = range(grains, grains + len(picture.source) + 1)  # The source's mark may hide a grain.
    claims = []
    for truth in truths:
        is_true_sand = picture.fit.likeness == 1 and not picture.sand - truth.pile
        # Were the whole of the true pile claimed, any mistake without an effect would fit.
        wrong = [count for count in counts if not (is_true_sand and count == truth.total)]
        claims += [Claim(truth.puzzle, count, fits) for count in wrong]
    return claims
