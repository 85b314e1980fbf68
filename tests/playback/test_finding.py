"""Where the debugger opens for what a check found."""

import pytest

import sandtui
from sandtui.check.compare import compare
from sandtui.cli.findings import of_wrong_sand
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.playback.finding import Finding, Findings
from sandtui.playback.playhead import Position
from tests.caves import EXAMPLE
from tests.playback.states import framed


def finding_in(output):
    (wrong,) = compare(sandtui.load(EXAMPLE), sandtui.Rules(), 1, output).faults
    return of_wrong_sand(wrong, suspects=[])


def test_a_wrong_turn_opens_on_its_grain_at_that_move():
    assert finding_in("500,8\n501,8").opening.grain == Position(1, 7)


@pytest.mark.parametrize(("grains", "moment"), [(24, None), (23, 23), (5, 5)])
def test_wrong_rock_opens_on_its_tile_and_on_the_first_grain_that_is_missing(cli, grains, moment):
    picture = cli(EXAMPLE, "--show", "--at", grains).out.splitlines()
    picture[4] = picture[4][:-1] + "."
    grain, tiles = finding_in("\n".join(picture)).opening
    assert tiles.holds(sandtui.Point(503, 4))
    assert (grain.grains if grain else None) == moment


def test_a_finding_is_visited_once_and_that_opens_its_panel(example):
    one, two = (Finding(Puzzle.of(example, part), "It crashed.") for part in (1, 2))
    findings = Findings()
    findings.add([one, two])
    assert findings.visit(one.puzzle) is one
    findings.toggle(one.puzzle)
    assert findings.visit(one.puzzle) is None
    assert findings.is_hidden(one.puzzle)
    findings.visit(two.puzzle)
    assert findings.shown(two.puzzle) is two


def test_there_is_no_finding_to_bring_back_without_a_check(example):
    with pytest.raises(InputError, match="No check has found anything"):
        Findings().toggle(Puzzle.of(example))


def test_a_crash_opens_at_the_end_of_the_pour_and_offers_its_cave_to_save():
    state = framed()
    state.debug([Finding(state.playback.timeline.puzzle, "It crashes.", is_cave_unsaved=True)])
    assert state.playback.is_finished
    assert state.has_a_scan_to_save
