"""What an encoder is given to draw."""

from collections.abc import Callable, Set
from typing import NamedTuple

from sandtui.core.geometry import Point
from sandtui.draw.picture import Picture


class Frame(NamedTuple):
    """A picture to show, and what the terminal has in its place.

    Apart from `place`, characters are counted from the picture's top left.
    """

    number: int
    """Which of the app's pictures it is, from 1 to 255."""
    place: Point
    """The character of the screen on which the picture's top left lies."""
    picture: Picture
    before: Picture | None = None
    """The picture that was last sent to this place."""
    wiped: Set[tuple[int, int]] = frozenset()
    """The characters over which text has been written since `before` was sent."""
    hidden: Set[tuple[int, int]] = frozenset()
    """The characters that lie under a panel."""
    text_at: Callable[[int, int], str] = lambda x, y: ""
    """Gives the text to write again on a character beside the picture, or in a panel."""
