"""The made-up caves, and what makes a cave fair."""

from hashlib import sha256

import pytest

from sandtui.check.trials import caves, fair
from sandtui.core.count import ending_of
from sandtui.core.rules import Puzzle
from sandtui.core.scan import path_on

POSTS = "494,9 -> 494,10\n506,9 -> 506,10"


def is_fair(scan):
    return fair.is_fair(tuple(tuple(path_on(line)) for line in scan.splitlines()))


@pytest.fixture(scope="module")
def made_up():
    return caves.made_up()


def test_the_made_up_caves_are_fair(made_up):
    assert all(fair.is_fair(paths) for paths in made_up)


def test_among_the_first_caves_the_lost_grain_leaves_in_each_way(made_up):
    ways = set()
    for paths in made_up[:4]:
        cave = fair.cave_of(paths)
        x = ending_of(Puzzle.of(cave)).escape[-1]
        ways.add((x < cave.box.left, x > cave.box.right))
    assert ways == {(False, False), (True, False), (False, True)}


def test_some_cave_has_a_line_twice(made_up):
    assert any(len(set(paths)) < len(paths) for paths in made_up)


def test_rock_is_drawn_in_all_four_directions(made_up):
    directions = set()
    for paths in made_up:
        for x1, y1, x2, y2 in fair.cave_of(paths).segments:
            directions.add((x2 > x1, x2 < x1, y2 > y1))
    assert len(directions) == 4


def test_the_last_caves_are_of_real_depth_with_their_rock_off_to_either_side(made_up):
    boxes = [fair.cave_of(paths).box for paths in made_up[-2:]]
    assert [(box.left, box.right) for box in boxes] == [(492, 560), (440, 506)]
    assert [box.bottom for box in boxes] == [180, 180]


def test_the_caves_are_always_the_same(made_up):
    """After a change to the caves that is meant, put their new digest here."""
    text = "\n\n".join(fair.text_of(paths) for paths in made_up)
    assert sha256(text.encode()).hexdigest()[:16] == "df26c9ca58d3dad2"


@pytest.mark.parametrize(("reach", "depth"), [(3, 0), (3, 300), (4, 0), (99, 0)])
def test_a_shelf_of_any_size_is_fair(reach, depth):
    assert fair.is_fair(caves.shelf(reach, depth))


def test_a_shelf_between_posts_is_fair():
    assert is_fair(f"497,11 -> 503,11\n{POSTS}")


def test_the_lost_grain_may_leave_past_the_outermost_rock():
    assert is_fair("497,11 -> 503,11\n506,9 -> 506,10")


UNUSUAL = {
    "no rock lies right of the source": "498,7 -> 500,7 -> 500,5\n500,9 -> 494,9",
    "the way out faces rock on the far side": "497,11 -> 503,11\n506,10 -> 506,11",
    "there is one line": "497,11 -> 503,11 -> 503,10",
    "no rock is upright": "497,11 -> 503,11\n497,13 -> 503,13",
    "rock is near the source": f"497,11 -> 503,11\n500,2 -> 500,4\n{POSTS}",
    "one grain rests": f"499,11 -> 501,11\n{POSTS}",
    "a segment has no length": f"497,11 -> 503,11\n494,9 -> 494,9\n{POSTS}",
    "rock is near the pyramid's slope": f"497,11 -> 503,11\n494,8 -> 494,9\n{POSTS}",
    "the pile reaches the source": f"494,4 -> 494,11 -> 506,11 -> 506,4\n{POSTS}",
}


@pytest.mark.parametrize("scan", UNUSUAL.values(), ids=UNUSUAL)
def test_an_unusual_cave_is_not_fair(scan):
    assert not is_fair(scan)
