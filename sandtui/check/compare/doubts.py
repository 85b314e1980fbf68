"""The reasons why an output may get no verdict."""

from enum import Enum
from typing import NamedTuple


class Doubt(Enum):
    """In each, `{}` stands for the text in question."""

    NOTHING_TO_READ = (
        "found neither a trace (print(x, y) as each grain rests) nor a picture (rows such as "
        "..#oo#..). For answers alone, use --test or --diagnose. {}"
    )

    # From reading.
    ANOTHER_CAVE = (
        "the picture cannot be lined up with this scan's rock. Is it of another cave, turned on "
        "its side, or are sand and rock drawn alike?"
    )
    THE_EXAMPLE = "the picture shows the puzzle's example. Is the solver reading this scan?"
    SEVERAL_PLACES = "the picture fits in several places. Print more of the cave's rock."
    TOO_LITTLE_ROCK = "the picture shows too little of this scan's rock to be lined up."
    UNKNOWN_SYMBOL = "the picture has '{}', which is not its rock, sand, air or source."
    NO_POUR = (
        "these positions are not where grains come to rest, one after another. Print each grain "
        "once, when it rests, and nothing else in that form."
    )

    # From assigning.
    FLOOR_IN_PART_ONE = (
        "the picture has part 1's pile, but also a floor. Say which part it is with --part."
    )
    FRAME_OR_END = (
        "the picture may be a frame of part 2, or a part 1 that stops early. Say which part to "
        "check with --part."
    )
    PART_ONE_TWICE = (
        "the picture shows part 1's pile again, in a larger grid. If it is meant for part 2, say "
        "so with --part."
    )

    # From judging.
    SAND_AS_ROCK = "the picture seems to draw sand as rock. Give each a symbol of its own."
    LOST_GRAIN_DRAWN = (
        "the pile is right, but the lost grain is drawn too. Print the count under the picture, to "
        "show whether that grain is counted."
    )
    HELD_BY_WALLS = (
        "the picture's walls cut through the pile. They may be a frame, or hold sand that should "
        "fall. Print the count under the picture."
    )
    TRIMMED = (
        "the picture ends just short of the pile's edge, so a grain may be missing or cut off. "
        "Draw air as '.', with a margin."
    )
    ODD_LINE = "a grain is missing here, unless this is it: {}"
    UNFINISHED = (
        "the answer is right, and so is this sand, except for where it ends. If it is meant to be "
        "all of the pile, print each grain that rests and no other."
    )
    NEAR_COUNT = (
        "the sand is right, but the {} under it is not its count. If that is the answer, it is "
        "wrong, and --diagnose may explain it."
    )


class Unsure(NamedTuple):
    doubt: Doubt
    lines: range
    text: str = ""
