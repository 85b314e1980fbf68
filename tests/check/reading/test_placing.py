"""How a picture's rock is laid over the cave, split into frames, and given a legend."""

import pytest

from sandtui.check.compare.reading.frames import frame_starts
from sandtui.check.compare.reading.grids import Grid
from sandtui.check.compare.reading.legend import Legend, learn_legend
from sandtui.check.compare.reading.placing import DrawnRock, Placer
from sandtui.check.compare.truth import Truth
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle
from tests.check.redrawing import drawn_with, with_tile

CORNER = Point(0, 0)
CUP = [
    ".......",
    ".......",
    "..#..#.",
    "..####.",
]


def grid_of(rows):
    return Grid(rows, first_line=1)


def rock_in(rows):
    grid = grid_of(rows)
    return DrawnRock.of(grid.bits("#"), grid.widths)


def cave_of(rows):
    """The rock of a cave whose source lies in its first row."""
    return Placer(grid_of(rows).tiles("#", CORNER), source_y=0)


def fit_on_the_cup(rows, origin=CORNER):
    return cave_of(CUP).fit(rock_in(rows), origin)


@pytest.fixture
def truths(example):
    return [Truth(Puzzle.of(example, part)) for part in (1, 2)]


def test_a_fit_counts_the_rock_that_is_shared_extra_and_missing():
    fit = fit_on_the_cup(["#......", ".......", "..#....", "..#.##."])
    assert fit.shared == 4
    assert fit.extra == 1
    assert fit.missing == 2
    assert fit.likeness == 4 / 7


def test_rock_outside_a_picture_is_not_missing():
    assert fit_on_the_cup(["#.", "##"], Point(2, 2)).likeness == 1


@pytest.mark.parametrize(("top_row", "is_plausible"), [("#.#.#.#", True), ("##.#.##", False)])
def test_a_fit_with_extra_rock_is_plausible_from_three_fifths_alike(top_row, is_plausible):
    assert fit_on_the_cup([top_row, *CUP[1:]]).is_plausible == is_plausible


@pytest.mark.parametrize(
    ("below", "floor_y"),
    [
        ([], None),
        (["#######"], 4),
        ([".......", "..###.."], 5),
        (["..##..."], None),  # Too short.
        (["###.###"], 4),  # Some draw it only where sand has touched it.
        (["#######", "#######"], 4),
    ],
)
def test_the_floor_is_a_bar_below_the_rock(below, floor_y):
    fit = fit_on_the_cup(CUP + below)
    assert min(fit.floor.rows, default=None) == floor_y


@pytest.mark.parametrize(("row", "floor_y"), [("######", 2), (".#####", 2), ("..####", None)])
def test_a_floor_among_the_rock_must_fill_most_of_its_row(row, floor_y):
    post = ["......", "......", ".....#", ".....#"]
    drawn = [*post[:2], row, post[3]]
    fit = cave_of(post).fit(rock_in(drawn), CORNER)
    assert min(fit.floor.rows, default=None) == floor_y


def test_a_bar_in_the_sources_row_is_extra_rock():
    assert fit_on_the_cup(["#######", *CUP[1:]]).extra == 7


def test_a_picture_that_lacks_the_first_rock_is_placed_by_the_rest(picture):
    drawn = rock_in(with_tile(picture, 498, 4, "."))
    assert cave_of(picture).by_rock(drawn).origin == CORNER


@pytest.mark.parametrize(
    ("rows", "starts"),
    [
        (["....", "...."], [0]),
        (CUP, [0]),
        (CUP + CUP + CUP, [0, 4, 8]),
        (CUP + [".." + row for row in CUP], [0, 4]),
        ([*CUP, ".......", *CUP], [0, 5]),
        (CUP[2:] + CUP, [0, 2]),  # The first frame's air was lost.
        (CUP[1:] + CUP[1:], [0, 3]),
        (CUP + CUP[1:], [0, 4]),
        (CUP + CUP[2:], [0]),  # With no row between, it is all one shape.
        ([*CUP, ".......", "..#..#.", "..###.."], [0]),
    ],
)
def test_a_frame_starts_where_the_same_rock_begins_again(rows, starts):
    assert frame_starts(rock_in(rows).rows, cave_of(CUP)) == starts


def legend_of(rows, truths):
    return learn_legend(grid_of(rows), "#", Point(494, 0), truths)


def test_unknown_symbols_are_learnt_from_where_they_lie(truths, picture):
    rows = drawn_with(picture, "#", "*", "_", "v")
    assert legend_of(rows, truths) == Legend(rock="#", sand="*", air="_", source="v")


def test_the_only_unknown_symbol_is_air_if_there_is_no_other(truths):
    rows = drawn_with(["......", "......"], "#", "o", "_")
    legend = learn_legend(grid_of(rows), "#", Point(494, 7), truths)
    assert legend == Legend(rock="#", sand="", air="_", source="")


def test_flowing_sand_is_not_all_of_the_air(truths, picture):
    rows = with_tile(drawn_with(picture, "#", "o", "_"), 500, 1, "~")
    assert legend_of(rows, truths).air == "~_"


@pytest.mark.parametrize(("on_the_pile", "sand"), [(3, "*"), (2, "")])
def test_a_symbol_is_sand_if_three_quarters_of_it_lie_on_the_pile(truths, show, on_the_pile, sand):
    rows = with_tile(show("--at", 0), 494, 0, "*")
    for x in range(499, 499 + on_the_pile):
        rows = with_tile(rows, x, 8, "*")
    assert legend_of(rows, truths).sand == sand


def test_two_plus_signs_are_not_the_source(truths, picture):
    assert legend_of(with_tile(picture, 494, 0, "+"), truths).source == ""
