from itertools import islice, pairwise
from statistics import mean

import pytest

from sandtui.core.timeline import Fall
from sandtui.draw.axis import Axis
from sandtui.draw.stream import GAPS, ExactStream, TimeLapse, gaps, widest_falls
from tests.caves import EXAMPLE, timeline_of

AIRBORNE = [18, 15, 12, 9, 6, 3, 0]
UNSHRUNK = Axis()
ALL_ROWS = range(100)


def straight_fall(grain=1, top=0, moves=20):
    return Fall(grain, top, [500] * (moves + 1))


def moves_shown(stream, axis=UNSHRUNK, rows=ALL_ROWS):
    return [moves for _, moves in stream.grains(axis, rows)]


def widest_grains(timeline, moment, speed):
    return [fall.grain for fall in widest_falls(timeline, moment, speed)]


def test_the_gaps_are_uneven_and_average_one():
    shares = list(islice(gaps(), 2 * len(GAPS)))
    assert min(shares) < 1 < max(shares)
    assert mean(shares) == pytest.approx(1)


def test_an_exact_stream_shows_every_grain_at_a_pixel_a_tile():
    assert moves_shown(ExactStream(straight_fall(), AIRBORNE, gap=3)) == AIRBORNE


@pytest.mark.parametrize(("foremost", "moves"), [(1, [18, 9, 0]), (2, [12, 3]), (3, [15, 6])])
def test_a_shrunk_stream_shows_grains_1_4_7_and_so_on_whichever_is_foremost(foremost, moves):
    stream = ExactStream(straight_fall(foremost), AIRBORNE, gap=3)
    assert moves_shown(stream, Axis(tiles=5, pixels=2)) == moves


def test_grains_that_are_far_apart_all_show_in_a_shrunk_stream():
    stream = ExactStream(straight_fall(), AIRBORNE, gap=9)
    assert moves_shown(stream, Axis(tiles=3)) == AIRBORNE


@pytest.mark.parametrize(("count", "moves"), [(4, [18, 15, 12, 9]), (5, [18, 9])])
def test_a_few_grains_are_not_thinned_out(count, moves):
    stream = ExactStream(straight_fall(), AIRBORNE[:count], gap=3)
    assert moves_shown(stream, Axis(tiles=3)) == moves


def test_a_time_lapse_has_uneven_gaps_from_the_source_to_the_end_of_the_fall():
    stream = TimeLapse([straight_fall(moves=sum(GAPS))], phase=0)
    moves = moves_shown(stream, rows=range(-30, 60))
    assert moves[0] == 0
    assert [lower - upper for upper, lower in pairwise(moves)] == list(reversed(GAPS))


def test_a_time_lapse_moves_down_a_pixel_with_each_phase():
    before = moves_shown(TimeLapse([straight_fall()], phase=0), rows=range(10))
    after = moves_shown(TimeLapse([straight_fall()], phase=1), rows=range(11))
    assert after == [moves + 1 for moves in before]


def test_a_time_lapse_keeps_its_gaps_in_pixels_when_the_cave_is_shrunk():
    stream = TimeLapse([straight_fall()], phase=0)
    unshrunk = moves_shown(stream, rows=range(11))
    assert moves_shown(stream, Axis(tiles=2)) == [2 * moves for moves in unshrunk]


def test_a_time_lapse_counts_moves_from_where_the_source_is():
    rows = moves_shown(TimeLapse([straight_fall()], phase=0), rows=range(4, 10))
    stream = TimeLapse([straight_fall(top=4, moves=5)], phase=0)
    assert moves_shown(stream) == [y - 4 for y in rows]


@pytest.mark.parametrize(
    ("moment", "speed", "grains"),
    [
        (0, 100, [1]),
        (5, 1, [6]),
        (5, 3, [5, 6]),
        (5, 8, [3, 5, 6]),
        (3, 100, [2, 3, 4]),
    ],
)
def test_the_widest_falls_are_the_next_and_the_outermost_of_late(moment, speed, grains):
    # The first five grains rest at x = 500, 499, 501, 500 and 498.
    assert widest_grains(timeline_of(EXAMPLE), moment, speed) == grains


def test_no_fall_follows_the_grain_that_blocks_the_source():
    assert widest_grains(timeline_of(EXAMPLE, part=2), moment=93, speed=1) == []


def test_at_any_speed_old_grains_do_not_count_as_recent():
    timeline = timeline_of("480,1 -> 480,1", part=2, floor=9)  # A plain pyramid, ten rows tall.
    timeline.outermost = lambda recent: [recent[0]]
    assert widest_grains(timeline, moment=90, speed=1e9) == [47, 91]
