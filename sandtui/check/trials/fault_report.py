"""The words for a fault that `--test` caught, which the caller lays out.

They stand in the order of the report: what is wrong, what that depends on, a known mistake, whether
FILE is wrong too, and one next step. Throughout, `name` is FILE as the user typed it.
"""

from collections.abc import Iterator

from sandtui.check.answers.judging import Miscount
from sandtui.check.diagnose import Causes
from sandtui.check.parts import other_part
from sandtui.check.report import describe_causes
from sandtui.check.trials.changes import Change
from sandtui.check.trials.failures import Crash, Failure, Hang, are_alike
from sandtui.check.trials.report import quoted
from sandtui.check.trials.verdicts import Caught, Contrast, Origin
from sandtui.core.cave import Cave
from sandtui.core.count import ending_of
from sandtui.core.rules import PARTS, Puzzle
from sandtui.core.scan import Scan
from sandtui.core.text import counted, quote

_FITS_ONE_CAVE = "On the failing cave alone, it is consistent with:"
_THE_FILE = "Look at how it cuts the file into lines, and not at how sand falls."
_THE_ORDER = (
    "Look at how it reads the scan, and not at how sand falls. A depth or a bound may depend on "
    "which line or point comes first or last."
)
_THE_ROCK = "Follow its last grains through the two scans above, and see what it does differently."
_A_LIMIT = "Look for a fixed limit that lies between these two sizes."

# For each change: how to say it, with `{line}` and `{rows}` to fill in, and where it points.
_CHANGES = {
    Change.NO_TITLE: ("on the same scan without its title", _THE_FILE),
    Change.PLAIN_LINE_ENDS: ("on the same scan saved with LF line ends", _THE_FILE),
    Change.ONE_FINAL_NEWLINE: ("on the same scan saved with one final newline", _THE_FILE),
    Change.NO_FINAL_NEWLINE: ("on the same scan saved with no final newline", _THE_FILE),
    Change.BACKWARDS: (
        "on the same rock, with line {line} written backwards",
        "Look at how it reads a path, and not at how sand falls. The rock that it draws, its depth "
        "or a bound may depend on which point comes first.",
    ),
    Change.TO_THE_END: ("on the same rock, with line {line} moved to the end", _THE_ORDER),
    Change.TO_THE_START: ("on the same rock, with line {line} moved to the start", _THE_ORDER),
    Change.SPLIT: (
        "on the same rock, with line {line} split into single segments",
        "Look at how it goes from one point of a path to the next, and not at how sand falls.",
    ),
    Change.SORTED: (
        "on the same rock, written as sorted single segments that run right or down",
        "Look at how it reads the scan, and not at how sand falls. It may need sorted points.",
    ),
    Change.FENCED: (
        "with a little more rock, off to the side where no sand comes",
        "Look at what it does when a grain comes to the edge of the rock, and at its grid's width.",
    ),
    Change.MOVED: (
        "with all the rock {rows}",
        "Look at how it finds the lowest rock, and at whatever depends on the depth.",
    ),
    Change.DEEPENED: (
        "with a little more rock, below all the rest",
        "Look at how it finds the lowest rock, and at what a grain does in that rock's row.",
    ),
    Change.LEFT_OUT: ("without line {line}", _THE_ROCK),
    Change.SHORTER: ("with line {line} one tile shorter", _THE_ROCK),
    Change.LONGER: ("with line {line} one tile longer", _THE_ROCK),
    Change.SHALLOWER: ("on the same shelf, one row higher", _A_LIMIT),
    Change.NARROWER: ("on a shelf that is one size smaller", _A_LIMIT),
}


# What is wrong.


def accusation(caught: Caught, name: str) -> str:
    """The first sentences, which name the cave and say how the solver fails there."""
    caves = {Origin.EXAMPLE: "the example", Origin.MADE_UP: "this cave", Origin.OWN: name}
    return f"The solver {_fails(caught.failure, caves[caught.origin])}"


def evidence(caught: Caught) -> list[str]:
    """The solver's own lines: its last words, or an answer whose label does not name the part."""
    if isinstance(caught.failure, Crash):
        return quoted(caught.failure.error)
    if isinstance(caught.failure, Hang):
        return quoted(caught.failure.printed)
    number = caught.failure.number
    answers = caught.answers.of_part[caught.failure.part]
    if number is None or all(answer.series.label == caught.failure.part for answer in answers):
        return []
    return [f"  line {number.line} of its output | {quote(number.text)}"]


def _fails(failure: Failure, cave: str) -> str:
    match failure:
        case Miscount():
            number = failure.number
            given = f"got {number.value}" if number else "but it printed no such number"
            return f"is wrong on {cave}. Part {failure.part}: expected {failure.expected}, {given}."
        case Crash():
            return f"crashes on {cave}, with exit status {failure.status}."
        case Hang():
            return f"hangs on {cave}: it was still running long after it should have ended."


# What that depends on.


def dependence(caught: Caught) -> str:
    """One sentence on where the solver is right, or else on how far the fault reaches."""
    if caught.contrast:
        return f"It is right {_change_in(caught.contrast, caught.scan.cave)}"
    extent = caught.extent
    judged = f"{extent.failed + len(extent.passed)} caves"
    if extent.failed == 1 and not extent.passed:
        return "No other cave could be judged"
    if not extent.passed:
        return f"It is right on none of {judged}{_steady_error(caught)}"
    return f"Small changes did not help, but it is right on {len(extent.passed)} of {judged}"


def scan_that_passes(caught: Caught) -> Scan | None:
    """The scan that `dependence` leads up to, unless there is none or it would look the same."""
    if caught.contrast is None:
        return next(iter(caught.extent.passed), None)
    passed = caught.contrast.passed
    return None if passed.text.split() == caught.scan.text.split() else passed


def sizes(caught: Caught) -> Iterator[str]:
    """The measures of both caves, if the fault needs only size."""
    contrast = caught.contrast
    if contrast and contrast.change in (Change.SHALLOWER, Change.NARROWER):
        yield f"  Passed: {_size_of(contrast.passed.cave)}."
        yield f"  Failed: {_size_of(caught.scan.cave)}."


def _change_in(contrast: Contrast, failed: Cave) -> str:
    words, advice = _CHANGES[contrast.change]
    way = "lower" if contrast.number > 0 else "higher"
    change = words.format(
        line=contrast.number, rows=f"{counted(abs(contrast.number), 'row')} {way}"
    )
    lowest = contrast.passed.cave.box.bottom
    if advice == _THE_ROCK and lowest != failed.box.bottom:
        return f"{change}, which puts the lowest rock at y={lowest}"
    return change


def _steady_error(caught: Caught) -> str:
    error = caught.extent.steady_error
    if error is None:
        return ""
    way = "high" if error > 0 else "low"
    return f", and part {caught.failure.part} is always {abs(error)} too {way}"


def _size_of(cave: Cave) -> str:
    facts = [f"rock down to y={cave.box.bottom}"]
    for part in PARTS:
        ending = ending_of(Puzzle.of(cave, part))
        pile = ending.pile
        width = f"{pile.width} wide (x={pile.left} to {pile.right})"
        facts.append(f"in part {part}, {counted(ending.grains, 'grain')}, {width}")
    return "; ".join(facts)


# A known mistake.


def known_mistakes(caught: Caught) -> Iterator[str]:
    """The mistakes that fit. Beside a contrast, which is a surer lead, weak ones are only named."""
    causes = Causes(caught.suspects)
    if caught.suspects_fit_every_cave:
        yield from describe_causes(causes, "Every answer is consistent with:")
    elif caught.contrast is None:
        yield from describe_causes(causes, _FITS_ONE_CAVE)
    elif caught.suspects:
        yield ""
        yield f"{_FITS_ONE_CAVE} {'; '.join(suspect.name for suspect in caught.suspects)}."


# FILE, and the next step.


def on_own_cave(caught: Caught, name: str) -> Iterator[str]:
    """Whether FILE is wrong too, unless that is the cave which is shown."""
    if caught.origin is Origin.OWN:
        return
    if isinstance(caught.own_failure, Crash) and isinstance(caught.failure, Crash):
        error = "the same" if are_alike(caught.own_failure, caught.failure) else "another"
        yield f"It crashes on {name} too, with {error} error."
    elif caught.own_failure:
        yield f"It {_fails(caught.own_failure, f'{name} too')}"
    elif caught.is_right_on_own:
        yield f"It is right on {name}."
    else:
        yield f"Whether it is right on {name} is not known: it did not end, or printed too much."


def next_step(caught: Caught) -> Iterator[str]:
    """The one thing to do next, unless a known mistake's advice has said it."""
    failure = caught.failure
    if _may_be_unwritten(caught):
        other = other_part(failure.part)
        yield f"If part {failure.part} is still to be written, add --part {other}."
    elif caught.suspects_fit_every_cave:
        return
    elif caught.contrast:
        _, advice = _CHANGES[caught.contrast.change]
        yield advice
    elif isinstance(failure, Hang):
        yield "Look for a loop that never ends, such as a grain that falls for ever."
    elif isinstance(failure, Crash):
        yield "Run it on that scan yourself, and follow the error back."
    elif caught.wrong_sand:
        yield "Follow the first difference above in your solver, a move at a time."
    else:
        yield (
            "To find the first wrong grain, have it print the final cave, or a trace: print(x, y) "
            "as each grain rests. Then test it again."
        )


def _may_be_unwritten(caught: Caught) -> bool:
    """Whether the failing part looks like a stub: a fixed answer, or a part 2 that gives none."""
    failure = caught.failure
    answers = caught.answers.of_part
    if caught.extent.passed:
        return False
    if not isinstance(failure, Miscount) or len(answers) < len(PARTS):
        return False
    return not any(answer.series.changes for answer in answers[failure.part])
