"""`--compare` on lists of positions."""

from random import Random

import pytest

from tests.caves import CASCADE, EXAMPLE


def pairs(trace):
    """The x and y on each line."""
    texts = (line.split(",") for line in trace)
    return [(int(x), int(y)) for x, y in texts]


@pytest.mark.parametrize(
    "form",
    [
        "{x},{y}",
        "{x} {y}",
        "[{x}, {y}],",
        "({x}+{y}j)",
        " {x}\t{y}",
        "{x}.0, {y}.0",
        "{n:>3} {x} {y:>3}",
        "grain {n} rests at ({x}, {y})",
        "grain {n} of 24, part 1, day 14: {x},{y}",
        "Point {{ x: {x}, y: {y} }}",
        "(np.int64({x}), np.int64({y}))",
        "landed on row {y}, column {x}",
        "\x1b[33m{x},{y}\x1b[0m",
    ],
)
def test_a_trace_in_any_form_among_other_text(compare, trace, form):
    lines = [form.format(n=n, x=x, y=y) for n, (x, y) in enumerate(pairs(trace), start=1)]
    status, text = compare(["Day 14", "494 503", *lines, "", "Part 1: 24", "494 503"])
    assert status == 0
    assert text.startswith("Part 1: the trace matches: 24 grains, all right. Read lines 3 to 26")
    assert ("y before x" in text) == ("row" in form)
    assert "Read line 28 as part 1's answer." in text
    assert "first differs at grain 8" in compare(lines[:7] + lines[8:]).text


@pytest.mark.parametrize(
    ("grain", "theirs", "finding"),
    [
        (
            2,
            "501,8",
            "From 500,7 the first free move is down-left, to 499,8, "
            "but to reach 501,8 it must go down-right.",
        ),
        (2, "500,7", "but yours stops there. A grain cannot rest at 500,7 while 499,8 is free."),
        (2, "500,8", "500,8 is already taken by grain 1."),
        (2, "502,8", "502,8 is rock, drawn by scan line 2."),
        (2, "500,12", "500,12 is below the lowest rock"),
        (2, "400,5", "No way leads from the source to 400,5."),
        (1, "497,5", "to 500,2, but to reach 497,5 it must go down-left. That is if your rock is"),
    ],
)
def test_the_first_wrong_grain_is_explained(compare, trace, grain, theirs, finding):
    right = trace[grain - 1]
    trace[grain - 1] = theirs
    status, text = compare(["title", *trace[:-1]])
    assert status == 1
    assert text.startswith(
        f"Part 1: the trace first differs at grain {grain}, on line {grain + 1}."
    )
    assert f"it rests at {right}. The trace has {theirs}." in text
    assert finding in text


def test_the_excerpt_takes_in_the_wrong_grain_and_where_the_ways_part(cli, trace, saved):
    out = cli(EXAMPLE, "--compare", saved("497,5\n" + "\n".join(trace[1:]))).out
    rows = dict(line.split() for line in out.splitlines() if line[:4].strip().isdigit())
    assert "1" in rows
    assert "X" in rows["5"]
    assert "?" in rows["8"]


def test_a_trace_that_stops_early_is_told_so(compare, trace):
    assert "Part 1: the trace is right for 20 grains, but stops early" in compare(trace[:20]).text


def test_part_ones_trace_stops_early_if_part_two_is_asked_for(compare, trace):
    assert "Part 2: the trace is right for 24 grains, but" in compare(trace, "--part", 2).text


def test_a_trace_that_is_longer_than_part_one_is_of_part_two(compare, trace):
    assert compare([*trace, "493,10"]).text.startswith("Part 2: the trace is right for 25 grains")


def test_a_trace_that_runs_on_past_the_part_asked_for_is_told_so(compare, trace):
    status, text = compare([*trace, "493,10"], "--part", 1)
    assert status == 1
    assert "runs on for 1 more. Grain 25 falls into the abyss" in text
    assert "first lost grain counted" in text


def test_both_parts_traces_are_judged(compare, trace, trace_of_part_two):
    status, text = compare([*trace, "24", *trace_of_part_two])
    assert status == 0
    assert text.count("the trace matches") == 2


def test_either_parts_trace_can_be_wrong(compare, trace, trace_of_part_two):
    assert compare(trace[:-1] + trace_of_part_two).status == 1
    assert compare(trace + trace_of_part_two[:-1]).status == 1


def test_the_trace_of_a_part_that_is_not_asked_for_is_ignored(compare, trace, trace_of_part_two):
    assert compare(trace + trace_of_part_two[:-1], "--part", 1).status == 0


def test_a_run_of_the_example_is_passed_over(cli, compare, trace):
    real = cli(CASCADE, "--trace").out.splitlines()
    assert compare([*trace, *real], scan=CASCADE).status == 0


def test_a_trace_and_a_picture_must_both_be_right(compare, trace, picture):
    holed = [row.replace("ooo.", "o.o.") for row in picture]
    assert compare([*trace, *picture]).status == 0
    assert compare([*trace[:-1], *picture]).status == 1
    assert compare([*trace, *holed]).status == 1


MOVES = [f"500,{y}" for y in range(9)]
# Each is made from the example's traces of part 1 and part 2.
NO_POURS = {
    "one grain's moves": lambda one, two: MOVES,
    "rock": lambda one, two: [f"{x},9" for x in range(494, 503)],
    "moves before the trace": lambda one, two: MOVES + one,
    "every tenth grain": lambda one, two: two[::10],
}


@pytest.mark.parametrize("name", NO_POURS)
def test_other_lists_of_tiles_get_no_verdict(compare, trace, trace_of_part_two, name):
    status, text = compare(NO_POURS[name](trace, trace_of_part_two))
    assert status == 2
    assert "found no sand of this scan" in text


# Each is made from the tiles of the example's part 1.
REARRANGED = {
    "counted from one": lambda tiles: [(x + 1, y + 1) for x, y in tiles],
    "a column off": lambda tiles: [(x + 1, y) for x, y in tiles],
    "bottom up": lambda tiles: sorted(tiles, key=lambda tile: -tile[1]),
    "sorted": sorted,
    "as a set": lambda tiles: Random(1).sample(tiles, len(tiles)),
}


@pytest.mark.parametrize("name", REARRANGED)
def test_the_right_pile_sorted_or_shifted_gets_no_verdict(compare, trace, name):
    assert compare(f"{x},{y}" for x, y in REARRANGED[name](pairs(trace))).status == 2


def test_a_wrong_trace_of_the_right_length_is_shown_but_is_no_verdict(compare, trace):
    status, text = compare([*trace[:-1], "494,8"])
    assert status == 2
    assert "the trace first differs at grain 24" in text
    assert "has the right number of grains" in text


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize("first", [0, 99])
def test_a_log_of_every_hundredth_grain_is_no_trace(cli, compare, part, first):
    tiles = cli(CASCADE, "--trace", "--part", part).out.split()
    log = [f"grain {index + 1} at {tiles[index]}" for index in range(first, len(tiles), 100)]
    assert compare(log, scan=CASCADE).status == 2


def test_a_lone_line_with_the_size_of_a_grid_is_no_grain_on_a_floor(compare):
    text = compare(["grid of 500 x 200", "Part 1: 738"], scan=CASCADE).text
    assert "found no sand of this scan" in text


def test_no_mistake_is_named_for_a_part_whose_trace_is_right(compare, trace, trace_of_part_two):
    causes = compare([*trace, *trace_of_part_two[:-1]])[1].partition("consistent with:")[2]
    assert "Part 2: grain on the source not counted" in causes
    assert "Part 1:" not in causes


@pytest.mark.parametrize("grain", [1, 5, 24])
@pytest.mark.parametrize(("worded", "status"), [("slid left, rests at {}", 2), ("no room", 1)])
def test_a_grain_on_a_line_of_another_form_is_not_called_missing(cli, saved, grain, worded, status):
    tiles = cli(EXAMPLE, "--trace").out.split()
    lines = [f"rests at {tile}" for tile in tiles]
    lines[grain - 1] = worded.format(tiles[grain - 1])
    assert cli(EXAMPLE, "--compare", saved("\n".join(lines))).status == status


def test_a_trace_that_runs_on_into_part_two_is_not_called_absent(compare, trace_of_part_two):
    status, text = compare([*trace_of_part_two, "Part 1: 24"], "--part", 1)
    assert status == 2
    assert "runs on for 69 more" in text
