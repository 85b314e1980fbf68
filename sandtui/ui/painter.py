"""Rows of pixels as Textual's segments, in the colours that suit the theme and the terminal."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.widget import Widget

from sandtui.draw.ink import CURSOR, INK_BITS, MARK_BITS, Ink, glyph
from sandtui.draw.palette import DARK, DARK_16, LIGHT, LIGHT_16, Palette


class Rim(NamedTuple):
    """A piece of a thin outline, drawn over a pixel."""

    line: str
    pixel: int


Cell = int | tuple[int, int] | Rim
"""What a character shows: one pixel as a glyph, two as half blocks, or an outline."""


class Painter:
    """Made for a widget's present style. A change of theme calls for a new one."""

    def __init__(self, widget: Widget) -> None:
        app = widget.app
        # A style with no background would show the terminal's own, not the theme's.
        self.base = Style(bgcolor=widget.rich_style.bgcolor)
        self._palette: Palette | None = None
        if not app.no_color:
            dark, light = (DARK_16, LIGHT_16) if app.native_ansi_color else (DARK, LIGHT)
            self._palette = dark if app.current_theme.dark else light
        ruler = Style(color=self._palette.ruler) if self._palette else Style(dim=True)
        self.ruler = self.base + ruler
        self._look = cache(self._look_of)

    def segments(self, row: Sequence[Cell]) -> list[Segment]:
        """One segment for each run of equal cells, since their number is what a frame costs."""
        segments = []
        for cell, run in groupby(row):
            text, style = self._look(cell)
            segments.append(Segment(text * len(list(run)), style))
        return segments

    def _look_of(self, cell: Cell) -> tuple[str, Style]:
        if isinstance(cell, Rim):
            text, style = cell.line, _rim_style(self._palette, cell.pixel)
        elif self._palette is None:
            text, style = _without_colour(cell)
        elif isinstance(cell, int):
            text, style = glyph(cell), _glyph_style(self._palette, cell)
        else:
            text, style = _half_blocks(self._palette, *cell)
        return text, self.base + style


def _highlight(palette: Palette, pixel: int) -> str | None:
    if pixel & CURSOR:
        return palette.cursor
    return palette.of_mark(pixel & MARK_BITS) if pixel & MARK_BITS else None


def _glyph_style(palette: Palette, pixel: int) -> Style:
    if highlight := _highlight(palette, pixel):
        return Style(color=palette.paper, bgcolor=highlight, bold=True)
    return Style(color=palette.of_ink(pixel), bold=Ink.ROCK <= pixel < Ink.SAND or None)


def _half_blocks(palette: Palette, *pixels: int) -> tuple[str, Style]:
    top, bottom = (
        _highlight(palette, pixel) or (palette.of_ink(pixel) if pixel > Ink.AIR else None)
        for pixel in pixels
    )
    if top:
        return "█" if top == bottom else "▀", Style(color=top, bgcolor=bottom)
    return "▄" if bottom else " ", Style(color=bottom)


def _rim_style(palette: Palette | None, pixel: int) -> Style:
    if palette and pixel > Ink.AIR:
        return Style(color=palette.paper, bgcolor=palette.of_ink(pixel))
    return Style(color=palette and palette.cursor)


def _without_colour(cell: int | tuple[int, int]) -> tuple[str, Style]:
    """Glyphs at every zoom, since blocks would all look alike. Of two pixels, the rarer wins."""
    pixel = cell if isinstance(cell, int) else max(cell, key=_rarity)
    if pixel > INK_BITS:
        return glyph(pixel), Style(reverse=True, bold=True, underline=bool(pixel & CURSOR))
    if pixel == Ink.AIR:
        return glyph(pixel) if isinstance(cell, int) else " ", Style(dim=True)
    return glyph(pixel), Style(bold=pixel < Ink.SAND)


def _rarity(pixel: int) -> tuple[bool, bool, int]:
    """Marks first, then a grain, its stream, the source and rock, then sand, and air last."""
    return pixel > INK_BITS, Ink.AIR < pixel < Ink.SAND, pixel
