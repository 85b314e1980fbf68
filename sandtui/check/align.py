"""Lining a picture up with the cave by its rock, which may itself be partly wrong."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from math import inf
from typing import NamedTuple

from sandtui.check.picture import ROCK, SAND, SOURCE, Picture, several_pictures
from sandtui.core.cave import Cave
from sandtui.core.errors import InputError
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle
from sandtui.core.runs import clipped
from sandtui.core.scan import EXAMPLE, parse

_ROCK_RUN = re.compile(f"{ROCK}+")
_VOTES = 200_000  # Enough for every pairing of runs in a real cave, and a bound for a vast one.
_SHORTLIST = 40
_GOOD_LIKENESS = 0.6


class Placement(NamedTuple):
    """A picture laid over the cave, and how well the rock of the two agrees."""

    picture: Picture
    corner: Point
    """The tile under the picture's first character."""
    floor: int | None
    """The y of the floor, if the picture draws one. It counts in none of the figures below."""
    shared: int
    extra: int
    missing: int

    @property
    def likeness(self) -> float:
        rock = self.shared + self.extra + self.missing
        return self.shared / rock if rock else 1

    @property
    def is_plausible(self) -> bool:
        # Faulty solvers often draw too little rock, but they hardly invent any.
        return not self.extra or self.likeness >= _GOOD_LIKENESS


def line_up(puzzle: Puzzle, readings: list[Picture], name: str) -> list[Placement]:
    """The best placements. There are several only if rock and source cannot decide between them."""
    tried, ranked = [], dict[tuple[float, bool, int], list[Placement]]()
    for picture in readings:
        by_source = _by_source(picture, puzzle.source)
        for corner in dict.fromkeys([*by_source, *_by_votes(picture, puzzle.cave)]):
            tried.append(placement := place(picture, corner, puzzle.cave))
            if placement.is_plausible and (placement.shared or corner in by_source):
                rank = placement.likeness, corner in by_source, placement.shared
                ranked.setdefault(rank, []).append(placement)
    best = ranked[max(ranked)] if ranked else []
    if best and best[0].likeness == 1:
        return best
    # Before an imperfect fit is taken for wrong rock, rule out the other things that look like it.
    if (
        len(tops := _whole_fits(tried, puzzle.cave)) > 1
        and max(tops) - min(tops) >= puzzle.cave.box.height
    ):
        raise several_pictures(name, "the cave's rock is in it more than once")
    if any(map(_shows_the_example, readings)):
        raise cannot_line_up(
            name, "it shows the puzzle's example. Is the solver reading this scan?"
        )
    if not tried:
        raise cannot_line_up(name, "it shows neither rock nor the source")
    if not best:
        raise cannot_line_up(
            name, "its # tiles are not this scan's rock. Are they sand, or another cave?"
        )
    return best


def cannot_line_up(name: str, reason: str) -> InputError:
    return InputError(f"{name}: the picture cannot be lined up with the cave: {reason}")


def place(picture: Picture, corner: Point, cave: Cave) -> Placement:
    shared, missing = Counter[int](), 0
    for y, row in enumerate(picture, start=corner.y):
        for first, last in clipped(cave.rows.get(y, ()), corner.x, corner.x + len(row) - 1):
            drawn = row.count(ROCK, first - corner.x, last - corner.x + 1)
            shared[y] += drawn
            missing += last - first + 1 - drawn
    rock = {y: row for y, row in enumerate(picture, start=corner.y) if ROCK in row}
    extra = {y: row.count(ROCK) - shared[y] for y, row in rock.items()}
    # A floor is one long run, under all the sand, where the cave has little rock or none.
    lowest_sand = max((y for y, row in enumerate(picture, corner.y) if SAND in row), default=-inf)
    floor = max((y for y in rock if y > lowest_sand), key=extra.__getitem__, default=None)
    if (
        floor is not None
        and ROCK * max(2 * shared[floor] + 1, min(len(rock[floor]), 3)) in rock[floor]
    ):
        del extra[floor]
    else:
        floor = None
    return Placement(picture, corner, floor, shared.total(), sum(extra.values()), missing)


def _by_source(picture: Picture, source: Point) -> list[Point]:
    marks = ((row.index(SOURCE), y) for y, row in enumerate(picture) if SOURCE in row)
    return [Point(source.x - x, source.y - y) for x, y in marks]


def _by_votes(picture: Picture, cave: Cave) -> list[Point]:
    """Each pair of a pictured run and a real one votes for the corners that join their ends."""

    def pictured() -> Iterator[tuple[int, int, int]]:
        for y, row in enumerate(picture):
            yield from ((run.start(), run.end() - 1, y) for run in _ROCK_RUN.finditer(row))

    real = [(first, last, y) for y, row in cave.rows.items() for first, last in row]
    voters = max(_VOTES // len(real), 2)
    votes = Counter[tuple[int, int]]()
    for start, end, row in islice(pictured(), 0, None, sum(1 for _ in pictured()) // voters + 1):
        votes.update([(first - start, y - row) for first, _, y in real])
        votes.update([(last - end, y - row) for _, last, y in real])
    return [Point(*corner) for corner, _ in votes.most_common(_SHORTLIST)]


def _whole_fits(placements: Iterable[Placement], cave: Cave) -> list[int]:
    """The top row of each placement that shows all of the cave's rock."""
    return [placement.corner.y for placement in placements if placement.shared == cave.tiles]


def _shows_the_example(picture: Picture) -> bool:
    example = parse(EXAMPLE)
    placements = (place(picture, corner, example) for corner in _by_votes(picture, example)[:1])
    return any(p.shared == example.tiles and not p.extra for p in placements)
