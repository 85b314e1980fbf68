"""Lines of pixels as Textual's strips, in the colours that suit the theme and the terminal."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from sandtui.draw.ink import (
    ARROW_BITS,
    ARROW_GLYPHS,
    ARROWS,
    CURSOR,
    INK_BITS,
    MARK_BITS,
    MARK_GLYPHS,
    Ink,
    Mark,
    glyph,
)
from sandtui.draw.palette import DARK, DARK_16, LIGHT, LIGHT_16, Palette
from sandtui.draw.scale import Scale
from sandtui.draw.view import Line
from sandtui.ui.charset import has_unicode

_Cell = int | tuple[int, int]
_ARROW_GLYPHS = {ARROWS[move]: arrow for move, arrow in ARROW_GLYPHS.items()}
_STROKES = Mark.DRAWN, Mark.ERASED
_QUIET = Mark.BLOCKED, Mark.UNTRIED, Mark.SEEN


def has_blocks(widget: Widget) -> bool:
    """Whether half blocks can be drawn. Without colour they would all look alike."""
    return has_unicode() and not widget.app.no_color


class Painter:
    """Made for a widget's present style and one scale. A change of either calls for a new one."""

    def __init__(self, widget: Widget, scale: Scale) -> None:
        app = widget.app
        self.scale, self._has_blocks = scale, has_blocks(widget)
        # A style with no background would show the terminal's own, not the theme's.
        self._base = Style(bgcolor=widget.rich_style.bgcolor)
        self._palette: Palette | None = None
        if not app.no_color:
            dark, light = (DARK_16, LIGHT_16) if app.native_ansi_color else (DARK, LIGHT)
            self._palette = dark if app.current_theme.dark else light
        ruler = Style(color=self._palette.ruler) if self._palette else Style(dim=True)
        self._ruler = self._base + ruler
        self._look = cache(self._look_of)
        self._run = lru_cache(maxsize=1 << 14)(self._run_of)

    def strip(self, line: Line, width: int) -> Strip:
        """With one segment for each run of equal cells, since their number is a frame's cost."""
        segments, run = [Segment(line.ruler, self._ruler)], self._run
        cells: Iterable[_Cell] = (
            zip(line.upper, line.lower, strict=True) if line.lower else line.upper
        )
        for cell, alike in groupby(cells):
            segments += run(cell, len([*alike]))
        length = len(line.ruler) + len(line.upper) * self.scale.width
        if length < width:
            segments.append(Segment(" " * (width - length), self._base))
        return Strip(segments, max(length, width))

    def _run_of(self, cell: _Cell, count: int) -> list[Segment]:
        pieces = self._look(cell)
        return pieces * count if pieces[1:] else [Segment(pieces[0].text * count, pieces[0].style)]

    def _look_of(self, cell: _Cell) -> list[Segment]:
        width = self.scale.width
        if isinstance(cell, int):
            pieces = self._enlarged(cell) if width > 1 else [self._glyph(cell)]
        elif self._palette and self._has_blocks:
            text, style = self._blocks(self._palette, *cell)
            pieces = [(text * width, style)]
        elif self.scale.has_glyphs:  # The rest of an enlarged tile.
            text, style = self._glyph(cell[0] & INK_BITS)
            pieces = [((text if _is_solid(cell[0]) else " ") * width, style)]
        else:
            text, style = self._glyph(max(cell, key=_rarity))
            pieces = [(text.replace(".", " ") * width, style)]
        return [Segment(text, self._base + style) for text, style in pieces]

    def _glyph(self, pixel: int) -> tuple[str, Style]:
        """One character. A mark colours it, but leaves rock and sand their glyphs."""
        palette, ink, mark = self._palette, pixel & INK_BITS, pixel & MARK_BITS
        is_loud = bool(pixel & CURSOR or (mark and mark not in _QUIET))
        if palette is None:
            is_bold = Ink.AIR < ink < Ink.SAND
            style = Style(bold=is_bold, dim=pixel == Ink.AIR, reverse=is_loud, underline=bool(mark))
        elif is_loud:
            loud = palette.cursor if pixel & CURSOR else palette.of_mark(mark)
            style = Style(color=palette.paper, bgcolor=loud, bold=True)
        elif mark == Mark.BLOCKED:
            ground = self._ground(palette, ink)
            style = Style(color=palette.cursor, bgcolor=ground, bold=True, underline=True)
        else:
            ground, is_bold = self._ground(palette, ink), Ink.PATH <= ink < Ink.SAND
            on_ground = (
                palette.paper if is_bold else palette.on_rock if ink < Ink.SAND else palette.on_sand
            )
            colour = on_ground if ground else palette.of_ink(ink)
            style = Style(color=colour, bgcolor=ground, bold=is_bold or None)
        return glyph(pixel), style

    def _enlarged(self, pixel: int) -> list[tuple[str, Style]]:
        """A tile's middle row: its glyph, with any mark beside it and the cursor around it."""
        palette, width = self._palette, self.scale.width
        ink, mark = pixel & INK_BITS, pixel & MARK_BITS
        stroke = mark if mark in _STROKES else 0
        text, style = self._glyph(ink | stroke | (pixel & CURSOR if width == 2 else 0))
        before = max((width - 1) // 2, 1)
        fill = text if _is_solid(ink) and not palette else " "
        row = [(fill, style)] * before + [(text, style)] + [(fill, style)] * (width - before - 1)
        if pixel & CURSOR and width > 2:
            frame = Style(color=palette.paper, bgcolor=palette.cursor) if palette else Style()
            row[0], row[-1] = ("[", frame), ("]", frame)
        if mark and not stroke:
            sign = _ARROW_GLYPHS.get(pixel & ARROW_BITS) or MARK_GLYPHS[mark]
            colour = palette and Style(color=palette.of_mark(mark), bold=True)
            if palette and mark != Mark.UNTRIED:
                colour = Style(color=palette.paper, bgcolor=palette.of_mark(mark), bold=True)
            row[before - 1] = sign, style + (colour or Style(reverse=True))
        return row

    def _blocks(self, palette: Palette, *pixels: int) -> tuple[str, Style]:
        upper, lower = (self._block(palette, pixel) for pixel in pixels)
        if upper == lower:
            return " ", Style(bgcolor=upper)
        return ("▀", Style(color=upper, bgcolor=lower)) if upper else ("▄", Style(color=lower))

    def _block(self, palette: Palette, pixel: int) -> str | None:
        if self.scale.has_glyphs:
            mark = pixel & MARK_BITS
            return (
                palette.of_mark(mark)
                if mark in _STROKES
                else self._ground(palette, pixel & INK_BITS)
            )
        if pixel & MARK_BITS == Mark.SEEN:
            return palette.of_ink(pixel & INK_BITS)
        if pixel > INK_BITS:
            return palette.cursor if pixel & CURSOR else palette.of_mark(pixel & MARK_BITS)
        return palette.of_ink(pixel) if pixel else None

    def _ground(self, palette: Palette, ink: int) -> str | None:
        if ink >= Ink.SAND or (ink in (Ink.FALLING, Ink.GRAIN) and self.scale.width > 1):
            return palette.of_ink(ink)
        return palette.rock_ground if _is_solid(ink) else None


def _is_solid(pixel: int) -> bool:
    ink = pixel & INK_BITS
    return Ink.AIR < ink <= Ink.ROCK or ink >= Ink.SAND


def _rarity(pixel: int) -> tuple[int, bool, int]:
    """Marks first, then a grain, the source and rock, then sand, and air last."""
    ink = pixel & INK_BITS
    return pixel - ink, Ink.AIR < ink < Ink.SAND, ink
