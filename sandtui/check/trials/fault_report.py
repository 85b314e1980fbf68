"""The words for a fault that `--test` caught, which the caller lays out.

They say only what was seen, and what follows from it. Throughout, `name` is FILE as the user typed
it, and what a function gives without a subject is said of the solver.
"""

from collections.abc import Iterator

from sandtui.check.answers.judging import Miscount
from sandtui.check.parts import other_part
from sandtui.check.trials.changes import Change
from sandtui.check.trials.failures import Crash, Failure, Hang
from sandtui.check.trials.report import how_right, quoted
from sandtui.check.trials.trial import Origin
from sandtui.check.trials.verdicts import Caught, OnOwnCave
from sandtui.core.cave import Cave
from sandtui.core.count import ending_of
from sandtui.core.rules import PARTS, Puzzle
from sandtui.core.text import counted, quote

SAME_ROCK = "The rock is the same, so the fault is in reading the scan."

# `{line}` and `{rows}` say what was changed, and `{depth}` says so if that moved the lowest rock.
_CHANGES = {
    Change.NO_BYTE_ORDER_MARK: "on the same scan saved as UTF-8 without a byte order mark",
    Change.NO_TITLE: "on the same scan without its title",
    Change.PLAIN_LINE_ENDS: "on the same scan saved with LF line ends",
    Change.ONE_FINAL_NEWLINE: "on the same scan saved with one final newline",
    Change.NO_FINAL_NEWLINE: "on the same scan saved with no final newline",
    Change.BACKWARDS: "with line {line} written backwards",
    Change.TO_THE_END: "with line {line} moved to the end",
    Change.TO_THE_START: "with line {line} moved to the start",
    Change.SPLIT: "with line {line} split into single segments",
    Change.SORTED: "with the rock written as sorted single segments that run right or down",
    Change.FENCED: "with a little more rock, further out than part 1's sand goes",
    Change.MOVED: "with all the rock {rows}",
    Change.DEEPENED: "with a little more rock, below all the rest",
    Change.LEFT_OUT: "without line {line}{depth}",
    Change.SHORTER: "with line {line} one tile shorter{depth}",
    Change.LONGER: "with line {line} one tile longer{depth}",
    Change.SHALLOWER: "on the same shelf, one row higher",
    Change.NARROWER: "on a shelf that is one size smaller",
}


def opening(caught: Caught, name: str) -> Iterator[str]:
    """How the solver does on FILE, and then how it fails on the cave that is shown."""
    if caught.origin is Origin.OWN:
        yield f"The solver {accusation(caught, name)}"
        return
    yield f"The solver {on_own_cave(caught.own, name)}"
    is_a_turn = caught.own.right_parts and not caught.own.failure
    yield f"{'But it' if is_a_turn else 'It'} {accusation(caught, name)}"


def on_own_cave(own: OnOwnCave, name: str) -> str:
    if own.failure:
        return _fails(own.failure, name)
    if own.right_parts:
        return how_right(own, name)
    if own.was_stopped:
        return f"did not finish {name} in time, so its answer there is not known."
    return f"gave no answer for {name} that could be judged."


def accusation(caught: Caught, name: str) -> str:
    caves = {Origin.EXAMPLE: "the example", Origin.MADE_UP: "this cave", Origin.OWN: name}
    return _fails(caught.failure, caves[caught.origin])


def _fails(failure: Failure, cave: str) -> str:
    match failure:
        case Miscount(part, expected, number):
            given = f"got {number.value}" if number else "but it printed no such number"
            return f"is wrong on {cave}. Part {part}: expected {expected}, {given}."
        case Crash():
            return f"crashes on {cave}, with exit status {failure.status}."
        case Hang():
            return f"hangs on {cave}: it ran far longer than it should, as an endless loop does."


def evidence(caught: Caught) -> list[str]:
    """The solver's own lines: its last words, or an answer whose label does not name the part."""
    failure = caught.failure
    if not isinstance(failure, Miscount):
        return quoted(failure.printed)
    labels = {answer.series.label for answer in caught.answers.of_part[failure.part]}
    if failure.number is None or labels == {failure.part}:
        return []
    return [f"  line {failure.number.line} of its output | {quote(failure.number.text)}"]


def dependence(caught: Caught) -> str:
    """One sentence, with no full stop, on where the solver is right or how far the fault goes."""
    if caught.contrast is None:
        failed, tried = caught.extent
        return f"It failed on {failed} of the {counted(tried, 'cave')} that it was tried on"

    passed, change, number = caught.contrast
    rows = f"{counted(abs(number), 'row')} {'lower' if number > 0 else 'higher'}"
    lowest = passed.cave.box.bottom
    has_moved = lowest != caught.scan.cave.box.bottom
    depth = f", which puts the lowest rock at y={lowest}" if has_moved else ""
    return f"It is right {_CHANGES[change].format(line=number, rows=rows, depth=depth)}"


def sizes(caught: Caught) -> Iterator[str]:
    """The measures of both caves, if the fault needs only size."""
    contrast = caught.contrast
    if contrast and contrast.change in (Change.SHALLOWER, Change.NARROWER):
        yield ""
        yield f"  Passed: {_size_of(contrast.passed.cave)}."
        yield f"  Failed: {_size_of(caught.scan.cave)}."


def _size_of(cave: Cave) -> str:
    facts = [f"rock down to y={cave.box.bottom}"]
    for part in PARTS:
        ending = ending_of(Puzzle.of(cave, part))
        pile = ending.pile
        width = f"{pile.width} wide (x={pile.left} to {pile.right})"
        facts.append(f"in part {part}, {counted(ending.grains, 'grain')}, {width}")
    return "; ".join(facts)


def if_unwritten(caught: Caught) -> Iterator[str]:
    """Advice for a solver of both parts whose answer to the failing one never changes."""
    part = caught.failure.part
    answers = caught.answers.of_part
    if not isinstance(caught.failure, Miscount) or len(answers) < len(PARTS):
        return
    if not any(answer.series.changes for answer in answers[part]):
        yield f"If part {part} is still to be written, add --part {other_part(part)}."
