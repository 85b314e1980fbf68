"""Answers that are printed beside a picture or a trace."""

import pytest

from sandtui import Rules, count
from sandtui.check.compare import compare as compare_output
from tests.caves import CASCADE


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("Part 1: 24", 0),
        ("Part 1: 25", 1),
        ("Part 2: 0", 1),
        ("Result: 25", 1),
        ("Part 1: 93", 0),
        ("24", 0),
        ("25", 2),
        ("Total: 25", 2),
        ("Day 14", 0),
        ("Part 1 done", 0),
        ("Part 2: to do", 2),
    ],
)
def test_a_right_pile_does_not_excuse_a_wrong_answer(compare, picture, trace, line, status):
    assert compare([*picture, line]).status == status
    assert compare([line, *trace]).status == status


def test_a_wrong_answer_is_told_from_right_sand(compare, picture):
    text = compare([*picture, "Part 1: 25"]).text
    assert "Part 1: the answer on line 11 is wrong: expected 24, got 25." in text
    assert "The sand is right, so the fault is in counting it." in text


def test_a_wrong_answer_to_a_part_that_is_not_asked_about_is_ignored(compare, picture):
    assert compare([*picture, "Part 2: 92"], "--part", 1).status == 0


@pytest.mark.parametrize(
    ("answer", "cause"),
    [("Part 1: 0", "only the corners drawn"), ("Part 1: 27", "sides swapped")],
)
def test_no_cause_is_named_that_the_picture_or_the_trace_rules_out(
    compare, picture, trace, answer, cause
):
    assert cause in compare([answer]).text
    assert cause not in compare([*picture, answer]).text
    assert cause not in compare([*trace, answer]).text


def test_the_rock_in_one_parts_picture_rules_out_a_cause_in_the_other(compare, show):
    assert "corners" not in compare(["Part 1: 0", *show("--part", 2), "Part 2: 93"]).text


def test_a_mistake_in_both_parts_is_named_once(compare):
    text = compare(["Part 1: 0", "Part 2: 114"]).text
    assert text.count("only the corners drawn") == 1
    assert "Part 1 or 2: only the corners drawn" in text


def test_mistakes_with_the_same_advice_share_it(compare):
    text = compare(["Part 1: 0"]).text
    assert text.count("Part 1: segments that run") > 1
    assert text.count("Sort each segment's ends") == 1


def test_no_weak_guess_follows_a_mistake_that_fits_exactly(compare):
    assert "by chance" in compare(["Part 2: 1000"], scan=CASCADE).text
    assert "by chance" not in compare(["Part 1: 739", "Part 2: 1000"], scan=CASCADE).text


@pytest.mark.parametrize("mark", ["", ",", ".", "\N{NARROW NO-BREAK SPACE}"])
def test_an_answer_may_have_a_thousands_mark(compare, show, saved, mark):
    scan = saved("497,32 -> 503,32", name="scan.txt")
    rows = show("--part", 2, scan=scan)
    assert compare([f"Part 2: 1{mark}144", *rows], scan=scan).status == 0
    assert compare([f"Part 2: 1{mark}143", *rows], scan=scan).status == 1


def test_the_examples_answers_may_come_first(compare, show):
    above = ["Result: 24", "Result: 93", *show(scan=CASCADE)]
    assert compare([*above, "Result: 738"], scan=CASCADE).status == 0
    assert compare([*above, "Result: 739"], scan=CASCADE).status == 1


def test_a_part_that_is_unwritten_can_be_left_out(compare, picture):
    assert compare([*picture, "Part 2: 0"]).status == 1
    assert compare([*picture, "Part 2: 0"], "--part", 1).status == 0


def test_a_number_that_reads_like_a_count_is_a_doubt_only_below_the_sand(compare, picture):
    assert compare([*picture, "Total: 50"]).status == 2
    assert compare(["Total: 50", *picture]).status == 0
    assert compare([*picture, "depth 50"]).status == 0


@pytest.mark.parametrize("answer", ["Part 1: 24", "Out 24"])
def test_a_right_count_is_not_overruled_by_the_last_grain(compare, show, trace, answer):
    for lines in show("--at", 23), trace[:-1], [*trace, "493,10"]:
        assert compare(lines, "--part", 1).status == 1
        status, text = compare([*lines, answer])
        assert status == 0
        assert "but for its last grain" in text


@pytest.mark.parametrize(
    ("under", "status"), [("grains 24", 0), ("grains 23", 1), ("Part 1: 23", 1)]
)
def test_the_count_decides_between_a_right_picture_and_a_short_trace(
    compare, picture, trace, under, status
):
    assert compare([*trace[:-1], *picture, under]).status == status
    assert compare([*picture, *trace[:-1], under]).status == status


@pytest.mark.parametrize(("under", "status"), [("Out 93", 0), ("Out 94", 1)])
def test_the_source_may_be_listed_twice_above_a_right_count(
    compare, trace_of_part_two, under, status
):
    assert compare([*trace_of_part_two, "500,0", under]).status == status


def test_a_running_count_does_not_hide_a_wrong_total(compare, picture):
    running = [f"Part 1: {grain}" for grain in range(1, 25)]
    assert compare([*running, *picture, "Part 1: 24"]).status == 0
    assert compare([*running, *picture, "Part 1: 23"]).status == 1
    assert compare([*running, *picture, "Part 1: 25"]).status == 1


def test_a_grids_width_above_its_picture_is_no_count(compare, picture):
    assert compare([str(len(picture[0])), *picture]).status == 0


def test_a_right_count_casts_doubt_on_a_list_of_only_the_last_grains(compare, trace):
    assert compare([*trace[1:6], "Part 1: 24"]).status == 2


def test_the_examples_answer_may_share_a_line_with_the_real_one(compare, show):
    for line in "Part 1: 24 (sample), 738 (real)", "Part 1: 24 / 738":
        assert compare([*show(scan=CASCADE), line], scan=CASCADE).status != 1


def test_in_one_output_only_a_labelled_number_accuses(compare):
    assert compare(["25"]).status == 2
    assert "expected 24, got 25" in compare(["Part 1: 25"]).text


def test_a_doubt_quotes_its_lines_and_says_what_to_print(compare, picture):
    text = compare([*picture, "sand 24", "total 25"]).text
    assert 'Print the answer last, as "Part 1: N"' in text
    assert text.endswith("line 11 | sand 24 line 12 | total 25")


def test_the_start_of_part_two_accuses_no_part_one(compare, show, trace):
    for start in show("--at", 10), trace[:10]:
        assert compare([*start, "Part 2: 93"]).status == 2


def test_the_other_parts_sand_is_not_held_against_a_right_count(compare, trace_of_part_two, show):
    for sand in trace_of_part_two, show("--part", 2):
        assert compare(["Part 1: 24", *sand], "--part", 1).status == 2


def test_its_answer_shows_that_a_picture_ends_part_one(compare, show):
    rows = [*show("--at", 20), "Part 1: 20", *show("--part", 2)[:-1]]
    assert compare(rows).text.startswith("Part 1: the picture differs.")


def test_an_answer_is_judged_in_a_part_that_is_too_large_to_draw(example, trace):
    rules = Rules(floor=4000)
    right = count(example, 2, rules)

    def faults(*answers):
        return compare_output(example, rules, None, "\n".join([*trace, *answers])).faults

    assert faults(f"Part 2: {right}") == []
    (miscount,) = faults("Part 1: 24", "Part 2: 5")
    assert (miscount.part, miscount.expected) == (2, right)


def test_the_answer_to_a_part_past_every_limit_is_not_taken_for_the_others(compare, trace):
    assert compare([*trace, "Part 2: 5000"], "--floor", 999_999).status == 0
