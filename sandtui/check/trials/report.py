"""All the words of `--test`. Each function gives sentences, which the caller lays out.

Throughout, `name` is FILE as the user typed it.
"""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from sandtui.check.compare import report as sand_report
from sandtui.check.compare.answers import Answers, Weight
from sandtui.check.compare.verdicts import UnsureCount
from sandtui.check.trials.failures import Crash, Failure, Hang, WrongCount, WrongSand
from sandtui.check.trials.solver import Progress
from sandtui.check.trials.verdicts import (
    Caught,
    InDoubt,
    Obstacle,
    Origin,
    Passed,
    TooMuchToCopyError,
    Untestable,
)
from sandtui.core.cave import Cave
from sandtui.core.count import ending_of
from sandtui.core.rules import PARTS, Puzzle
from sandtui.core.text import counted, final_newlines, line_end_of, printable, quote

FITS_EVERY_RUN = "Every answer is consistent with:"
_LONGEST_QUOTE = 160
_MOST_NAMES = 3
_LINE_ENDS = {"\r\n": "CRLF line ends", "\r": "CR line ends"}

_MAY_LACK_A_FILE = Obstacle.NOT_FOUND, Obstacle.CANNOT_START, Obstacle.SAME_CRASH

_OBSTACLES = {
    Obstacle.NOT_FOUND: (
        "the command cannot be run in a copy of this project. Give it as you would type it in this "
        'folder, such as "python day14.py".'
    ),
    Obstacle.CANNOT_START: (
        "the solver fails before it gets to the cave. It ran in a copy of this project, with no "
        "terminal or keyboard. If it works when you run it, and {name} is the file that it reads, "
        "check its output with --compare, or its answer with --diagnose."
    ),
    Obstacle.SAME_CRASH: (
        "the solver crashes with the same error on every cave. If it does so when you run it too, "
        "that is the fault. If not, it needs something that it lacked here: it ran in a copy of "
        "this project, with no terminal or keyboard."
    ),
    Obstacle.GIVES_UP: (
        "the solver answers only one part, and its exit status is not 0. If the other part is "
        "still to be written, name the finished one with --part."
    ),
    Obstacle.IGNORES_THE_CAVE: (
        "the solver prints the same for every cave. Have it read {name}, standard input, or the "
        "path that {{}} in the command stands for. If the input is built in, build in the command."
    ),
    Obstacle.NO_ANSWER: (
        'no number in its output follows {count}. Have it print the answer as "Part {part}: N".'
    ),
    Obstacle.ONLY_SAND: (
        "nothing is wrong in the sand that it prints, but no number follows {count}. Have it print "
        'the answer as "Part {part}: N".'
    ),
    Obstacle.TOO_SLOW: (
        "it did not finish enough of even the smallest caves. If it builds first or animates, "
        "raise --timeout. If not, look for an endless loop, or for a file other than {name} that "
        "it reads."
    ),
    Obstacle.OWN_UNFINISHED: (
        "it did not finish {name} in time, and no fault was found. Give it longer, as with "
        "--timeout {longer:g}."
    ),
    Obstacle.OWN_FLOODED: (
        "it prints so much for {name} that an answer was lost in it, and no fault was found. Have "
        "it print less, or give --part."
    ),
    Obstacle.OWN_ANSWERS: (
        "it gets through {name}, but fails on every made-up cave. If it checks or remembers your "
        "own answers, or has your cave's size built in, take that out."
    ),
    Obstacle.ERRATIC: "it failed on a cave, but did something else when it was run there again.",
}
"""`{name}` stands for FILE, `{count}` and `{part}` for what is sought, `{longer}` for a timeout."""


def doing(progress: Progress | None) -> str:
    """The progress line."""
    if progress is None:
        return "Copying the folder"
    return f"Run {progress.run}, on a cave {progress.depth} rows deep"


def readings(answers: Answers) -> Iterator[str]:
    """Which number was taken for each part's answer, so that the user can see a misreading."""
    for part, places in answers.items():
        answer = max(reversed(places), key=lambda answer: answer.weight)
        line = quote(answer.first.text)
        if answer.weight is Weight.RUNNING:
            yield f'Reading part {part} from the end of a running count: "{line}".'
        elif line == str(answer.first.value):
            yield f"Reading part {part} from a bare number: the {line} on line {answer.first.line}."
        else:
            yield f'Reading part {part} from the {answer.first.value} in "{line}".'


def passed(verdict: Passed, name: str, asked: int | None) -> Iterator[str]:
    """What was checked and what was not. `asked` is the value of `--part`."""
    parts = " and ".join(f"part {part}" for part in verdict.answers)
    caves = f"{counted(verdict.caves, 'cave')} down to y={verdict.deepest}"
    yield f"The solver is right for {parts} on {caves}, {name} among them."
    expected = [asked] if asked else PARTS
    unanswered = [part for part in expected if part not in verdict.answers]
    for part in unanswered:
        if part in verdict.drawn:
            yield f"It prints no count for part {part}. Nothing is wrong in that part's sand."
        else:
            yield f"Part {part} was not checked, as no number in the output follows its count."
    if verdict.unchecked:
        more = counted(verdict.unchecked, "more cave")
        yield f"Not checked, for lack of time or too much output: {more}."
        yield "Raise --timeout, or have it print less."


def caught(verdict: Caught, name: str) -> str:
    """The accusation. It leads up to the cave's scan, unless that is FILE."""
    fails = {Crash: "crashes", Hang: "hangs"}.get(type(verdict.failure), "is wrong")
    caves = {Origin.EXAMPLE: "the example:", Origin.MADE_UP: "this cave:", Origin.OWN: f"{name}."}
    return f"The solver {fails} on {caves[verdict.origin]}"


def failure(found: Failure) -> list[str]:
    """What went wrong: a heading, and then quoted output that is not to be wrapped."""
    match found:
        case WrongCount():
            return [_wrong_count(found)]
        case WrongSand():
            return [f"Part {found.part}: the sand that it prints is wrong."]
        case Crash():
            return [f"It crashed, with exit status {found.status}.", *_quoted(found.error)]
        case Hang():
            heading = "It was still running long after it should have ended."
            return [heading, *_quoted(found.printed)]


def _wrong_count(wrong: WrongCount) -> str:
    given = "it printed no answer" if wrong.got is None else f"got {wrong.got}"
    return f"Part {wrong.part}: expected {wrong.expected}, {given}."


def remarks(verdict: Caught, name: str) -> Iterator[str]:
    """How far the fault reaches, and what to try."""
    if verdict.threshold:
        yield "The fault needs size. Look for a fixed limit between these two caves."
        yield f"  Largest that passed: {_size_of(verdict.threshold.passed)}."
        yield f"  Smallest that failed: {_size_of(verdict.threshold.failed)}."
    if verdict.origin is not Origin.OWN:
        yield from _how_it_was_saved(verdict.scan.text, name)
        yield _on_own_cave(verdict, name)
    yield from _advice(verdict)


def _advice(verdict: Caught) -> Iterator[str]:
    found = verdict.failure
    has_a_lead = bool(verdict.wrong_sand or verdict.suspects)
    if verdict.crashes_everywhere:
        yield "It fails on every cave, and it ran with no terminal or keyboard."
    if isinstance(found, Hang):
        yield "Look for a loop that never ends, such as a grain that falls for ever."
    if _may_be_unwritten(verdict):
        other_part = sand_report.other_part(found.part)
        yield f"If part {found.part} is still to be written, add --part {other_part}."
    elif isinstance(found, WrongCount) and not has_a_lead:
        yield (
            "To find the first wrong grain too, have it print the final cave, or a trace: "
            "print(x, y) as each grain rests."
        )


def _size_of(cave: Cave) -> str:
    facts = [f"rock down to y={cave.box.bottom}"]
    for part in PARTS:
        ending = ending_of(Puzzle.of(cave, part))
        pile = ending.pile
        width = f"{pile.width} wide (x={pile.left} to {pile.right})"
        facts.append(f"in part {part}, {counted(ending.grains, 'grain')}, {width}")
    return "; ".join(facts)


def _how_it_was_saved(text: str, name: str) -> Iterator[str]:
    """A note on unusual line ends, which a printed scan cannot show but the fault may need."""
    traits = []
    line_end = line_end_of(text)
    if line_end in _LINE_ENDS:
        traits.append(_LINE_ENDS[line_end])
    newlines_at_the_end = final_newlines(text).count(line_end)
    if newlines_at_the_end == 0:
        traits.append("no final newline")
    elif newlines_at_the_end > 1:
        traits.append("a blank line at the end")
    if traits:
        yield f"Like {name}, that cave was saved with {' and '.join(traits)}."


def _on_own_cave(verdict: Caught, name: str) -> str:
    match verdict.own_failure:
        case WrongCount() as wrong:
            return f"{name} is affected. {_wrong_count(wrong)}"
        case WrongSand():
            return f"{name} is affected: its sand is wrong there."
        case Crash():
            return f"{name} is affected: it crashes there."
        case Hang():
            return f"{name} is affected: it hangs there."
    if verdict.is_right_on_own:
        return f"{name} is not affected: it is right there."
    return f"Whether {name} is affected is not known: it was slow there, or printed too much."


def _may_be_unwritten(verdict: Caught) -> bool:
    """Whether the failing part looks like a stub: a fixed answer, or a part 2 that gives none."""
    found = verdict.failure
    answers = verdict.answers
    if isinstance(found, WrongCount):
        answers_both_parts = len(answers) == len(PARTS)
        return answers_both_parts and not any(answer.varies for answer in answers[found.part])
    return found.part == 2 and 2 not in answers


def untestable(verdict: Untestable, name: str, part: int | None, timeout: float) -> list[str]:
    """Why there is no verdict and what to do about it, and then any output that shows it."""
    count = f"part {part}'s count" if part else "either part's count"
    words = _OBSTACLES[verdict.obstacle]
    cause = words.format(name=name, count=count, part=part or 1, longer=10 * timeout)
    return [f"cannot judge: {cause}", *_quoted(verdict.printed)]


def in_doubt(verdict: InDoubt, name: str, asked: int | None) -> list[str]:
    """What stands against a pass and what to do about it, and then the lines that show it."""
    caves = {Origin.EXAMPLE: "the example", Origin.MADE_UP: "a made-up cave", Origin.OWN: name}
    lead = f"cannot judge: for {caves[verdict.origin]},"
    if isinstance(verdict.dissent, UnsureCount):
        cause, *quoted = sand_report.unsure_count(verdict.dissent, asked)
        return [f"{lead} {cause}", *quoted]
    cause = (
        "the sand that it prints is wrong, though every count is right. If the fault lies only in "
        "the printing, take that out."
    )
    return [f"{lead} {cause}", *(f"  {line}" for line in sand_report.judgement(verdict.dissent))]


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
    return f"cannot use a scratch folder: {error.strerror or error}"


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


def _quoted(lines: Sequence[str]) -> list[str]:
    return [f"  | {printable(line[:_LONGEST_QUOTE])}" for line in lines]
