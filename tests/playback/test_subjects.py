"""Which tiles the camera keeps in view."""

import pytest

import sandtui
from sandtui.core.geometry import Box
from sandtui.playback.camera.subjects import busy_sand, grain_and_its_moves
from sandtui.playback.finale import Finale
from sandtui.playback.playback import Playback
from sandtui.playback.playhead import Position
from tests.caves import timeline_of

DEEP_SHELF = "480,100 -> 520,100"


def stopped_at(position, scan=DEEP_SHELF, part=1):
    playback = Playback(sandtui.parse(scan), part=part, speed=1)
    playback.hold_at(position)
    return playback


def finished(scan):
    playback = Playback(sandtui.parse(scan))
    playback.pause_at_the_end()
    return playback


def test_a_grain_is_seen_with_the_tiles_that_it_may_move_to():
    assert grain_and_its_moves(stopped_at(Position(0, 7))) == Box(499, 7, 501, 8)


@pytest.mark.parametrize(("moves", "y"), [(7, 17), (95, 99)])
def test_a_trickle_is_seen_half_a_window_ahead_of_its_foremost_grain(moves, y):
    assert busy_sand(stopped_at(Position(0, moves)), rows=20) == Box(500, y, 500, y)


def test_a_large_pile_is_seen_as_the_heap_that_is_growing():
    playback = stopped_at(Position(100), part=2)  # The heap on the shelf is ten rows high.
    assert busy_sand(playback, rows=20) == Box(490, 87, 510, 100)


def test_a_finished_part_one_is_seen_where_the_lost_grain_leaves_the_last_rock():
    playback = finished(f"{DEEP_SHELF}\n400,150 -> 401,150")
    assert busy_sand(playback, rows=20) == Box(479, 100, 479, 100)


def test_a_blocked_source_is_seen_with_its_whole_pile():
    playback = stopped_at(Position(99), "490,3 -> 510,3")
    assert busy_sand(playback, rows=20) == Box(498, 0, 502, 2)


def test_below_the_rock_the_stream_goes_the_way_of_its_first_move():
    timeline = timeline_of("499,9 -> 501,9", order=("left", "down", "right"))
    (way,) = Finale(timeline).stream.falls
    assert way.columns[:14] == list(range(500, 486, -1))


def test_a_blocked_source_has_a_finale_without_a_stream():
    finale = Finale(timeline_of("490,3 -> 510,3"), seconds=2)
    assert finale.stream is None


def test_a_heap_that_the_stream_has_left_behind_is_not_kept_in_view():
    cup_over_a_shelf = "497,5 -> 497,8 -> 503,8 -> 503,5\n450,90 -> 550,90"
    playback = stopped_at(Position(40), cup_over_a_shelf, part=2)
    playback.chosen_speed = 1000  # So that every grain so far counts as recent.
    assert busy_sand(playback, rows=20).top > 80


def test_a_grain_that_touches_nothing_is_seen_at_the_source():
    playback = finished("400,50 -> 401,50")
    assert busy_sand(playback, rows=20) == Box(500, 0, 500, 0)
