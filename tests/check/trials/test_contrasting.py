"""The nearest cave that a faulty solver gets right."""

from random import Random

import pytest

import sandtui
from sandtui.check.trials import caves, fair
from sandtui.check.trials.contrasting import MOST_RUNS
from sandtui.check.trials.layout import paths_in
from sandtui.core.count import ending_of
from sandtui.core.rules import Puzzle
from sandtui.core.scan import EXAMPLE
from tests.caves import ROOT
from tests.check import faulty_solvers as solvers
from tests.check.trials.pretend import EXAMPLE_DEPTH, OWN_DEPTH, right

FILE = b"497,11 -> 503,11\n"


def with_depth(lowest_of):
    """A solver of part 2 that finds the lowest rock in its own way, from the scan's paths."""

    def answers(scan):
        lowest = lowest_of(paths_in(scan))
        return ending_of(Puzzle.of(sandtui.parse(scan), 2)._replace(bottom=lowest + 2)).grains

    return answers


def ignores_first_points(paths):
    return max(point.y for path in paths for point in path[1:])


def keeps_the_last_lines(paths):
    return max(point.y for point in paths[-1])


def keeps_the_first_lines(paths):
    return max(point.y for point in paths[0])


def looks_only_at_ends(paths):
    return max(point.y for path in paths for point in (path[0], path[-1]))


def compares_as_text(paths):
    return int(max(str(point.y) for path in paths for point in path))


def run(put_to_test, answers, **options):
    return put_to_test(lambda job: job.print("Part 2:", answers(job.text)), **options)


@pytest.mark.parametrize(
    ("lowest_of", "change"),
    [
        (ignores_first_points, "written backwards"),
        (keeps_the_last_lines, "moved to the end"),
        (keeps_the_first_lines, "moved to the end"),
        (looks_only_at_ends, "split into single segments"),
        (compares_as_text, "with all the rock"),
    ],
)
def test_one_change_makes_the_solver_right(put_to_test, lowest_of, change):
    report = run(put_to_test, with_depth(lowest_of), file=FILE)
    assert change in report.text
    has_the_same_rock = sandtui.parse(report.scan) == sandtui.parse(report.passing_scan)
    assert ("The rock is the same, so" in report.text) == has_the_same_rock
    assert ("By the rules" in report.text) != has_the_same_rock


def test_the_manuals_session_is_a_true_one(put_to_test):
    part_two = with_depth(ignores_first_points)
    report = put_to_test(lambda job: job.answer(job.one, part_two(job.text)), file=FILE)
    assert report.printed in (ROOT / "docs/checking.md").read_text(encoding="utf-8")


def chance_solver(seed):
    """A solver that is wrong for a share of the scans, chosen by their text or their rock."""
    random = Random(seed)
    share = random.choice([0.3, 0.6, 0.9])
    key = random.choice([str.strip, lambda scan: sorted(sandtui.parse(scan).rock)])

    def answers(scan):
        is_wrong = Random(f"{seed} {key(scan)}").random() < share
        return sandtui.count(sandtui.parse(scan), 2) + is_wrong

    return answers


@pytest.mark.parametrize("seed", range(12))
def test_the_solver_is_wrong_on_the_first_cave_shown_and_right_on_the_second(put_to_test, seed):
    answers = chance_solver(seed)
    report = run(put_to_test, answers, file=FILE)
    assert report.scan
    shown = {report.scan: False, report.passing_scan: True}
    shown.pop("", None)  # No change may have helped.
    for scan, is_right in shown.items():
        cave = sandtui.parse(scan)
        assert (answers(scan) == sandtui.count(cave, 2)) == is_right
        assert cave == sandtui.parse(EXAMPLE) or fair.is_fair(paths_in(scan))


def test_a_fault_on_the_example_gets_a_contrast(put_to_test):
    report = run(put_to_test, lambda scan: solvers.drops_leftward(scan, 2).count, file=FILE)
    assert "is wrong on the example." in report.text
    assert sandtui.parse(report.passing_scan) == sandtui.parse(EXAMPLE)


def test_a_change_that_moves_the_lowest_rock_says_so(put_to_test):
    def wrong_far_under_the_first_shelf(job):
        first_shelf = min(y1 for _, y1, _, y2 in job.cave.segments if y1 == y2)
        job.answer(job.one + (job.lowest - first_shelf > 5))

    report = put_to_test(wrong_far_under_the_first_shelf, file=FILE)
    lowest = sandtui.parse(report.passing_scan).box.bottom
    assert f"which puts the lowest rock at y={lowest}:" in report.text


def test_rock_is_added_below_the_rest(put_to_test):
    def crashes_if_a_shelf_is_lowest(job):
        has_a_shelf = any(first < last for first, last in job.cave.rows[job.lowest])
        if has_a_shelf and job.cave != sandtui.parse(EXAMPLE):
            raise IndexError(job.lowest)
        right(job)

    text = put_to_test(crashes_if_a_shelf_is_lowest, file=FILE).text
    assert "It is right with a little more rock, below all the rest" in text
    assert text.startswith("The solver crashes on input.txt")


def test_a_hang_gets_a_contrast(put_to_test):
    def loops_unless_the_first_line_runs_right(job):
        (x1, _, x2, _), *_ = job.cave.segments
        if x2 < x1:
            job.spin()
        right(job)

    report = put_to_test(loops_unless_the_first_line_runs_right, file=FILE)
    assert "hangs on this cave" in report.text
    assert "with line 1 written backwards" in report.text


def test_a_cave_on_which_another_part_is_wrong_is_not_shown_as_right(put_to_test):
    def crashes_or_miscounts(job):
        job.answer(job.one)
        assert not job.text.startswith("498,4")
        job.print("Part 2:", job.two + 1)

    assert put_to_test(crashes_or_miscounts).passing_scan == ""


def test_a_stray_number_does_not_keep_a_cave_from_being_shown_as_right(put_to_test):
    part_two = with_depth(ignores_first_points)

    def is_chatty(job):
        job.print("sand so far: 1000000")
        job.print("Part 2:", part_two(job.text))

    assert "written backwards" in put_to_test(is_chatty).text


def test_the_line_that_is_named_counts_the_title_too(put_to_test):
    answers = with_depth(keeps_the_first_lines)
    assert "line 2 moved to the end" in run(put_to_test, answers, file=b"Day 14\n" + FILE).text


@pytest.mark.parametrize(
    ("file", "is_wrong", "words"),
    [
        (FILE.strip(), lambda text: not text.endswith("\n"), "saved with one final newline."),
        (FILE + b"\n", lambda text: text.endswith("\n\n"), "saved with one final newline."),
        (FILE, lambda text: text.endswith("\n"), "saved with no final newline."),
        (b"497,11 -> 503,11\r\n", lambda text: "\r" in text, "saved with LF line ends."),
        (b"Day 14\n" + FILE, lambda text: text.startswith("D"), "without its title"),
    ],
)
def test_the_way_that_file_is_saved_is_named_only_if_it_matters(put_to_test, file, is_wrong, words):
    assert (
        words in put_to_test(lambda job: job.answer(job.one + is_wrong(job.text)), file=file).text
    )
    assert "same scan" not in put_to_test(lambda job: job.answer(job.one + 1), file=file).text


def test_without_a_contrast_the_report_counts_the_caves_that_failed(put_to_test):
    report = put_to_test(lambda job: job.answer(job.one + (job.lowest != OWN_DEPTH)))
    caves = len(set(report.caves))
    assert f"It failed on {caves - 1} of the {caves} caves" in report.text


def test_the_runs_are_bounded(put_to_test, monkeypatch):
    long_scan = caves.random_cave(24, seed=3) * 4
    monkeypatch.setattr(caves, "made_up", lambda: [long_scan] * 12)
    monkeypatch.setattr("sandtui.check.trials.shrinking._MOST_RUNS", 0)
    report = put_to_test(lambda job: job.answer(job.one + (job.lowest != EXAMPLE_DEPTH)))
    example, made_up, repeat, file = 1, 12, 1, 1
    assert len(report.caves) == example + made_up + repeat + MOST_RUNS + file


def test_a_byte_order_mark_is_named_only_if_it_is_all_that_fails(put_to_test):
    def crashes_on_the_mark(job):
        int(job.text[0])
        right(job)

    def is_wrong_on_file(job):
        job.answer(job.one + (job.cave == sandtui.parse(FILE.decode())))

    marked = b"\xef\xbb\xbf" + FILE
    text = put_to_test(crashes_on_the_mark, file=marked).text
    assert text.startswith("The solver crashes on input.txt")
    assert "It is right on the same scan saved as UTF-8 without a byte order mark." in text
    assert "byte order mark" not in put_to_test(is_wrong_on_file, file=marked).text


def test_a_cave_does_not_pass_if_it_brings_out_a_wrong_answer_to_another_part(put_to_test):
    def has_part_two_only_without_a_newline(job):
        if job.text.endswith("\n"):
            job.answer(job.one + 1)
        else:
            job.answer(job.one, 0)

    assert "It is right" not in put_to_test(has_part_two_only_without_a_newline).text
