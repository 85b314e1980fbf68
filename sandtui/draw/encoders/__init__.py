"""A picture as escape sequences, in kitty's protocol or as sixel. Nothing here writes them."""

from collections.abc import Callable
from typing import NamedTuple

from sandtui.draw.encoders import kitty, sixel
from sandtui.draw.encoders.frame import Frame

__all__ = ["ENCODERS", "KITTY", "KONSOLE", "SIXEL", "Encoder", "Frame"]


class Encoder(NamedTuple):
    """The three things that a protocol for pictures has to say to a terminal."""

    text: Callable[[int, int], str]
    """For a row and a width: what to print where the picture goes, with its number as colour."""
    draw: Callable[[Frame], str]
    """For a frame: what to send to show it."""
    erase: Callable[[int], str]
    """For a picture's number: what to send to take it away."""


KITTY = Encoder(text=kitty.placeholders, draw=kitty.draw, erase=kitty.erase)
SIXEL = Encoder(text=sixel.blanks, draw=sixel.draw, erase=sixel.erase)
KONSOLE = SIXEL._replace(draw=sixel.draw_in_whole_bands)

ENCODERS = {"kitty": KITTY, "sixel": SIXEL, "konsole": KONSOLE}
"""Each encoder by the name of its protocol."""
