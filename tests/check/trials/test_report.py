"""Whole reports, as they are laid out. `test_search` has the choice of each sentence."""

from pathlib import Path

import pytest

from sandtui.check.trials import report
from sandtui.check.trials.verdicts import Obstacle, Untestable
from sandtui.cli import launch
from sandtui.cli.options import Options
from tests.check.trials.pretend import right

WRONG_TRACE = """\
The solver is wrong on input.txt. Part 1: expected 117, got 147.
It is wrong on the example. Part 1: expected 24, got 54.

498,4 -> 498,6 -> 496,6
503,4 -> 502,4 -> 502,9 -> 494,9

Part 1: the trace first differs at grain 2, on line 2.
By the rules it rests at 499,8. The trace has 501,8.
From 500,7 the first free move is down-left, to 499,8, but to reach 501,8 it
must go down-right.

                 v x=499
   4 ...........#.~.##........
   5 ...........#.~.#.........
   6 .........###.~.#.........
   7 .............~.#.........
   8 ............?oX#.........
   9 .......#########.........
  10 .........................
  X only in yours  ? missing from yours

It failed on 21 of the 21 caves that it was tried on.
"""


def test_a_wrong_count_is_shown_with_its_cave_its_first_wrong_grain_and_its_reach(put_to_test):
    def traces(job):
        job.print("500,8\n501,8")
        job.answer(job.one + 30)

    assert put_to_test(traces).printed == WRONG_TRACE


@pytest.mark.parametrize(("depth", "is_drawn"), [(29, True), (30, False)])
def test_the_pile_is_drawn_only_if_it_fits_a_terminal(put_to_test, depth, is_drawn):
    def wrong_from_that_depth(job):
        job.answer(job.one + (job.lowest >= depth))

    assert ("#######" in put_to_test(wrong_from_that_depth).text) == is_drawn


def test_an_answer_without_its_parts_label_is_quoted(put_to_test):
    assert (
        "line 1 of its output | sand 25" in put_to_test(lambda j: j.print("sand", j.one + 1)).text
    )
    assert "of its output" not in put_to_test(lambda job: job.answer(job.one + 1)).text


@pytest.mark.parametrize(("depth", "title"), [(9, "the example"), (12, "failing-cave.txt")])
def test_the_debugger_calls_the_example_the_example(put_to_test, monkeypatch, depth, title):
    opened = []
    monkeypatch.setattr(Options, "may_open_app", True)
    monkeypatch.setattr(launch, "_open_app", lambda state, _: opened.append(state.file.title))
    put_to_test(lambda job: job.answer(job.one + (job.lowest == depth)))
    assert opened == [title]


def test_nothing_is_said_of_a_part_that_was_not_asked_for(put_to_test):
    assert "part 1" not in put_to_test(right, "--part", 2).text.lower()


def test_a_wrong_answer_that_follows_the_cave_is_no_stub(put_to_test):
    report = put_to_test(lambda job: job.answer(job.one, job.two + 1))
    assert "still to be written" not in report.text


def test_a_fixed_answer_to_the_only_part_is_no_stub(put_to_test):
    assert "still to be written" not in put_to_test(lambda job: job.answer(0)).text


@pytest.mark.parametrize("obstacle", Obstacle)
def test_each_obstacle_has_its_words(obstacle):
    (words,) = report.untestable(Untestable(obstacle), "input.txt", None, 60)
    assert words.startswith("cannot judge: ")


def test_what_was_left_out_is_named_only_if_the_solver_could_not_start():
    assert report.left_out(Untestable(Obstacle.NO_ANSWER), [Path("target")]) == []


@pytest.mark.parametrize(("names", "words"), [("abc", "a, b, c"), ("abcd", "a, b, c and 1 more")])
def test_only_three_paths_are_named(names, words):
    (line,) = report.left_out(Untestable(Obstacle.ALWAYS_CRASHES), [Path.cwd() / n for n in names])
    assert line.endswith(f": {words}.")
