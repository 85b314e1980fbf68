"""The table of known mistakes."""

from typing import NamedTuple

from sandtui.check import faulty
from sandtui.check.faulty import Fault, changed, redrawn, resized
from sandtui.core.geometry import Box
from sandtui.core.rules import PARTS, Puzzle
from sandtui.core.text import counted


class Mistake(NamedTuple):
    name: str
    """`{}` stands for the size, or whatever else sets one form of it apart."""
    fault: Fault
    advice: str
    """What to look for. The names in braces follow the rules and the real pile."""
    parts: tuple[int, ...] = PARTS

    def advice_for(self, puzzle: Puzzle, pile: Box) -> str:
        return self.advice.format(
            *puzzle.moves,
            source=puzzle.source,
            lowest=puzzle.cave.box.bottom,
            gap=counted(puzzle.floor_gap, "row"),
            left=pile.left,
            right=pile.right,
        )


_TOO_NARROW = (
    "The grid is too narrow, and its edge acts as a wall. "
    "The pile needs columns {left} to {right}: widen the grid, or keep tiles in a set."
)
_EMPTY_RANGE = "A range from a larger number to a smaller one is empty. Sort each segment's ends."
_BOTH_ENDS = (
    "Both ends of a segment are rock, but most ranges stop one short. Look for a missing +1."
)
_FLOOR = "The floor lies {gap} below the lowest rock, and sand rests on the row above it."

MISTAKES = (
    Mistake(
        "grid exactly as wide as the rock",
        Fault(resized(faulty.walled_on_both_sides).run),
        "The grid's edge holds sand that should slide off. A tile outside the grid is air.",
        parts=(1,),
    ),
    Mistake(
        "bottom row taken for a floor, within the rock's columns",
        faulty.bottom_row_holds,
        "Part 1 has no floor. A grain is lost as soon as it falls past y={lowest}, in any column.",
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
        "only the ends of some segments drawn",
        faulty.ends_kept,
        _EMPTY_RANGE,
    ),
    Mistake(
        "larger end of each segment left out",
        redrawn(lambda *s: faulty.without_last_tile(*min(s[:2], s[2:]), *max(s[:2], s[2:]))),
        _BOTH_ENDS,
    ),
    Mistake(
        "smaller end of each segment left out",
        redrawn(lambda *s: faulty.without_last_tile(*max(s[:2], s[2:]), *min(s[:2], s[2:]))),
        _BOTH_ENDS,
    ),
    Mistake(
        "last tile of each segment left out",
        redrawn(faulty.without_last_tile),
        "A loop that walks until it reaches the next point never draws a path's last tile.",
    ),
    Mistake(
        "first tile of each segment left out",
        redrawn(lambda x1, y1, x2, y2: faulty.without_last_tile(x2, y2, x1, y1)),
        "A loop that steps before it draws never draws a path's first tile.",
    ),
    Mistake(
        "only the corners drawn",
        redrawn(faulty.corners_only),
        "Every tile between two neighbouring points is rock too.",
    ),
    Mistake(
        "depth taken from vertical segments alone",
        changed(faulty.depth_from_uprights),
        "The lowest rock can be a level shelf. Take the largest y over all the points.",
    ),
    Mistake(
        "{}",
        faulty.sides_swapped,
        "A grain tries {0}, then {1}, and only then {2}. Left is x - 1, and right is x + 1.",
    ),
    Mistake(
        "grain stops after its first slide",
        faulty.stops_after_a_slide,
        "After a slide a grain tries all three moves again. Look for a misplaced else or break.",
    ),
    Mistake(
        "source at {}",
        faulty.source_moved,
        "The source is at {source}. Check where a grain starts, and any offset taken from x.",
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
        faulty.last_grain_left_out,
        "The grain that blocks the source comes to rest too. Count it before you stop.",
    ),
    Mistake(
        "first lost grain counted",
        faulty.one_grain_more,
        "Count a grain when it comes to rest, not when it enters.",
        parts=(1,),
    ),
    Mistake(
        "one grain too many counted",
        faulty.one_grain_more,
        "The pour ends with the grain that rests on the source. Count that one once, and no other.",
        parts=(2,),
    ),
    Mistake(
        "part 1 pile kept, count restarted",
        faulty.count_restarted,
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
        faulty.triangle_less_rock,
        "A tile stays empty if the three tiles above it are all rock or empty. Subtract those too.",
        parts=(2,),
    ),
    Mistake(
        "part 1's answer",
        changed(lambda puzzle: puzzle.as_part(1)),
        "Part 2 has a floor, and goes on until a grain rests on the source.",
        parts=(2,),
    ),
    Mistake(
        "part 2's answer",
        changed(lambda puzzle: puzzle.as_part(2)),
        "Part 1 has no floor, and ends when the first grain falls past the lowest rock.",
        parts=(1,),
    ),
    Mistake(
        "the example's answer",
        changed(faulty.in_the_example),
        "The solver may still be reading the example and not this scan.",
    ),
    # These have a size to choose, so they come last: see `find_causes`.
    Mistake(
        "count stopped by a cap of {}",
        faulty.capped,
        "A loop with a fixed number of rounds ran out. Pour until the sand itself says to stop.",
    ),
    Mistake(
        "as if the lowest rock were at y={}",
        faulty.wrong_depth,
        "It is at y={lowest}. Take the largest y over all the points, as numbers and not as text.",
    ),
    Mistake(
        "grid with a margin of {} on each side",
        resized(faulty.walled_on_both_sides),
        _TOO_NARROW,
        parts=(2,),
    ),
    Mistake(
        "grid with a margin of {} on the right only",
        resized(faulty.walled_on_the_right),
        _TOO_NARROW,
        parts=(2,),
    ),
    Mistake(
        "grid centred on the source, with a margin of {}",
        resized(faulty.walled_around_the_source),
        _TOO_NARROW,
        parts=(2,),
    ),
    Mistake(
        "floor with a margin of {} on each side",
        resized(faulty.short_floor),
        "The floor is too short, so a grain falls off its end and stops the run. The pile needs "
        "columns {left} to {right}, and the floor one more each side: test for it by y alone.",
        parts=(2,),
    ),
)
