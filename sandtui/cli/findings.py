"""Turning the verdicts of `--compare` and `--test` into findings for the debugger."""

from collections.abc import Sequence
from itertools import chain

from sandtui.check.compare import report as sand_report
from sandtui.check.compare.assigning import Diff
from sandtui.check.diagnose import Suspect
from sandtui.check.trials import fair, fault_report
from sandtui.check.trials.trial import Origin
from sandtui.check.trials.verdicts import Caught
from sandtui.core.bitmap import Bitmap
from sandtui.core.cave import Cave
from sandtui.core.geometry import Box
from sandtui.core.rules import Puzzle
from sandtui.playback.finding import Differences, Finding, Opening
from sandtui.playback.playhead import Position

_ERROR_LINES = 2  # The last of them. The report has more.
_ROWS_OF_ROCK = 8  # So many fit in glyphs above the panel, in the smallest usual window.


def of_wrong_sand(wrong: Diff, suspects: Sequence[Suspect]) -> Finding:
    heading, *details = sand_report.of_sand(wrong)
    differences = _in_the_sand(wrong)
    return Finding(
        wrong.truth.puzzle,
        heading,
        details,
        mistakes=_named(suspects),
        differences=differences,
        opening=_opening_at(wrong, differences),
    )


def of_a_fault(caught: Caught, name: str) -> Finding:
    """`name` is FILE as the user typed it."""
    puzzle = Puzzle.of(caught.scan.cave, caught.failure.part)
    if caught.wrong_sand:
        about_the_sand = sand_report.of_sand(caught.wrong_sand)
        differences = _in_the_sand(caught.wrong_sand)
        opening = _opening_at(caught.wrong_sand, differences)
    else:
        about_the_sand = []
        differences = _in_the_rock(puzzle.cave, caught.suspects)
        first = next(chain(*differences), None)
        opening = Opening(tiles=Box.around([first]) if first else _rock_to_frame(puzzle.cave))
    details = [
        *fault_report.evidence(caught)[-_ERROR_LINES:],
        f"{fault_report.dependence(caught)}.",
        *about_the_sand,
    ]
    if caught.origin is not Origin.OWN:
        details.append(f"It {fault_report.on_own_cave(caught.own, name)}")
    return Finding(
        puzzle,
        heading=f"The solver {fault_report.accusation(caught, name)}",
        details=details,
        mistakes=_named(caught.suspects),
        differences=differences,
        opening=opening,
        is_cave_unsaved=caught.origin is not Origin.OWN,
    )


def _named(suspects: Sequence[Suspect]) -> list[str]:
    return [f"Consistent with: {suspect.name}." for suspect in suspects]


def _in_the_sand(wrong: Diff) -> Differences:
    place = wrong.place
    return Differences(place.extra, place.missing)


def _in_the_rock(cave: Cave, suspects: Sequence[Suspect]) -> Differences:
    """The rock that the likeliest mistake gets wrong, if any."""
    right = Bitmap.of_spans(cave.rows)
    drawn = Bitmap.of_spans(suspects[0].run.cave.rows) if suspects else right
    return Differences(extra=drawn - right, missing=right - drawn)


def _rock_to_frame(cave: Cave) -> Box | None:
    """As much of a small cave's rock as keeps it in glyphs. A large cave is shown whole."""
    box = cave.box
    if box.bottom > fair.SMALL:
        return None
    return box._replace(top=max(box.top, box.bottom - _ROWS_OF_ROCK + 1))


def _opening_at(wrong: Diff, differences: Differences) -> Opening:
    place = wrong.place
    # A trace's fault is two tiles, which may lie far apart: the right one and the solver's.
    lone_differences = (tiles for tiles in differences if len(tiles) == 1)
    tiles = [place.tile, *chain(*lone_differences)]
    fall = place.fall
    if fall and (fall.passes(place.tile) or fall.grain <= wrong.truth.total):
        grain = Position(fall.grain - 1, place.moves)
        return Opening(grain, Box.around([*tiles, fall.tile(place.moves)]))
    return Opening(None, Box.around(tiles))
