"""Which part each number speaks for, and the verdict that follows."""

from functools import cache

import pytest

from sandtui import count, parse
from sandtui.check.answers.finding import Answers
from sandtui.check.answers.judging import (
    Miscount,
    RightCount,
    doubts_of_unanswered_parts,
    judge_counts,
)
from sandtui.check.answers.printout import Printout
from sandtui.check.trials import fair
from sandtui.check.trials.record import SAMPLES
from sandtui.core.scan import EXAMPLE
from tests.check.trials.conftest import QUICK_CAVES

CAVES = [parse(EXAMPLE), *map(fair.cave_of, QUICK_CAVES[: SAMPLES - 1])]


@cache
def facts_of(cave):
    one = count(cave, 1)
    two = count(cave, 2)
    return {
        "one": one,
        "two": two,
        "one_more": one + 1,
        "one_less": one - 1,
        "far": 7 * two,
        "seldom": one if cave in CAVES[:4] else 7 * two,
        "depth": cave.box.bottom,
        "running": "\n".join(f"grain {grain}" for grain in range(1, one + 1)),
    }


def printout_of(form, cave, is_whole=True):
    facts = facts_of(cave)
    counts = {1: facts["one"], 2: facts["two"]}
    return Printout(form.format(**facts).splitlines(), counts, is_whole)


def verdicts_on(form, caves=CAVES, asked=None):
    """A word for each part's verdict on the last cave. A part that is let off has a dash."""
    printouts = [printout_of(form, cave) for cave in caves]
    answers = Answers(printouts, asked)
    words = {1: "-", 2: "-"}
    for part, verdict in judge_counts(printouts[-1], answers).items():
        words[part] = {RightCount: "right", Miscount: "wrong"}.get(type(verdict), "doubt")
    for doubt in doubts_of_unanswered_parts(printouts[-1], answers):
        words[doubt.part] = "doubt"
    return " ".join(words.values())


# An output, its verdicts over many caves, and its verdicts on one.
CASES = [
    # Labels.
    ("Part 1: {one}\nPart 2: {two}", "right right", "right right"),
    ("Part 2: 0", "- wrong", "- wrong"),
    ("Part 1: {two}", "- right", "- right"),
    ("Part 1: {one}\nPart 2: {one}", "right wrong", "right wrong"),
    ("{one}\nPart 2: {one}", "right doubt", "right doubt"),
    ("Result: {far}", "- wrong", "- wrong"),
    ("Part 1: 24\nPart 1: {one}", "right -", "right -"),
    ("Part 1: {one}\nPart 1: 7777\nPart 1: 8888", "doubt -", "doubt -"),
    ("Part 1, Day 14\nsand {one}", "right -", "right -"),
    ("Day 14, part 1\n{one_more}", "wrong -", "wrong -"),
    # Following.
    ("Solution 14\nwidth {depth}\nsand {one}", "right -", "right -"),
    ("sand {one_more}", "wrong -", "doubt -"),
    ("sand {seldom}", "wrong -", "- doubt"),
    ("{two}\n{one}", "right right", "right right"),
    ("sand {far}", "- doubt", "- doubt"),
    # The last to speak.
    ("poured {one}\nPart 1: {far}", "wrong -", "wrong -"),
    ("tries {one_more}\nPart 1: {one}", "right -", "right -"),
    ("Part 1: {one}\ntries {one_more}", "doubt -", "doubt -"),
    ("sand {one}\ntotal {one_more}", "doubt -", "doubt -"),
    ("{running}\ntotal {one_more}", "wrong -", "doubt -"),
    ("{running}\ngrain {one_more}", "doubt -", "doubt -"),
    ("{running}\ngrain {one_more}\ntotal {one}", "right -", "right -"),
    ("{running}\ntotal {far}", "right doubt", "right doubt"),
    # Twins, and bare numbers.
    ("total {far}\ntotal {two}", "wrong right", "doubt right"),
    ("total {one}\ntotal 0", "right doubt", "right doubt"),
    ("total 93\ntotal {two}", "- right", "- right"),
    ("Result: {one}\nResult: {far}", "right wrong", "right doubt"),
    ("answer: [{one}, {one}]", "right wrong", "right -"),
    ("{one}\n{far}", "right wrong", "right doubt"),
    ("{one} {far}", "right wrong", "right doubt"),
    ("{one}\n{far}\nbye 7", "right doubt", "right doubt"),
    ("{far}\n{two}", "doubt right", "doubt right"),
    ("{one}\n{one}", "right doubt", "right -"),
    ("{one_less}\n{one}", "doubt -", "doubt -"),
    ("{one}\n{far}\nsand {two}", "right right", "right right"),
    ("sand {one}\n{far}\n{two}", "right right", "right right"),
    ("{far}\n{far}", "doubt wrong", "- doubt"),
    ("{far}", "- wrong", "- doubt"),
    # A part without an answer.
    ("Part 1: {one}\nPart 2: to do", "right doubt", "right doubt"),
    ("Part 1: {one}\nlowest {depth}", "right doubt", "right -"),
    ("Part 1: {one}\ntotal 7777", "right -", "right doubt"),
    ("Part 2: {two}\nlowest {depth}", "- right", "- right"),
]


@pytest.mark.parametrize(("form", "over_many", "on_one"), CASES)
def test_the_verdicts_on_an_output(form, over_many, on_one):
    assert verdicts_on(form) == over_many
    assert verdicts_on(form, CAVES[-1:]) == on_one


def test_the_label_of_the_part_that_is_asked_about_is_taken_at_its_word():
    assert verdicts_on("Part 2: {one}", asked=2) == "- wrong"


def test_a_lone_number_that_follows_no_count_is_for_the_part_that_is_asked_about():
    assert verdicts_on("0", asked=2) == "- wrong"


def test_a_running_count_that_is_more_than_a_slip_off_is_wrong():
    answers = Answers([printout_of("{running}", cave) for cave in CAVES], None)
    stops_early = printout_of("grain 1\ngrain 2\ngrain 3", CAVES[0])
    assert isinstance(judge_counts(stops_early, answers)[1], Miscount)


SIZES = {
    "depth": lambda cave: cave.box.bottom,
    "top": lambda cave: cave.box.top,
    "width": lambda cave: cave.box.width,
    "height": lambda cave: cave.box.height,
    "left": lambda cave: cave.box.left,
    "rock": lambda cave: cave.tiles,
    "segments": lambda cave: len(cave.segments),
}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("padding", range(-1, 4))
def test_no_size_of_the_first_caves_follows_a_count(size, padding):
    printouts = [printout_of(f"size {SIZES[size](cave) + padding}", cave) for cave in CAVES]
    assert Answers(printouts, None).of_part == {}


@pytest.mark.parametrize(
    ("output", "is_whole", "is_read"),
    [
        ("got 50\ngot 7", True, True),
        ("got 50\ngot 7", False, True),
        ("got 50\ngot 9\ngot 7", True, True),
        ("got 50\ngot 9\ngot 7", False, False),
        ("got 7", True, False),
    ],
)
def test_an_answer_is_not_taken_from_a_line_that_has_slipped_into_its_place(
    output, is_whole, is_read
):
    answers = Answers([printout_of("got {one}\ngot {two}", cave) for cave in CAVES], None)
    verdict = judge_counts(printout_of(output, CAVES[0], is_whole), answers)[2]
    assert bool(isinstance(verdict, Miscount) and verdict.number) == is_read
