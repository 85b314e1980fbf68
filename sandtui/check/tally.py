"""The rock and the sand that a picture gets wrong, counted and put into words."""

from collections.abc import Iterator

from sandtui.check.align import Placement
from sandtui.check.finding import Difference
from sandtui.check.picture import AIR, ROCK, SAND, SOURCE
from sandtui.core.geometry import Point
from sandtui.core.text import counted
from sandtui.core.timeline import EMPTY, SOLID, Timeline

_MOST_MARKS = 1000  # Of each kind. More would slow the debugger and tell the user nothing new.


class _Tiles:
    """How many tiles are wrong in one way, and the first few of them."""

    def __init__(self) -> None:
        self.count = 0
        self.some: list[Point] = []

    def add(self, tile: Point) -> None:
        self.count += 1
        if self.count <= _MOST_MARKS:
            self.some.append(tile)


class Tally:
    """A placed picture held against the end of a pour, tile by tile."""

    def __init__(self, timeline: Timeline, placement: Placement) -> None:
        self.timeline, self.placement = timeline, placement
        self.missing_rock, self.extra_rock = _Tiles(), _Tiles()
        self.missing_sand, self.extra_sand = _Tiles(), _Tiles()
        self.first_missing = timeline.total + 1
        self.covered = 0
        timeline.record(timeline.total)
        for y, row in enumerate(placement.picture, start=placement.corner.y):
            self._tally_row(y, row)

    def _tally_row(self, y: int, row: str) -> None:
        puzzle, left = self.timeline.puzzle, self.placement.corner.x
        numbers = self.timeline.row(y, left, left + len(row) - 1)
        if puzzle.has_floor and y == puzzle.bottom:  # Drawing the floor is optional.
            numbers, row = [EMPTY] * len(row), row.replace(ROCK, AIR)
        right = "".join([ROCK if n == SOLID else AIR if n == EMPTY else SAND for n in numbers])
        self.covered += right.count(SAND)
        if row == right:
            return
        for index, (drawn, real) in enumerate(zip(row, right, strict=True)):
            if drawn in (real, SOURCE):  # The source's mark may hide a grain.
                continue
            tile = Point(left + index, y)
            if real == ROCK:
                self.missing_rock.add(tile)
            elif drawn == ROCK and y != self.placement.floor:
                self.extra_rock.add(tile)
            elif drawn == SAND:
                self.extra_sand.add(tile)
            elif real == SAND:
                self.missing_sand.add(tile)
                self.first_missing = min(self.first_missing, numbers[index])

    @property
    def floor_is_misplaced(self) -> bool:
        puzzle = self.timeline.puzzle
        return puzzle.has_floor and self.placement.floor not in (None, puzzle.bottom)

    @property
    def faults(self) -> int:
        kinds = self.missing_rock, self.extra_rock, self.missing_sand, self.extra_sand
        return sum(tiles.count for tiles in kinds) + self.floor_is_misplaced

    def rock_report(self) -> Iterator[str]:
        puzzle = self.timeline.puzzle
        if count := self.missing_rock.count:
            tile = self.missing_rock.some[0]
            line, start, end = puzzle.cave.drawn_by(tile)
            yield f"Missing rock: {counted(count, 'tile')}, first at {tile}."
            yield f"Scan line {line} draws it, with {start} -> {end}."
        if count := self.extra_rock.count:
            x, y = tile = self.extra_rock.some[0]
            beside = Point(x - 1, y), Point(x + 1, y), Point(x, y - 1), Point(x, y + 1)
            rock = next(filter(puzzle.cave.has_rock, beside), None)
            whose = (
                f"It adjoins the rock of scan line {puzzle.cave.drawn_by(rock)[0]}"
                if rock
                else "No scan line draws it"
            )
            yield f"Extra rock: {counted(count, 'tile')}, first at {tile}. {whose}."
        if self.floor_is_misplaced:
            yield f"The floor is drawn at y={self.placement.floor}. It lies at y={puzzle.bottom}."

    def sand_report(self) -> Iterator[str]:
        timeline, grain = self.timeline, self.first_missing
        if self.missing_sand.count == 1:
            yield f"Missing sand: only grain {grain}, at {timeline.rest(grain)}."
        elif count := self.missing_sand.count:
            which = "all from" if count == timeline.total - grain + 1 else "the earliest being"
            yield f"Missing sand: {count} grains, {which} grain {grain}, at {timeline.rest(grain)}."
        if count := self.extra_sand.count:
            lost, tile = timeline.lost, self._first_extra_sand()
            why = (
                f"which grain {lost.grain} passes on its way to the abyss"
                if lost and lost.passes(tile)
                else "where no grain rests"
            )
            yield f"Extra sand: {counted(count, 'tile')}, first at {tile}, {why}."

    def coverage(self) -> str:
        total = self.timeline.total
        if self.covered == total:
            return f"It covers the whole pile of {counted(total, 'grain')}."
        share = f"{self.covered} of the pile's {total} grains ({100 * self.covered // total}%)"
        return f"It covers {share}. Sand outside it was not checked."

    def difference(self) -> Difference:
        timeline, grain = self.timeline, self.first_missing
        fall = timeline.fall(grain)
        rock = [*self.missing_rock.some, *self.extra_rock.some]
        missing = [*self.missing_rock.some, *self.missing_sand.some]
        if self.missing_sand.count:
            tile = timeline.rest(grain)
            missing.append(tile)
        elif self.extra_sand.count:
            tile = self._first_extra_sand()
        else:
            tile = Point(timeline.puzzle.source.x, timeline.puzzle.bottom)
        moves = tile.y - fall.top if fall and fall.passes(tile) else 0
        extra = [*self.extra_rock.some, *self.extra_sand.some]
        return Difference(rock[0] if rock else tile, grain, moves, timeline.total, extra, missing)

    def _first_extra_sand(self) -> Point:
        """The lowest on the lost grain's way, as the first to be filled, or else the topmost."""
        lost, tiles = self.timeline.lost, self.extra_sand.some
        return next((tile for tile in reversed(tiles) if lost and lost.passes(tile)), tiles[0])
