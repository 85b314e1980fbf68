"""The rules of the pour, and the puzzle that they make of a cave."""

from enum import Enum
from typing import NamedTuple

from sandtui.core import limits
from sandtui.core.cave import Cave
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.text import quote

PARTS = (1, 2)


class Move(Enum):
    """One row down, and this many columns to the right."""

    DOWN = 0
    LEFT = -1
    RIGHT = 1

    def __str__(self) -> str:
        return "down" if self is Move.DOWN else f"down-{self.name.lower()}"

    def after(self, tile: Point) -> Point:
        return Point(tile.x + self.value, tile.y + 1)


_MOVES = {move.name.lower(): move for move in Move}


class Rules(NamedTuple):
    """What may be varied. The defaults are the puzzle's own."""

    source: tuple[int, int] = (500, 0)
    """Where sand enters."""
    order: tuple[str, ...] = ("down", "left", "right")
    """The three moves, best first."""
    floor: int = 2
    """How many rows below the lowest rock part 2's floor lies."""


def changes(rules: Rules) -> dict[str, str]:
    """The rules that are not the puzzle's own, each spelled as its option takes it."""
    source, order, floor = rules
    spelled = {"source": str(Point(*source)), "order": ",".join(order), "floor": str(floor)}
    usual = Rules()
    changed = [name for name in spelled if getattr(rules, name) != getattr(usual, name)]
    return {name: spelled[name] for name in changed}


class Puzzle(NamedTuple):
    """One part under one set of rules: all that pouring and counting need to know."""

    cave: Cave
    source: Point
    moves: tuple[Move, ...]
    bottom: int
    """The first row in which no sand can lie: the floor, or else the top of the abyss."""
    has_floor: bool
    floor_gap: int
    """The rows from the lowest rock to part 2's floor."""

    @classmethod
    def of(cls, cave: Cave, part: int = 1, rules: Rules = Rules()) -> "Puzzle":
        """The puzzle for a cave. Raises `InputError` if the part or the rules make no sense."""
        if not isinstance(cave, Cave):
            raise TypeError(
                f"expected a Cave, not {type(cave).__name__}: "
                "use sandtui.load(path) for a file, or sandtui.parse(text) for a scan's text"
            )
        if part not in PARTS:
            raise InputError(f"the part must be 1 or 2, not {quote(repr(part))}")
        source = _source(rules.source)
        moves = _moves(rules.order)
        gap = _gap(rules.floor)
        lowest = cave.box.bottom if cave.segments else source.y
        part_one = cls(cave, source, moves, bottom=lowest + 1, has_floor=False, floor_gap=gap)
        return part_one.as_part(part)

    def as_part(self, part: int) -> "Puzzle":
        """The puzzle of a part, with this cave and these rules.

        Raises `InputError` if that is too deep, or if its floor is not below the source.
        """
        rock_to_bottom = self.floor_gap if self.has_floor else 1
        lowest = self.bottom - rock_to_bottom
        if part != 2:
            self._refuse_if_too_deep(part, lowest, "lowest rock")
            return self._replace(bottom=lowest + 1, has_floor=False)
        y = lowest + self.floor_gap
        if self.source.y >= y:
            raise InputError(f"the source, {self.source}, lies at or below part 2's floor at y={y}")
        self._refuse_if_too_deep(part, y, "floor")
        return self._replace(bottom=y, has_floor=True)

    def _refuse_if_too_deep(self, part: int, y: int, end: str) -> None:
        if y - self.source.y > limits.DEPTH:
            limit = f"the limit of {limits.DEPTH:,} rows from source to {end}"
            raise InputError(f"part {part} is deeper than {limit}")

    def is_floor(self, y: int) -> bool:
        return self.has_floor and y == self.bottom

    @property
    def part(self) -> int:
        return 2 if self.has_floor else 1


def _source(source: object) -> Point:
    match source:
        case (int(x), int(y)) if max(abs(x), abs(y)) <= limits.COORDINATE:
            return Point(x, y)
        case (int(), int()):
            raise InputError(f"in the source, {limits.PAST_COORDINATE}")
    raise InputError(f"the source must be two whole numbers, not {quote(repr(source))}")


def _moves(order: object) -> tuple[Move, ...]:
    match order:
        case (str(a), str(b), str(c)) if {a, b, c} == _MOVES.keys():
            return _MOVES[a], _MOVES[b], _MOVES[c]
    given = ",".join(map(str, order)) if isinstance(order, tuple | list) else repr(order)
    raise InputError(f"the order must name down, left and right once each, not {quote(given)}")


def _gap(rows: object) -> int:
    if isinstance(rows, int) and rows >= 1:
        return rows
    raise InputError(
        f"the floor must lie at least 1 whole row below the lowest rock, not {quote(repr(rows))}"
    )
