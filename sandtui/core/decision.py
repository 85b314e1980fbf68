"""Why a grain did what it did, read off its recorded fall so that it cannot disagree with it."""

from enum import Enum, auto
from typing import NamedTuple

from sandtui.core.geometry import Point
from sandtui.core.rules import Move
from sandtui.core.timeline import Fall, Material, Timeline


class Outcome(Enum):
    MOVES = auto()
    RESTS = auto()
    BLOCKS_SOURCE = auto()
    LOST = auto()


class Candidate(NamedTuple):
    """A tile that a grain could move to. Its material is None if the grain did not try it."""

    move: Move
    tile: Point
    material: Material | None

    @property
    def taken(self) -> bool:
        return self.material is Material.FREE


class Decision(NamedTuple):
    """What a grain finds, and does, after so many moves."""

    grain: int
    moves: int
    tile: Point
    candidates: tuple[Candidate, ...]
    outcome: Outcome

    @property
    def taken(self) -> Candidate:
        """The candidate that a moving grain takes."""
        return next(candidate for candidate in self.candidates if candidate.taken)


def decide(timeline: Timeline, fall: Fall, moves: int) -> Decision:
    """The decision that a falling grain makes after so many moves."""
    tile = fall.tile(moves)
    outcome = _outcome(timeline, fall, moves)
    candidates = []
    is_looking = outcome is not Outcome.LOST  # A lost grain tries no more tiles.
    for move in timeline.puzzle.moves:
        target = move.after(tile)
        material = timeline.material(target, moment=fall.grain - 1) if is_looking else None
        candidates.append(Candidate(move, target, material))
        if fall.passes(target):
            is_looking = False
    return Decision(fall.grain, moves, tile, tuple(candidates), outcome)


def _outcome(timeline: Timeline, fall: Fall, moves: int) -> Outcome:
    if moves < fall.moves:
        return Outcome.MOVES
    if fall.grain > timeline.total:
        return Outcome.LOST
    return Outcome.RESTS if moves else Outcome.BLOCKS_SOURCE
