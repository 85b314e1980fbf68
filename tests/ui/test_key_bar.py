"""Which keys the bottom line offers, and where."""

import re
from random import Random

import pytest

from sandtui import Point
from sandtui.ui import keys
from sandtui.ui.key_bar import key_bar
from tests.caves import CASCADE, EXAMPLE
from tests.playback.states import framed, play

WIDE = 200
KEY_SHOWN_AS = {str(key): key for key in keys.KEYS.values()}


def finished(**options):
    state = framed(**options)
    state.seek(1)
    return state


def hints(state, width=WIDE):
    return re.split("  +", key_bar(state, width).plain)


@pytest.mark.parametrize(("tile", "is_offered"), [((500, 8), True), ((497, 7), False)])
def test_a_tiles_grain_is_offered_only_if_it_has_one(tile, is_offered):
    state = finished()
    state.inspect(Point(*tile))
    assert ("enter Go to its grain" in hints(state)) == is_offered


def test_the_lost_grain_is_offered_a_floor_in_place_of_the_next_grain():
    state = finished()
    state.step_move(1)
    assert hints(state, width=78)[1:5] == [". Step", ", Back", "2 Part 2", "enter End of fall"]


@pytest.mark.parametrize(("part", "hint"), [(1, "2 Part 2"), (2, "1 Part 1")])
def test_the_key_bar_offers_the_other_part(part, hint):
    assert hint in hints(framed(part=part))


@pytest.mark.parametrize(("paused", "hint"), [(False, "space Pause"), (True, "space Play")])
def test_the_key_bar_opens_with_what_space_would_do(paused, hint):
    assert hints(framed(paused=paused))[:3] == [hint, "+ Faster", "- Slower"]


def test_a_finished_pour_offers_a_restart_except_in_the_editor():
    state = finished()
    assert hints(state)[0] == "r Restart"
    state.toggle_editing()
    assert "r Restart" not in hints(state)
    assert "space Pause" in hints(state)


@pytest.mark.parametrize(("part", "is_offered"), [(1, True), (2, False)])
def test_a_step_is_offered_at_the_end_if_there_is_a_lost_grain(part, is_offered):
    assert (". Step" in hints(finished(part=part), width=78)) == is_offered


def test_a_finale_has_the_keys_of_a_pour():
    state = framed(speed=2000)
    play(state, 1)
    assert state.playback.is_finished
    assert hints(state)[:4] == ["space Pause", "+ Faster", "- Slower", "2 Part 2"]


def test_the_keys_for_stepping_come_first_only_while_the_pour_is_held():
    state = framed()
    state.step_move(1)
    assert hints(state)[1:3] == [". Step", ", Back"]
    state.toggle_pause()
    assert hints(state)[1] == "+ Faster"


@pytest.mark.parametrize(
    ("act", "way_back"),
    [
        (lambda state: state.zoom_by(1), "z Auto zoom"),
        (lambda state: state.scroll(4, 0), "f Follow sand"),
        (lambda state: state.playback.faster(), "a Auto speed"),
    ],
)
def test_the_key_bar_offers_the_way_back_from_a_choice_by_hand(act, way_back):
    state = framed()
    assert way_back not in hints(state)
    act(state)
    assert way_back in hints(state)


@pytest.mark.parametrize(("width", "kept"), [(27, ["space Pause"]), (26, []), (1, [])])
def test_a_narrow_key_bar_keeps_help_and_quit(width, kept):
    assert hints(framed(), width) == [*kept, "? Help", "q Quit"]


def press(state, key):
    state.clear_notice()
    with state.acting():
        key.does(state)


@pytest.mark.parametrize("seed", range(10))
def test_pause_speed_and_the_other_part_keep_their_places_while_sand_pours(seed):
    random = Random(seed)
    state = framed(CASCADE, has_both_parts=True)
    for _ in range(30):
        press(state, KEY_SHOWN_AS[random.choice([*"+-+a[]zf12ri↓", "space"])])
        state.advance(0.1)
        if state.playback.is_busy or not state.cursor:
            bar = key_bar(state, 78).plain
            assert re.match(r"space (Pause|Play )  \+ Faster  - Slower  [12] Part [12]  ", bar)


def all_that_can_be_seen(state):
    playback = state.playback
    pour = playback.timeline.puzzle, playback.head.position, playback.phase, playback.paused
    settings = playback.chosen_speed, playback.is_explaining, {*playback.breakpoints}
    view = state.camera.view.scale, state.camera.zoom, state.camera.subject
    return pour, playback.shown_flow, settings, view, state.activity.mode, state.editor.draft


@pytest.mark.parametrize("seed", range(40))
def test_every_key_that_is_offered_does_something(seed):
    random = Random(seed)
    scan = [EXAMPLE, "499,2 -> 501,2", "499,1 -> 501,1", "499,0 -> 501,0"][seed % 4]
    state = framed(scan, paused=True)
    for _ in range(60):
        offered = [KEY_SHOWN_AS[hint.split()[0]] for hint in hints(state)]
        key = random.choice([key for key in offered if callable(key.does)])
        before = all_that_can_be_seen(state)
        press(state, key)
        always_stays = key in (keys.FASTER, keys.SLOWER, keys.DRAW)
        assert all_that_can_be_seen(state) != before or always_stays, key.label
        state.advance(0.6)


def test_zooming_in_is_offered_at_the_end_for_as_long_as_it_does_something():
    state = finished(scan=CASCADE, part=2)
    assert hints(state, width=78)[2:4] == ["] Zoom in", "s Save picture"]
    for _ in range(6):
        assert "] Zoom in" in hints(state, width=78)
        state.zoom_by(-1)
    assert "] Zoom in" not in hints(state)
