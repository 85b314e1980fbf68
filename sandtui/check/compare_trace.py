"""Finding the first grain that a trace gets wrong, and the decision at which it goes astray."""

from collections.abc import Sequence
from operator import eq

from sandtui.check.case import Attempt
from sandtui.check.finding import Difference, Finding
from sandtui.check.mistakes import suspects
from sandtui.check.trace import Trace
from sandtui.core.count import ending_of
from sandtui.core.decision import Decision, decide
from sandtui.core.geometry import Point
from sandtui.core.rules import Move, Puzzle
from sandtui.core.runs import clipped, covers, merged, remove
from sandtui.core.text import counted
from sandtui.core.timeline import Fall, Material, Timeline


def compare_trace(puzzles: Sequence[Puzzle], trace: Trace) -> Finding:
    # Part 1's trace is the start of part 2's, so only a longer one means part 2.
    puzzle = puzzles[-1] if len(trace) > ending_of(puzzles[0]).grains else puzzles[0]
    timeline = Timeline(puzzle)
    lines, difference = _first_difference(timeline, trace)
    lines[0] = f"Part {puzzle.part}: {lines[0]}"
    if not difference:
        return Finding(timeline, lines)

    def fits(attempt: Attempt) -> bool:
        return attempt.grains == len(trace) and all(map(eq, attempt.rests(), trace))

    return Finding(timeline, lines, difference, suspects(puzzles, [len(trace)], fits))


def _first_difference(timeline: Timeline, trace: Trace) -> tuple[list[str], Difference | None]:
    for grain, theirs in enumerate(trace, start=1):
        if grain > timeline.total:
            return _runs_on(timeline, trace, theirs)
        if theirs != timeline.rest(grain):
            return _differs(timeline, trace, grain, theirs)
    if len(trace) == timeline.total:
        return [f"the trace matches: {counted(len(trace), 'grain')}, all right."], None
    grain = len(trace) + 1
    rest = timeline.rest(grain)
    lines = [
        f"the trace is right for {counted(len(trace), 'grain')}, but stops early.",
        f"The pour has {timeline.total}. Grain {grain} rests at {rest}.",
    ]
    moves = rest.y - timeline.puzzle.source.y
    return lines, Difference(rest, grain, moves, grain - 1, missing=[rest])


def _runs_on(timeline: Timeline, trace: Trace, theirs: Point) -> tuple[list[str], Difference]:
    total, lost = timeline.total, timeline.lost
    why = f"Grain {total + 1} falls into the abyss" if lost else "The source is blocked by then"
    lines = [
        f"the trace is right for all {counted(total, 'grain')}, but runs on for "
        f"{len(trace) - total} more.",
        f"{why}, yet line {trace.line_of(total + 1)} has a grain at {theirs}.",
    ]
    return lines, Difference(theirs, total + 1, lost.moves if lost else 0, total, extra=[theirs])


def _differs(
    timeline: Timeline, trace: Trace, grain: int, theirs: Point
) -> tuple[list[str], Difference]:
    fall = timeline.fall(grain)
    assert fall is not None
    lines = [
        f"the trace first differs at grain {grain}, on line {trace.line_of(grain)}.",
        f"By the rules it rests at {fall.end}. The trace has {theirs}.",
    ]
    moves = fall.moves
    if occupied := _occupied(timeline, theirs, grain - 1):
        lines.append(occupied)
    elif parting := _parting(timeline, fall, theirs):
        moves, their_move = parting
        lines += _parting_lines(decide(timeline, fall, moves), their_move, theirs)
    else:
        lines.append(f"No way leads from the source to {theirs}.")
    if not occupied and (below := _free_below(timeline, theirs, grain - 1)):
        lines.append(f"{theirs} is unsupported: {below} is free.")
    return lines, Difference(fall.end, grain, moves, grain - 1, [theirs], [fall.end])


def _parting_lines(decision: Decision, their_move: Move | None, theirs: Point) -> list[str]:
    taken = decision.taken
    instead = f"the way to {theirs} goes {their_move}" if their_move else "yours stops there"
    lines = [
        f"They part at {decision.tile}: the first free move is {taken.move}, to {taken.tile}, "
        f"but {instead}."
    ]
    if theirs.y > taken.tile.y:  # A trace does not show the way, so this much is inferred.
        lines.append("That is if your rock is right. A picture would show whether it is.")
    return lines


def _occupied(timeline: Timeline, tile: Point, moment: int) -> str | None:
    """Why no grain can rest on a tile at this moment, whichever way it comes."""
    puzzle = timeline.puzzle
    if puzzle.has_floor and tile.y >= puzzle.bottom:
        return f"{tile} is not above the floor, which lies at y={puzzle.bottom}."
    if tile.y >= puzzle.bottom:
        return f"{tile} is below the lowest rock, in the abyss."
    match timeline.material(tile, moment):
        case Material.ROCK:
            return f"{tile} is rock, drawn by scan line {puzzle.cave.drawn_by(tile)[0]}."
        case Material.SAND:
            return f"{tile} is already taken by grain {timeline.number(tile)}."
    return None


def _free_below(timeline: Timeline, tile: Point, moment: int) -> Point | None:
    below = (move.after(tile) for move in timeline.puzzle.moves)
    return next((t for t in below if timeline.material(t, moment) is Material.FREE), None)


def _parting(timeline: Timeline, fall: Fall, theirs: Point) -> tuple[int, Move | None] | None:
    """The last move of the fall from which free tiles lead to theirs, and the move that does."""
    source = timeline.puzzle.source
    if fall.passes(theirs):
        return theirs.y - source.y, None
    # The tiles in the row below `y` from which a way leads on.
    leads_there = [(theirs.x, theirs.x)]
    for y in reversed(range(source.y, theirs.y)):
        moves = y - source.y
        for move in timeline.puzzle.moves if moves <= fall.moves else ():
            if covers(leads_there, fall.columns[moves] + move.value):
                return moves, move
        above = merged([(first - 1, last + 1) for first, last in leads_there])
        leads_there = [*clipped(above, source.x - moves, source.x + moves)]
        for first, last in [*clipped(leads_there, timeline.box.left, timeline.box.right)]:
            for x, number in enumerate(timeline.row(y, first, last), start=first):
                if number < fall.grain:
                    remove(leads_there, x)
    return None
