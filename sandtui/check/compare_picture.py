"""Comparing a picture: which part it is of, how it differs, and which mistakes would print it."""

from collections.abc import Sequence
from contextlib import suppress

from sandtui.check.align import Placement, cannot_line_up, line_up, place
from sandtui.check.case import Attempt
from sandtui.check.finding import Finding, Suspect
from sandtui.check.mistakes import suspects
from sandtui.check.picture import AIR, ROCK, SAND, SOURCE, Picture
from sandtui.check.tally import Tally
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.core.timeline import Timeline

_MOST_TO_WEIGH = 2_000_000  # Tiles to tally in the hope that sand settles what rock could not.
_AMBIGUOUS = "it fits in several places. Print more of the cave's rock."


def compare_picture(puzzles: Sequence[Puzzle], readings: list[Picture], name: str) -> Finding:
    placements = line_up(puzzles[0], readings, name)
    if all(placement.floor is not None for placement in placements):
        puzzles = puzzles[-1:]
    tally = _best_tally(puzzles, placements, name)
    difference, found = None, []
    if tally.faults:
        verdict, difference = "differs", tally.difference()
        found = _suspects(puzzles, tally.placement)
    elif tally.covered < tally.timeline.total:
        verdict = "matches, as far as it goes"
        # A grid that is too small prints just like a true crop of the pile.
        found = _suspects(puzzles, tally.placement, whole=True)
    else:
        verdict = "matches"
    heading = f"Part {tally.timeline.puzzle.part}: the picture {verdict}."
    lines = [heading, *tally.rock_report(), *tally.sand_report(), tally.coverage()]
    return Finding(tally.timeline, lines, difference, found)


def _best_tally(puzzles: Sequence[Puzzle], placements: list[Placement], name: str) -> Tally:
    """Let the sand choose the part, if no floor has, and the place, if the rock could not."""
    tiles = sum(len(row) for placement in placements for row in placement.picture)
    if tiles > _MOST_TO_WEIGH and _has_rival(placements[0], placements):
        raise cannot_line_up(name, _AMBIGUOUS)
    timelines = [Timeline(puzzles[0])]
    with suppress(InputError):  # Part 2 alone may be past the limit for pouring.
        timelines += map(Timeline, puzzles[1:])
    tallies = [Tally(timeline, placement) for timeline in timelines for placement in placements]
    best = min(tallies, key=lambda tally: tally.faults)
    if _has_rival(best.placement, [t.placement for t in tallies if t.faults == best.faults]):
        raise cannot_line_up(name, _AMBIGUOUS)
    return best


def _has_rival(one: Placement, placements: list[Placement]) -> bool:
    """Whether the same reading of the picture is also placed somewhere else."""
    return any(other.picture is one.picture and other.corner != one.corner for other in placements)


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
