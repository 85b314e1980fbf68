"""The words for what testing found. Each function gives sentences, which the caller lays out."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from sandtui.check.answers import Answer
from sandtui.check.trials.trial import Crash, Failure, Hang, WrongCount
from sandtui.check.trials.verdicts import (
    Caught,
    Obstacle,
    Origin,
    Passed,
    ProjectChangedError,
    TooMuchToCopyError,
    Untestable,
)
from sandtui.core.cave import Cave
from sandtui.core.count import ending_of
from sandtui.core.rules import PARTS, Puzzle
from sandtui.core.text import counted, line_end_of, printable, quote

FITS_EVERY_RUN = "Every answer is consistent with:"
_LONGEST_QUOTE = 160
_MOST_NAMES = 3
_LINE_ENDS = {"\r\n": "CRLF line ends", "\r": "CR line ends"}


def readings(answers: Mapping[int, Answer]) -> Iterator[str]:
    for part, answer in answers.items():
        if answer.first.before:
            where = f'the number after "{quote(answer.first.before)}"'
        elif answer.is_last:
            where = "the last number"
        else:
            where = f"line {answer.first.line} of what it prints for the example"
        yield f"Reading part {part} from {where}."


def passed(verdict: Passed, name: str, asked: int | None) -> Iterator[str]:
    parts = " and ".join(f"part {part}" for part in verdict.answers)
    caves = f"{counted(verdict.caves, 'cave')} down to y={verdict.deepest}"
    yield f"The solver is right for {parts} on {caves}, {name} among them."
    for part in () if asked else {1, 2} - verdict.answers.keys():
        yield f"Part {part} was not checked, as no number in the output follows its count."
        if part in verdict.drawn:
            yield "It prints that part's sand, which --compare can check."
    if verdict.unchecked:
        more = counted(verdict.unchecked, "more cave")
        yield f"Not checked, for lack of time or too much output: {more}."
        yield "Raise --timeout, or have it print less."


def caught(verdict: Caught, name: str) -> str:
    """What comes before the cave."""
    fails = {Crash: "crashes", Hang: "hangs"}.get(type(verdict.failure), "is wrong")
    caves = {Origin.EXAMPLE: "the example:", Origin.MADE_UP: "this cave:", Origin.OWN: f"{name}."}
    return f"The solver {fails} on {caves[verdict.origin]}"


def failure(found: Failure) -> list[str]:
    """A heading, and then lines that are not to be wrapped."""
    match found:
        case WrongCount(part, expected, got):
            given = "it printed no answer" if got is None else f"got {got}"
            return [f"Part {part}: expected {expected}, {given}."]
        case Crash(_, status, error):
            return [f"It crashed, with exit status {status}.", *_quoted(error)]
        case Hang(_, printed):
            return ["It was still running long after it should have ended.", *_quoted(printed)]


def remarks(verdict: Caught, name: str) -> Iterator[str]:
    """How far the fault reaches, and what to try."""
    if verdict.threshold:
        yield "The fault needs size. Look for a fixed limit between these two caves."
        yield f"  Largest that passed: {_size_of(verdict.threshold.passed)}."
        yield f"  Smallest that failed: {_size_of(verdict.threshold.failed)}."
    if verdict.origin is not Origin.OWN:
        yield from _how_it_was_saved(verdict.scan.text, name)
        yield _on_own_cave(verdict, name)
    found = verdict.failure
    if verdict.crashes_everywhere:
        yield "It fails on every cave, and it ran with no terminal or keyboard."
    if isinstance(found, Hang):
        yield "Look for a loop that never ends, such as a grain that falls for ever."
    if _may_be_unwritten(verdict):
        yield f"If part {found.part} is still to be written, add --part {3 - found.part}."
    elif isinstance(found, WrongCount) and not (verdict.wrong_sand or verdict.suspects):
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
    """What the report's copy of a cave cannot show, and may take to get the same fault."""
    line_end = line_end_of(text)
    final_newlines = text[len(text.rstrip("\r\n")) :].count(line_end)
    traits = [_LINE_ENDS[line_end]] if line_end in _LINE_ENDS else []
    if final_newlines != 1:
        traits.append("a blank line at the end" if final_newlines else "no final newline")
    if traits:
        yield f"Like {name}, that cave was saved with {' and '.join(traits)}."


def _on_own_cave(verdict: Caught, name: str) -> str:
    match verdict.own_failure:
        case WrongCount() as wrong:
            return f"{name} is affected. {failure(wrong)[0]}"
        case Crash():
            return f"{name} is affected: it crashes there."
        case Hang():
            return f"{name} is affected: it hangs there."
    if verdict.is_right_on_own:
        return f"{name} is not affected: it is right there."
    return f"Whether {name} is affected is not known: it was slow there, or printed too much."


def _may_be_unwritten(verdict: Caught) -> bool:
    found, answers = verdict.failure, verdict.answers
    if isinstance(found, WrongCount):
        return len(answers) > 1 and not answers[found.part].varies
    return found.part == 2 and 2 not in answers


def untestable(verdict: Untestable, name: str, part: int | None, seconds: float) -> list[str]:
    count = f"part {part}'s count" if part else "either part's count"
    cause = verdict.obstacle.value.format(name=name, count=count, longer=10 * seconds)
    return [f"cannot judge: {cause}", *_quoted(verdict.printed)]


def left_out(verdict: Untestable, paths: Sequence[Path]) -> list[str]:
    """What the copy lacked, if that may be why the solver could not start."""
    if paths and verdict.obstacle in (Obstacle.NOT_FOUND, Obstacle.CANNOT_START):
        return [f"Too large to copy, and so not there for the solver: {_named(paths)}."]
    return []


def too_much_to_copy(error: TooMuchToCopyError) -> str:
    limit = f"{error.limit.files:,} files and {error.limit.megabytes:g} MB"
    if error.offender == Path.cwd():
        advice = "Give the solver a folder of its own."
    else:
        advice = f"The largest part is {_named([error.offender])}: move it, or have git ignore it."
    return f"cannot judge: this folder is past the limit of {limit} for a scratch copy. {advice}"


def project_changed(error: ProjectChangedError) -> str:
    return (
        f"cannot judge: {_named(error.paths)} changed during the solver's first run, so the test "
        "was stopped. If the solver did that, it builds a path that leads out of its copy: make "
        "that path relative. If something else did, run this again."
    )


def _named(paths: Sequence[Path]) -> str:
    """The first few, as the user would type them in the working folder."""
    here = f"{Path.cwd()}{os.sep}"
    names = ", ".join(printable(str(path).removeprefix(here)) for path in paths[:_MOST_NAMES])
    others = len(paths) - _MOST_NAMES
    return f"{names} and {others} more" if others > 0 else names


def _quoted(lines: Sequence[str]) -> list[str]:
    return [f"  | {printable(line[:_LONGEST_QUOTE])}" for line in lines]
