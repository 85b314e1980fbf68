"""What is made of one run's status and output."""

import pytest

from sandtui.check.answers.judging import Miscount
from sandtui.check.answers.printout import Number
from sandtui.check.trials.failures import Crash, Hang, are_alike
from sandtui.check.trials.solver_run import SolverRun


@pytest.mark.parametrize(
    ("run", "has_crashed"),
    [
        (SolverRun("24", status=1), False),
        (SolverRun("24", status=127), False),
        (SolverRun("24", status=139), True),
        (SolverRun("24", status=-11), True),
        (SolverRun("24", "oops", status=1), True),
        (SolverRun("24", "oops", status=0), False),
        (SolverRun("24", "oops", status=None), False),
        (SolverRun("24\npanic: no room\n", status=1), False),
    ],
)
def test_a_crash_is_a_signal_or_a_status_with_standard_error(run, has_crashed):
    assert run.has_crashed == has_crashed


@pytest.mark.parametrize(
    ("printed", "excerpt"),
    [
        ("a b c d e f g h i", "a b c d e f g h i"),
        ("a b c d e f g h i j", "a b c ... f g h i j"),
        ("a b error c d e f g h i j k", "error c d ... g h i j k"),
        ("a b c d e f g h i j error k", "d e f g h i j error k"),
    ],
)
def test_an_excerpt_has_the_start_of_an_error_and_the_end_of_the_output(printed, excerpt):
    run = SolverRun(err=printed.replace(" ", "\n\n"), status=1)
    assert run.excerpt == excerpt.split()


def miscount(part, expected, got):
    return Miscount(part, expected, got and Number(line=1, start=0, value=got, text=str(got)))


@pytest.mark.parametrize(
    ("one", "other", "is_same_bug"),
    [
        (miscount(1, 24, 25), miscount(1, 9, 7), True),
        (miscount(1, 24, 25), miscount(2, 93, 94), False),
        (miscount(1, 24, 25), miscount(1, 24, None), False),
        (Crash(1, 1, ["in pour", "no row 12"]), Crash(2, 1, ["in draw", "no row 9"]), True),
        (Crash(1, 1, ["in pour", "no row"]), Crash(1, 1, ["in pour", "no column"]), False),
        (Crash(1, 139, []), Crash(1, 134, []), False),
        (Hang(1, []), Hang(2, ["24"]), True),
        (Hang(1, []), None, False),
    ],
)
def test_failures_are_alike_if_only_their_details_differ(one, other, is_same_bug):
    assert are_alike(one, other) == is_same_bug
