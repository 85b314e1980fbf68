"""All the words for verdicts. Each function gives sentences, which the caller lays out."""

from collections.abc import Iterator, Sequence

from sandtui.check.verdicts import (
    AlreadyFilled,
    AnswerLocation,
    BareRock,
    Caught,
    Comparison,
    Crash,
    Doubt,
    Failure,
    Finding,
    Hang,
    LongTrace,
    Miscount,
    MostDepth,
    MostGrains,
    NoAnswer,
    Obstacle,
    Origin,
    Passed,
    RightPicture,
    RightTrace,
    ShortTrace,
    Unsure,
    Untestable,
    Wrong,
    WrongCount,
    WrongGrain,
    WrongPicture,
    WrongTurn,
)
from sandtui.core.geometry import Box, Point
from sandtui.core.rules import Puzzle
from sandtui.core.text import counted, printable, quote

IF_NOT_CROPPED = "But if that is all of your sand, it is consistent with:"
FITS_EVERY_RUN = "Every run is consistent with:"
PRINT_MORE = "To find the first wrong grain too, have it print the final cave, or where each rests."
_LONGEST_QUOTE = 160
_LARGEST_EXCERPT = 16

# A trace or a picture.


def finding(verdict: Finding) -> list[str]:
    """A heading, and then the details."""
    is_wrong = isinstance(verdict, Wrong | Miscount)
    heading, *details = _wrong(verdict) if is_wrong else _right(verdict)
    return [f"Part {verdict.puzzle.part}: {heading}", *details]


def _right(verdict: Finding) -> Iterator[str]:
    pile = counted(verdict.total, "grain")
    match verdict:
        case RightTrace():
            yield f"the trace matches: {pile}, all right."
        case RightPicture(covered=covered) if covered == verdict.total:
            yield from ("the picture matches.", f"It covers the whole pile of {pile}.")
        case RightPicture(covered=covered):
            yield from ("the picture matches, as far as it goes.", _coverage(covered, verdict))
        case BareRock() if verdict.total:
            yield "the rock is right, and there is no sand."
            yield "To have the sand checked, print the cave after the pour."
        case BareRock():
            yield from ("the rock is right, and there is no sand.", "By the rules, none rests.")


def _wrong(verdict: Finding) -> Iterator[str]:
    total = verdict.total
    match verdict:
        case Miscount(claimed=claimed, lines=lines):
            yield f"the answer on {_lines(lines)} is wrong: expected {total}, got {claimed}."
        case ShortTrace(grains=grains, difference=(tile, *_)):
            yield f"the trace is right for {counted(grains, 'grain')}, but stops early."
            yield f"The pour has {total}. Grain {grains + 1} rests at {tile}."
        case LongTrace(grains=grains, line=line, difference=(tile, fall, *_)):
            pile = counted(total, "grain")
            yield f"the trace is right for all {pile}, but runs on for {grains - total} more."
            why = f"Grain {fall.grain} falls into the abyss" if fall else "The source is blocked"
            yield f"{why}, yet line {line} has a grain at {tile}."
        case WrongGrain():
            yield from _wrong_grain(verdict)
        case WrongPicture():
            yield from ("the picture differs.", *_wrong_rock(verdict), *_wrong_sand(verdict))
            if verdict.covered < total:
                yield _coverage(verdict.covered, verdict)


def _coverage(covered: int, verdict: Finding) -> str:
    share = f"{covered} of the pile's {verdict.total} grains ({100 * covered // verdict.total}%)"
    return f"Its edges take in {share}. Sand outside them was not checked."


def _wrong_grain(verdict: WrongGrain) -> Iterator[str]:
    puzzle, got = verdict.puzzle, verdict.got
    yield f"the trace first differs at grain {verdict.number}, on line {verdict.line}."
    yield f"By the rules it rests at {verdict.expected}. The trace has {got}."
    match verdict.why:
        case AlreadyFilled(grain):
            yield f"{got} is already taken by grain {grain}."
        case WrongTurn(tile, right, theirs):
            instead = f"the way to {got} goes {theirs}" if theirs else "yours stops there"
            move = f"{right}, to {right.after(tile)}"
            yield f"They part at {tile}: the first free move is {move}, but {instead}."
            if got.y > tile.y + 1:  # A trace does not show the way, so this much is inferred.
                yield "That is if your rock is right. A picture would show whether it is."
        case None if reason := _out_of_reach(puzzle, got):
            yield reason
    if verdict.free_below:
        yield f"{got} is unsupported: {verdict.free_below} is free."


def _out_of_reach(puzzle: Puzzle, tile: Point) -> str | None:
    if puzzle.cave.has_rock(tile):
        return f"{tile} is rock, drawn by scan line {puzzle.cave.drawn_by(tile)[0]}."
    if tile.y >= puzzle.bottom and puzzle.has_floor:
        return f"{tile} is not above the floor, which lies at y={puzzle.bottom}."
    if tile.y >= puzzle.bottom:
        return f"{tile} is below the lowest rock, in the abyss."
    if abs(tile.x - puzzle.source.x) > tile.y - puzzle.source.y:
        return f"No way leads from the source to {tile}."
    return None


def _wrong_rock(verdict: WrongPicture) -> Iterator[str]:
    cave = verdict.puzzle.cave
    if missing := verdict.missing_rock:
        tile = next(iter(missing))
        line, start, end = cave.drawn_by(tile)
        yield f"Missing rock: {counted(len(missing), 'tile')}, first at {tile}."
        yield f"Scan line {line} draws it, with {start} -> {end}."
    if extra := verdict.extra_rock:
        x, y = tile = next(iter(extra))
        beside = Point(x - 1, y), Point(x + 1, y), Point(x, y - 1), Point(x, y + 1)
        yield f"Extra rock: {counted(len(extra), 'tile')}, first at {tile}."
        if rock := next(filter(cave.has_rock, beside), None):
            yield f"It adjoins the rock of scan line {cave.drawn_by(rock)[0]}."
    if (y_drawn := verdict.misplaced_floor_y) is not None:
        yield f"The floor is drawn at y={y_drawn}. It lies at y={verdict.puzzle.bottom}."


def _wrong_sand(verdict: WrongPicture) -> Iterator[str]:
    if (missing := len(verdict.missing_sand)) and (fall := verdict.difference.fall):
        grain = f"grain {fall.grain}, at {fall.end}"
        which = "all from" if missing == verdict.total - fall.grain + 1 else "the earliest being"
        yield "Missing sand: " + (
            f"only {grain}." if missing == 1 else f"{missing} grains, {which} {grain}."
        )
    if extra := verdict.extra_sand:
        tile, why = next(iter(extra)), "where no grain rests"
        if verdict.sand_in_the_way:
            tile = verdict.sand_in_the_way
            why = f"which grain {verdict.total + 1} passes on its way to the abyss"
        yield f"Extra sand: {counted(len(extra), 'tile')}, first at {tile}, {why}."


def excerpt(verdict: Wrong) -> Iterator[str]:
    """A few numbered rows around the fault, under a pointer to its column, and over a key."""
    puzzle, (centre, fall, _, sand, extra, missing) = verdict.puzzle, verdict.difference
    way = fall if fall and fall.grain == len(sand) + 1 else None

    def glyph(tile: Point) -> str:
        holds = {
            "X": tile in extra,
            "?": tile in missing,
            "#": puzzle.is_floor(tile.y) or puzzle.cave.has_rock(tile),
            "o": tile in sand,
            "+": tile == puzzle.source,
            "~": way is not None and way.passes(tile),
        }
        return next((symbol for symbol in holds if holds[symbol]), ".")

    near = _around_the_fault(verdict)
    centre = centre if near.holds(centre) else near.centre
    top, bottom = min(puzzle.source.y, centre.y), max(puzzle.bottom, centre.y)
    ys = range(max(near.top, top), min(near.bottom, bottom) + 1)
    rows = ["".join(glyph(Point(x, y)) for x in near.columns) for y in ys]
    gutter = max(len(str(ys[0])), len(str(ys[-1]))) + 2
    yield f"{'v':>{gutter + 2 + centre.x - near.left}} x={centre.x}"
    yield from (f"{y:>{gutter}} {row}" for y, row in zip(ys, rows, strict=True))
    key = {"X": "only in yours", "?": "missing from yours"}
    if shown := [f"  {mark} {text}" for mark, text in key.items() if mark in "".join(rows)]:
        yield "".join(shown)


def _around_the_fault(verdict: Wrong) -> Box:
    """A wrong grain may lie far from where it should, and both far from where their ways part."""
    tiles = [verdict.difference.tile]
    if isinstance(verdict, WrongGrain) and isinstance(verdict.why, WrongTurn):
        tiles += verdict.got, verdict.why.tile
    while (box := Box.around(tiles)).width > _LARGEST_EXCERPT or box.height > _LARGEST_EXCERPT:
        del tiles[0]
    return Box.around([*box.grown(1, 1).corners, *Box.around(tiles[:1]).grown(12, 4).corners])


# What was read.


def what_was_read(comparison: Comparison) -> Iterator[str]:
    for one in comparison.findings:
        if one.legend:
            symbols = [
                f"{kind} {' or '.join(map(_symbol, found))}"
                for kind, found in one.legend._asdict().items()
                if found
            ]
            how = f"picture, with {', '.join(symbols)}"
        else:
            how = "trace, with y before x" if one.is_y_first else "trace"
        if one.lines and not isinstance(one, Miscount):
            yield f"Read {_lines(one.lines)} as part {one.puzzle.part}'s {how}."
    others = {"other picture": comparison.other_pictures, "other line": comparison.other_lines}
    if passed := [counted(number, noun) for noun, number in others.items() if number]:
        yield f"Passed over {' and '.join(passed)}."


def _symbol(symbol: str) -> str:
    return "space" if symbol == " " else f"'{printable(symbol)}'"


def _lines(lines: range) -> str:
    return f"lines {lines[0]} to {lines[-1]}" if lines[1:] else f"line {lines[0]}"


_DOUBTS = {
    Doubt.NOTHING_TO_READ: "found neither a trace (one position a line, such as 500,8) nor a "
    "picture (rows such as ..#oo#..). For answers alone, use --test or --diagnose.",
    Doubt.ANOTHER_CAVE: "the picture cannot be lined up with this scan's rock. Is it of another "
    "cave, turned on its side, or are sand and rock drawn alike?",
    Doubt.THE_EXAMPLE: "the picture shows the puzzle's example. Is the solver reading this scan?",
    Doubt.SEVERAL_PLACES: "the picture fits in several places. Print more of the cave's rock.",
    Doubt.TOO_LITTLE_ROCK: "the picture shows too little of this scan's rock to be lined up.",
    Doubt.UNKNOWN_SYMBOL: "the picture has '{}', which is not its rock, sand, air or source.",
    Doubt.SAND_AS_ROCK: "the picture seems to draw sand as rock. Give each a symbol of its own.",
    Doubt.FLOOR_IN_PART_ONE: "the picture has part 1's pile, but also a floor. Say which part it "
    "is with --part.",
    Doubt.LOST_GRAIN_DRAWN: "the pile is right, but the lost grain is drawn too. Print the count "
    "under the picture, to show whether that grain is counted.",
    Doubt.HELD_BY_WALLS: "the picture's walls cut through the pile. They may be a frame, or hold "
    "sand that should fall. Print the count under the picture.",
    Doubt.TRIMMED: "the picture ends just short of the pile's edge, so a grain may be missing or "
    "cut off. Draw air as '.', with a margin.",
    Doubt.FRAME_OR_END: "the picture may be a frame of part 2, or a part 1 that stops early. Say "
    "which part to check with --part.",
    Doubt.PART_ONE_TWICE: "the picture shows part 1's pile again, in a larger grid. If it is meant "
    "for part 2, say so with --part.",
    Doubt.NO_POUR: "these positions are not where grains come to rest, one after another. Print "
    "each grain once, when it rests, and nothing else in that form.",
    Doubt.ODD_LINE: "a grain is missing here, unless this is it: {}",
    Doubt.UNFINISHED: "the answer is right, and so is this sand, except for where it ends. If it "
    "is meant to be all of the pile, print each grain that rests and no other.",
    Doubt.FAR_COUNT: "the sand is right, but {} is far from its count. Is that the answer? If so, "
    "--diagnose may explain it.",
}


def doubt(unsure: Unsure) -> str:
    text = _DOUBTS[unsure.doubt].format(quote(unsure.text))
    if unsure.lines:
        return f"{_lines(unsure.lines)}: {text}"
    content = f"The first line is: {quote(unsure.text)}" if unsure.text else "It is empty."
    return f"{text} {content}"


# A solver that was run.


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
