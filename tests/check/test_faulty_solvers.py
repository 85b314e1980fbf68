"""The command line names the bug in a really faulty solver, from each thing that it prints."""

import re
from collections import namedtuple
from functools import partial

import pytest

from sandtui.check.mistakes import MISTAKES, SIZED_MISTAKES
from sandtui.core.scan import EXAMPLE
from tests.check import faulty_solvers as solvers

# Segments run in all four directions, and the lowest rock is a shelf that catches sand in part 1.
CAVE = """\
497,5 -> 497,7 -> 502,7 -> 502,6
507,10 -> 507,13 -> 501,13 -> 501,11
492,10 -> 496,10
490,14 -> 490,17 -> 498,17 -> 498,15
505,18 -> 500,18
509,17 -> 509,20
487,24 -> 503,24
"""

# The shelf ends just under a wall, so that a grain can leave only past the wall's foot.
STEPS = "498,7 -> 503,7 -> 503,4\n497,3 -> 497,6\n492,12 -> 499,12\n"

# `trace` and `picture` are print styles, or None where there is no such output or it hides the bug.
Case = namedtuple("Case", "solver part trace picture scan", defaults=[CAVE])
Outcome = namedtuple("Outcome", "status report")

FAULTS = {
    # These pictures have a margin. One that ends at the grid's edge is a true crop of the pile.
    "grid with a margin of 3 on each side": [
        Case(partial(solvers.narrow_grid, spare=3), 2, "comma", "titled"),
    ],
    "grid with a margin of 7 on each side": [
        Case(partial(solvers.narrow_grid, spare=7), 2, "space", "blocks"),
    ],
    "grid with a margin of 0 on the right only": [
        Case(partial(solvers.grid_from_column_zero, spare=0), 2, "tuple", "blocks"),
    ],
    "grid with a margin of 5 on the right only": [
        Case(partial(solvers.grid_from_column_zero, spare=5), 2, "list", "titled"),
    ],
    "grid centred on the source, with a margin of 2": [
        Case(partial(solvers.grid_around_the_source, spare=2), 2, "comma", "titled"),
    ],
    "grid from x=480 to 520": [
        Case(partial(solvers.fixed_grid, left=480, right=520), 2, "comma", "titled"),
    ],
    "grid that starts at x=480": [
        Case(partial(solvers.fixed_grid, left=480), 2, "space", "titled")
    ],
    "grid that ends at x=520": [Case(partial(solvers.fixed_grid, right=520), 2, "list", "titled")],
    "grid exactly as wide as the rock": [
        Case(solvers.grid_as_wide_as_the_rock, 1, "space", "titled", EXAMPLE),
    ],
    "bottom row taken for a floor, within the rock's columns": [
        Case(solvers.bottom_row_holds, 1, "tuple", "titled"),
    ],
    "only the ends of some segments drawn": [
        Case(solvers.keeps_only_some_ends, 2, "list", "plain")
    ],
    "smaller end of each segment left out": [Case(solvers.omits_smaller_end, 2, "comma", "plain")],
    "as if the lowest rock were at y=40": [Case(solvers.fixed_depth, 2, "comma", "plain")],
    "pour stopped after 500 grains": [Case(solvers.capped, 2, "space", "numbered")],
    "one grain too many counted": [Case(solvers.counts_source_twice, 2, "comma", None)],
    "floor ends under the rightmost rock": [Case(solvers.floor_from_column_zero, 2, "comma", None)],
    "floor with a margin of 2 on each side": [
        Case(partial(solvers.short_floor, spare=2), 2, "complex", "plain"),
    ],
    "floor with a margin of 6 on each side": [
        Case(partial(solvers.short_floor, spare=6), 2, "comma", "numbered"),
    ],
    "segments that run left dropped": [
        Case(solvers.drops_leftward, 1, "space", "plain"),
        Case(solvers.drops_leftward, 2, "tuple", "floorless"),
    ],
    "segments that run up dropped": [
        Case(solvers.drops_upward, 1, "list", "blocks"),
        Case(solvers.drops_upward, 2, "complex", "numbered"),
    ],
    "segments that run left or up dropped": [
        Case(solvers.drops_leftward_and_upward, 1, "comma", "titled"),
        Case(solvers.drops_leftward_and_upward, 2, "space", "plain"),
    ],
    "larger end of each segment left out": [
        Case(solvers.omits_larger_end, 1, "tuple", "numbered"),
        Case(solvers.omits_larger_end, 2, "list", "blocks"),
    ],
    "last tile of each segment left out": [
        Case(solvers.omits_last_tile, 1, "complex", "plain"),
        Case(solvers.omits_last_tile, 2, "comma", "titled"),
    ],
    "last tile of each upright segment left out": [
        Case(solvers.omits_last_tile_of_uprights, 1, "comma", "plain"),
    ],
    "larger end of each level segment left out": [
        Case(solvers.omits_larger_end_of_levels, 2, "tuple", "titled"),
    ],
    "grain will not pass a corner of rock": [
        Case(solvers.will_not_pass_a_corner, 1, "comma", "plain", STEPS),
        Case(solvers.will_not_pass_a_corner, 2, "space", "titled", STEPS),
    ],
    "first tile of each segment left out": [
        Case(solvers.omits_first_tile, 2, "space", "floorless"),
    ],
    "only the corners drawn": [
        Case(solvers.draws_only_corners, 1, None, "numbered"),  # No grain rests.
        Case(solvers.draws_only_corners, 2, "tuple", "plain"),
    ],
    "depth taken from vertical segments alone": [
        Case(solvers.depth_from_verticals, 1, "list", "titled"),
        Case(solvers.depth_from_verticals, 2, "complex", "floorless"),
        Case(solvers.depth_from_verticals, 2, None, "plain"),  # The floor, with rock under it.
        Case(solvers.depth_from_verticals, 2, None, "blocks"),
    ],
    "sides swapped, right tried before left": [
        Case(solvers.tries_right_first, 1, "comma", "blocks")
    ],
    "grain stops after its first slide": [
        Case(solvers.stops_after_first_slide, 1, "space", "numbered"),
        Case(solvers.stops_after_first_slide, 2, "tuple", "titled"),
    ],
    "source at 499,0": [Case(solvers.source_too_far_left, 1, "list", "plain")],
    "source at 501,0": [Case(solvers.source_too_far_right, 1, "complex", "blocks")],
    "source at 500,1": [Case(solvers.source_too_low, 2, "comma", "numbered")],
    "floor one row too high": [Case(solvers.floor_too_high, 2, "space", "plain")],
    "floor one row too low": [Case(solvers.floor_too_low, 2, "tuple", "floorless")],
    "grain on the source not counted": [
        Case(solvers.skips_source_grain, 2, "list", "titled"),
        Case(solvers.skips_source_grain, 2, None, "blocks"),  # The top row is all spaces.
    ],
    "first lost grain counted": [Case(solvers.counts_lost_grain, 1, "complex", "titled")],
    "part 1 pile kept, count restarted": [
        Case(solvers.keeps_first_pile, 2, "comma", None),  # Its picture has the old pile as rock.
    ],
    "flood fill used for part 1": [Case(solvers.flood_fill, 1, None, "titled")],
    "triangle less rock, sheltered air forgotten": [
        Case(solvers.triangle_less_rock, 2, None, "blocks"),
    ],
    "part 2's answer": [Case(solvers.answers_other_part, 1, "space", "plain")],
    "part 1's answer": [Case(solvers.answers_other_part, 2, "tuple", "numbered")],
    "the example's answer": [
        Case(solvers.reads_example, 1, "list", None),  # Its picture is of another cave.
        Case(solvers.reads_example, 2, "complex", None),
    ],
}


def test_every_known_mistake_has_a_solver_that_makes_it():
    for mistake in MISTAKES + SIZED_MISTAKES:
        name = re.escape(mistake.name).replace(r"\{\}", ".+")
        assert any(re.fullmatch(name, fault) for fault in FAULTS), mistake.name


def cases(output=None):
    """Give each fault once a part, or once for each style of `output` that it prints."""
    found = {}
    for fault, group in FAULTS.items():
        for case in group:
            style = getattr(case, output) if output else "number"
            if style:
                found[f"{fault}-part {case.part}-{style}"] = fault, case
    return [pytest.param(fault, case, id=name) for name, (fault, case) in found.items()]


@pytest.fixture
def check(cli, saved):
    """Hand a number or printed text to the command line, and give the status and the report."""

    def run(part, output, cave=CAVE):
        if isinstance(output, int):
            action = ["--diagnose", str(output)]
        else:
            action = ["--compare", saved(output)]
        status, out, err = cli(saved(cave, "cave.txt"), "--no-ui", "--part", part, *action)
        return Outcome(status, out + err)

    return run


def assert_named(fault, outcome):
    assert outcome.status == 1, outcome.report
    _, _, causes = outcome.report.partition("consistent with")
    assert f": {fault}\n" in causes, outcome.report


@pytest.mark.parametrize(("fault", "case"), cases())
def test_the_fault_is_named_from_the_number(check, fault, case):
    run = case.solver(case.scan, case.part)
    assert_named(fault, check(case.part, run.count, case.scan))


@pytest.mark.parametrize(("fault", "case"), cases("trace"))
def test_the_fault_is_named_from_the_trace(check, fault, case):
    run = case.solver(case.scan, case.part)
    assert_named(fault, check(case.part, solvers.trace(run, case.trace), case.scan))


@pytest.mark.parametrize(("fault", "case"), cases("picture"))
def test_the_fault_is_named_from_the_picture(check, fault, case):
    run = case.solver(case.scan, case.part)
    assert_named(fault, check(case.part, solvers.picture(run, case.picture), case.scan))


def test_right_before_left_is_shown_in_part_2s_trace_though_the_count_is_right(check):
    run = solvers.tries_right_first(CAVE, 2)
    assert check(2, run.count).status == 0
    status, report = check(2, solvers.trace(run, "comma"))
    assert status == 2
    assert "the first free move is down-left" in report


def test_a_narrow_grid_printed_at_its_own_width_does_not_pass(check):
    status, report = check(2, solvers.picture(solvers.narrow_grid(CAVE, 2, spare=3), "plain"))
    assert status == 2
    assert "only a piece of the pile" in report


@pytest.mark.parametrize("part", [1, 2])
def test_the_sound_solver_passes_in_every_style(check, part):
    run = solvers.sound(CAVE, part)
    traces = [solvers.trace(run, style) for style in solvers.TRACE_STYLES]
    pictures = [solvers.picture(run, style) for style in solvers.PICTURE_STYLES]
    for output in [run.count, *traces, *pictures]:
        status, report = check(part, output)
        assert status == 0, report


def test_a_right_count_rules_out_that_a_crop_is_all_of_the_sand(check):
    picture = solvers.picture(solvers.narrow_grid(CAVE, 2, spare=3), "plain")
    status, report = check(2, f"{picture}\nPart 2: {solvers.sound(CAVE, 2).count}")
    assert status == 0
    assert "consistent with" not in report
