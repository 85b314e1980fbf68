"""Lines of pixels as Textual's strips, in the colours that suit the theme and the terminal."""

import os
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from sandtui.draw.ink import CURSOR, INK_BITS, MARK_BITS, Ink, Mark, glyph, sign
from sandtui.draw.scale import TILES, Scale
from sandtui.draw.view import Line
from sandtui.ui.charset import has_unicode
from sandtui.ui.colours import palette_of

_Cell = int | tuple[int, int]
"""A glyph's pixel, or the two of a character of half blocks."""


class Painter:
    """Owns the look of each kind of cell, for one theme and one scale."""

    def __init__(self, widget: Widget, scale: Scale, picture: int | None) -> None:
        """`picture` is the number of the picture that lies over the lines, if one does."""
        self._scale = scale
        self._palette = palette_of(widget.app)
        self._has_colour = not widget.app.no_color
        # A style with no background would show the terminal's own, not the theme's.
        self._base = Style(bgcolor=self._palette.paper if self._has_colour else "default")
        ruler = Style(color=self._palette.ruler) if self._has_colour else Style(dim=True)
        self._ruler = self._base + ruler
        # VS Code raises the contrast of every glyph, which would make the air as loud as the rock.
        self._air = " " if os.environ.get("TERM_PROGRAM") == "vscode" else "."
        self._under_picture = self._base + Style(color=f"color({picture})" if picture else None)
        self._look = cache(self._look_of)
        self._run = lru_cache(maxsize=1 << 14)(self._run_of)
        self._strip = lru_cache(maxsize=512)(self._strip_of)

    def strip(self, line: Line, width: int) -> Strip:
        """The strip for a line. It is cached: as grains go by, the same lines keep coming."""
        return self._strip(line, width)

    def _strip_of(self, line: Line, width: int) -> Strip:
        """A line, with one segment for each run of equal cells: their number is a frame's cost."""
        segments = [Segment(line.ruler, self._ruler)]
        cells: Iterable[_Cell] = (
            zip(line.upper, line.lower, strict=True) if line.lower else line.upper
        )
        for cell, alike in groupby(cells):
            segments.append(self._run(cell, line.band, len(list(alike))))
        length = len(line.ruler) + len(line.upper) * self._scale.width
        if line.text:
            segments.append(Segment(line.text, self._under_picture))
            length += segments[-1].cell_length
        if length < width:
            segments.append(Segment(" " * (width - length), self._base))
        strip = Strip(segments, max(length, width))
        return strip if length <= width else self._cut(strip, width)

    def _cut(self, strip: Strip, width: int) -> Strip:
        """The strip without what overhangs. That is usually part of a tile, and quick to cut."""
        *kept, last = strip
        overhang = strip.cell_length - width
        if overhang > len(last.text) or not last.text.isascii():
            return strip.crop(0, width)
        return Strip([*kept, Segment(last.text[:-overhang], last.style)], width)

    def _run_of(self, cell: _Cell, band: int, count: int) -> Segment:
        text, style = self._look(cell, band)
        return Segment(text * count, style)

    def _look_of(self, cell: _Cell, band: int) -> tuple[str, Style]:
        text, style = self._tile(cell, band) if isinstance(cell, int) else self._half_blocks(*cell)
        return text, self._base + style

    def _tile(self, pixel: int, band: int) -> tuple[str, Style]:
        """One row of a tile. A mark colours all of it, and in a large one has its sign on top."""
        column, row = self._scale.glyph_offset
        ink = pixel & INK_BITS
        if self._scale.height == TILES.height:
            character = self._glyph(pixel)
        elif band == row:
            character = glyph(ink)
        else:
            character = sign(pixel) if band == 0 else " "
        text = (" " * column + character).ljust(self._scale.width).replace(".", self._air)
        return text, self._marked(pixel) or self._plain(ink)

    def _glyph(self, pixel: int) -> str:
        """Without colour, only its sign can tell a tile that is extra from one that is missing."""
        is_a_difference = pixel & MARK_BITS in (Mark.EXTRA, Mark.MISSING)
        return sign(pixel & MARK_BITS) if is_a_difference and not self._has_colour else glyph(pixel)

    def _plain(self, ink: int) -> Style:
        is_rare = Ink.AIR < ink < Ink.SAND
        if not self._has_colour:
            return Style(bold=is_rare, dim=ink == Ink.AIR)
        colour, ground = self._palette.of_glyph(ink, is_square=self._scale.width > 1)
        return Style(color=colour, bgcolor=ground, bold=(is_rare and ink > Ink.ROCK) or None)

    def _marked(self, pixel: int) -> Style | None:
        """The style of a pixel's mark or cursor, or None if it has neither."""
        if pixel <= INK_BITS:
            return None
        if not self._has_colour:
            is_passed_over = pixel & (MARK_BITS | CURSOR) in (Mark.BLOCKED, Mark.UNTRIED)
            return Style(underline=True, reverse=not is_passed_over)
        return Style(color=self._palette.paper, bgcolor=self._palette.of_pixel(pixel))

    def _half_blocks(self, *pixels: int) -> tuple[str, Style]:
        if not (self._has_colour and has_unicode()):  # Then the rarer of the two shows its glyph.
            pixel = max(pixels, key=_rarity)
            style = self._marked(pixel) or self._plain(pixel & INK_BITS)
            return self._glyph(pixel).replace(".", " "), style
        upper, lower = (self._palette.of_pixel(pixel) if pixel else None for pixel in pixels)
        if upper == lower:
            return " ", Style(bgcolor=upper)
        if lower:
            return "▄", Style(color=lower, bgcolor=upper)
        return "▀", Style(color=upper)


def _rarity(pixel: int) -> tuple[int, bool, int]:
    """A key that ranks marks first, then a grain, the source and rock, then sand, then air."""
    ink = pixel & INK_BITS
    return pixel - ink, Ink.AIR < ink < Ink.SAND, ink
