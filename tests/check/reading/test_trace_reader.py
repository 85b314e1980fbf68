"""Which numbers are taken for the positions of grains, in the example's cave."""

import pytest

from sandtui.check.compare.reading.traces import TraceReader
from sandtui.check.compare.truth import Truth
from sandtui.core.rules import Puzzle


@pytest.fixture
def reader(example):
    return TraceReader(Truth(Puzzle.of(example, 2)))


@pytest.fixture
def read(reader):
    """Give the tiles of each trace in these lines, spelled as in a scan."""

    def traces_in(lines):
        return [list(map(str, trace.tiles())) for trace in reader.read(lines)]

    return traces_in


def test_a_line_may_have_six_numbers_but_not_seven(read):
    assert read(["1 2 3 4 500 8", "1 2 3 4 499 8"]) == [["500,8", "499,8"]]
    assert read(["1 2 3 4 5 500 8", "1 2 3 4 5 499 8"]) == []


def test_one_number_is_no_position(read):
    assert read(["500", "8", "499", "8"]) == []


def test_one_line_is_no_trace(read):
    assert read(["500,8"]) == []


def test_the_shape_with_the_first_grain_beats_a_longer_one(read):
    lines = ["to 495,8", "to 495,7", "to 495,6", "at 500,8", "at 501,8"]
    assert read(lines) == [["500,8", "501,8"]]


def test_of_two_wrong_lists_the_one_that_lies_on_rock_is_read(read):
    lines = ["to 500,1", "to 500,2", "to 500,3", "at 495,8", "at 495,7"]
    assert read(lines) == [["495,8", "495,7"]]


def test_in_a_tie_x_is_just_before_y(read):
    assert read(["495 496 8", "497 498 8"]) == [["496,8", "498,8"]]


@pytest.mark.parametrize(
    ("line", "is_kept"),
    [
        ("507,5", True),
        ("508,5", False),
        ("493,5", True),
        ("492,5", False),
        ("500,22", True),
        ("500,23", False),
    ],
)
def test_what_is_far_out_of_reach_is_left_off_the_ends(read, line, is_kept):
    lines = [line, "500,8", "501,8", "499,8", line]
    assert read(lines) == [lines if is_kept else lines[1:-1]]


def test_what_is_out_of_reach_is_kept_in_the_middle(read):
    lines = ["500,8", "400,5", "501,8"]
    assert read(lines) == [lines]


@pytest.mark.parametrize("opening", [["500,8", "499,8"], ["500,8", "501,8"]])
def test_a_trace_starts_again_with_its_first_two_grains(read, opening):
    assert read([*opening, *opening, "500,7"]) == [opening, [*opening, "500,7"]]


def test_a_wrong_trace_may_be_followed_by_a_right_one(read):
    wrong = ["495,8", "496,8"]
    right = ["500,8", "499,8", "498,8"]
    assert read(wrong + right) == [wrong, right]


def test_the_first_grain_alone_is_no_new_start(read):
    lines = ["500,8", "499,8", "500,8", "501,8"]
    assert read(lines) == [lines]


@pytest.mark.parametrize(
    ("lines", "is_a_pour"),
    [
        (["500,8", "499,8", "500,1", "500,2", "500,3"], True),  # It starts like the pour.
        (["500,8", "500,1", "500,2"], False),
        (["495,8", "495,7", "500,1"], True),  # Two of three lie on rock or sand.
        (["495,8", "500,1"], False),
        (["495,8", "495,8"], False),
        (["498,4", "498,5"], False),  # They lie in the rock.
        (["505,10", "506,10"], True),  # They lie on the floor.
        (["505,9", "506,9"], False),
    ],
)
def test_in_a_pour_most_grains_lie_on_something(read, lines, is_a_pour):
    assert bool(read(lines)) == is_a_pour


def test_one_right_grain_is_a_right_start(reader):
    (right,) = reader.read(["500,8", "501,8"])
    (wrong,) = reader.read(["501,8", "500,8"])
    assert reader.starts_rightly(right)
    assert not reader.starts_rightly(wrong)


def test_of_two_lists_that_start_alike_the_longer_is_read(read):
    lines = ["to 500,8", "to 499,8", "at 500,8", "at 499,8", "at 500,7"]
    assert read(lines) == [["500,8", "499,8", "500,7"]]
