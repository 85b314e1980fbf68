from itertools import islice

import pytest
from hypothesis import given, settings

import sandtui
from sandtui import Point, Rules
from sandtui.core.count import End, ending_of
from sandtui.core.geometry import Box
from sandtui.core.rules import Puzzle
from tests import plain
from tests.caves import SCANS, drawn, puzzles


@pytest.mark.parametrize(
    ("name", "counts"),
    {
        "closed-bowl": (9, 9),
        "deep-shelf": (100, 9_011_964),
        "distant-rock": (24, 93),
        "lowest-rock-is-a-shelf": (78, 78),
        "negative-x": (16, 16),
        "rock-off-to-the-right": (0, 49),
        "rock-on-source": (0, 0),
        "single-tiles": (1, 21),
        "title-and-answers": (24, 93),
        "typed-loosely": (24, 93),
    }.items(),
)
def test_corner_cases_are_counted_right(name, counts):
    cave = sandtui.load(SCANS / f"{name}.txt")
    part_one, part_two = counts
    assert sandtui.count(cave, 1) == part_one
    assert sandtui.count(cave, 2) == part_two
    assert len(list(sandtui.pour(cave, 1))) == part_one


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        (Rules(), (24, 93)),
        (Rules(order=("down", "right", "left")), (27, 93)),
        (Rules(floor=1), (24, 79)),
    ],
)
def test_the_example_under_several_rules(example, rules, counts):
    part_one, part_two = counts
    assert sandtui.count(example, 1, rules) == part_one
    assert sandtui.count(example, 2, rules) == part_two


def test_part_one_ends_when_a_closed_bowl_blocks_the_source():
    cave = drawn("""
        #.+.#
        #...#
        #####
    """)
    assert list(sandtui.pour(cave)) == [(500, 1), (499, 1), (501, 1), (500, 0)]
    assert ending_of(Puzzle.of(cave)).end is End.BLOCKED


def test_sand_slips_between_rocks_that_touch_at_a_corner():
    cave = drawn("""
        .#+#
        ..##
    """)
    ending = ending_of(Puzzle.of(cave))
    assert ending.grains == 0
    assert ending.pile == Box(500, 0, 500, 0)
    assert ending.escape == [500, 499, 499]


def test_a_grain_may_swing_out_past_the_rock_and_come_back():
    cave = drawn("""
        +#.
        .#.
        #..
        ...
        ...
        ...
        ###
    """)
    assert next(sandtui.pour(cave, rules=Rules(order=("right", "left", "down")))) == (501, 5)


def test_pouring_is_lazy_and_pours_share_a_cave():
    cave = sandtui.load(SCANS / "deep-shelf.txt")  # Nine million grains in part 2.
    one = sandtui.pour(cave, 2)
    other = sandtui.pour(cave, 2)
    assert list(islice(one, 2)) == [Point(500, 2999), Point(499, 2999)]
    assert next(other).y == 2999


@settings(max_examples=600)
@given(puzzles())
def test_plain_simulation_generator_and_counter_agree(puzzle):
    scan, part, rules = puzzle
    paths, lost = plain.falls(scan, part, rules)
    pile = [path[-1] for path in paths]
    cave = sandtui.parse(scan)
    assert list(sandtui.pour(cave, part, rules)) == pile
    ending = ending_of(Puzzle.of(cave, part, rules))
    assert ending.grains == len(pile)
    assert ending.pile == Box.around([rules.source, *pile])
    assert ending.escape == ([x for x, _ in lost] if lost else ())
