"""Lining a picture up with the cave by its rock, which may itself be partly wrong."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sandtui.check.picture import ROCK, SOURCE, Picture, several_pictures
from sandtui.core.cave import Cave
from sandtui.core.errors import InputError
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle
from sandtui.core.runs import clipped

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
    ranked: dict[tuple[float, bool], list[Placement]] = {}
    tried = []
    for picture in readings:
        by_source = _by_source(picture, puzzle.source)
        for corner in dict.fromkeys([*by_source, *_by_votes(picture, puzzle.cave)]):
            tried.append(placement := place(picture, corner, puzzle.cave))
            if placement.is_plausible and (placement.shared or corner in by_source):
                ranked.setdefault((placement.likeness, corner in by_source), []).append(placement)
    if ranked:
        return ranked[max(ranked)]
    if _repeats(tried, puzzle.cave):
        raise several_pictures(name, "the cave's rock is in it more than once")
    if not tried:
        raise cannot_line_up(name, "it shows neither rock nor the source")
    raise cannot_line_up(name, "its rock is not this scan's. Is it of another cave?")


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
    # A floor is the picture's lowest rock, in one long run, where the cave has little or none.
    floor = None
    if rock:
        y = max(rock)
        if extra[y] > max(shared[y], 2) and len(_ROCK_RUN.findall(rock[y])) == 1:
            floor, extra[y] = y, 0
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


def _repeats(placements: list[Placement], cave: Cave) -> bool:
    """Whether the picture shows the whole of the rock in two places, one under the other."""
    tops = [p.corner.y for p in placements if p.shared and not p.missing and p.extra >= p.shared]
    return bool(tops) and max(tops) - min(tops) >= cave.box.height
