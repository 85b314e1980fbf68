"""Holding one picture against the end of a pour, tile by tile."""

from functools import cached_property

from sandtui.check.compare.reading.pictures import PrintedPicture
from sandtui.check.compare.truth import Place, Truth, Truths
from sandtui.check.diagnose import Claim
from sandtui.check.mistakes.runs import FaultyRun
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.timeline import Fall


class PictureDiff:
    """The rock and the sand that a picture gets wrong, if it is of this part."""

    def __init__(self, picture: PrintedPicture, truth: Truth, is_whole: bool = False) -> None:
        """Unless it is said to be whole, it may be a crop, and sand outside it is not missed."""
        self.picture, self.truth, self.is_whole = picture, truth, is_whole
        self.lines, self.grains = picture.lines, len(picture.sand)
        puzzle, border, floor_y = truth.puzzle, picture.fit.border, picture.fit.floor_y
        if not puzzle.has_floor and floor_y is not None and floor_y < puzzle.bottom:
            # Part 1 has no floor, so a row of rock among the rest is just wrong.
            border, floor_y = border - Bitmap(border.left, [(floor_y, border.rows[floor_y])]), None
        self.floor_y = floor_y
        self.is_floor_misplaced = puzzle.has_floor and floor_y not in (None, puzzle.bottom)
        self.missing_rock = (truth.rock & picture.window) - picture.rock
        self.extra_rock = picture.rock - truth.rock - border
        self.extra_sand = picture.sand - truth.pile - truth.rock

        in_view = truth.pile if is_whole else truth.pile & picture.window
        absent = in_view - picture.sand - self.extra_rock
        self.walled_off = Bitmap() if is_whole or self.is_floor_misplaced else absent & border
        self.missing_sand = absent - self.walled_off
        self.covered = len(in_view | truth.pile & picture.source)
        self.rock_faults = len(self.missing_rock) + len(self.extra_rock) + self.is_floor_misplaced
        self.faults = self.rock_faults + len(self.missing_sand) + len(self.extra_sand)

    @cached_property
    def first_missing(self) -> Fall | None:
        return self.truth.first_to_fill(self.missing_sand) if self.missing_sand else None

    @property
    def sand_in_the_way(self) -> Point | None:
        """The lowest extra sand on the lost grain's way, which was the first of it to rest."""
        way = map(lost.tile, range(lost.moves, -1, -1)) if (lost := self.truth.lost) else ()
        return next((tile for tile in way if tile in self.extra_sand), None)

    @property
    def draws_sand_as_rock(self) -> bool:
        return bool(self.extra_rock) and not (self.grains or self.extra_rock - self.truth.pile)

    @property
    def shows_only_the_lost_grain(self) -> bool:
        """Whether all that is wrong is that grain, where solvers give it up."""
        lost = self.truth.lost
        if not (lost and self.faults == len(self.extra_sand) == 1):
            return False
        (tile,) = self.extra_sand
        return tile.y >= self.truth.puzzle.bottom - 1 and (lost.passes(tile) or tile.y > lost.end.y)

    @property
    def differs_in_its_last_grain(self) -> bool:
        first = self.first_missing if self.faults == 1 else None
        return first.grain == self.truth.total if first else self.shows_only_the_lost_grain

    @property
    def stops_early(self) -> bool:
        return self._grains_out_of_turn == 0

    @property
    def may_be_a_frame(self) -> bool:
        """Whether it shows a true moment before the end, perhaps with a grain in the air."""
        return self._grains_out_of_turn in (0, 1) or self.shows_only_the_lost_grain

    @cached_property
    def _grains_out_of_turn(self) -> int | None:
        """How many are drawn that should not rest yet, when the first missing one falls."""
        if self.rock_faults or not self.first_missing:
            return None
        return len(self.picture.sand - self.truth.pile_before(self.first_missing.columns))

    @cached_property
    def place(self) -> Place:
        puzzle, fall = self.truth.puzzle, self.first_missing or self.truth.lost
        if self.first_missing:
            tile = self.first_missing.end
        else:
            the_floor = Point(puzzle.source.x, puzzle.bottom)
            tile = self.sand_in_the_way or next(iter(self.extra_sand), the_floor)
        moves = tile.y - fall.top if fall and fall.passes(tile) else 0
        tile = next(iter(self.missing_rock or self.extra_rock), tile)
        extra, missing = self.extra_rock | self.extra_sand, self.missing_rock | self.missing_sand
        return Place(tile, fall, moves, self.truth.pile, extra, missing)

    def claims(self, truths: Truths) -> list[Claim]:
        picture, claims = self.picture, []
        counts = range(self.grains, self.grains + len(picture.source) + 1)  # `+` may hide a grain.
        for truth in truths:
            is_true_sand = picture.fit.likeness == 1 and not picture.sand - truth.pile
            # Were the whole of the true pile claimed, any mistake without an effect would fit.
            wrong = [count for count in counts if not (is_true_sand and count == truth.total)]
            claims += [Claim(truth.puzzle, count, self._is_printed_by) for count in wrong]
        return claims

    def shows_the_rock_of(self, run: FaultyRun) -> bool:
        picture = self.picture
        rock = Bitmap.of_runs(run.cave.rows)
        missing = (rock & picture.window) - picture.rock
        extra = picture.rock - rock - picture.fit.border
        return not (missing or extra)

    def _is_printed_by(self, run: FaultyRun) -> bool:
        shown = self.picture.sand | self.picture.source
        return self.shows_the_rock_of(run) and all(tile in shown for tile in run.rests())
