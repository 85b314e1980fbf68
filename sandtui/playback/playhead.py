"""A place in one part's timeline, and the ways of moving it."""

from collections.abc import Iterable
from typing import NamedTuple

from sandtui.core.decision import Decision, decide
from sandtui.core.geometry import Point
from sandtui.core.timeline import Fall, Timeline


class Position(NamedTuple):
    """So many grains rest, and the next has made so many moves."""

    grains: int
    moves: int = 0


class Playhead:
    """Owns one position in a timeline."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.end = Position(timeline.total)
        self.position = Position(0)
        self.has_finished = self.is_at_the_end
        """Whether it has ever been at the end."""
        self._left_at: Position | None = None
        """Where stepping by whole grains began, to come back to."""

    @property
    def is_at_the_end(self) -> bool:
        return self.position == self.end

    @property
    def fall(self) -> Fall | None:
        """The current grain's fall. There is none once the source is blocked."""
        return self.timeline.fall(self.position.grains + 1)

    @property
    def grain(self) -> Point | None:
        """Where the current grain is."""
        fall = self.fall
        return fall.tile(self.position.moves) if fall else None

    @property
    def decision(self) -> Decision | None:
        fall = self.fall
        return decide(self.timeline, fall, self.position.moves) if fall else None

    @property
    def steps(self) -> int:
        """How many positions the current moment has."""
        return self._steps(self.position.grains)

    @property
    def has_moves_left(self) -> bool:
        """Whether the current grain has yet to come to rest, or to be lost."""
        return self.position.moves < self.steps - 1

    @property
    def has_the_whole_pile(self) -> bool:
        """Whether every grain that comes to rest has done so. The lost one may be anywhere."""
        return self.position.grains == self.timeline.total

    @property
    def landed(self) -> int:
        """How many grains have reached the tile where they rest. The current one may have."""
        if self.has_the_whole_pile or self.has_moves_left:
            return self.position.grains
        return self.position.grains + 1

    def go(self, position: Position) -> None:
        """Go to a position, or to the nearest that there is."""
        grains = self.timeline.moment(max(position.grains, 0))
        self.position = Position(grains, min(position.moves, self._steps(grains) - 1))
        self.has_finished |= self.is_at_the_end
        self._left_at = None

    def step_move(self, by: int) -> None:
        """Go one move forward (1) or back (-1), if need be into the neighbouring grain's fall."""
        grains = self.position.grains
        moves = self.position.moves + by
        if 0 <= moves < self._steps(grains):
            self.go(Position(grains, moves))
        elif 0 <= grains + by <= self.end.grains:
            self.go(Position(grains + by, 0 if by > 0 else self._steps(grains + by) - 1))

    def step_grain(self, by: int) -> None:
        """Go to the start of the next (1) or the previous (-1) grain's fall.

        A grain that was left in mid-fall is found there again, so that stepping can be undone.
        """
        grains = self.position.grains + by
        if grains <= self.end.grains:
            left_at = self._left_at or self.position
            self.go(left_at if left_at.grains == grains else Position(grains))
            self._left_at = left_at if grains >= 0 else None

    def run_to(self, target: Position | None, breakpoints: Iterable[Point]) -> bool:
        """Go on to a position, or with None to the end. Returns whether a breakpoint came first."""
        grains, moves = self.position
        last = target or Position(self.end.grains, self._steps(self.end.grains) - 1)
        stop = self.first_stop(breakpoints, Position(grains, moves + 1), last)
        self.go(stop or target or self.end)
        return stop is not None

    def first_stop(self, tiles: Iterable[Point], start: Position, end: Position) -> Position | None:
        """The first position, from start to end, at which a grain is on one of the tiles."""
        stops = []
        for tile in tiles:
            moves = tile.y - self.timeline.puzzle.source.y
            first = start.grains + 1
            last = end.grains + 1
            if moves < start.moves:  # The first grain is already past the tile's row.
                first += 1
            if moves > end.moves:  # The last has yet to reach it.
                last -= 1
            if grain := self.timeline.first_to_enter(tile, range(first, last + 1)):
                stops.append(Position(grain - 1, moves))
        return min(stops, default=None)

    def _steps(self, moment: int) -> int:
        """How many positions a moment has: one for each tile of its grain's fall."""
        fall = self.timeline.fall(moment + 1)
        return fall.moves + 1 if fall else 1
