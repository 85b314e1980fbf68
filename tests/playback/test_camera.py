from itertools import groupby, pairwise

import pytest

from sandtui import Point
from sandtui.draw.scale import HALF, TILES, Scale, Size
from sandtui.playback.camera import Subject
from sandtui.playback.pointer import Pointer
from tests.caves import CASCADE, EXAMPLE
from tests.playback.states import TICK, framed, play


def watched(state):
    """The view at each tick."""
    views = []
    while state.is_busy:
        assert len(views) * TICK < 120
        state.advance(TICK)
        views.append(state.camera.view)
    return views


def pulled_back():
    state = framed(CASCADE, part=2, speed=3000)
    play(state, 6)
    assert state.camera.shows_all
    return state


def test_auto_zoom_stays_in_glyphs_through_part_one_and_glides_after_the_sand():
    views = watched(framed(CASCADE))
    assert {view.scale for view in views} == {TILES}
    tops = [view.origin.y for view in views]
    assert max(abs(after - before) for before, after in pairwise(tops[:-1])) <= 3
    assert tops.count(tops[-1]) > 1
    assert tops[-1] > 150


def test_auto_zoom_pulls_back_in_a_few_calm_stages_until_the_whole_pyramid_shows():
    state = framed(CASCADE, part=2)
    stages = [
        (scale, len([*run]) * TICK) for scale, run in groupby(v.scale for v in watched(state))
    ]
    assert [scale for scale, _ in stages[:2]] == [TILES, HALF]
    assert len(stages) == 4
    assert min(seconds for _, seconds in stages) >= 1
    assert stages[-1][1] > 5
    assert all(map(state.camera.view.tiles.holds, state.playback.timeline.box.corners))


@pytest.mark.parametrize("zoom", ["tiles", "half", "fit"])
def test_a_chosen_zoom_stays_put(zoom):
    assert len({view.scale for view in watched(framed(CASCADE, zoom, part=2, speed=9000))}) == 1


@pytest.mark.parametrize(
    "act",
    [
        lambda state: state.step_move(1),
        lambda state: state.toggle_inspecting(),
        lambda state: state.move(0, 1),
        lambda state: state.toggle_editing(),
    ],
)
def test_a_closer_look_goes_back_to_glyphs(act):
    state = pulled_back()
    act(state)
    state.advance()
    assert state.camera.view.scale == TILES


def test_a_breakpoint_goes_back_to_glyphs_there_and_playing_pulls_back_again():
    state = pulled_back()
    state.playback.breakpoints.add(tile := Point(640, 165))
    play(state)
    assert (state.camera.view.scale, state.camera.view.tiles.holds(tile)) == (TILES, True)
    state.playback.breakpoints.clear()
    state.toggle_pause()
    state.advance()
    assert state.camera.shows_all


def test_a_click_from_afar_keeps_its_tile_under_the_pointer():
    state, at = pulled_back(), Point(30, 12)
    pointer = Pointer(state)
    pointer.press(at)
    pointer.release(at)
    state.advance()
    assert state.camera.view.pixels_at(*at) == (state.cursor, state.cursor)


@pytest.mark.parametrize("part", [1, 2])
def test_the_example_fills_the_window_with_square_tiles(part):
    state = framed(EXAMPLE, part=part)
    assert (state.camera.view.scale, state.camera.shows_all) == (Scale(3, 3), True)


def test_fit_gives_each_column_of_a_tall_part_one_a_character():
    scale = framed(CASCADE, "fit").camera.view.scale
    assert (scale.across, scale.down > 4) == (1, True)


def test_the_view_follows_the_cursor_off_the_edge():
    state = framed(CASCADE, part=2, paused=True)
    state.toggle_inspecting()
    for right, down in [(0, 1)] * 40 + [(1, 0)] * 60:
        state.move(right, down)
        state.advance()
        assert state.camera.view.tiles.holds(state.cursor)
    assert state.cursor == (560, 40)


def test_a_look_elsewhere_outlasts_a_resize():
    state, far = framed(CASCADE, part=2, paused=True), Point(400, 150)
    state.toggle_inspecting()
    state.camera.look_at(far)
    state.camera.set_window(Size(90, 25), Size(0, 0), whole_rows=False)
    state.advance()
    assert (state.camera.subject, state.camera.view.tiles.holds(far)) == (Subject.NOTHING, True)
