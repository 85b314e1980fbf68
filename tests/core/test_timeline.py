from hypothesis import given, settings
from hypothesis import strategies as st

from sandtui import Point
from sandtui.core.decision import Outcome, decide
from sandtui.core.timeline import EMPTY, SOLID
from tests import plain
from tests.caves import EXAMPLE, SCANS, puzzles, timeline_of


def both_ways(puzzle):
    scan, part, rules = puzzle
    paths, lost = plain.falls(scan, part, rules)
    return timeline_of(scan, part, **rules._asdict()), paths + [lost] * bool(lost)


def findings(timeline, grain, moves):
    decision = decide(timeline, timeline.fall(grain), moves)
    return decision.outcome, [(str(c.move), c.tile, c.material) for c in decision.candidates]


def test_the_record_grows_only_as_far_as_it_is_asked():
    timeline = timeline_of(SCANS / "deep-shelf.txt", part=2)
    assert timeline.rest(2) == (499, 2999)
    assert 2 <= timeline.recorded < 10_000 < timeline.total


def test_rows_run_on_beyond_the_cave_and_so_does_the_floor():
    timeline = timeline_of(EXAMPLE, part=2)
    timeline.record(93)
    assert list(timeline.row(8, 499, 502)) == [2, 1, 3, SOLID]
    assert list(timeline.row(10, 0, 999)).count(EMPTY) == 1000 - 21 + 7
    assert set(timeline.row(11, 0, 999)) == {timeline.number(Point(-5, 11))} == {SOLID}
    assert set(timeline.row(-4, 499, 502)) == {EMPTY}


def test_a_decision_lists_what_was_tried_and_what_was_not():
    assert findings(timeline_of(EXAMPLE), grain=23, moves=1) == (
        Outcome.MOVES,
        [
            ("down", (500, 2), "sand"),
            ("down-left", (499, 2), "free"),
            ("down-right", (501, 2), None),
        ],
    )


def test_a_fall_ends_at_rest_on_the_source_or_in_the_abyss():
    one, two = timeline_of(EXAMPLE), timeline_of(EXAMPLE, part=2)
    assert [content for *_, content in findings(one, 1, 8)[1]] == ["rock"] * 3
    assert [content for *_, content in findings(two, 25, 10)[1]] == ["floor"] * 3
    assert findings(one, 1, 8)[0] is Outcome.RESTS
    assert findings(one, 25, 10)[0] is Outcome.LOST
    assert findings(two, 93, 0)[0] is Outcome.BLOCKS_SOURCE
    assert two.fall(94) is None


@settings(max_examples=200)
@given(puzzles(), st.lists(st.integers(0, 400), max_size=12))
def test_falls_replay_in_any_order(puzzle, picks):
    timeline, paths = both_ways(puzzle)
    for index in (pick % len(paths) for pick in picks if paths):
        fall = timeline.fall(index + 1)
        assert [fall.tile(moves) for moves in range(fall.moves + 1)] == paths[index]
        for moves in range(fall.moves):
            assert decide(timeline, fall, moves).taken.tile == paths[index][moves + 1]


@settings(max_examples=200)
@given(
    puzzles(), st.integers(494, 506), st.integers(0, 13), st.integers(1, 30), st.integers(0, 200)
)
def test_the_first_grain_to_enter_a_tile_is_found(puzzle, x, y, first, count):
    timeline, paths = both_ways(puzzle)
    grains = range(first, first + count)
    entering = [n for n, path in enumerate(paths, start=1) if (x, y) in path and n in grains]
    assert timeline.first_to_enter(Point(x, y), grains) == min(entering, default=None)
