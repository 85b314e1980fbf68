"""Small caves to draw, and pixels as text that a test can spell out."""

from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Box
from sandtui.core.rules import Puzzle
from sandtui.core.timeline import Timeline
from sandtui.draw.ink import Ink, glyph
from sandtui.draw.scene import pixels
from tests.caves import drawn


def poured_into(picture, part=1):
    """The timeline of a drawn cave."""
    return Timeline(Puzzle.of(drawn(picture), part))


def marked(left, top, right, bottom):
    return Bitmap.of_box(Box(left, top, right, bottom))


def as_glyphs(row):
    """A row of pixels as the app's glyphs, but with `*` for a falling grain and `:` for thin rock.

    The app tells those from resting sand and from solid rock by colour alone.
    """
    told_apart = {Ink.FALLING: "*", Ink.THIN_ROCK: ":"}
    return "".join(told_apart.get(pixel) or glyph(pixel) for pixel in row)


def shown(scene, lens, window=None):
    """The lines of glyphs in a window, or else in the whole cave."""
    window = window or lens.pixels_of(lens.timeline.box)
    return [as_glyphs(row) for row in pixels(scene, lens, window)]
