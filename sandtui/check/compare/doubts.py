"""The reasons why an output may get no verdict. `report` has a sentence for each."""

from enum import Enum, auto


class Doubt(Enum):
    """A reason why an output could come from a right solver as well as a wrong one."""

    UNLABELLED_COUNT = auto()
    RIVAL_COUNTS = auto()
    COUNT_MISSING = auto()
