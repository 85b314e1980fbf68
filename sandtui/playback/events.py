"""What the owners of the app's state need to hear of each other."""

from enum import Enum, auto


class Event(Enum):
    """Something that has just happened. Whoever is told of it decides what follows."""

    STEPPED = auto()
    """The pour stopped to show one grain, as after a step or at a breakpoint."""
    JUMPED = auto()
    """The pour went to some moment, as by a click on the timeline."""
    OPENED_AT_THE_END = auto()
    RESTARTED = auto()
    PAUSED = auto()
    RESUMED = auto()
    PART_CHANGED = auto()
    FLOOR_APPEARED = auto()
    """Part 2 took over part 1's pile."""
    PUZZLE_CHANGED = auto()
    """The cave or the rules are no longer the same."""
    SEEK_WENT_ON = auto()
    """A long seek has come nearer to its goal, or reached it."""
    CURSOR_MOVED = auto()
    CLICKED = auto()
    """A click put the cursor on a tile."""
    CURSOR_CLOSED = auto()
    EDITING_BEGAN = auto()
    PEN_USED = auto()
    """A key began to draw or erase."""
    MOUSE_DREW = auto()
