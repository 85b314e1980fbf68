"""The words for what comparing found. Each function gives sentences, which the caller lays out."""

from collections.abc import Iterator
from operator import indexOf

from sandtui.check.answers.judging import Miscount, RightCount
from sandtui.check.compare.assigning import Diff
from sandtui.check.compare.judging import Comparison, Sand
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.reading.legend import Legend
from sandtui.check.compare.sketch import EXTRA, MISSING, sketch
from sandtui.check.compare.trace_diff import TraceDiff, WrongTurn
from sandtui.check.parts import other_part
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle
from sandtui.core.text import counted, printable
from sandtui.core.timeline import Fall

_MARKS = {EXTRA: "only in yours", MISSING: "missing from yours"}

_DOUBTS_OF_SAND = {
    Sand.UNKNOWN_SYMBOL: "the picture has {unknown}, which is not its rock, sand, air or source.",
    Sand.NONE_DRAWN: (
        "no symbol in the picture was found to be sand. Print the cave after the pour, with 'o' "
        "for sand."
    ),
    Sand.ONLY_A_PIECE: (
        "the picture shows only a piece of the pile, as a grid that is too narrow would too. Print "
        'the answer as well, as "Part {part}: N".'
    ),
    Sand.BESIDE_A_RIGHT_COUNT: (
        "this sand differs, but an answer is right, so the fault may be in the printing."
    ),
    Sand.ON_ANOTHER_LINE: (
        "the trace lacks a grain, but a line of another form may be that grain. Print every grain "
        "in one form."
    ),
    Sand.RIGHT_LENGTH: (
        "the trace differs, but has the right number of grains. If it is sorted or shifted, print "
        "each grain's own x and y as it rests."
    ),
    Sand.MID_POUR: (
        "the picture may be a frame from the middle of the pour. Print the cave when the pour is "
        'over, and the answer as "Part {part}: N".'
    ),
}


def of_sand(diff: Diff) -> list[str]:
    """Say how a picture or a trace compares with the rules: a heading, and then the details."""
    if not diff.faults:
        heading, *details = _match(diff)
    elif isinstance(diff, TraceDiff):
        heading, *details = _wrong_trace(diff)
    else:
        heading, *details = _wrong_picture(diff)
    return [f"Part {diff.truth.part}: {heading}", *details]


def of_right_sand(diff: Diff) -> list[str]:
    if diff.faults:
        right = f"the answer is right, and so is the {_noun(diff)}, but for its last grain."
        return [f"Part {diff.truth.part}: {right}"]
    return of_sand(diff)


def excerpt(diff: Diff) -> Iterator[str]:
    """Draw the cave around a fault, over a key to the marks that it has."""
    lines = sketch(diff)
    yield from lines
    drawing = "".join(lines)
    key = [f"  {mark} {meaning}" for mark, meaning in _MARKS.items() if mark in drawing]
    if key:
        yield "".join(key)


def what_was_read(comparison: Comparison, asked: int | None) -> Iterator[str]:
    """Say which lines were taken for what, so that the user can notice a misreading."""
    for diff in comparison.sand:
        taken_for = f"part {diff.truth.part}'s {_noun(diff)}"
        yield f"Read {_lines(diff.lines)} as {taken_for}{_how_it_was_read(diff)}."
    for part, count in comparison.counts.items():
        if isinstance(count, RightCount | Miscount) and count.number:
            yield f"Read line {count.number.line} as part {part}'s answer."
    checked = {diff.truth.part for diff in comparison.sand} | comparison.counts.keys()
    if len(checked) == 1 and not asked:
        yield f"Found nothing of part {other_part(*checked)} to check."


def doubts_of_sand(comparison: Comparison) -> Iterator[str]:
    """Say why each picture or trace cannot be judged, or that none was found."""
    for diff, verdict in comparison.sand.items():
        if verdict in _DOUBTS_OF_SAND:
            unknown = _symbols(diff.picture.unknown) if isinstance(diff, PictureDiff) else ""
            doubt = _DOUBTS_OF_SAND[verdict].format(part=diff.truth.part, unknown=unknown)
            yield f"{_lines(diff.lines)}: {doubt}"
    if comparison.misfit:
        yield (
            f"{_lines(comparison.misfit)}: this looks like a picture, but cannot be lined up with "
            "the scan's rock. Print the whole cave, upright, with one symbol for rock and another "
            "for sand."
        )
    elif not comparison.sand:
        yield (
            "found no sand of this scan to check. Print a trace (print(x, y) once for each grain, "
            "as it rests) or a picture of the whole cave (rows such as ..#oo#..). For answers "
            "alone, use --test or --diagnose."
        )


def of_a_miscount(miscount: Miscount, comparison: Comparison) -> Iterator[str]:
    part, expected, number = miscount
    assert number  # Only other outputs can show that an answer is missing.
    wrong = f"the answer on line {number.line} is wrong"
    yield f"Part {part}: {wrong}: expected {expected}, got {number.value}."
    its_sand = {comparison.sand[diff] for diff in comparison.sand if diff.truth.part == part}
    if its_sand == {Sand.RIGHT}:
        yield "The sand is right, so the fault is in counting it."


def _match(diff: Diff) -> Iterator[str]:
    pile = counted(diff.truth.total, "grain")
    if isinstance(diff, TraceDiff):
        yield f"the trace matches: {pile}, all right."
    elif diff.unseen:
        yield "the picture matches, as far as it goes."
        yield _coverage(diff)
    else:
        yield "the picture matches."
        yield f"It covers the whole pile of {pile}."


def _coverage(diff: PictureDiff) -> str:
    total = diff.truth.total
    percent = 100 * diff.covered // total
    share = f"{diff.covered} of {total} grains ({percent}%)"
    return f"The picture covers {share}. The rest was not checked."


# A wrong trace.


def _wrong_trace(diff: TraceDiff) -> Iterator[str]:
    right_grains = counted(diff.right_grains, "grain")
    grain = diff.right_grains + 1
    if diff.got is None:
        yield f"the trace is right for {right_grains}, but stops early."
        yield f"The pour has {diff.truth.total}. Grain {grain} rests at {diff.expected}."
        return
    line = diff.trace.line_numbers[diff.right_grains]
    if diff.expected is None:
        yield f"the trace is right for all {right_grains}, but runs on for {diff.faults} more."
        why = f"Grain {grain} falls into the abyss" if diff.truth.lost else "The source is blocked"
        yield f"{why}, yet line {line} has a grain at {diff.got}."
        return
    yield f"the trace first differs at grain {grain}, on line {line}."
    yield f"By the rules it rests at {diff.expected}. The trace has {diff.got}."
    yield from _why_no_grain_rests_at(diff.got, diff)


def _why_no_grain_rests_at(got: Point, diff: TraceDiff) -> Iterator[str]:
    if got in diff.place.sand:
        earlier_grain = indexOf(diff.trace.tiles(), got) + 1
        yield f"{got} is already taken by grain {earlier_grain}."
    elif diff.wrong_turn:
        yield from _wrong_turn(diff.wrong_turn, got)
    else:
        yield from _out_of_reach(diff.truth.puzzle, got)
    if diff.free_below:
        yield f"A grain cannot rest at {got} while {diff.free_below} is free."


def _wrong_turn(turn: WrongTurn, got: Point) -> Iterator[str]:
    by_the_rules = f"the first free move is {turn.right}, to {turn.right.after(turn.tile)}"
    instead = f"to reach {got} it must go {turn.theirs}" if turn.theirs else "yours stops there"
    yield f"From {turn.tile} {by_the_rules}, but {instead}."
    is_way_inferred = got.y > turn.tile.y + 1  # A trace shows only where the way ends.
    if is_way_inferred:
        yield "That is if your rock is right. A picture would show whether it is."


def _out_of_reach(puzzle: Puzzle, tile: Point) -> Iterator[str]:
    """Say why no grain could ever rest on a tile, if the reason is a plain one."""
    is_beside_the_triangle = abs(tile.x - puzzle.source.x) > tile.y - puzzle.source.y
    if puzzle.cave.has_rock(tile):
        line, _, _ = puzzle.cave.drawn_by(tile)
        yield f"{tile} is rock, drawn by scan line {line}."
    elif tile.y >= puzzle.bottom and puzzle.has_floor:
        yield f"{tile} is not above the floor, which lies at y={puzzle.bottom}."
    elif tile.y >= puzzle.bottom:
        yield f"{tile} is below the lowest rock, in the abyss."
    elif is_beside_the_triangle:
        yield f"No way leads from the source to {tile}."


# A wrong picture.


def _wrong_picture(diff: PictureDiff) -> Iterator[str]:
    yield "the picture differs."
    if diff.missing_rock:
        yield from _missing_rock(diff)
    if diff.extra_rock:
        yield from _extra_rock(diff)
    if diff.is_floor_misplaced:
        yield f"The floor is drawn at y={diff.floor_y}. It lies at y={diff.truth.puzzle.bottom}."
    if diff.first_missing:
        yield _missing_sand(diff, diff.first_missing)
    if diff.extra_sand:
        yield _extra_sand(diff)
    if diff.unseen:
        yield _coverage(diff)


def _missing_rock(diff: PictureDiff) -> Iterator[str]:
    first = next(iter(diff.missing_rock))
    line, start, end = diff.truth.puzzle.cave.drawn_by(first)
    yield f"Missing rock: {counted(len(diff.missing_rock), 'tile')}, first at {first}."
    yield f"Scan line {line} draws it, with {start} -> {end}."


def _extra_rock(diff: PictureDiff) -> Iterator[str]:
    cave = diff.truth.puzzle.cave
    first = next(iter(diff.extra_rock))
    yield f"Extra rock: {counted(len(diff.extra_rock), 'tile')}, first at {first}."
    x, y = first
    for neighbour in Point(x - 1, y), Point(x + 1, y), Point(x, y - 1), Point(x, y + 1):
        if cave.has_rock(neighbour):
            line, _, _ = cave.drawn_by(neighbour)
            yield f"It adjoins the rock of scan line {line}."
            return


def _missing_sand(diff: PictureDiff, first: Fall) -> str:
    missing = len(diff.missing_sand)
    from_that_grain_on = diff.truth.total - first.grain + 1
    if missing == 1:
        which = "only"
    elif missing == from_that_grain_on:
        which = f"{missing} grains, all from"
    else:
        which = f"{missing} grains, the earliest being"
    return f"Missing sand: {which} grain {first.grain}, at {first.end}."


def _extra_sand(diff: PictureDiff) -> str:
    first = diff.sand_in_the_way
    if first:
        why = f"which grain {diff.truth.total + 1} passes on its way to the abyss"
    else:
        first = next(iter(diff.extra_sand))
        why = "where no grain rests"
    return f"Extra sand: {counted(len(diff.extra_sand), 'tile')}, first at {first}, {why}."


# What was read.


def _how_it_was_read(diff: Diff) -> str:
    if isinstance(diff, PictureDiff):
        return f", with {_legend(diff.picture.legend)}"
    return ", with y before x" if diff.trace.is_y_first else ""


def _legend(legend: Legend) -> str:
    """Spell a legend out, as in `rock '#', air '.' or space`."""
    entries = legend._asdict().items()
    return ", ".join(f"{thing} {_symbols(symbols)}" for thing, symbols in entries if symbols)


def _noun(diff: Diff) -> str:
    return "trace" if isinstance(diff, TraceDiff) else "picture"


def _symbols(symbols: str) -> str:
    return " or ".join("space" if symbol == " " else f"'{printable(symbol)}'" for symbol in symbols)


def _lines(lines: range) -> str:
    return f"lines {lines[0]} to {lines[-1]}" if len(lines) > 1 else f"line {lines[0]}"
