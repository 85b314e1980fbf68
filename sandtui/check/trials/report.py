"""All the words for verdicts. Each function gives sentences, which the caller lays out."""

from collections.abc import Iterator, Sequence

from sandtui.check.trials.verdicts import (
    AnswerLocation,
    Caught,
    Crash,
    Failure,
    Hang,
    MostDepth,
    MostGrains,
    NoAnswer,
    Obstacle,
    Origin,
    Passed,
    Untestable,
    WrongCount,
)
from sandtui.core.text import counted, printable, quote

IF_NOT_CROPPED = "But if that is all of your sand, it is consistent with:"
FITS_EVERY_RUN = "Every run is consistent with:"
PRINT_MORE = "To find the first wrong grain too, have it print the final cave, or where each rests."
_LONGEST_QUOTE = 160
_LARGEST_EXCERPT = 16


def passed(verdict: Passed, name: str, asked: int | None) -> Iterator[str]:
    yield from map(_location, verdict.locations)
    parts = " and ".join(f"part {location.part}" for location in verdict.locations)
    own = f", {name} among them" if verdict.has_own else ""
    caves = f"{counted(verdict.caves, 'cave')} down to y={verdict.deepest}{own}"
    yield f"The solver is right for {parts} on {caves}."
    if asked is None and len(verdict.locations) == 1:
        other = 2 if verdict.locations[0].part == 1 else 1
        yield f"Part {other} was not checked, as no number in the output follows its count."
    left = [counted(verdict.untried, "more cave")] if verdict.untried else []
    if left := [*left, *([] if verdict.has_own else [name])]:
        yield f"Not checked, for lack of time or too much output: {' and '.join(left)}."
        yield "Raise --timeout, or have it print less."


def caught(verdict: Caught, name: str) -> Iterator[str]:
    """What comes before the cave."""
    yield from map(_location, verdict.locations)
    fails = {Crash: "crashes", Hang: "hangs"}.get(type(verdict.failure), "is wrong")
    caves = {Origin.EXAMPLE: "the example:", Origin.MADE_UP: "this cave:", Origin.OWN: f"{name}."}
    match verdict.threshold:
        case MostDepth(depth):
            yield f"It fails once rock lies below y={depth}."
        case MostGrains(grains):
            yield f"It fails once the pile is large: with {grains} grains in part 1, it is right."
    yield f"The solver {fails} on {caves[verdict.origin]}"


def failure(found: Failure) -> list[str]:
    """Lines that are not to be wrapped."""
    match found:
        case WrongCount(part, expected, got):
            return [f"Part {part}: expected {expected}, got {got}."]
        case NoAnswer(part):
            return [f"Part {part}: it printed no answer."]
        case Crash(_, status, error):
            return [f"It crashed, with exit status {status}.", *_quoted(error)]
        case Hang(_, printed):
            return ["It was still running long after it should have ended.", *_quoted(printed)]


def _location(location: AnswerLocation) -> str:
    if location.is_last and not location.before:
        where = "the last number"
    elif location.before:
        where = f'the number after "{quote(location.before)}"'
    else:
        nth = {0: "first", 1: "second", 2: "third", -1: "last", -2: "second last", -3: "third last"}
        where = f"the {nth[location.nth]} number that starts a line"
    return f"Reading part {location.part} from {where}."


def _quoted(lines: Sequence[str]) -> list[str]:
    return [f"  | {printable(line[:_LONGEST_QUOTE])}" for line in lines]


_OBSTACLES = {
    Obstacle.NOT_FOUND: "the command cannot be run. Give it as you would type it in this folder, "
    'such as "python day14.py".',
    Obstacle.CANNOT_START: "the solver fails before it gets to the cave. Does the command work in "
    "this folder, and is {name} the file that it reads?",
    Obstacle.IGNORES_THE_CAVE: "the solver prints the same for every cave. Have it read {name} by "
    "a relative path, standard input, or the path that {{}} in the command stands for.",
    Obstacle.NO_ANSWER: "no number in its output follows {count}. Have it print the count on a "
    "line of its own, and little else.",
    Obstacle.TOO_SLOW: "it did not finish enough of even the smallest caves. If it builds first or "
    "animates, raise --timeout. If it reads another file than {name}, name that one.",
    Obstacle.ASSERTS: "it gets through {name}, but fails an assertion on every other cave. If that "
    "holds it to your own answer, take it out.",
}


def untestable(verdict: Untestable, name: str, part: int | None) -> list[str]:
    count = f"part {part}'s count" if part else "either part's count"
    cause = _OBSTACLES[verdict.obstacle].format(name=name, count=count)
    return [f"cannot judge: {cause}", *_quoted(verdict.printed)]
