"""Holding one picture against the end of a pour, tile by tile."""

from functools import cached_property
from itertools import islice

from sandtui.check.compare.reading.pictures import PrintedPicture
from sandtui.check.compare.truth import FaultPlace, Truth
from sandtui.check.diagnose import Claim
from sandtui.check.mistakes.faulty_run import FaultyRun
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.timeline import Fall

_HOLES_TO_TRY = 100


class PictureDiff:
    """A picture held against the end of one part. It owns the rock and the sand that differ."""

    floor_y: int | None
    """The row in which the picture has a floor, if it has one."""
    covered: int
    """How many grains of the true pile lie within the picture."""
    faults: int
    """How many tiles differ. A misplaced floor counts as one."""

    def __init__(self, picture: PrintedPicture, truth: Truth) -> None:
        """A picture may be only a piece of the cave, so sand outside it is not missed."""
        self.picture = picture
        self.truth = truth
        self.lines = picture.lines
        self.grains = len(picture.sand)

        puzzle = truth.puzzle
        floor = picture.fit.floor
        # Part 1 has no floor, so there a row of rock among the rest is just wrong.
        if not puzzle.has_floor and min(floor.rows, default=0) < puzzle.bottom:
            floor = Bitmap()
        self.floor_y = min(floor.rows, default=None)
        self.is_floor_misplaced = puzzle.has_floor and self.floor_y not in (None, puzzle.bottom)
        self.missing_rock = (truth.rock & picture.window) - picture.rock
        self.extra_rock = picture.rock - truth.rock - floor
        self.rock_faults = len(self.missing_rock) + len(self.extra_rock)
        if self.is_floor_misplaced:
            self.rock_faults += 1

        in_view = truth.pile & picture.window
        self.covered = len(in_view) + len(truth.pile & picture.source)
        self.missing_sand = in_view - picture.sand - self.extra_rock
        self.extra_sand = picture.sand - truth.pile - truth.rock
        self.faults = self.rock_faults + len(self.missing_sand) + len(self.extra_sand)

    @property
    def unseen(self) -> int:
        """How many grains of the true pile lie outside the picture."""
        return self.truth.total - self.covered

    @cached_property
    def first_missing(self) -> Fall | None:
        """The fall of the earliest grain that the picture lacks."""
        return self.truth.first_to_fill(self.missing_sand) if self.missing_sand else None

    @property
    def sand_in_the_way(self) -> Point | None:
        """The lowest extra sand on the lost grain's way, which was the first of it to rest."""
        lost = self.truth.lost
        if lost is None:
            return None
        upwards = (lost.tile(moves) for moves in reversed(range(lost.moves + 1)))
        return next((tile for tile in upwards if tile in self.extra_sand), None)

    @property
    def shows_only_the_lost_grain(self) -> bool:
        """Whether its one fault is the lost grain, drawn about where solvers give that up."""
        lost = self.truth.lost
        has_only_an_extra_grain = self.faults == 1 and len(self.extra_sand) == 1
        if lost is None or not has_only_an_extra_grain:
            return False
        (tile,) = self.extra_sand
        has_reached_the_lowest_rock = tile.y >= self.truth.puzzle.bottom - 1
        is_on_its_way = lost.passes(tile) or tile.y > lost.end.y
        return has_reached_the_lowest_rock and is_on_its_way

    @property
    def differs_in_its_last_grain(self) -> bool:
        """Whether it only lacks that grain, or has the lost one too."""
        if self.faults == 1 and self.first_missing:
            return self.first_missing.grain == self.truth.total
        return self.shows_only_the_lost_grain

    @property
    def may_be_a_frame(self) -> bool:
        """Whether it shows a true moment of the pour, perhaps with a grain in the air."""
        if self.first_missing is None:  # Only the lost grain can still be falling.
            is_on_its_way = self.faults == 1 and self.sand_in_the_way is not None
            return is_on_its_way or self.shows_only_the_lost_grain
        out_of_turn = self.picture.sand - self.truth.pile_before(self.first_missing.columns)
        if self.rock_faults or len(out_of_turn) > 1:
            return False
        return all(self.first_missing.passes(tile) for tile in out_of_turn)

    @cached_property
    def place(self) -> FaultPlace:
        """Where to look: at wrong rock if there is any, since wrong sand follows from it."""
        fall = self.first_missing or self.truth.lost
        sand_tile = self._first_wrong_sand()
        moves = sand_tile.y - fall.top if fall and fall.passes(sand_tile) else 0
        wrong_rock = self.missing_rock or self.extra_rock
        return FaultPlace(
            tile=next(iter(wrong_rock), sand_tile),
            fall=fall,
            moves=moves,
            sand=self.truth.pile,
            extra=self.extra_rock | self.extra_sand,
            missing=self.missing_rock | self.missing_sand,
        )

    def _first_wrong_sand(self) -> Point:
        """A tile of missing sand, or else of extra sand, or else the floor under the source."""
        if self.first_missing:
            return self.first_missing.end
        puzzle = self.truth.puzzle
        the_floor = Point(puzzle.source.x, puzzle.bottom)
        return self.sand_in_the_way or next(iter(self.extra_sand), the_floor)

    def claims(self) -> list[Claim]:
        """What a known mistake would have to give, to print this picture."""
        if self.is_floor_misplaced and self.faults == 1:  # Any mistake without an effect would fit.
            return []
        counts = [self.grains]
        if self.picture.source:
            counts.append(self.grains + 1)  # The source's mark may hide a grain.
        return [Claim(self.truth.puzzle, count, self._is_printed_by) for count in counts]

    def _is_printed_by(self, run: FaultyRun) -> bool:
        picture = self.picture
        rock = Bitmap.of_spans(run.cave.rows)
        missing_rock = (rock & picture.window) - picture.rock
        extra_rock = picture.rock - rock - picture.fit.floor
        if missing_rock or extra_rock or self._has_a_hole_that_is_filled_by(run):
            return False
        shown = picture.sand | picture.source
        return all(tile in shown for tile in run.rests())

    def _has_a_hole_that_is_filled_by(self, run: FaultyRun) -> bool:
        """A quick way to rule most runs out, since a set is faster to search than a bitmap."""
        some_holes = set(islice(self.missing_sand - self.picture.source, _HOLES_TO_TRY))
        return bool(some_holes) and not some_holes.isdisjoint(run.rests())
