"""The steps by which a cave is made simpler."""

import pytest

from sandtui.check.trials import fair
from sandtui.check.trials.simplifying import simpler_caves
from sandtui.core.scan import path_on

POSTS = "494,10 -> 494,11; 506,10 -> 506,11"


def steps_from(scan):
    """The simpler caves, in order. Here a scan has semicolons between its lines."""
    paths = tuple(tuple(path_on(line)) for line in scan.split(";"))
    return [fair.text_of(cave).replace("\n", "; ") for cave in simpler_caves(paths)]


def test_the_first_step_is_to_drop_repeated_lines():
    steps = steps_from(f"497,12 -> 503,12; {POSTS}; 497,12 -> 503,12; {POSTS}")
    assert steps[0] == f"497,12 -> 503,12; {POSTS}"


def test_a_closed_side_stays_closed_and_an_open_one_gets_no_post():
    open_on_the_left = "497,12 -> 503,12; 506,10 -> 506,11"
    assert steps_from(f"{open_on_the_left}; 497,12 -> 503,12")[0] == open_on_the_left
    assert open_on_the_left not in steps_from(f"497,12 -> 503,12; {POSTS}")


def test_half_of_the_lines_go_before_a_single_one_does():
    pebbles = "; ".join(f"{x},14 -> {x},15" for x in range(498, 503))
    lines = [step.count("->") for step in steps_from(f"497,12 -> 503,12; {POSTS}; {pebbles}")]
    assert lines[0] == 4


@pytest.mark.parametrize("pebble", ["499,14 -> 499,15", "501,14 -> 501,15"])
def test_any_one_line_may_go(pebble):
    scan = f"499,14 -> 499,15; 497,12 -> 503,12; {POSTS}; 501,14 -> 501,15"
    rest = [line for line in scan.split("; ") if line != pebble]
    assert "; ".join(rest) in steps_from(scan)


@pytest.mark.parametrize(
    "path",
    [
        pytest.param("497,12 -> 503,12", id="one segment"),
        pytest.param("497,12 -> 503,12 -> 503,13", id="no first point"),
        pytest.param("497,13 -> 497,12 -> 503,12", id="no last point"),
    ],
)
def test_a_line_is_shortened(path):
    assert f"{path}; {POSTS}" in steps_from(f"497,13 -> 497,12 -> 503,12 -> 503,13; {POSTS}")


@pytest.mark.parametrize(
    "simpler",
    [
        pytest.param(f"497,16 -> 503,16; {POSTS}", id="a gap is halved"),
        pytest.param(f"497,20 -> 503,20; {POSTS}", id="a row is taken out"),
        pytest.param(
            "498,21 -> 503,21; 495,10 -> 495,11; 506,10 -> 506,11", id="the left is drawn in"
        ),
        pytest.param(
            "497,21 -> 502,21; 494,10 -> 494,11; 505,10 -> 505,11", id="the right is drawn in"
        ),
    ],
)
def test_a_cave_is_closed_up(simpler):
    assert simpler in steps_from(f"497,21 -> 503,21; {POSTS}")


@pytest.mark.parametrize(
    "posts", ["493,10 -> 493,11; 506,10 -> 506,11", "494,10 -> 494,11; 507,10 -> 507,11"]
)
def test_a_post_that_stands_too_far_out_is_drawn_in(posts):
    assert f"497,21 -> 503,21; {POSTS}" in steps_from(f"497,21 -> 503,21; {posts}")
