import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sandtui import Point
from sandtui.core.decision import Outcome, decide
from sandtui.core.timeline import EMPTY, SOLID
from tests import plain
from tests.caves import EXAMPLE, SCANS, puzzles, timeline_of


def both_ways(puzzle):
    """A puzzle's timeline, and the path of each grain by plain simulation, the lost one last."""
    scan, part, rules = puzzle
    paths, lost = plain.falls(scan, part, rules)
    if lost:
        paths.append(lost)
    return timeline_of(scan, part, **rules._asdict()), paths


def decision_in_the_example(part, grain, moves):
    timeline = timeline_of(EXAMPLE, part)
    return decide(timeline, timeline.fall(grain), moves)


def test_the_record_grows_only_as_far_as_it_is_asked():
    timeline = timeline_of(SCANS / "deep-shelf.txt", part=2)
    assert timeline.rest(2) == (499, 2999)
    assert 2 <= timeline.recorded < 10_000
    assert timeline.total > 10_000


def test_rows_run_on_beyond_the_cave_and_so_does_the_floor():
    timeline = timeline_of(EXAMPLE, part=2)
    timeline.record(93)
    assert list(timeline.row(8, 499, 502)) == [2, 1, 3, SOLID]
    assert list(timeline.row(10, 0, 999)).count(EMPTY) == 1000 - 21 + 7
    assert set(timeline.row(11, 0, 999)) == {SOLID}
    assert timeline.number(Point(-5, 11)) == SOLID
    assert set(timeline.row(-4, 499, 502)) == {EMPTY}


def test_a_decision_lists_what_was_tried_and_what_was_not():
    decision = decision_in_the_example(part=1, grain=23, moves=1)
    candidates = decision.candidates
    assert decision.outcome is Outcome.MOVES
    assert [str(candidate.move) for candidate in candidates] == ["down", "down-left", "down-right"]
    assert [candidate.tile for candidate in candidates] == [(500, 2), (499, 2), (501, 2)]
    assert [candidate.material for candidate in candidates] == ["sand", "free", None]


@pytest.mark.parametrize(
    ("part", "grain", "moves", "material"), [(1, 1, 8, "rock"), (2, 25, 10, "floor")]
)
def test_a_grain_at_rest_has_found_all_three_tiles_blocked(part, grain, moves, material):
    candidates = decision_in_the_example(part, grain, moves).candidates
    assert [candidate.material for candidate in candidates] == [material] * 3


@pytest.mark.parametrize(
    ("part", "grain", "moves", "outcome"),
    [(1, 1, 8, Outcome.RESTS), (1, 25, 10, Outcome.LOST), (2, 93, 0, Outcome.BLOCKS_SOURCE)],
)
def test_a_fall_ends_at_rest_on_the_source_or_in_the_abyss(part, grain, moves, outcome):
    assert decision_in_the_example(part, grain, moves).outcome is outcome


def test_no_grain_falls_once_the_source_is_blocked():
    assert timeline_of(EXAMPLE, part=2).fall(94) is None


def test_a_moment_past_the_end_is_the_last():
    timeline = timeline_of(EXAMPLE)
    assert timeline.moment(5) == 5
    assert timeline.moment(99) == 24
    assert timeline.moment(None) == 24


def test_a_tile_holds_sand_from_the_moment_that_its_grain_rests():
    timeline = timeline_of(EXAMPLE)
    assert timeline.material(Point(499, 8), moment=1) == "free"
    assert timeline.material(Point(499, 8), moment=2) == "sand"


def test_the_outermost_grains_are_the_leftmost_and_the_rightmost():
    timeline = timeline_of(EXAMPLE)
    assert timeline.outermost(range(2, 6)) == [5, 3]
    assert timeline.outermost(range(2, 2)) == []


@settings(max_examples=200)
@given(puzzles(), st.lists(st.integers(0, 400), max_size=12))
def test_falls_replay_in_any_order(puzzle, picks):
    timeline, paths = both_ways(puzzle)
    if not paths:
        return
    for pick in picks:
        index = pick % len(paths)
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


def test_no_grain_after_the_lost_one_enters_a_tile():
    assert timeline_of(EXAMPLE).first_to_enter(Point(500, 0), range(26, 30)) is None


def test_a_pour_that_falls_short_of_the_count_raises_and_does_not_hang():
    timeline = timeline_of(EXAMPLE)
    timeline.total += 1
    with pytest.raises(RuntimeError, match="24 grains were poured, but 25 counted"):
        timeline.record(25)
