"""The table of known mistakes, and the search for those that fit a solver's output."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from sandtui.check import attempts
from sandtui.check.attempts import changed, redrawn, resized
from sandtui.check.case import Attempt, Attempts, Case
from sandtui.check.finding import Suspect
from sandtui.core.count import ending_of
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Move, Puzzle


class Mistake(NamedTuple):
    name: str
    """`{}` stands for the attempt's detail."""
    attempts: Attempts
    advice: str
    """What to look for. `{left}` and `{right}` stand for the edges of the real pile."""
    parts: tuple[int, ...] = PARTS


_TOO_NARROW = (
    "The grid is too narrow, and its edge acts as a wall. "
    "The pile needs columns {left} to {right}: widen the grid, or keep tiles in a set."
)
_EMPTY_RANGE = "A range from a larger number to a smaller one is empty. Sort each segment's ends."
_BOTH_ENDS = (
    "Both ends of a segment are rock, but most ranges stop one short. Look for a missing +1."
)
_FLOOR = "The floor lies two rows below the lowest rock, and sand rests on the row above it."

MISTAKES = (
    Mistake(
        "grid exactly as wide as the rock",
        changed(lambda puzzle: attempts.walled_on_both_sides(puzzle, spare=0)),
        "The grid's edge holds sand that should slide off. A tile outside the grid is air.",
        parts=(1,),
    ),
    Mistake(
        "segments that run left or up dropped",
        redrawn(lambda x1, y1, x2, y2: [(x1, y1, x2, y2)] if x1 <= x2 and y1 <= y2 else []),
        _EMPTY_RANGE,
    ),
    Mistake(
        "segments that run left dropped",
        redrawn(lambda x1, y1, x2, y2: [(x1, y1, x2, y2)] if x1 <= x2 else []),
        _EMPTY_RANGE,
    ),
    Mistake(
        "segments that run up dropped",
        redrawn(lambda x1, y1, x2, y2: [(x1, y1, x2, y2)] if y1 <= y2 else []),
        _EMPTY_RANGE,
    ),
    Mistake(
        "larger end of each segment left out",
        redrawn(lambda *s: attempts.without_last_tile(*min(s[:2], s[2:]), *max(s[:2], s[2:]))),
        _BOTH_ENDS,
    ),
    Mistake(
        "smaller end of each segment left out",
        redrawn(lambda *s: attempts.without_last_tile(*max(s[:2], s[2:]), *min(s[:2], s[2:]))),
        _BOTH_ENDS,
    ),
    Mistake(
        "last tile of each segment left out",
        redrawn(attempts.without_last_tile),
        "A loop that walks until it reaches the next point never draws a path's last tile.",
    ),
    Mistake(
        "first tile of each segment left out",
        redrawn(lambda x1, y1, x2, y2: attempts.without_last_tile(x2, y2, x1, y1)),
        "A loop that steps before it draws never draws a path's first tile.",
    ),
    Mistake(
        "only the corners drawn",
        redrawn(lambda x1, y1, x2, y2: [(x1, y1, x1, y1), (x2, y2, x2, y2)]),
        "Every tile between two neighbouring points is rock too.",
    ),
    Mistake(
        "depth taken from vertical segments alone",
        attempts.depth_from_uprights,
        "The lowest rock can be a level shelf. Take the largest y over all the points.",
    ),
    Mistake(
        "right tried before left",
        changed(lambda p: p._replace(moves=tuple(Move(-move.value) for move in p.moves))),
        "A grain tries down, then down-left (x - 1), and only then down-right (x + 1).",
    ),
    Mistake(
        "grain stops after its first slide",
        attempts.stops_after_a_slide,
        "After a slide a grain tries all three moves again. Look for a misplaced else or break.",
    ),
    Mistake(
        "source at {}",
        attempts.source_one_tile_off,
        "The source is one tile off. Check where a grain starts, and any offset taken from x.",
    ),
    Mistake(
        "floor one row too high",
        changed(lambda puzzle: puzzle._replace(bottom=puzzle.bottom - 1)),
        _FLOOR,
        parts=(2,),
    ),
    Mistake(
        "floor one row too low",
        changed(lambda puzzle: puzzle._replace(bottom=puzzle.bottom + 1)),
        _FLOOR,
        parts=(2,),
    ),
    Mistake(
        "grain on the source not counted",
        attempts.last_grain_left_out,
        "The grain that blocks the source comes to rest too. Count it before you stop.",
    ),
    Mistake(
        "first lost grain counted",
        attempts.lost_grain_counted,
        "Count a grain when it comes to rest, not when it enters.",
        parts=(1,),
    ),
    Mistake(
        "part 1 pile kept, count restarted",
        attempts.count_restarted,
        "Part 1's sand is still in the cave. Start from bare rock, or keep counting.",
        parts=(2,),
    ),
    Mistake(
        "flood fill used for part 1",
        changed(lambda puzzle: puzzle._replace(has_floor=True)),
        "Sand fills all that it can reach only when there is a floor. Pour part 1 grain by grain.",
        parts=(1,),
    ),
    Mistake(
        "triangle less rock, sheltered air forgotten",
        attempts.triangle_less_rock,
        "A tile stays empty if the three tiles above it are all rock or empty. Subtract those too.",
        parts=(2,),
    ),
    Mistake(
        "positions printed as y,x",
        attempts.coordinates_swapped,
        "The sand itself is right. Print the column first, then the row.",
    ),
    Mistake(
        "part 1's answer",
        attempts.part_one_answer,
        "Part 2 has a floor, and goes on until a grain rests on the source.",
        parts=(2,),
    ),
    Mistake(
        "part 2's answer",
        attempts.part_two_answer,
        "Part 1 has no floor, and ends when the first grain falls past the lowest rock.",
        parts=(1,),
    ),
    Mistake(
        "the example's answer",
        attempts.example_answer,
        "The solver may still be reading the example and not this scan.",
    ),
    # These try every width and so match by chance more often. They are listed last.
    Mistake(
        "grid with {} each side",
        resized(attempts.walled_on_both_sides),
        _TOO_NARROW,
        parts=(2,),
    ),
    Mistake(
        "grid with {} on the right only",
        resized(attempts.walled_on_the_right),
        _TOO_NARROW,
        parts=(2,),
    ),
    Mistake(
        "grid centred on the source, with {} past the farthest rock",
        resized(attempts.walled_around_the_source),
        _TOO_NARROW,
        parts=(2,),
    ),
    Mistake(
        "floor with {} each side",
        resized(attempts.short_floor),
        "The floor is too short, so a grain falls off its end and stops the run. The pile needs "
        "columns {left} to {right}, and the floor one more each side: test for it by y alone.",
        parts=(2,),
    ),
)


def suspects(
    puzzles: Iterable[Puzzle], counts: Iterable[int], fits: Callable[[Attempt], bool]
) -> list[Suspect]:
    """The mistakes with an attempt that fits. `counts` guides the search for a grid's width."""
    cases = [Case(puzzle, ending_of(puzzle), count) for puzzle, count in product(puzzles, counts)]
    found: dict[str, Suspect] = {}
    for mistake, case in product(MISTAKES, cases):
        part = case.puzzle.part
        for attempt in mistake.attempts(case) if part in mistake.parts else ():
            with suppress(InputError):  # A mistake's pile may be past the limit for pouring.
                if fits(attempt):
                    name = mistake.name.format(attempt.detail)
                    advice = mistake.advice.format_map(case.right.pile._asdict())
                    parts = found.setdefault(name, Suspect(name, advice, [])).parts
                    if part not in parts:
                        parts.append(part)
    return list(found.values())
