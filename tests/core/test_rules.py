import pytest

import sandtui
from sandtui import Rules
from tests.caves import EXAMPLE


@pytest.mark.parametrize("call", [sandtui.count, sandtui.pour])
@pytest.mark.parametrize(
    ("part", "rules", "cause"),
    [
        (3, Rules(), "part must be 1 or 2"),
        ("1", Rules(), "part must be 1 or 2"),
        (1, Rules(order=("down", "down", "left")), "once each, not down,down,left"),
        (1, Rules(order=("down", "left")), "once each"),
        (1, Rules(order="down,left,right"), "once each"),
        (1, Rules(floor=0), "at least 1"),
        (2, Rules(floor=1.5), "at least 1"),
        (1, Rules(source=(500,)), "two whole numbers"),
        (1, Rules(source=(500.5, 0)), "two whole numbers"),
        (1, Rules(source=(1_000_001, 0)), "limit of 1,000,000"),
        (2, Rules(source=(500, 11)), "at or below part 2's floor at y=11"),
        (1, Rules(source=(500, -199_992)), "limit of 200,000 rows"),
        (2, Rules(source=(500, -199_990)), "limit of 200,000 rows"),
        (2, Rules(floor=199_992), "limit of 200,000 rows"),
    ],
)
def test_nonsense_is_refused_at_the_call(example, call, part, rules, cause):
    with pytest.raises(ValueError, match=cause):
        call(example, part, rules)


@pytest.mark.parametrize("call", [sandtui.count, sandtui.pour])
@pytest.mark.parametrize("path", [EXAMPLE, "input.txt"], ids=["Path", "str"])
def test_a_path_in_place_of_a_cave_points_to_load(call, path):
    with pytest.raises(TypeError, match=r"expected a Cave, not .* sandtui\.load\(path\)"):
        call(path)


def test_part_one_does_not_mind_where_the_floor_would_be(example):
    assert sandtui.count(example, 1, Rules(source=(500, 11))) == 0
    assert sandtui.count(example, 1, Rules(floor=999_999)) == 24


def test_the_deepest_cave_is_counted():
    cave = sandtui.parse("900000,199998 -> 900000,199998")
    assert sandtui.count(cave, 2) == 200_000**2


def test_the_largest_box_is_poured():
    assert list(sandtui.pour(sandtui.parse("5499,4999 -> 5499,4999"))) == []


def test_a_larger_box_is_only_counted():
    larger = sandtui.parse("5500,4999 -> 5500,4999")
    with pytest.raises(ValueError, match=r"limit of 25,000,000 .* --no-ui"):
        sandtui.pour(larger)
    assert sandtui.count(larger) == 0


def test_lists_serve_as_well_as_tuples(example):
    assert sandtui.count(example, 1, Rules([500, 0], ["down", "right", "left"])) == 27
