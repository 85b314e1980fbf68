"""The variants and the sizes that are tried for the known mistakes, in the example's cave."""

import pytest

from sandtui import Rules, parse
from sandtui.check.diagnose import Claim, find_causes
from sandtui.check.mistakes import MISTAKES, counting, rock, room, rules, sliding
from sandtui.check.trials import caves, fair
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle
from tests.check import faulty_solvers


@pytest.fixture
def one(example):
    """Part 1. The rock lies from x=494 to 503, and down to y=9."""
    return Puzzle.of(example, 1)


@pytest.fixture
def two(example):
    """Part 2. The floor lies at y=11."""
    return Puzzle.of(example, 2)


def grains(runs):
    return [run.grains for run in runs]


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.name)
def test_a_run_pours_as_many_grains_as_it_counts(example, mistake):
    for part in mistake.parts:
        for run in mistake.variants(Puzzle.of(example, part)):
            assert len(list(run.rests())) == run.grains


def test_the_source_is_moved_one_tile_each_way(one):
    sources = [run.variant for run in rules.source_moved(one)]
    assert sources == ["501,0", "499,0", "500,1", "500,-1"]


def test_depths_are_tried_well_past_the_rock(two):
    deep = Puzzle.of(parse("499,300 -> 501,300"), 2, Rules(source=(500, 100)))
    assert rules.depths(two) == range(250)
    assert rules.depths(deep) == range(100, 504)


def test_a_grain_that_slides_only_once_is_still_lost_in_the_abyss():
    puzzle = Puzzle.of(parse("490,3 -> 495,3"))
    assert grains(sliding.stops_after_a_slide(puzzle)) == [0]


def test_a_cave_too_deep_for_some_mistake_makes_the_search_incomplete():
    def is_complete(depth):
        puzzle = Puzzle.of(parse(f"497,{depth} -> 503,{depth}"))
        return find_causes([Claim(puzzle, 10)]).is_complete

    assert is_complete(300)
    assert not is_complete(500)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize(
    ("mistake", "solver"),
    [
        (sliding.held_at_corners, faulty_solvers.will_not_pass_a_corner),
        (sliding.stops_after_a_slide, faulty_solvers.stops_after_first_slide),
    ],
)
def test_grains_that_are_held_back_rest_where_such_a_solver_has_them(mistake, solver, seed, part):
    scan = fair.text_of(caves.random_cave(20, seed))
    (run,) = mistake(Puzzle.of(parse(scan), part))
    real = solver(scan, part)
    assert run.grains == real.count
    assert list(run.rests()) == real.sand


def test_caps_are_round_numbers_give_or_take_one(one):
    caps = counting.round_caps(one)
    assert caps[:6] == [99, 100, 101, 199, 200, 201]
    assert caps[24:33] == [899, 900, 901, 999, 1000, 1001, 1999, 2000, 2001]
    assert caps[-1] == 990_000_001


def test_the_lost_grain_is_given_up_on_the_lowest_rocks_row_or_the_next(one):
    last_grains = [list(run.rests())[-1] for run in counting.one_grain_more(one)]
    assert last_grains == [Point(493, 9), Point(493, 10)]


def test_no_grain_is_left_out_where_none_rests_on_the_source(one):
    assert grains(counting.grain_on_the_source_left_out(one)) == [24]


def test_the_triangle_loses_the_rock_inside_it_or_all_the_rock():
    puzzle = Puzzle.of(parse("498,1 -> 502,1"), 2)
    assert grains(counting.triangle_less_rock(puzzle)) == [9 - 3, 9 - 5]


def test_each_pair_of_directions_may_be_the_one_that_is_drawn():
    puzzle = Puzzle.of(parse("490,5 -> 493,5\n510,2 -> 510,6"))
    rock_tiles = {run.cave.tiles for run in rock.only_the_ends_of_some(puzzle)}
    assert rock_tiles == {4 + 5, 4 + 2, 2 + 5, 2 + 2}


def test_a_solver_that_drops_the_lowest_rock_may_raise_its_floor():
    puzzle = Puzzle.of(parse("490,1 -> 491,1\n491,4 -> 490,4"), 2)
    runs = [run for run in rock.dropped(puzzle) if run.variant == "left"]
    assert grains(runs) == [6**2, 3**2]


def test_margins_go_up_to_the_depth(two):
    assert room.margins(two) == range(12)


def test_round_bounds_go_just_past_the_sands_reach(two):
    assert room.round_widths(two) == [20, 21, 40, 41]
    assert room.round_right_ends(two) == [509, 510, 519, 520]
    assert room.round_left_reaches(two) == [10, 20]


def test_round_bounds_follow_the_source(example):
    puzzle = Puzzle.of(example, 2, Rules(source=(505, -10)))
    assert room.round_widths(puzzle) == [20, 21, 40, 41, 60, 61]
    assert room.round_right_ends(puzzle) == [509, 510, 519, 520, 529, 530]
    assert room.round_left_reaches(puzzle) == [15, 25]


def test_a_grid_of_even_width_lacks_its_right_end(two):
    assert room.grid_of_width(two, 20).variant == "490 to 509"


def test_a_grid_is_centred_by_its_further_side(two):
    columns = [tile.x for tile in room.centred_grid(two, margin=1).rests()]
    assert min(columns) == 493
    assert max(columns) == 507


def test_either_of_two_bottom_rows_may_hold_sand():
    puzzle = Puzzle.of(parse("495,1 -> 496,1"))
    first_grains = [next(iter(run.rests())) for run in room.bottom_row_holds(puzzle)]
    assert first_grains == [Point(500, 1), Point(500, 2)]
