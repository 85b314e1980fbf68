"""Lining a picture up with the cave by its rock, which may itself be partly wrong."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from sandtui.check.picture import ROCK, SAND, SOURCE, Picture, several_pictures
from sandtui.core.cave import Cave
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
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
    if _is_shown_twice(puzzle.cave, tried):
        raise several_pictures(name, "the cave's rock is in it more than once")
    if any(map(_shows_the_example, readings)):
        reason = "it shows the puzzle's example. Is the solver reading this scan?"
    elif best:
        return best
    elif tried:
        reason = "its # tiles are not this scan's rock. Are they sand, or another cave?"
    else:
        reason = "it shows neither rock nor the source"
    raise cannot_line_up(name, reason)


def cannot_line_up(name: str, reason: str) -> InputError:
    return InputError(f"{name}: the picture cannot be lined up with the cave: {reason}")


def place(picture: Picture, corner: Point, cave: Cave) -> Placement:
    shared, missing = Counter[int](), 0
    for y, row in enumerate(picture, start=corner.y):
        for first, last in clipped(cave.rows.get(y, ()), corner.x, corner.x + len(row) - 1):
            drawn = row.count(ROCK, first - corner.x, last - corner.x + 1)
            shared[y] += drawn
            missing += last - first + 1 - drawn
    rows = dict(enumerate(picture, start=corner.y))
    extra = {y: row.count(ROCK) - shared[y] for y, row in rows.items()}
    floor = _floor(rows, shared, extra)
    invented = sum(tiles for y, tiles in extra.items() if y != floor)
    return Placement(picture, corner, floor, shared.total(), invented, missing)


def _floor(rows: dict[int, str], shared: Counter[int], extra: dict[int, int]) -> int | None:
    """A floor is one long run, under all the sand, where the cave has little rock or none."""
    under_sand = takewhile(lambda y: SAND not in rows[y], reversed(rows))
    y = max(under_sand, key=extra.__getitem__, default=None)
    if y is None:
        return None
    shortest = max(2 * shared[y] + 1, min(len(rows[y]), 3))
    return y if ROCK * shortest in rows[y] else None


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


def _is_shown_twice(cave: Cave, placements: list[Placement]) -> bool:
    tops = [placement.corner.y for placement in placements if placement.shared == cave.tiles]
    return bool(tops) and max(tops) - min(tops) >= cave.box.height


def _shows_the_example(picture: Picture) -> bool:
    example = parse(EXAMPLE)
    placements = (place(picture, corner, example) for corner in _by_votes(picture, example)[:1])
    return any(p.shared == example.tiles and not p.extra for p in placements)
