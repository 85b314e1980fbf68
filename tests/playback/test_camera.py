from itertools import groupby, pairwise

import pytest

from sandtui import Point
from sandtui.draw.scale import HALF, SQUARE, TILES, Scale, Size
from sandtui.playback.camera.camera import Window
from sandtui.playback.camera.subjects import Subject
from sandtui.playback.camera.zooming import Zoom
from sandtui.playback.mouse import Mouse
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
    views = watched(framed(CASCADE))[: 30 * 60]
    assert {view.scale for view in views} == {TILES}
    tops = [view.origin.y for view in views]
    assert max(abs(after - before) for before, after in pairwise(tops[:-1])) <= 3
    assert tops.count(tops[-1]) > 1
    assert tops[-1] > 140


@pytest.mark.parametrize("far_rock", [420, 580])
def test_sand_at_the_edge_of_a_wide_cave_is_not_poured_at_the_edge_of_the_window(far_rock):
    state = framed(f"496,9 -> 504,9\n{far_rock},99 -> {far_rock},100")
    play(state, 3)
    seen = state.camera.view.tiles
    assert seen.left + seen.width // 4 < 500 < seen.right - seen.width // 4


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


def test_auto_zoom_pulls_back_a_rung_at_a_time_however_fast_the_pour():
    views = watched(framed(CASCADE, part=2, speed=9000))
    scales = [scale for scale, _ in groupby(view.scale for view in views)]
    assert scales[:2] == [TILES, HALF]


def test_a_click_in_the_top_left_corner_inspects_that_tile():
    state = framed(CASCADE, "tiles", paused=True)
    corner = Point(0, 0)
    tile = state.camera.view.tile_at(corner)
    mouse = Mouse(state)
    mouse.press(corner)
    mouse.release(corner)
    assert state.cursor == tile


def test_auto_zoom_takes_up_the_sand_that_zooming_in_let_go():
    state = framed(CASCADE, part=2)
    state.seek(1)
    play(state)
    whole = state.camera.view.tiles
    state.zoom_by(-1)
    state.zoom_by(-1)
    assert not state.camera.subject
    state.camera.use_auto_zoom()
    assert state.camera.view.tiles == whole


@pytest.mark.parametrize("zoom", ["tiles", "half", "fit"])
def test_a_chosen_zoom_stays_put(zoom):
    assert len({view.scale for view in watched(framed(CASCADE, zoom, part=2, speed=9000))}) == 1


@pytest.mark.parametrize(
    "act",
    [
        lambda state: state.step_move(1),
        lambda state: state.toggle_inspecting(),
        lambda state: state.toggle_editing(),
    ],
)
def test_a_closer_look_goes_back_to_glyphs(act):
    state = pulled_back()
    act(state)
    assert state.camera.view.scale == TILES


def test_a_breakpoint_goes_back_to_glyphs_there_and_playing_pulls_back_again():
    state = pulled_back()
    state.playback.breakpoints.add(tile := Point(640, 165))
    play(state)
    assert state.camera.view.scale == TILES
    assert state.camera.view.tiles.holds(tile)
    state.playback.breakpoints.clear()
    state.toggle_pause()
    assert state.camera.shows_all


def click(state, at):
    mouse = Mouse(state)
    mouse.press(at)
    mouse.release(at)


@pytest.mark.parametrize("part", [1, 2])
def test_a_click_on_the_sky_changes_nothing_about_what_is_seen_of_the_pour(part):
    states = [framed(CASCADE, part=part, speed=200 * part**4) for _ in range(2)]
    for state in states:
        play(state, 2)
    click(states[0], Point(1, 1))
    assert states[0].cursor
    clicked, untouched = ([view.tiles for view in watched(state)] for state in states)
    assert clicked == untouched
    assert states[0].panels.shows_result


def test_after_a_click_from_afar_an_arrow_key_comes_close():
    state = pulled_back()
    click(state, Point(30, 12))
    state.move(1, 0)
    assert state.camera.view.scale == TILES
    assert state.camera.view.tiles.holds(state.cursor)


@pytest.mark.parametrize(
    ("size", "scale"), [((80, 24), SQUARE), ((120, 32), Scale(4, 4)), ((200, 55), Scale(6, 6))]
)
def test_the_example_is_enlarged_by_whole_rows(size, scale):
    camera = framed(EXAMPLE, part=2, size=size).camera
    assert camera.view.scale == scale
    assert camera.shows_all


def test_fit_gives_each_column_of_a_tall_part_one_a_character():
    scale = framed(CASCADE, "fit").camera.view.scale
    assert scale.across == 1
    assert scale.down > 4


def test_the_view_follows_the_cursor_off_the_edge():
    state = framed(CASCADE, part=2, paused=True)
    state.toggle_inspecting()
    for right, down in [(0, 1)] * 40 + [(1, 0)] * 60:
        state.move(right, down)
        assert state.camera.view.tiles.holds(state.cursor)
    assert state.cursor == (560, 40)


def test_a_click_near_the_edge_moves_nothing_and_closing_the_cursor_follows_the_sand_again():
    state = framed(CASCADE, part=2, paused=True)
    state.inspect(Point(500, 80))
    before = state.camera.view
    click(state, Point(1, 1))
    state.advance(TICK)
    assert state.camera.view == before
    state.close()
    assert state.camera.subject is Subject.SAND


def test_scrolling_a_view_that_overhangs_the_cave_never_moves_it_the_wrong_way():
    state = framed(CASCADE)
    state.seek(1)
    state.accept()
    top = state.camera.view.origin.y
    assert state.camera.view.tiles.bottom > state.camera.bounds.bottom
    state.scroll(0, 2)
    assert state.camera.view.origin.y == top
    state.scroll(0, -2)
    assert state.camera.view.origin.y == top - 2


def test_the_rule_panel_of_a_paused_pour_brings_its_grain_into_view():
    state = pulled_back()
    state.toggle_pause()
    state.toggle_rules()
    assert state.camera.view.scale.has_glyphs
    assert state.camera.view.tiles.holds(state.playback.head.grain)


def test_a_look_elsewhere_outlasts_a_resize():
    state = framed(CASCADE, part=2, paused=True)
    far = Point(400, 150)
    state.toggle_inspecting()
    state.camera.look_at(far)
    state.camera.set_window(Window(Size(90, 25)))
    assert state.camera.subject is None
    assert state.camera.view.tiles.holds(far)


def finished(scan=CASCADE, **options):
    state = framed(scan, part=2, **options)
    state.seek(1)
    play(state)
    return state


def test_a_zoom_that_changes_nothing_leaves_it_automatic():
    state = finished()
    state.zoom_by(1)
    assert state.camera.zoom is Zoom.AUTO


def test_the_ladder_runs_from_enlarged_tiles_to_the_whole_cave():
    state = finished()
    scales = []
    for _ in range(8):
        scales.append(state.camera.view.scale)
        state.zoom_by(-1)
    assert scales[1:] == [Scale(1, 1, 2, 2), HALF, TILES, SQUARE, Scale(4, 4), *[Scale(6, 6)] * 2]
    for _ in range(8):
        state.zoom_by(1)
    assert state.camera.view.scale == scales[0]
    assert state.camera.zoom is Zoom.FIT


@pytest.mark.parametrize("at", [Point(3, 17), Point(37, 1), Point(60, 15)])
def test_zooming_keeps_the_tile_under_the_pointer(at):
    state = finished()
    tile = state.camera.view.tile_at(at)
    state.hover(at)
    for _ in range(6):
        state.zoom_by(-1)
        view = state.camera.view
        assert view.lens.pixel_of(view.tile_at(at)) == view.lens.pixel_of(tile)


def test_without_a_pointer_zooming_keeps_the_cursor_where_it_is():
    state = finished(zoom="fit")
    state.inspect(tile := Point(560, 100))
    before = state.camera.view.character_of(tile)
    for _ in range(3):
        state.zoom_by(-1)
        assert state.camera.view.character_of(tile) == before


def test_scrolling_the_whole_cave_zooms_in_a_rung_and_then_keeps_the_scale():
    state = finished()
    middle = state.camera.view.tiles.centre
    for _ in range(2):
        state.move(0, -1)
        assert state.camera.view.scale == Scale(1, 1, 2, 2)
    assert 0 < middle.y - state.camera.view.tiles.centre.y < 20
    state.camera.toggle_following()
    assert state.camera.shows_all


def test_a_step_down_moves_the_view_down_and_not_across():
    state = framed("300,1 -> 300,2\n700,1 -> 700,2\n495,90 -> 505,90", paused=True)
    state.camera.scroll(9, 0)
    state.step_move(1)
    left, top = state.camera.view.origin
    for _ in range(30):
        state.step_move(1)
    assert state.camera.view.origin == (left, top + 18)


def test_falling_sand_moves_the_view_down_and_not_across():
    state = framed("300,1 -> 300,2\n700,1 -> 700,2\n495,90 -> 505,90")
    state.camera.scroll(9, 0)
    left, _ = state.camera.view.origin
    state.camera.toggle_following()
    assert {view.origin.x for view in watched(state)} == {left}


@pytest.mark.parametrize(("scan", "zoom"), [(EXAMPLE, "auto"), (CASCADE, "fit")])
def test_a_side_panel_leaves_the_cave_whole_and_its_closing_puts_it_back(scan, zoom):
    camera = finished(scan, zoom=zoom).camera
    before = camera.view
    camera.set_window(camera.window._replace(covered=Size(32, 0)))
    assert camera.shows_all
    assert camera.is_clear_of_panels
    camera.set_window(camera.window._replace(covered=Size(0, 0)))
    assert camera.view.scale == before.scale
    assert camera.view.origin == before.origin
    assert camera.view.size == before.size


@pytest.mark.parametrize(("size", "scale"), [((200, 55), SQUARE), ((100, 30), TILES)])
def test_tiles_are_square_where_the_rocks_width_fits(size, scale):
    assert {framed(CASCADE, part=part, size=size).camera.view.scale for part in (1, 2)} == {scale}


def test_zooming_in_on_a_running_pour_goes_on_following_it():
    state = pulled_back()
    for _ in range(3):
        state.zoom_by(-1, Point(0, 0))
    assert state.camera.subject is Subject.SAND


@pytest.mark.parametrize(("pointer", "subject"), [(None, Subject.GRAIN), (Point(70, 17), None)])
def test_zooming_lets_a_held_grain_go_only_if_it_leaves_it_behind(pointer, subject):
    state = framed(CASCADE)
    state.step_move(1)
    state.zoom_by(-1, pointer)
    state.zoom_by(-1, pointer)
    assert state.camera.subject is subject


@pytest.mark.parametrize(
    "look",
    [
        lambda state: None,
        lambda state: state.zoom_by(-1),
        lambda state: [state.zoom_by(1) for _ in range(5)],
        lambda state: state.scroll(0, 40),
    ],
)
def test_auto_zoom_always_does_the_same_and_keeps_to_the_grain(look):
    state = framed(CASCADE)
    state.step_move(1)
    look(state)
    state.use_auto_zoom()
    assert state.camera.view.scale == TILES
    assert state.camera.view.tiles.holds(state.playback.head.grain)
    assert state.camera.subject is Subject.GRAIN


@pytest.mark.parametrize(("zoom", "is_a_close_up"), [("auto", False), ("tiles", True)])
def test_following_again_ends_a_close_up_unless_the_zoom_was_chosen(zoom, is_a_close_up):
    state = framed(CASCADE, zoom, paused=True)
    state.scroll(0, 2)
    assert state.camera.close_up == state.camera.view.tiles
    state.camera.toggle_following()
    assert (state.camera.close_up is not None) == is_a_close_up


def test_at_a_chosen_zoom_a_finished_part_one_is_seen_where_the_sand_is_lost():
    state = framed(CASCADE, "tiles", size=(200, 55))
    state.seek(1)
    assert state.camera.view.tiles.top > 100


def test_a_part_that_is_chosen_in_the_editor_is_framed_as_it_would_be_outside():
    state = framed("499,6 -> 501,6", size=(80, 40))
    state.toggle_editing()
    state.set_part(2)
    assert all(map(state.camera.view.tiles.holds, state.playback.timeline.box.corners))
    assert state.camera.view.scale == Scale(4, 4)


@pytest.mark.parametrize(("depth", "columns"), [(9, 4), (990, 4), (1000, 5)])
def test_the_ruler_has_room_for_three_digits_or_for_the_lowest_row(depth, columns):
    assert framed(f"499,{depth} -> 501,{depth}").camera.gutter == columns


@pytest.mark.parametrize(("moment", "subject"), [(23, Subject.GRAIN), (24, Subject.SAND)])
def test_the_app_opens_on_the_next_grain_unless_it_opens_at_the_end(moment, subject):
    state = framed()
    state.scroll(1, 0)
    state.open_at(moment)
    assert state.camera.subject is subject


def test_a_view_that_the_camera_chose_is_no_close_up():
    assert framed(CASCADE, "tiles").camera.close_up is None


def test_the_pen_comes_close_enough_for_a_tile_to_be_seen():
    state = framed(CASCADE, part=2)
    state.toggle_editing()
    state.zoom_by(1)
    state.zoom_by(1)
    assert state.camera.view.scale.is_shrunk
    state.toggle_line()
    assert state.camera.view.scale.has_glyphs


def test_the_editor_scrolls_until_just_an_edge_of_the_cave_is_left():
    state = framed(zoom="tiles")
    cave = state.camera.bounds
    state.toggle_editing()
    state.scroll(999, 999)
    assert state.camera.view.tiles.left == cave.right
    assert state.camera.view.tiles.top == cave.bottom
    state.scroll(-999, 0)
    assert state.camera.view.tiles.right == cave.left


@pytest.mark.parametrize(("part", "has_pixels"), [(2, False), (1, True)])
def test_neither_a_pyramid_nor_true_pixels_are_stretched(part, has_pixels):
    camera = framed(CASCADE, "fit", part=part).camera
    camera.set_window(Window(Size(199, 20), has_pixels=has_pixels))
    assert camera.view.scale.across == camera.view.scale.down


@pytest.mark.parametrize(("columns", "scale"), [(87, SQUARE), (86, TILES)])
def test_tiles_are_square_down_to_the_last_column_that_the_rock_needs(columns, scale):
    assert framed("480,90 -> 520,90", size=(columns, 24)).camera.view.scale == scale


def test_zooming_in_makes_a_close_up_and_auto_zoom_ends_it():
    state = framed(CASCADE, paused=True)
    state.zoom_by(-1)
    assert state.camera.close_up == state.camera.view.tiles
    state.use_auto_zoom()
    assert state.camera.close_up is None


def test_a_zoom_after_the_pointer_has_moved_is_about_its_new_place():
    state = finished()
    state.zoom_by(-1, Point(10, 15))
    at = Point(50, 10)
    tile = state.camera.view.tile_at(at)
    state.zoom_by(-1, at)
    assert state.camera.view.tile_at(at) == tile


@pytest.mark.parametrize(
    ("act", "subject"),
    [
        (lambda state: state.toggle_pause(), Subject.SAND),
        (lambda state: state.toggle_rules(), Subject.SAND),
        (lambda state: state.step_move(1), Subject.GRAIN),
    ],
)
def test_closing_the_cursor_goes_back_to_the_grain_only_while_stepping(act, subject):
    state = framed()
    act(state)
    state.toggle_inspecting()
    state.close()
    assert state.camera.subject is subject


@pytest.mark.parametrize(
    "act",
    [
        lambda state: state.set_part(2),
        lambda state: state.restart(),
        lambda state: (state.toggle_pause(), play(state, 1), state.toggle_pause()),
    ],
)
def test_the_view_is_on_whichever_held_grain_the_rule_panel_explains(act):
    state = framed(CASCADE)
    state.step_grain(1)
    act(state)
    assert state.panels.shows_rules
    assert state.camera.subject is Subject.GRAIN


def test_a_jump_along_the_timeline_puts_the_rule_panel_away_and_shows_the_sand():
    state = framed(CASCADE)
    state.step_move(1)
    state.seek(0.5)
    assert not state.panels.shows_rules
    assert state.camera.subject is Subject.SAND


def test_a_zoom_about_the_pointer_keeps_its_tile_even_if_the_grain_leaves_the_middle():
    state = framed(CASCADE, part=2)
    state.go_to_grain(300)
    state.accept()
    column, row = state.camera.view.character_of(state.playback.head.grain)
    at = Point(column + 15, row)
    tile = state.camera.view.tile_at(at)
    state.zoom_by(-1, at)
    state.advance(TICK)
    assert state.camera.view.tiles.holds(state.playback.head.grain)
    assert state.camera.view.tile_at(at) == tile


def test_the_editor_scrolls_up_no_further_than_to_centre_a_small_cave():
    state = framed(zoom="tiles", size=(80, 41))
    top = state.camera.view.tiles.top
    state.toggle_editing()
    state.scroll(0, -999)
    assert state.camera.view.tiles.top == top


def test_the_editor_opens_on_the_cave_as_it_was_last_left():
    state = framed(size=(120, 40), paused=True)
    state.edit(Point(500, 25))
    state.draw()
    state.toggle_editing()
    scale = state.camera.view.scale
    state.edit(Point(500, 25))
    assert state.camera.view.scale == scale


def test_a_floor_that_appears_in_the_editor_is_framed_with_the_cave():
    state = framed(size=(60, 40))
    state.seek(1)
    state.edit(Point(500, 3))
    state.set_part(2)
    assert state.camera.view.tiles.width >= state.playback.timeline.box.width
