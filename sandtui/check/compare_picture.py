"""Finding the rock and the sand that a picture gets wrong."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sandtui.check.align import Placement, cannot_line_up, line_up, place
from sandtui.check.case import Attempt
from sandtui.check.finding import Difference, Finding, Suspect
from sandtui.check.mistakes import suspects
from sandtui.check.picture import AIR, ROCK, SAND, SOURCE, Picture
from sandtui.core.errors import InputError
from sandtui.core.geometry import Point
from sandtui.core.numbers import counted
from sandtui.core.rules import Puzzle
from sandtui.core.timeline import EMPTY, SOLID, Timeline

_MOST_MARKS = 1000  # Of each kind. More would slow the debugger and tell the user nothing new.
_MOST_TO_WEIGH = 2_000_000  # Tiles to tally in the hope that sand settles what rock could not.
_AMBIGUOUS = "it fits in several places. Print more of the cave's rock."


def compare_picture(puzzles: Sequence[Puzzle], readings: list[Picture], name: str) -> Finding:
    placements = line_up(puzzles[0], readings, name)
    if sum(len(row) for p in placements for row in p.picture) > _MOST_TO_WEIGH and len(
        placements
    ) > len(readings):
        raise cannot_line_up(name, _AMBIGUOUS)
    if all(placement.floor is not None for placement in placements):
        puzzles = puzzles[-1:]
    # Many solvers never draw the floor, so without one the part is whichever fits better.
    timelines = [Timeline(puzzles[0])]
    with suppress(InputError):  # Part 2 alone may be past the limit for pouring.
        timelines += map(Timeline, puzzles[1:])
    tallies = [_Tally(timeline, placement) for timeline in timelines for placement in placements]
    best = min(tallies, key=lambda tally: tally.faults)
    rivals = (t.placement for t in tallies if t.faults == best.faults)
    if any(p.picture is best.placement.picture and p != best.placement for p in rivals):
        raise cannot_line_up(name, _AMBIGUOUS)

    is_cropped = best.covered < best.timeline.total
    verdict = "differs" if best.faults else "matches" + ", as far as it goes" * is_cropped
    heading = f"Part {best.timeline.puzzle.part}: the picture {verdict}."
    lines = [heading, *best.rock_report(), *best.sand_report(), best.coverage()]
    if best.faults:
        return Finding(best.timeline, lines, best.difference(), _suspects(puzzles, best.placement))
    # A grid that is too small prints just like a true crop of the pile.
    return Finding(
        best.timeline,
        lines,
        None,
        _suspects(puzzles, best.placement, whole=True) if is_cropped else (),
    )


class _Tiles:
    """How many tiles are wrong in one way, and the first few of them."""

    def __init__(self) -> None:
        self.count = 0
        self.some: list[Point] = []

    def add(self, tile: Point) -> None:
        self.count += 1
        if self.count <= _MOST_MARKS:
            self.some.append(tile)


class _Tally:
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
            lost = timeline.fall(timeline.total + 1)
            tile = self._first_extra_sand()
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
        lost, tiles = self.timeline.fall(self.timeline.total + 1), self.extra_sand.some
        return next((tile for tile in reversed(tiles) if lost and lost.passes(tile)), tiles[0])


def _suspects(
    puzzles: Sequence[Puzzle], placement: Placement, whole: bool = False
) -> list[Suspect]:
    """The mistakes that would print this picture; with `whole`, as all of their sand."""
    picture, corner = placement.picture, placement.corner
    sand = sum(row.count(SAND) for row in picture)
    may_hide_a_grain = any(SOURCE in row for row in picture)
    counts = range(sand, sand + 1 + may_hide_a_grain)

    def drawn_at(tile: Point) -> str:
        x, y = tile.x - corner.x, tile.y - corner.y
        return picture[y][x] if 0 <= y < len(picture) and 0 <= x < len(picture[y]) else ""

    def fits(attempt: Attempt) -> bool:
        if attempt.grains < sand or (whole and attempt.grains not in counts):
            return False
        if place(picture, corner, attempt.cave).likeness < 1:
            return False
        seen = 0
        for drawn in map(drawn_at, attempt.rests()):
            if drawn in (ROCK, AIR):
                return False
            seen += drawn == SAND
        return seen == sand

    return suspects(puzzles, counts, fits)
