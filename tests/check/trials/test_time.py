"""How the timeout is shared among the runs, and how long a run may take before it is a hang."""

import pytest

from sandtui.check.trials import caves
from sandtui.check.trials.report import doing
from sandtui.check.trials.solver import Solver
from sandtui.core.geometry import Point
from sandtui.core.scan import Scan, parse
from tests.check.trials.conftest import USUAL_FILE
from tests.check.trials.pretend import EXAMPLE_DEPTH, OWN_DEPTH, PretendRunner, right

FILE = "497,11 -> 503,11\n"
SMALLER_THAN_THE_EXAMPLE = ((Point(498, 7), Point(502, 7)),)
START = 0.02  # What every pretended run takes.


def takes_a_second(job):
    job.sleep(1 - START)
    right(job)


def on_trial(function, timeout=1000):
    """A solver that has run the example, and its runner."""
    runner = PretendRunner(function)
    solver = Solver(runner, Scan(parse(FILE), FILE), FILE.encode(), part=None, timeout=timeout)
    solver.try_the_example()
    solver.record.learn_habits()
    return solver, runner


def test_a_hang_takes_four_seconds_more_than_four_times_an_earlier_run():
    solver, runner = on_trial(takes_a_second)
    solver.try_made_up_cave(SMALLER_THAN_THE_EXAMPLE)
    assert runner.limits[-1] == pytest.approx(4 + 4 * 1)


def test_a_cave_with_more_sand_is_given_longer_by_a_power_of_its_count():
    solver, runner = on_trial(takes_a_second)
    trial = solver.try_made_up_cave(caves.shelf(3))
    growth = trial.counts[2] / 93
    assert runner.limits[-1] == pytest.approx(4 + 4 * growth**2.5)


def test_the_earlier_run_that_suggests_the_least_time_counts():
    solver, runner = on_trial(takes_a_second)
    solver.try_made_up_cave(caves.shelf(3))
    solver.try_made_up_cave(caves.shelf(3))
    assert runner.limits[-1] == pytest.approx(4 + 4 * 1)


def spins_but_for_the_example(job):
    if job.lowest != EXAMPLE_DEPTH:
        job.spin()
    right(job)


@pytest.mark.parametrize(("depth", "is_a_hang"), [(24, True), (25, False)])
def test_only_a_cave_of_up_to_24_rows_can_show_a_hang(depth, is_a_hang):
    solver, _ = on_trial(spins_but_for_the_example)
    assert solver.try_made_up_cave(caves.shelf(3, depth)).is_overdue == is_a_hang


def test_a_run_that_the_timeout_cuts_short_is_no_hang():
    solver, _ = on_trial(spins_but_for_the_example, timeout=3)
    assert not solver.try_made_up_cave(caves.shelf(3)).is_overdue


def test_no_made_up_cave_is_run_once_only_files_time_is_left():
    solver, runner = on_trial(takes_a_second, timeout=8)
    solver.budget.spend(5)
    assert solver.try_made_up_cave(caves.shelf(3)).run.was_stopped
    assert len(runner.caves) == 1


def test_a_repeat_has_time_to_build_again_even_past_the_timeout():
    solver, runner = on_trial(takes_a_second, timeout=5)
    solver.repeats(solver.record.example)
    assert runner.limits[-1] == pytest.approx(4 + 2 * 1 + 4 * 1)


def test_the_repeat_of_a_hang_is_not_given_four_times_as_long():
    solver, runner = on_trial(spins_but_for_the_example)
    hang = solver.try_made_up_cave(caves.shelf(3))
    assert solver.repeats(hang)
    assert runner.limits[-1] == pytest.approx(4 + 2 * START + hang.run.seconds)


def test_a_hang_has_not_repeated_if_the_solver_crashes_the_second_time():
    seen = set()

    def hangs_and_then_crashes(job):
        assert job.text not in seen
        seen.add(job.text)
        spins_but_for_the_example(job)

    solver, _ = on_trial(hangs_and_then_crashes)
    hang = solver.try_made_up_cave(caves.shelf(3))
    assert not solver.repeats(hang)


def test_the_progress_line_counts_the_runs():
    solver, _ = on_trial(right)
    assert doing(solver.progress) == "Run 1, on a cave 9 rows deep"
    solver.end_on_own_cave()
    assert doing(solver.progress) == "Run 2, on a cave 11 rows deep"


def test_before_the_first_run_the_progress_line_tells_of_the_copy():
    assert doing(None) == "Copying the folder"


def depths_of(report):
    return [parse(cave.decode()).box.bottom for cave in report.caves]


def test_the_example_runs_first_then_small_caves_and_file_last(put_to_test):
    depths = depths_of(put_to_test(right))
    assert depths[:13] == [EXAMPLE_DEPTH, *range(12, 24)]
    assert depths.index(OWN_DEPTH) == len(depths) - 1


def test_no_made_up_cave_is_begun_after_a_third_of_the_timeout(put_to_test):
    report = put_to_test(takes_a_second, "--timeout", 50)
    assert "on 17 other caves" in report.text
    assert "21 more caves." in report.text
    assert report.limits[-1] == pytest.approx(50 - 17)


def test_a_large_made_up_cave_leaves_two_thirds_of_the_timeout_for_file(put_to_test):
    def spins_on_a_large_cave(job):
        if job.lowest == 48:
            job.spin()
        right(job)

    assert put_to_test(spins_on_a_large_cave, "--timeout", 90).limits[-1] == pytest.approx(60)


def test_after_a_hang_file_is_given_only_its_quarter(put_to_test):
    assert put_to_test(spins_but_for_the_example, "--timeout", 100).limits[-1] == 25


def test_a_slow_run_on_file_has_time_to_be_the_last_as_well(put_to_test):
    def is_slow_and_wrong_on_file(job):
        is_file = job.lowest == OWN_DEPTH
        job.sleep(18 if is_file else 0)
        job.answer(job.one + is_file)

    report = put_to_test(is_slow_and_wrong_on_file)
    assert report.status == 1
    assert "whole run" not in report.text


def wrong_on_small_caves(job):
    job.answer(job.one + (job.lowest < 20))


def wrong_on_file_alone(job):
    job.answer(job.one + (job.lowest == OWN_DEPTH))


def checks_its_answers(job):
    assert job.lowest == OWN_DEPTH, job.one
    right(job)


def cannot_start(job):
    raise ImportError


@pytest.mark.parametrize(
    "solver",
    [
        right,
        wrong_on_small_caves,
        wrong_on_file_alone,
        checks_its_answers,
        cannot_start,
        lambda job: job.answer(692),
    ],
)
def test_whatever_the_verdict_the_last_run_is_on_file(put_to_test, solver):
    report = put_to_test(solver)
    assert report.caves[-1] == USUAL_FILE
    assert "whole run" not in report.text


def test_the_report_says_if_the_last_run_was_cut_short(put_to_test):
    assert (
        "did not end with a whole run on input.txt" in put_to_test(spins_but_for_the_example).text
    )


def test_if_nothing_ends_the_example_and_file_each_get_a_quarter_of_the_timeout(put_to_test):
    assert put_to_test(lambda job: job.spin(), "--timeout", 100).limits == [25, 25]


def test_file_predicts_the_time_of_an_example_that_did_not_end(put_to_test):
    def loops_on_the_example(job):
        if job.lowest == EXAMPLE_DEPTH:
            job.spin()
        takes_a_second(job)

    report = put_to_test(loops_on_the_example, "--timeout", 100)
    assert report.limits[:3] == pytest.approx([25, 25, 4 + 4 * 1])


@pytest.mark.parametrize("seconds", [12, 20, 50, 1000])
def test_a_solver_that_is_slow_and_silent_on_every_cave_has_not_hung(put_to_test, seconds):
    def slow(job):
        job.sleep(seconds)
        right(job)

    assert put_to_test(slow).status != 1


def test_a_crash_on_file_predicts_no_time(put_to_test):
    def slow_with_a_small_grid(job):
        assert job.lowest < OWN_DEPTH
        job.sleep(20)

    assert "did not finish the example" in put_to_test(slow_with_a_small_grid).text


def test_a_quick_file_does_not_hurry_a_solver_that_animates_small_caves(put_to_test):
    def builds_and_animates(job):
        if not job.folder:
            job.folder["objects"] = []
            job.spin()
        job.sleep(job.two / 30 if job.lowest < OWN_DEPTH else 0)
        right(job)

    assert put_to_test(builds_and_animates, "--timeout", 600).status == 0


@pytest.mark.parametrize(("frame", "words"), [("", "hangs on the example"), ("o", "--timeout")])
def test_an_idle_example_hangs_only_if_it_is_silent(put_to_test, frame, words):
    def waits(job):
        if job.lowest == EXAMPLE_DEPTH:
            job.print(frame, end="")
            job.sleep(1000)
        right(job)

    assert words in put_to_test(waits, "--timeout", 40).text


def test_after_a_hang_the_next_is_awaited_a_third_as_long_and_only_a_few_times(put_to_test):
    waits = []

    def loops_in_deeper_caves(job):
        if job.lowest >= 14:
            waits.append(job.limit < 4)
            job.spin()
        right(job)

    limits = put_to_test(loops_in_deeper_caves).limits
    hasty = [seconds for seconds in limits if seconds < 4]
    assert hasty == pytest.approx([4.13 / 3] * len(hasty), abs=0.01)
    assert sum(waits) == 4 + 4  # To shrink it, and to find a cave like it that passes.


def test_a_wrong_answer_is_judged_though_the_run_is_stopped_after_it(put_to_test):
    def wrong_and_then_slow_on_file(job):
        if job.lowest == OWN_DEPTH:
            job.answer(job.one + 1)
            job.sleep(999)
        job.answer(job.one, job.two)

    assert put_to_test(wrong_and_then_slow_on_file).status == 1


def test_after_a_hang_on_the_example_file_predicts_the_time_of_other_caves(put_to_test):
    def loops_on_small_caves(job):
        if job.lowest < OWN_DEPTH:
            job.spin()
        right(job)

    _first_try, _file, *others, _file_again = put_to_test(loops_on_small_caves).limits
    assert max(others) < 10


def test_the_answer_for_file_is_told_though_the_example_does_not_end(put_to_test):
    def animates_the_example(job):
        if job.lowest == EXAMPLE_DEPTH:
            job.print("..o..")
            job.spin()
        right(job)

    report = put_to_test(animates_the_example)
    assert report.status == 2
    assert report.text.startswith("The solver is right on input.txt.")
