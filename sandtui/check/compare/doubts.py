"""The reasons why an output may get no verdict. `report` has a sentence for each."""

from enum import Enum, auto
from typing import NamedTuple


class Doubt(Enum):
    """A reason why an output could come from a right solver as well as a wrong one."""

    # From reading.
    ANOTHER_CAVE = auto()
    THE_EXAMPLE = auto()
    SEVERAL_PLACES = auto()
    TOO_LITTLE_ROCK = auto()
    UNKNOWN_SYMBOL = auto()
    NO_POUR = auto()

    # From assigning.
    FLOOR_IN_PART_ONE = auto()
    FRAME_OR_END = auto()
    PART_ONE_TWICE = auto()

    # From judging.
    NOTHING_TO_READ = auto()
    SAND_AS_ROCK = auto()
    LOST_GRAIN_DRAWN = auto()
    HELD_BY_WALLS = auto()
    TRIMMED = auto()
    ODD_LINE = auto()
    UNFINISHED = auto()
    MID_POUR = auto()

    # From the counts.
    UNLABELLED_COUNT = auto()
    RIVAL_COUNTS = auto()
    COUNT_MISSING = auto()


class Unsure(NamedTuple):
    """A doubt about some lines of the output."""

    doubt: Doubt
    lines: range
    """Counted from 1. Empty if the doubt is about the output as a whole."""
    text: str = ""
    """The symbol, number or line in question, for the report to quote."""
