"""What the keys and the mouse do to the state, and what the user is told."""

import pytest

from sandtui import Point, Rules
from sandtui.core.decision import Outcome
from sandtui.draw.scale import SQUARE
from sandtui.playback.current_scene import scene_of
from sandtui.playback.mouse import Mouse
from sandtui.playback.playback import Phase
from sandtui.playback.playhead import Position
from tests.caves import CASCADE
from tests.playback.states import TICK, framed, play


def test_the_key_that_opens_the_cursor_closes_it():
    state = framed()
    state.toggle_inspecting()
    assert state.cursor == (500, 0)
    state.toggle_inspecting()
    assert state.cursor is None


def test_escape_closes_the_cursor_and_then_the_rule_panel():
    state = framed()
    state.step_move(1)
    state.toggle_inspecting()
    state.close()
    assert state.playback.is_explaining
    state.close()
    assert not state.playback.is_explaining


def test_escape_closes_the_overview_and_then_the_count_panel():
    state = framed()
    state.seek(1)
    state.panels.toggle_overview()
    state.close()
    assert not state.panels.shows_overview
    assert state.panels.shows_result
    state.close()
    assert not state.panels.shows_result


def test_a_breakpoint_without_a_cursor_opens_one_and_says_what_to_do():
    state = framed()
    state.toggle_breakpoint()
    assert state.cursor is not None
    assert state.playback.breakpoints == set()
    assert "press b again" in state.notice


@pytest.mark.parametrize("tile", [Point(498, 4), Point(503, 1)])
def test_rock_and_lasting_air_have_no_grain_to_go_to(tile):
    state = framed()
    state.inspect(tile)
    state.accept()
    assert state.notice == f"No grain rests at {tile}."


def test_going_to_a_grain_pauses_at_its_start():
    state = framed()
    state.go_to_grain(7)
    assert state.playback.head.position == Position(6, 0)
    assert state.playback.phase is Phase.PAUSED


@pytest.mark.parametrize("speed", [None, 100_000])
@pytest.mark.parametrize(("grain", "end"), [(2, (499, 8)), (25, (493, 10))])
def test_playing_after_going_to_a_grain_stops_where_its_fall_ends(speed, grain, end):
    state = framed(speed=speed)
    state.go_to_grain(grain)
    state.toggle_pause()
    play(state)
    assert state.playback.head.grain == end
    assert state.panels.shows_rules


@pytest.mark.parametrize(
    ("begin", "end"),
    [
        (lambda state: state.go_to_grain(2), (499, 8)),
        (lambda state: state.step_move(1), (500, 8)),
        (lambda state: state.seek(1), (493, 10)),
    ],
)
def test_enter_goes_to_the_end_of_this_fall_and_no_further(begin, end):
    state = framed()
    begin(state)
    for _ in range(2):
        state.accept()
        assert scene_of(state).path.end == end
        assert state.playback.decision_to_explain.outcome is not Outcome.MOVES


def test_enter_leaves_a_watcher_undisturbed():
    state = framed()
    state.accept()
    assert state.playback.phase is Phase.POURING


def test_a_breakpoint_on_the_source_stops_the_first_grain_there():
    playback = framed(breakpoints=[Point(500, 0)]).playback
    assert playback.head.position == Position(0, 0)
    assert playback.phase is Phase.BREAKPOINT


def test_a_breakpoint_on_the_source_stops_the_lost_grain_and_playing_goes_on():
    breakpoints = [Point(480, 0), Point(480, 4)]
    state = framed(rules=Rules(source=(480, 0)), breakpoints=breakpoints)
    for tile in breakpoints:
        assert state.playback.phase is Phase.BREAKPOINT
        assert state.playback.head.grain == tile
        state.toggle_pause()
        play(state)
    assert state.playback.is_finished


@pytest.mark.parametrize(
    "reach_it",
    [
        lambda state: state.go_to_grain(25),
        lambda state: (state.go_to_grain(24), state.step_grain(1)),
        lambda state: (state.seek(1), state.step_move(1), state.step_move(-1)),
    ],
)
def test_the_lost_grain_waits_on_the_source_like_any_other(reach_it):
    state = framed()
    reach_it(state)
    assert state.playback.phase is Phase.PAUSED
    assert state.panels.shows_rules
    state.toggle_pause()
    play(state, 0.5)
    assert state.playback.head.position > Position(24, 0)


def test_swapping_sides_stays_with_the_lost_grain_that_is_being_stepped():
    state = framed()
    state.open_at(24)
    state.step_move(1)
    for _ in range(2):
        state.playback.swap_sides()
        assert state.panels.shows_rules
        assert state.playback.decision_to_explain.grain == 25


def test_at_the_end_of_part_one_the_rule_panel_opens_on_the_lost_grain():
    state = framed()
    state.seek(1)
    state.toggle_rules()
    assert state.panels.shows_rules


def test_a_blocked_source_has_no_move_to_step_to():
    state = framed(part=2)
    state.seek(1)
    state.step_move(1)
    assert state.playback.is_finished


def test_a_longer_fall_is_replayed_for_longer_but_never_for_more_than_a_few_seconds():
    def seconds_of_replay(depth):
        state = framed(f"490,{depth} -> 510,{depth}")
        state.go_to_grain(1)
        return 1 / state.playback.speed

    assert 1 <= seconds_of_replay(5) < seconds_of_replay(20) < seconds_of_replay(200) <= 5


@pytest.mark.parametrize(
    "go_on",
    [
        lambda state: state.seek(1),
        lambda state: (state.step_grain(-1), state.toggle_pause(), play(state)),
    ],
)
def test_a_count_panel_that_was_closed_is_back_when_the_pour_ends_again(go_on):
    state = framed(speed=100)
    state.seek(1)
    state.close()
    assert not state.panels.shows_result
    go_on(state)
    assert state.panels.shows_result


def test_a_count_panel_stays_closed_through_the_finale():
    state = framed(speed=2000)
    play(state, 1)
    state.close()
    state.toggle_pause()
    state.toggle_pause()
    state.advance(TICK)
    assert not state.panels.shows_result


@pytest.mark.parametrize(
    "look",
    [
        lambda state: state.zoom_by(-1),
        lambda state: state.scroll(0, -2),
        lambda state: state.scroll_to(0.2, is_down=True),
        lambda state: state.look_at(Point(500, 20)),
    ],
)
def test_any_closer_look_has_the_count_panel_step_aside(look):
    state = framed(CASCADE, "tiles", part=2)
    state.seek(1)
    assert state.panels.shows_result
    look(state)
    assert not state.panels.shows_result


def test_a_click_ends_the_notice():
    state = framed()
    state.say("Hello.")
    Mouse(state).press(Point(5, 5))
    assert state.notice == ""


def test_a_slow_drag_moves_the_cave_as_far_as_the_mouse():
    state = framed(CASCADE, part=2, paused=True, size=(200, 55))
    assert state.camera.view.scale == SQUARE
    left, top = state.camera.view.origin
    mouse = Mouse(state)
    mouse.press(Point(40, 20))
    for step in range(1, 11):
        mouse.move(Point(40 - step, 20 - step))
    assert state.camera.view.origin == (left + 5, top + 10)


def test_the_cursor_goes_with_the_pen():
    state = framed(zoom="tiles")
    state.toggle_editing()
    view = state.camera.view
    mouse = Mouse(state)
    mouse.press(view.character_of(Point(495, 2)))
    assert state.cursor == (495, 2)
    mouse.move(view.character_of(Point(497, 2)))
    assert state.cursor == (497, 2)


def test_a_page_moves_the_view_by_its_own_size():
    state = framed(CASCADE, "tiles", part=2, paused=True)
    before = state.camera.view.tiles
    state.move(1, 1, by_pages=True)
    assert state.camera.view.origin == (before.right + 1, before.bottom + 1)


def test_the_eraser_can_be_taken_up_in_the_midst_of_a_line():
    state = framed("495,5 -> 505,5")
    state.edit(Point(499, 5))
    state.toggle_line()
    state.move(1, 0)
    state.toggle_eraser()
    state.draw()
    rock = [x for x in range(498, 502) if state.playback.cave.has_rock(Point(x, 5))]
    assert rock == [498, 501]


def test_a_new_stroke_leaves_nothing_to_redo():
    state = framed()
    state.toggle_editing()
    state.draw()
    state.editor.undo()
    state.move(1, 0)
    state.draw()
    with state.acting():
        state.editor.redo()
    assert state.notice == "Nothing to redo."


def test_the_key_that_starts_a_line_drops_it():
    state = framed()
    state.toggle_editing()
    state.toggle_line()
    state.toggle_line()
    assert state.activity.stroke is None


def test_erasing_some_rock_keeps_the_rest_of_a_scan_with_a_comment():
    state = framed("# Two tiles.\n500,5 -> 500,5\n500,9 -> 500,9")
    state.edit(Point(500, 5))
    state.draw()
    assert state.playback.cave.box == (500, 9, 500, 9)


@pytest.mark.parametrize("at", [Point(-1, 5), Point(5, -1)])
def test_a_click_on_a_ruler_does_nothing(at):
    state = framed()
    mouse = Mouse(state)
    mouse.press(at)
    mouse.release(at)
    assert state.cursor is None


def test_only_the_setting_of_a_useless_breakpoint_is_remarked_on():
    state = framed()
    state.inspect(Point(503, 1))
    state.toggle_breakpoint()
    assert state.notice == "No grain of part 1 enters the breakpoint at 503,1."
    state.clear_notice()
    state.toggle_breakpoint()
    assert state.notice == ""


def test_a_tile_that_is_filled_late_has_its_grain_once_the_pour_has_run_ahead():
    state = framed(CASCADE, part=2, paused=True)
    state.inspect(Point(500, 0))
    state.accept()
    assert state.notice == "Still looking for this tile's grain."
    play(state, 1)
    state.accept()
    assert state.playback.head.fall.grain == state.playback.timeline.total


def test_a_tile_beside_the_pile_takes_no_pouring_ahead():
    state = framed(CASCADE, part=2, paused=True)
    state.inspect(Point(100, 1))
    assert not state.is_busy


def test_slower_halves_the_speed():
    playback = framed(speed=100).playback
    playback.slower()
    assert playback.speed == 50


def test_part_two_goes_on_briskly_and_leaves_part_one_still():
    state = framed(CASCADE)
    state.seek(0.99)
    while not state.playback.finale:
        state.advance(0.25)
    state.set_part(2)
    assert state.playback.speed > 15
    state.set_part(1)
    assert not state.is_busy


def test_part_two_has_no_finale():
    assert play(framed(part=2, speed=2000)) < 1


@pytest.mark.parametrize(
    ("act", "grain"),
    [
        (lambda state: None, None),
        (lambda state: state.toggle_rules(), (500, 0)),
        (lambda state: (state.step_move(1), state.toggle_rules()), (500, 1)),
    ],
)
def test_a_held_grain_hides_the_source_only_while_it_is_explained(act, grain):
    state = framed(paused=True)
    act(state)
    assert scene_of(state).grain == grain


def test_of_two_breakpoints_the_one_that_is_reached_first_stops_the_pour():
    state = framed(speed=100_000, breakpoints=[Point(500, 2), Point(499, 8)])
    play(state)
    assert state.playback.head.position == Position(0, 2)
    assert state.playback.is_explaining


def test_a_restart_stops_at_a_breakpoint_on_the_source():
    state = framed(speed=100)
    play(state, 0.1)
    state.playback.toggle_breakpoint(Point(500, 0))
    state.restart()
    assert state.playback.phase is Phase.BREAKPOINT


def test_undo_drops_a_line_that_is_under_way():
    state = framed()
    state.toggle_editing()
    state.draw()
    state.toggle_line()
    state.editor.undo()
    assert state.activity.stroke is None


def test_a_line_by_keys_forgets_a_bend():
    state = framed("")
    state.edit(Point(495, 5))
    state.toggle_line()
    for right, down in (0, 1), (1, 0), (0, -1):
        state.move(right, down)
    assert state.activity.stroke.corners == ((495, 5), (496, 5))


def test_a_slow_pour_that_is_explained_has_one_grain_in_the_air():
    state = framed(CASCADE, speed=2)
    state.toggle_rules()
    for _ in range(30):
        state.advance(TICK)
        state.toggle_rules()
        assert len(state.playback.shown_flow.stream.airborne) == 1
        state.toggle_rules()


def test_no_candidates_are_marked_while_no_move_is_explained():
    assert scene_of(framed(paused=True)).marks == []


@pytest.mark.parametrize("speed", [None, 3, 50, 100_000])
def test_a_replay_keeps_to_its_grain_stops_when_that_lands_and_can_be_played_on(speed):
    state = framed(CASCADE, part=2, speed=speed)
    tile = state.playback.timeline.rest(9000)
    state.inspect(tile)
    state.accept()
    state.toggle_pause()
    while state.is_busy:
        state.advance(TICK)
        assert state.camera.view.scale.has_glyphs
    decision = state.playback.decision_to_explain
    assert (decision.grain, decision.tile) == (9000, tile)
    state.toggle_pause()
    play(state, 10)
    assert state.playback.head.position.grains > 9001


def test_a_jump_calls_off_a_replay():
    state = framed(speed=100)
    state.inspect(state.playback.timeline.rest(9))
    state.accept()
    state.restart()
    state.toggle_pause()
    play(state)
    assert state.playback.is_finished
