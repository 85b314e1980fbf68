"""The words for what comparing found. Each function gives sentences, which the caller lays out."""

from collections.abc import Iterator
from operator import indexOf

from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.check.compare.verdicts import BareRock, Comparison, Diff, Judgement, Miscount, Right
from sandtui.core.geometry import Box, Point
from sandtui.core.rules import Puzzle
from sandtui.core.text import counted, printable, quote

IF_NOT_CROPPED = "But if that is all of your sand, it is consistent with:"
_LARGEST_EXCERPT = 16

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
        "the picture may be a frame of part 2, or a part 1 that stops early. Say which part to "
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
    Doubt.NEAR_COUNT: (
        "the sand is right, but the {} under it is not its count. If that is the answer, it is "
        "wrong, and --diagnose may explain it."
    ),
}


def judgement(verdict: Judgement) -> list[str]:
    """A heading, and then the details."""
    puzzle = verdict.puzzle if isinstance(verdict, Miscount) else verdict.diff.truth.puzzle
    heading, *details = _sentences(verdict)
    return [f"Part {puzzle.part}: {heading}", *details]


def _sentences(verdict: Judgement) -> Iterator[str]:
    match verdict:
        case Miscount(puzzle, expected, claimed, line):
            yield f"the answer on line {line} is wrong: expected {expected}, got {claimed}."
            if not expected / 2 <= claimed <= expected * 2:
                yield f"If this part is still to be written, add --part {3 - puzzle.part}."
        case BareRock(diff):
            yield "the rock is right, and there is no sand."
            next_step = "To have the sand checked, print the cave after the pour."
            yield next_step if diff.truth.total else "By the rules, none rests."
        case Right(diff):
            yield from _right(diff)
        case [TraceDiff() as diff, _]:
            yield from _wrong_trace(diff)
        case [PictureDiff() as diff, _]:
            yield from ("the picture differs.", *_wrong_rock(diff), *_wrong_sand(diff))
            yield from _coverage(diff)


def _right(diff: Diff) -> Iterator[str]:
    pile = counted(diff.truth.total, "grain")
    if diff.faults:
        yield f"the answer is right, and so is the {_noun(diff)}, but for its last grain."
    elif isinstance(diff, TraceDiff):
        yield f"the trace matches: {pile}, all right."
    elif diff.covered == diff.truth.total:
        yield from ("the picture matches.", f"It covers the whole pile of {pile}.")
    else:
        yield from ("the picture matches, as far as it goes.", *_coverage(diff))


def _coverage(diff: PictureDiff) -> Iterator[str]:
    covered, total = diff.covered, diff.truth.total
    if covered < total:
        share = f"{covered} of the pile's {total} grains ({100 * covered // total}%)"
        yield f"Its edges take in {share}. Sand outside them was not checked."


def _wrong_trace(diff: TraceDiff) -> Iterator[str]:
    truth, right, got = diff.truth, diff.right_grains, diff.got
    if got is None:
        yield f"the trace is right for {counted(right, 'grain')}, but stops early."
        yield f"The pour has {truth.total}. Grain {right + 1} rests at {diff.expected}."
        return
    line = diff.trace.line_numbers[right]
    if diff.expected is None:
        pile = counted(right, "grain")
        yield f"the trace is right for all {pile}, but runs on for {diff.faults} more."
        why = f"Grain {right + 1} falls into the abyss" if truth.lost else "The source is blocked"
        yield f"{why}, yet line {line} has a grain at {got}."
        return
    yield f"the trace first differs at grain {right + 1}, on line {line}."
    yield f"By the rules it rests at {diff.expected}. The trace has {got}."
    if got in diff.place.sand:
        yield f"{got} is already taken by grain {indexOf(diff.trace.tiles(), got) + 1}."
    elif diff.wrong_turn:
        tile, move, theirs = diff.wrong_turn
        instead = f"to reach {got} it must go {theirs}" if theirs else "yours stops there"
        yield f"From {tile} the first free move is {move}, to {move.after(tile)}, but {instead}."
        if got.y > tile.y + 1:  # A trace does not show the way, so this much is inferred.
            yield "That is if your rock is right. A picture would show whether it is."
    elif reason := _out_of_reach(truth.puzzle, got):
        yield reason
    if diff.free_below:
        yield f"A grain cannot rest at {got} while {diff.free_below} is free."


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


def _wrong_rock(diff: PictureDiff) -> Iterator[str]:
    cave = diff.truth.puzzle.cave
    if missing := diff.missing_rock:
        tile = next(iter(missing))
        line, start, end = cave.drawn_by(tile)
        yield f"Missing rock: {counted(len(missing), 'tile')}, first at {tile}."
        yield f"Scan line {line} draws it, with {start} -> {end}."
    if extra := diff.extra_rock:
        x, y = tile = next(iter(extra))
        beside = Point(x - 1, y), Point(x + 1, y), Point(x, y - 1), Point(x, y + 1)
        yield f"Extra rock: {counted(len(extra), 'tile')}, first at {tile}."
        if rock := next(filter(cave.has_rock, beside), None):
            yield f"It adjoins the rock of scan line {cave.drawn_by(rock)[0]}."
    if diff.is_floor_misplaced:
        yield f"The floor is drawn at y={diff.floor_y}. It lies at y={diff.truth.puzzle.bottom}."


def _wrong_sand(diff: PictureDiff) -> Iterator[str]:
    total, missing = diff.truth.total, len(diff.missing_sand)
    if fall := diff.first_missing:
        which = "all from" if missing == total - fall.grain + 1 else "the earliest being"
        how_many = "only" if missing == 1 else f"{missing} grains, {which}"
        yield f"Missing sand: {how_many} grain {fall.grain}, at {fall.end}."
    if extra := diff.extra_sand:
        tile, why = next(iter(extra)), "where no grain rests"
        if in_the_way := diff.sand_in_the_way:
            tile, why = in_the_way, f"which grain {total + 1} passes on its way to the abyss"
        yield f"Extra sand: {counted(len(extra), 'tile')}, first at {tile}, {why}."


def excerpt(diff: Diff) -> Iterator[str]:
    """A few numbered rows around the fault, under a pointer to its column, and over a key."""
    puzzle, (centre, fall, _, sand, extra, missing) = diff.truth.puzzle, diff.place
    way = fall if fall and fall.grain == len(sand) + 1 else None

    def glyph(tile: Point) -> str:
        holds = {
            "X": tile in extra,
            "?": tile in missing,
            "#": diff.truth.is_solid(tile),
            "o": tile in sand,
            "+": tile == puzzle.source,
            "~": way is not None and way.passes(tile),
        }
        return next((symbol for symbol in holds if holds[symbol]), ".")

    near = _around_the_fault(diff)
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


def _around_the_fault(diff: Diff) -> Box:
    """A wrong grain may lie far from where it should, and both far from where their ways part."""
    tiles = [diff.place.tile]
    if isinstance(diff, TraceDiff) and diff.wrong_turn and diff.got:
        tiles += diff.got, diff.wrong_turn.tile
    while (box := Box.around(tiles)).width > _LARGEST_EXCERPT or box.height > _LARGEST_EXCERPT:
        del tiles[0]
    return Box.around([*box.grown(1, 1).corners, *Box.around(tiles[:1]).grown(12, 4).corners])


def what_was_read(comparison: Comparison) -> Iterator[str]:
    for diff in (one.diff for one in comparison.judgements if not isinstance(one, Miscount)):
        if isinstance(diff, PictureDiff):
            legend = diff.picture.legend._asdict().items()
            symbols = [f"{kind} {' or '.join(map(_symbol, some))}" for kind, some in legend if some]
            how = f", with {', '.join(symbols)}"
        else:
            how = ", with y before x" if diff.trace.is_y_first else ""
        if diff.lines:
            yield f"Read {_lines(diff.lines)} as part {diff.truth.part}'s {_noun(diff)}{how}."
    for part, line in comparison.answer_lines.items():
        yield f"Read line {line} as part {part}'s answer."
    others = {"other picture": comparison.other_pictures, "other line": comparison.other_lines}
    if passed := [counted(number, noun) for noun, number in others.items() if number]:
        yield f"Passed over {' and '.join(passed)}."


def doubt(unsure: Unsure) -> str:
    """Say why some lines of the output cannot be judged."""
    text = unsure.text
    if unsure.doubt is Doubt.NOTHING_TO_READ:
        text = f"The first line is: {text}" if text else "It is empty."
    reason = _DOUBTS[unsure.doubt].format(quote(text))
    return f"{_lines(unsure.lines)}: {reason}" if unsure.lines else reason


def _noun(diff: Diff) -> str:
    return "trace" if isinstance(diff, TraceDiff) else "picture"


def _symbol(symbol: str) -> str:
    return "space" if symbol == " " else f"'{printable(symbol)}'"


def _lines(lines: range) -> str:
    return f"lines {lines[0]} to {lines[-1]}" if lines[1:] else f"line {lines[0]}"
