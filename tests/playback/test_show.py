"""Part 1's finale, and each way into and out of it."""

import pytest

from sandtui import Point
from sandtui.draw.ink import Ink
from sandtui.draw.scene import pixels
from sandtui.playback.current_scene import scene_of
from sandtui.playback.playback import Phase
from tests.caves import CASCADE, EXAMPLE
from tests.playback.states import TICK, framed, play


def at_the_finale(scan=EXAMPLE, first=lambda state: None, **options):
    state = framed(scan, speed=2000, **options)
    first(state)
    state.playback.paused = False
    while not state.playback.finale:
        assert state.is_busy
        state.advance(TICK)
    return state


def picture(state):
    view = state.camera.view
    return pixels(scene_of(state), view.lens, view.window())


def test_the_stream_runs_on_below_the_rock_under_the_count_panel():
    state = at_the_finale()
    rows = set()
    for _ in range(60):
        state.advance(TICK)
        rows |= {y for y, row in enumerate(picture(state)) if Ink.FALLING in row}
    assert state.panels.shows_result
    assert max(rows) == state.camera.view.size.rows - 1


def test_a_large_window_pulls_back_to_the_whole_cave():
    state = at_the_finale(CASCADE, size=(200, 55))
    play(state, 3)
    assert state.playback.finale
    assert state.camera.shows_all


@pytest.mark.parametrize("scan", [CASCADE, "490,40 -> 510,40\n400,150 -> 401,150"])
def test_a_small_window_follows_the_lost_grain_down_and_the_floor_appears_under_it(scan):
    state = at_the_finale(scan, has_both_parts=True)
    lost = state.playback.timeline.lost
    tops = []
    while state.playback.part == 1:
        state.advance(TICK)
        tops.append(state.camera.view.origin.y)
    assert tops == sorted(tops)
    assert state.camera.view.scale.has_glyphs
    assert state.camera.view.tiles.holds(lost.end)
    assert set(picture(state)[-1]) == {Ink.ROCK}


@pytest.mark.parametrize("scan", [EXAMPLE, CASCADE, "499,2000 -> 501,2000"])
def test_the_app_falls_idle_within_ten_seconds(scan):
    assert 3 < play(at_the_finale(scan)) < 10


def test_a_jump_to_the_end_has_no_finale():
    state = framed(CASCADE, size=(200, 55))
    state.seek(1)
    assert not state.is_busy
    assert state.camera.shows_all


def sand(state):
    rows = enumerate(picture(state))
    return {(x, y): ink for y, row in rows for x, ink in enumerate(row) if ink >= Ink.SAND}


@pytest.mark.parametrize("scan", [EXAMPLE, CASCADE])
@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
def test_part_two_goes_on_from_the_pile_in_its_place(scan, size):
    state = at_the_finale(scan, has_both_parts=True, size=size)
    while state.playback.part == 1:
        before = sand(state)
        grains = state.playback.head.position.grains
        state.advance(TICK)
    assert before
    assert sand(state).keys() == before.keys()
    assert state.playback.head.position.grains == grains
    assert any(Ink.FALLING in row for row in picture(state))
    play(state)
    assert state.playback.counts(state.playback.cave, state.playback.rules).keys() == {1, 2}
    assert state.camera.shows_all


def test_the_end_of_the_show_looks_as_it_does_after_a_jump():
    watched = at_the_finale(has_both_parts=True)
    play(watched)
    jumped = framed()
    jumped.set_part(2)
    jumped.seek(1)
    assert list(sand(watched).values()) == list(sand(jumped).values())


def test_the_whole_cave_stays_at_its_scale_when_the_floor_appears():
    state = at_the_finale(CASCADE, has_both_parts=True, size=(200, 55))
    while state.playback.part == 1:
        before = state.camera.view
        state.advance(TICK)
    assert state.camera.view.scale == before.scale
    for tile in Point(500, 0), Point(480, 160):
        x, y = state.camera.view.character_of(tile)
        was_x, was_y = before.character_of(tile)
        assert abs(x - was_x) + abs(y - was_y) <= 1


def test_the_whole_show_takes_about_a_minute():
    state = framed(CASCADE, has_both_parts=True)
    assert 55 < play(state) < 70


def visit_part_two(state):
    state.set_part(2)
    state.advance(TICK)
    state.set_part(1)


@pytest.mark.parametrize(
    "disturb",
    [
        lambda state: state.step_move(1),
        lambda state: state.seek(0.5),
        lambda state: state.step_grain(1),
        lambda state: state.toggle_editing(),
        visit_part_two,
    ],
)
def test_the_show_does_not_take_over_from_a_user_at_work(disturb):
    state = at_the_finale(first=disturb, has_both_parts=True)
    assert not state.sequel.part_two_follows
    play(state)
    assert state.playback.part == 1


def test_the_show_ends_with_part_one_if_only_that_was_asked_for():
    state = at_the_finale(has_both_parts=False)
    assert not state.sequel.part_two_follows
    play(state)
    assert state.playback.part == 1


def test_a_click_to_focus_the_window_does_not_stop_the_show():
    state = at_the_finale(first=lambda state: state.click(Point(490, 1)), has_both_parts=True)
    assert state.sequel.part_two_follows


def test_a_restart_makes_it_a_show_again():
    state = at_the_finale(
        first=lambda state: (state.step_move(1), state.restart()), has_both_parts=True
    )
    assert state.sequel.part_two_follows


@pytest.mark.parametrize(
    "act",
    [
        lambda state: state.step_move(-1),
        lambda state: state.seek(1),
        lambda state: state.playback.swap_sides(),
    ],
)
def test_a_step_a_jump_or_another_order_ends_the_finale(act):
    state = at_the_finale(has_both_parts=True)
    with state.acting():
        act(state)
    assert play(state) < 1
    assert state.playback.part == 1


def test_a_pause_holds_the_finale_and_playing_goes_on():
    state = at_the_finale(has_both_parts=True)
    state.toggle_pause()
    assert play(state) < 1
    assert state.sequel.part_two_follows
    state.toggle_pause()
    play(state)
    assert state.playback.head.position == (93, 0)


def test_part_two_takes_up_the_pile_when_asked_and_a_restart_begins_from_nothing():
    state = framed(paused=True)
    state.seek(1)
    state.set_part(2)
    assert state.playback.head.position == (24, 0)
    assert state.playback.phase is Phase.POURING
    state.restart()
    assert state.playback.head.position == (0, 0)


@pytest.mark.parametrize("moves", [1, 10])
def test_the_lost_grain_that_is_being_stepped_gets_a_floor_and_stays_where_it_is(moves):
    state = framed()
    state.open_at(24)
    for _ in range(moves):
        state.step_move(1)
    state.set_part(2)
    assert state.playback.head.position == (24, moves)
    assert state.playback.phase is Phase.PAUSED
    assert state.camera.view.tiles.holds(state.playback.head.grain)


def test_the_floor_goes_under_part_ones_pile_wherever_part_two_was_left():
    state = framed(part=2)
    state.seek(0.1)
    state.set_part(1)
    state.seek(1)
    state.set_part(2)
    assert state.playback.head.position == (24, 0)


def test_a_part_two_past_a_limit_ends_the_show_with_the_reason():
    state = at_the_finale("499,5000 -> 501,5000", has_both_parts=True)
    play(state)
    assert state.playback.part == 1
    assert "limit" in state.notice
