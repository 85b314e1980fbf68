"""All use of what Textual does not promise to keep. A test fails if any of it moves."""

import sys
from collections.abc import Callable, Iterable, Iterator
from encodings import utf_8
from functools import partial

from rich.console import RenderableType
from textual import constants
from textual._compositor import ChopsUpdate
from textual._time import sleep as sleep  # On Windows, finer than asyncio's.
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.geometry import Region
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip

_LONGEST_WRITE = 8192 if sys.platform == "win32" else 1 << 24  # Windows drops what is longer.


def chosen_colour_system() -> str | None:
    """What TEXTUAL_COLOR_SYSTEM asks for."""
    return None if constants.COLOR_SYSTEM == "auto" else constants.COLOR_SYSTEM


def strips_on_screen(app: App[None]) -> list[Strip]:
    return app.screen._compositor.render_strips()


def draw_now(screen: Screen[None]) -> None:
    """Write the widgets that have been refreshed to the terminal, without further delay.

    Textual would wait for a timer of its own. That drifts against ours, and then drops frames.
    """
    for widget in screen._compositor.visible_widgets:
        if widget._repaint_required and widget is not screen:
            widget._repaint_required = False
            screen._dirty_widgets.add(widget)
    screen._on_timer_update()


def filter_keyboard(keys_in: Callable[[str], str]) -> None:
    """Pass all that the terminal sends through `keys_in`, before Textual makes keys of it."""
    if sys.platform == "win32":
        from textual.drivers import win32

        vars(win32)["XTermParser"] = filtering_parser(keys_in)
    else:
        from textual.drivers import linux_driver

        vars(linux_driver)["XTermParser"] = filtering_parser(keys_in)
        # One byte that is not UTF-8 would end its reading.
        lenient = partial(utf_8.IncrementalDecoder, "replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda _encoding: lenient


def filtering_parser(keys_in: Callable[[str], str]) -> type[XTermParser]:
    class FilteringParser(XTermParser):
        def feed(self, data: str) -> Iterable[Message]:
            keys = keys_in(data)
            is_all_filtered = data and not keys  # To feed it nothing means the end of the input.
            return () if is_all_filtered else super().feed(keys)

    return FilteringParser


class HookedApp(App[None]):
    """An app that can share the terminal with pictures."""

    may_synchronise = True
    """Whether frames may be wrapped in a synchronised update, where the terminal has those."""

    def text_written(self, regions: Iterable[Region]) -> None:
        """Called after each update of the screen."""

    def write(self, text: str) -> None:
        """Write to the terminal, through Textual's queue, so that frames stay whole."""
        assert self._driver
        for start in range(0, len(text), _LONGEST_WRITE):
            self._driver.write(text[start : start + _LONGEST_WRITE])

    def before_letting_go(self, callback: Callable[[], None]) -> None:
        """Have this called before the terminal is given back: to quit, crash or suspend."""
        assert self._driver
        disable_input = self._driver.disable_input

        def let_go() -> None:
            callback()
            disable_input()

        vars(self._driver)["disable_input"] = let_go

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        self._sync_available &= self.may_synchronise
        super()._display(screen, renderable)
        if isinstance(renderable, ChopsUpdate):
            self.text_written(_regions(renderable))
        elif renderable:
            self.text_written([screen.region])


def _regions(update: ChopsUpdate) -> Iterator[Region]:
    """The regions that an update writes. Each starts where the widget that it begins in does."""
    for y, first, stop in update.spans:
        start = max(x for x in update.chops[y] if x <= first)
        yield Region(start, y, stop - start, 1)
