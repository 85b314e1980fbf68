"""How a failing cave is made smaller, and which known mistakes are named for it."""

import pytest

import sandtui
from sandtui.core.count import ending_of
from sandtui.core.rules import Puzzle
from tests.check.faulty_solvers import pour_in_grid
from tests.check.trials.pretend import EXAMPLE_DEPTH, OWN_DEPTH, right


def depth_from_uprights(job):
    lowest = max(max(y1, y2) for x1, y1, x2, y2 in job.cave.segments if x1 == x2)
    job.answer(job.one, ending_of(Puzzle.of(job.cave, 2)._replace(bottom=lowest + 2)).grains)


def test_a_wrong_count_shrinks_to_a_small_cave_and_names_the_one_mistake(put_to_test):
    report = put_to_test(depth_from_uprights)
    causes = report.text.partition("to that part is consistent with:")[2]
    assert report.status == 1
    assert len(report.scan.splitlines()) <= 3
    assert f"Part 2: expected {sandtui.count(sandtui.parse(report.scan), 2)}, got " in report.text
    assert causes.startswith(" Part 2: depth taken from vertical segments alone")
    assert causes.count("Part 2:") == 1


def test_the_same_solver_gets_the_same_report(put_to_test):
    assert put_to_test(depth_from_uprights) == put_to_test(depth_from_uprights)


def crashes(job):
    raise KeyError("too few lines")


def miscounts_part_one(job):
    job.answer(job.one + 1, job.two)


@pytest.mark.parametrize("other_fault", [crashes, miscounts_part_one])
def test_shrinking_does_not_stray_to_another_kind_of_failure(put_to_test, other_fault):
    def two_faults(job):
        if job.lowest == EXAMPLE_DEPTH:
            right(job)
        elif len(job.text.splitlines()) < 3:
            other_fault(job)
        else:
            job.answer(job.one, job.two + 1)

    report = put_to_test(two_faults)
    grains = sandtui.count(sandtui.parse(report.scan), 2)
    assert f"Part 2: expected {grains}, got {grains + 1}." in report.text
    assert len(report.scan.splitlines()) == 3


def test_a_smaller_cave_is_shown_only_if_it_fails_in_a_fresh_copy(put_to_test):
    def stays_wrong_after_a_long_scan(job):
        if len(job.text.splitlines()) > 3:
            job.folder["is spoilt"] = True
        job.answer(job.one, job.two + ("is spoilt" in job.folder))

    report = put_to_test(stays_wrong_after_a_long_scan)
    assert report.status == 1
    assert len(report.scan.splitlines()) > 3


def test_a_fault_that_first_shows_on_file_is_shrunk_too(put_to_test):
    def wrong_far_to_the_right(job):
        job.answer(job.one, job.two + (job.cave.box.right > 515 and job.lowest < 24))

    file = b"# A comment\n497,20 -> 503,20\n\n494,19 -> 494,20\n517,20 -> 517,21\n500,9 -> 501,9\n"
    report = put_to_test(wrong_far_to_the_right, file=file)
    assert "is wrong on this cave." in report.text
    assert report.scan.count("->") == 3


def a_grid_of_forty_rows(job):
    if job.lowest >= 40:
        raise IndexError("list index out of range")
    right(job)


def silent_from_thirty_rows(job):
    if job.lowest < 30:
        right(job)


def a_loop_of_999_grains(job):
    job.answer(min(job.one, 999), job.two)


@pytest.mark.parametrize(
    ("solver", "threshold", "cause"),
    [
        (a_grid_of_forty_rows, "Passed: rock down to y=39;", "IndexError"),
        (
            silent_from_thirty_rows,
            "Failed: rock down to y=30;",
            "it printed no such number",
        ),
        (a_loop_of_999_grains, "in part 1, 961 grains", "after 999 grains"),
    ],
)
def test_a_fault_that_needs_size_gets_its_threshold(put_to_test, solver, threshold, cause):
    report = put_to_test(solver)
    assert report.status == 1
    assert threshold in report.text
    assert cause in report.text


def test_a_threshold_may_lie_at_the_very_depth_at_which_the_fault_was_found(put_to_test):
    report = put_to_test(lambda job: job.answer(job.one + (job.lowest >= 32)))
    assert "Passed: rock down to y=31;" in report.text


def test_shrinking_tries_no_cave_deeper_than_the_one_that_failed(put_to_test):
    depths = []

    def wrong_from_thirty_rows(job):
        depths.append(job.lowest)
        job.answer(job.one + (job.lowest >= 30))

    put_to_test(wrong_from_thirty_rows, file=b"497,11 -> 503,11\n")
    assert max(depths) == 32


def test_shrinking_tries_no_shelf_much_fuller_than_the_cave_that_failed(put_to_test):
    counts = []

    def notes_its_counts(job):
        counts.append(job.one)
        a_loop_of_999_grains(job)

    put_to_test(notes_its_counts)
    assert max(counts) == 34**2  # The shelf that failed holds 33 squared.


def test_a_threshold_gives_each_measure_of_both_caves_and_blames_none(put_to_test):
    def has_room_for_2000_grains(job):
        assert job.two < 2000
        right(job)

    assert (
        "Passed: rock down to y=42; in part 1, 9 grains, 5 wide (x=498 to 502); "
        "in part 2, 1920 grains, 87 wide (x=457 to 543). "
        "Failed: rock down to y=43; in part 1, 9 grains, 5 wide (x=498 to 502); "
        "in part 2, 2009 grains, 89 wide (x=456 to 544)."
    ) in put_to_test(has_room_for_2000_grains).text


def test_no_cause_is_named_for_an_answer_that_was_never_given(put_to_test):
    def gives_up_at_1000_grains(job):
        job.answer(*(count for count in (job.one, job.two) if count < 1000))

    report = put_to_test(gives_up_at_1000_grains)
    assert "it printed no such number" in report.text
    assert "consistent with" not in report.text


def test_a_cave_with_no_answer_rules_out_no_cause(put_to_test):
    def one_too_many_or_silent(job):
        if job.lowest != OWN_DEPTH:
            job.answer(job.one + 1)

    assert "to that part is consistent with" in put_to_test(one_too_many_or_silent).text


@pytest.mark.parametrize("depth", [EXAMPLE_DEPTH, OWN_DEPTH])
def test_a_mistake_is_not_named_if_one_cave_speaks_against_it(put_to_test, depth):
    def counts_the_lost_grain_but_for_one_cave(job):
        job.answer(job.one + (job.lowest != depth))

    report = put_to_test(counts_the_lost_grain_but_for_one_cave)
    assert report.status == 1
    assert "consistent with" not in report.text


def test_no_mistake_is_named_for_a_fixed_answer(put_to_test):
    assert "consistent with" not in put_to_test(lambda job: job.answer(0, job.two)).text


def test_a_fault_at_the_edge_of_the_rock_does_not_hide_a_commoner_one(put_to_test):
    def has_two_faults(job):
        assert ending_of(Puzzle.of(job.cave)).escape[-1] <= job.cave.box.right
        job.answer(job.one + (job.lowest >= 32))

    assert "is wrong on this cave." in put_to_test(has_two_faults).text


def test_a_grid_with_round_bounds_is_named(put_to_test):
    def has_walls(job):
        job.answer(job.one, pour_in_grid(job.text, 470, 529).count)

    assert "Part 2: grid from x=470 to 529 The grid is too narrow" in put_to_test(has_walls).text
