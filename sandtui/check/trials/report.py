"""The words of `--test`, apart from those for a fault. The caller lays them out.

Throughout, `name` is FILE as the user typed it.
"""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from sandtui.check.answers.finding import Answers
from sandtui.check.answers.judging import UnsureCount
from sandtui.check.answers.report import unsure_count
from sandtui.check.parts import other_part
from sandtui.check.trials.running.project import TooMuchToCopyError
from sandtui.check.trials.solver import Progress
from sandtui.check.trials.trial import Origin, Trial
from sandtui.check.trials.verdicts import Obstacle, OnOwnCave, Passed, Untestable
from sandtui.core.rules import PARTS
from sandtui.core.text import counted, printable, quote

_LONGEST_QUOTE = 160
_MOST_NAMES = 3

_MAY_LACK_A_FILE = Obstacle.NOT_FOUND, Obstacle.ALWAYS_CRASHES

_OBSTACLES = {
    Obstacle.NOT_FOUND: (
        "the command cannot be run in a copy of this project. Give it as you would type it in this "
        'folder, such as "python day14.py".'
    ),
    Obstacle.ALWAYS_CRASHES: (
        "the solver crashed on every cave. If it does so when you run it too, start with the error "
        "below. If not, it lacked something here: it ran in a copy of this project, with no "
        "terminal or keyboard, and with another cave in place of {name}. If it asks a question, "
        'pipe in the reply, as in "echo 1 | python day14.py". If a part is still to be written, '
        "name the other with --part."
    ),
    Obstacle.GIVES_UP: (
        "the solver answers only one part, and its exit status is not 0. If the other part is "
        "still to be written, name the finished one with --part."
    ),
    Obstacle.IGNORES_THE_CAVE: (
        "it prints the same numbers for every cave, so it may not be reading {name}. Have it read "
        "that, standard input, or the path that {{}} in the command stands for. If the input is "
        "built in, build in the command."
    ),
    Obstacle.NO_ANSWER: (
        'no number in its output follows {count}. Have it print the answer as "Part {part}: N".'
    ),
    Obstacle.TOO_SLOW: (
        "it did not finish the example in time. Look for an endless loop, or for a file other than "
        "{name} that it reads. If it is just slow, as when it builds or animates, raise --timeout."
    ),
    Obstacle.OWN_UNFINISHED: (
        "it did not finish {name} in time. Give it longer, as with --timeout {longer:g}."
    ),
    Obstacle.OWN_UNREAD: (
        "its output for {name} was cut short or too long, and an answer could not be read from it. "
        'Have it print less, and the answer as "Part {part}: N".'
    ),
    Obstacle.OWN_ANSWERS: (
        "it gets through {name}, but failed on every made-up cave. If it checks or remembers your "
        "own answers, or has your cave's size built in, take that out."
    ),
    Obstacle.ERRATIC: (
        "it failed on a cave, but did something else there in a fresh copy of the project. If it "
        "keeps a file from run to run, have the command delete that first."
    ),
    Obstacle.PROJECT_GROWS: (
        "{file} in your real project grew during each of the first two runs, so the test went "
        "straight to {name}. Look in it for what those runs added. If the solver writes it, have "
        "it use a relative path, which leads into the copy."
    ),
}
"""`untestable` fills in the blanks."""


def doing(progress: Progress | None) -> str:
    """The progress line."""
    if progress is None:
        return "Copying the folder"
    return f"Run {progress.run}, on a cave {progress.depth} rows deep"


def readings(answers: Answers) -> Iterator[str]:
    """Which number was taken for each part's answer, unless its label names that part."""
    for part, found in answers.of_part.items():
        series = max((answer.series for answer in found), key=lambda series: series.first)
        number = series.first
        if series.label != part:
            yield f'Part {part} was read from the {number.value} in "{quote(number.text)}".'


def passed(verdict: Passed, name: str, asked: int | None) -> Iterator[str]:
    """What was checked and what was not. `asked` is the value of `--part`."""
    answered = verdict.answers.of_part
    parts = " and ".join(f"part {part}" for part in answered)
    caves = f"{counted(verdict.other_caves, 'other cave')}, down to y={verdict.deepest}"
    yield f"The solver is right on {name} and on {caves}, in {parts}."
    if not asked and len(answered) < len(PARTS):
        yield f"Part {other_part(*answered)} was not checked, as no answer to it was found."
    if verdict.unchecked:
        more = counted(verdict.unchecked, "more cave")
        yield f"Not checked, for lack of time or too much output: {more}."
        yield "Raise --timeout, or have it print less."


def how_right(own: OnOwnCave, name: str) -> str:
    """What to say of a solver that has some part right on FILE."""
    if own.is_all_right:
        return f"is right on {name}."
    unfinished = ", but did not finish that run in time" if own.was_stopped else ""
    return f"is right on {name} in part {own.right_parts[0]}{unfinished}."


def untestable(verdict: Untestable, name: str, part: int | None, timeout: float) -> list[str]:
    """Why there is no verdict and what to do about it, and then any output that shows it."""
    trial = verdict.trial
    if isinstance(verdict.obstacle, UnsureCount):
        assert trial
        cause, *lines = unsure_count(verdict.obstacle, part)
        return [f"cannot judge: for {_cave_of(trial, name)}, {cause}", *lines]
    count = f"part {part}'s count" if part else "either part's count"
    words = _OBSTACLES[verdict.obstacle]
    file = _named([verdict.file]) if verdict.file else ""
    cause = words.format(name=name, file=file, count=count, part=part or 1, longer=10 * timeout)
    lines = [f"cannot judge: {cause}"]
    if trial:
        printed = quoted(trial.run.excerpt)
        ending = ":" if printed else " nothing."
        lines += [f"For {_cave_of(trial, name)}, it printed{ending}", *printed]
    return lines


def _cave_of(trial: Trial, name: str) -> str:
    caves = {
        Origin.EXAMPLE: "the example",
        Origin.MADE_UP: f"a made-up cave of {trial.depth} rows",
        Origin.OWN: name,
    }
    return f"{caves[trial.origin]}, whose counts are {trial.counts[1]} and {trial.counts[2]}"


def left_out(verdict: Untestable, paths: Sequence[Path]) -> list[str]:
    """What the copy lacked, if that may be why the solver could not start."""
    if paths and verdict.obstacle in _MAY_LACK_A_FILE:
        return [f"Too large to copy, and so not there for the solver: {_named(paths)}."]
    return []


def last_run_not_whole(name: str) -> str:
    """The warning for a test that was interrupted, or whose last run was cut short."""
    return (
        f"the test did not end with a whole run on {name}. If the solver writes files outside this "
        "project, run it once yourself, so that they hold its results for your cave again."
    )


def not_a_regular_file(name: str) -> str:
    return f"{name}: --test needs a regular file, in whose place to put its caves"


def no_scratch_folder(error: OSError) -> str:
    advice = "Set TMPDIR to a folder that has room for the copy, and a short path"
    return f"cannot use a scratch folder: {error.strerror or error}. {advice}."


def too_much_to_copy(error: TooMuchToCopyError) -> str:
    limit = f"{error.limit.files:,} files and {error.limit.megabytes:g} MB"
    if error.offender == Path.cwd():
        advice = "Give the solver a folder of its own."
    else:
        advice = f"The largest part is {_named([error.offender])}: move it, or have git ignore it."
    return f"cannot judge: this folder is past the limit of {limit} for a scratch copy. {advice}"


def _named(paths: Sequence[Path]) -> str:
    """The first few paths, as the user would type them in the working folder."""
    here = f"{Path.cwd()}{os.sep}"
    names = ", ".join(printable(str(path).removeprefix(here)) for path in paths[:_MOST_NAMES])
    others = len(paths) - _MOST_NAMES
    return f"{names} and {others} more" if others > 0 else names


def quoted(lines: Sequence[str]) -> list[str]:
    """Lines that the solver printed, set off from the report's own."""
    return [f"  | {printable(line[:_LONGEST_QUOTE])}" for line in lines]
