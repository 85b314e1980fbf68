"""The table of known mistakes. The modules beside it make the runs that each would give.

Most mistakes are a changed cave or changed rules, handed to the same core. They are reported in
the order of the table.

In a name, `{}` stands for what sets one variant apart. Advice may use these, which follow the
rules and the real pile: `{moves}`, `{source}`, `{lowest}` (the lowest rock's row), `{gap}` (from
there to the floor), and `{left}` and `{right}` (the pile's outermost columns).
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sandtui.check.mistakes import counting, rock, room, rules, sliding
from sandtui.check.mistakes.faulty_run import FaultyRun
from sandtui.core.rules import PARTS, Puzzle


class Mistake(NamedTuple):
    """A mistake that can be made in only a few ways, all of which are tried."""

    name: str
    advice: str
    variants: Callable[[Puzzle], Iterable[FaultyRun]]
    parts: Sequence[int] = PARTS


class SizedMistake(NamedTuple):
    """A mistake with a size to choose, such as a grid's margin.

    The sizes are bisected, so a later one must never hold less sand than an earlier one.
    """

    name: str
    advice: str
    run: Callable[[Puzzle, int], FaultyRun]
    sizes: Callable[[Puzzle], Sequence[int]]
    parts: Sequence[int] = PARTS


_EMPTY_RANGE = "A range from a larger number to a smaller one is empty. Sort each segment's ends."
_TOO_NARROW = (
    "The grid is too narrow, and its edge acts as a wall. "
    "The pile needs columns {left} to {right}: widen the grid, or keep tiles in a set."
)
_TOO_SHORT = (
    "The floor is too short, so a grain falls off its end and stops the run. The pile needs "
    "columns {left} to {right}, and the floor one more each side: test for it by y alone."
)

MISTAKES = (
    Mistake(
        "grid exactly as wide as the rock",
        "The grid's edge holds sand that should slide off. A tile outside the grid is air.",
        room.grid_as_wide_as_the_rock,
        parts=[1],
    ),
    Mistake(
        "bottom row taken for a floor, within the rock's columns",
        "Part 1 has no floor. A grain is lost as soon as it falls past y={lowest}, in any column.",
        room.bottom_row_holds,
        parts=[1],
    ),
    Mistake(
        "segments that run {} dropped",
        _EMPTY_RANGE,
        rock.dropped,
    ),
    Mistake(
        "only the ends of some segments drawn",
        _EMPTY_RANGE,
        rock.only_the_ends_of_some,
    ),
    Mistake(
        "{} end of each segment left out",
        "Both ends of a segment are rock, but most ranges stop one short. Is a +1 missing?",
        rock.an_end_left_out,
    ),
    Mistake(
        "last tile of each segment left out",
        "A loop that walks until it reaches the next point never draws a path's last tile.",
        rock.drawn_by(rock.without_last_tile),
    ),
    Mistake(
        "{} left out",
        "Level and upright segments are drawn by different lines, and one stops a tile short.",
        rock.an_end_left_out_along_one_axis,
    ),
    Mistake(
        "first tile of each segment left out",
        "A loop that steps before it draws never draws a path's first tile.",
        rock.drawn_by(rock.without_first_tile),
    ),
    Mistake(
        "only the corners drawn",
        "Every tile between two neighbouring points is rock too.",
        rock.drawn_by(rock.only_the_ends),
    ),
    Mistake(
        "depth taken from vertical segments alone",
        "The lowest rock can be a level shelf. Take the largest y over all the points.",
        rules.depth_from_uprights,
    ),
    Mistake(
        "sides swapped, {}",
        "A grain tries {moves[0]}, then {moves[1]}, and only then {moves[2]}. "
        "Left is x - 1, and right is x + 1.",
        rules.sides_swapped,
    ),
    Mistake(
        "grain stops after its first slide",
        "After a slide a grain tries all three moves again. Look for a misplaced else or break.",
        sliding.stops_after_a_slide,
    ),
    Mistake(
        "grain will not pass a corner of rock",
        "A slide needs only the tile that it ends on to be free. Do not test the tile beside it.",
        sliding.held_at_corners,
    ),
    Mistake(
        "source at {}",
        "The source is at {source}. Check where a grain starts, and any offset taken from x.",
        rules.source_moved,
    ),
    Mistake(
        "floor one row too {}",
        "The floor lies {gap} below the lowest rock, and sand rests on the row above it.",
        rules.floor_a_row_off,
        parts=[2],
    ),
    Mistake(
        "floor ends under the rightmost rock",
        _TOO_SHORT,
        room.floor_ends_under_the_rock,
        parts=[2],
    ),
    Mistake(
        "grain on the source not counted",
        "The grain that blocks the source comes to rest too. Count it before you stop.",
        counting.grain_on_the_source_left_out,
    ),
    Mistake(
        "first lost grain counted",
        "Count a grain when it comes to rest, not when it enters.",
        counting.one_grain_more,
        parts=[1],
    ),
    Mistake(
        "one grain too many counted",
        "The pour ends with the grain that rests on the source. Count that one once, and no other.",
        counting.one_grain_more,
        parts=[2],
    ),
    Mistake(
        "part 1 pile kept, count restarted",
        "Part 1's sand is still in the cave. Start from bare rock, or keep counting.",
        counting.count_restarted,
        parts=[2],
    ),
    Mistake(
        "flood fill used for part 1",
        "Sand fills all that it can reach only when there is a floor. Pour part 1 grain by grain.",
        rules.flood_fill,
        parts=[1],
    ),
    Mistake(
        "triangle less rock, sheltered air forgotten",
        "A tile stays empty if the three tiles above it are all rock or empty. Subtract those too.",
        counting.triangle_less_rock,
        parts=[2],
    ),
    Mistake(
        "part 1's answer",
        "Part 2 has a floor, and goes on until a grain rests on the source.",
        rules.the_other_part,
        parts=[2],
    ),
    Mistake(
        "part 2's answer",
        "Part 1 has no floor, and ends when the first grain falls past the lowest rock.",
        rules.the_other_part,
        parts=[1],
    ),
    Mistake(
        "the example's answer",
        "The solver may still be reading the example and not this scan.",
        rules.in_the_example,
    ),
)

SIZED_MISTAKES = (
    SizedMistake(
        "pour stopped after {} grains",
        "A loop with a fixed number of rounds ran out. Pour until the sand itself says to stop.",
        counting.stopped_at,
        counting.round_caps,
    ),
    SizedMistake(
        "as if the lowest rock were at y={}",
        "It is at y={lowest}. Take the largest y over all the points, as numbers and not as text.",
        rules.lowest_rock_taken_at,
        rules.depths,
    ),
    SizedMistake(
        "grid with a margin of {} on each side",
        _TOO_NARROW,
        room.grid_with_margin,
        room.margins,
        parts=[2],
    ),
    SizedMistake(
        "grid with a margin of {} on the right only",
        _TOO_NARROW,
        room.grid_with_right_margin,
        room.margins,
        parts=[2],
    ),
    SizedMistake(
        "grid centred on the source, with a margin of {}",
        _TOO_NARROW,
        room.centred_grid,
        room.margins,
        parts=[2],
    ),
    SizedMistake(
        "grid from x={}",
        _TOO_NARROW,
        room.grid_of_width,
        room.round_widths,
        parts=[2],
    ),
    SizedMistake(
        "grid that starts at x={}",
        _TOO_NARROW,
        room.grid_reaching_left,
        room.round_left_reaches,
        parts=[2],
    ),
    SizedMistake(
        "grid that ends at x={}",
        _TOO_NARROW,
        room.grid_ending_at,
        room.round_right_ends,
        parts=[2],
    ),
    SizedMistake(
        "floor with a margin of {} on each side",
        _TOO_SHORT,
        room.floor_with_margin,
        room.margins,
        parts=[2],
    ),
)
