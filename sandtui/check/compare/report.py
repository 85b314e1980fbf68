"""The words for what comparing found. Each function gives sentences, which the caller lays out."""

from collections.abc import Iterator
from operator import indexOf

from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.reading.legend import Legend
from sandtui.check.compare.sketch import EXTRA, MISSING, sketch
from sandtui.check.compare.trace_diff import TraceDiff, WrongTurn
from sandtui.check.compare.verdicts import (
    BareRock,
    Comparison,
    Diff,
    Judgement,
    Miscount,
    Right,
    RightCount,
    UnsureCount,
)
from sandtui.check.parts import other_part
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle
from sandtui.core.text import counted, printable, quote
from sandtui.core.timeline import Fall

IF_NOT_CROPPED = "But if that is all of your sand, it is consistent with:"

_MOST_QUOTED = 4

_MARKS = {EXTRA: "only in yours", MISSING: "missing from yours"}

# In each, `{}` stands for the text in question.
_DOUBTS = {
    Doubt.NOTHING_TO_READ: (
        "found neither a trace (print(x, y) as each grain rests) nor a picture (rows such as "
        "..#oo#..). For answers alone, use --test or --diagnose. {}"
    ),
    Doubt.ANOTHER_CAVE: (
        "the picture cannot be lined up with this scan's rock. Is it of another cave, turned on "
        "its side, or are sand and rock drawn alike?"
    ),
    Doubt.THE_EXAMPLE: "the picture shows the puzzle's example. Is the solver reading this scan?",
    Doubt.SEVERAL_PLACES: "the picture fits in several places. Print more of the cave's rock.",
    Doubt.TOO_LITTLE_ROCK: "the picture shows too little of this scan's rock to be lined up.",
    Doubt.UNKNOWN_SYMBOL: "the picture has '{}', which is not its rock, sand, air or source.",
    Doubt.NO_POUR: (
        "these positions are not where grains come to rest, one after another. Print each grain "
        "once, when it rests, and nothing else in that form."
    ),
    Doubt.FLOOR_IN_PART_ONE: (
        "the picture has part 1's pile, but also a floor. Say which part it is with --part."
    ),
    Doubt.FRAME_OR_END: (
        "this sand may be the start of part 2, or a part 1 that stops early. Say which part to "
        "check with --part."
    ),
    Doubt.PART_ONE_TWICE: (
        "the picture shows part 1's pile again, in a larger grid. If it is meant for part 2, say "
        "so with --part."
    ),
    Doubt.SAND_AS_ROCK: "the picture seems to draw sand as rock. Give each a symbol of its own.",
    Doubt.LOST_GRAIN_DRAWN: (
        "the pile is right, but the lost grain is drawn too. Print the count under the picture, to "
        "show whether that grain is counted."
    ),
    Doubt.HELD_BY_WALLS: (
        "the picture's walls cut through the pile. They may be a frame, or hold sand that should "
        "fall. Print the count under the picture."
    ),
    Doubt.TRIMMED: (
        "the picture ends just short of the pile's edge, so a grain may be missing or cut off. "
        "Draw air as '.', with a margin."
    ),
    Doubt.ODD_LINE: "a grain is missing here, unless this is it: {}",
    Doubt.UNFINISHED: (
        "the answer is right, and so is this sand, except for where it ends. If it is meant to be "
        "all of the pile, print each grain that rests and no other."
    ),
    Doubt.MID_POUR: (
        "the picture may be a frame from the middle of the pour. Print the cave once more when the "
        "pour is over."
    ),
}

_DOUBTS_OF_A_COUNT = {
    Doubt.UNLABELLED_COUNT: "this is not part {part}'s count, but it may not be meant as that.",
    Doubt.RIVAL_COUNTS: "each of these may be part {part}'s answer, and only some are right.",
    Doubt.COUNT_MISSING: "part {part}'s answer is not where it stands for other caves.",
}


def judgement(verdict: Judgement | Miscount) -> list[str]:
    """Say what was found in one part: a heading, and then the details."""
    puzzle = verdict.puzzle if isinstance(verdict, Miscount) else verdict.diff.truth.puzzle
    heading, *details = _sentences(verdict)
    return [f"Part {puzzle.part}: {heading}", *details]


def unsure_count(count: UnsureCount, asked: int | None) -> list[str]:
    """Say why a count cannot be judged and what to print, and then quote the lines in doubt."""
    part = count.part
    cause = _DOUBTS_OF_A_COUNT[count.doubt].format(part=part)
    advice = f'Print the answer once, as "Part {part}: N"'
    if not asked:
        advice += f", or give --part {other_part(part)} if it has none"
    lines = {statement.line: statement.text for statement in count.statements[-_MOST_QUOTED:]}
    quoted = [f"  line {number} | {quote(text)}" for number, text in lines.items()]
    return [f"{cause} {advice}.", *quoted]


def excerpt(diff: Diff) -> Iterator[str]:
    """Draw the cave around a fault, over a key to the marks that it has."""
    lines = sketch(diff)
    yield from lines
    drawing = "".join(lines)
    key = [f"  {mark} {meaning}" for mark, meaning in _MARKS.items() if mark in drawing]
    if key:
        yield "".join(key)


def what_was_read(comparison: Comparison) -> Iterator[str]:
    """Say which lines were taken for what, so that the user can notice a misreading."""
    for diff in comparison.diffs:
        if diff.lines:
            taken_for = f"part {diff.truth.part}'s {_noun(diff)}"
            yield f"Read {_lines(diff.lines)} as {taken_for}{_how_it_was_read(diff)}."
    for part, count in comparison.counts.items():
        if isinstance(count, RightCount | Miscount) and count.statement:
            yield f"Read line {count.statement.line} as part {part}'s answer."
    passed_over = []
    if comparison.other_pictures:
        passed_over.append(counted(comparison.other_pictures, "other picture"))
    if comparison.other_lines:
        passed_over.append(counted(comparison.other_lines, "other line"))
    if passed_over:
        yield f"Passed over {' and '.join(passed_over)}."


def doubt(unsure: Unsure) -> str:
    """Say why some lines of the output cannot be judged."""
    text = unsure.text
    if unsure.doubt is Doubt.NOTHING_TO_READ:
        text = f"The first line is: {text}" if text else "It is empty."
    reason = _DOUBTS[unsure.doubt].format(quote(text))
    return f"{_lines(unsure.lines)}: {reason}" if unsure.lines else reason


def _sentences(verdict: Judgement | Miscount) -> Iterator[str]:
    if isinstance(verdict, Miscount):
        return _miscount(verdict)
    if isinstance(verdict, BareRock):
        return _bare_rock(verdict.diff)
    if isinstance(verdict, Right):
        return _right(verdict.diff)
    if isinstance(verdict.diff, TraceDiff):
        return _wrong_trace(verdict.diff)
    return _wrong_picture(verdict.diff)


def _miscount(miscount: Miscount) -> Iterator[str]:
    expected = miscount.expected
    if miscount.statement is None:
        yield f"expected {expected}, but there is no answer."
        return
    line = miscount.statement.line
    claimed = miscount.statement.value
    yield f"the answer on line {line} is wrong: expected {expected}, got {claimed}."


def if_unwritten(miscount: Miscount) -> Iterator[str]:
    """Advice for an answer that is so far off that it may be a placeholder."""
    claimed = miscount.claimed or 0
    if not miscount.expected / 2 <= claimed <= miscount.expected * 2:
        yield f"If this part is still to be written, add --part {other_part(miscount.puzzle.part)}."


def _bare_rock(diff: PictureDiff) -> Iterator[str]:
    yield "the rock is right, and there is no sand."
    if diff.truth.total:
        yield "To have the sand checked, print the cave after the pour."
    else:
        yield "By the rules, none rests."


def _right(diff: Diff) -> Iterator[str]:
    pile = counted(diff.truth.total, "grain")
    if diff.faults:
        yield f"the answer is right, and so is the {_noun(diff)}, but for its last grain."
    elif isinstance(diff, TraceDiff):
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
    share = f"{diff.covered} of the pile's {total} grains ({percent}%)"
    return f"Its edges take in {share}. Sand outside them was not checked."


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
    entries = []
    for thing, symbols in legend._asdict().items():
        if symbols:
            spelled = " or ".join(_symbol(symbol) for symbol in symbols)
            entries.append(f"{thing} {spelled}")
    return ", ".join(entries)


def _noun(diff: Diff) -> str:
    return "trace" if isinstance(diff, TraceDiff) else "picture"


def _symbol(symbol: str) -> str:
    return "space" if symbol == " " else f"'{printable(symbol)}'"


def _lines(lines: range) -> str:
    return f"lines {lines[0]} to {lines[-1]}" if len(lines) > 1 else f"line {lines[0]}"
