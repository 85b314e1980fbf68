"""All use of what Textual does not promise to keep. A test fails if any of it moves."""

import codecs
import sys
from collections.abc import Callable
from functools import partial

from textual import constants
from textual.app import App
from textual.strip import Strip


def chosen_colour_system() -> str | None:
    """What TEXTUAL_COLOR_SYSTEM asks for."""
    return None if constants.COLOR_SYSTEM == "auto" else constants.COLOR_SYSTEM


def strips_on_screen(app: App[None]) -> list[Strip]:
    return app.screen._compositor.render_strips()


def forgive_bad_bytes() -> None:
    """Textual has no setting for this, and one byte that is not UTF-8 would end its reading."""

    def decoder(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
        return partial(codecs.getincrementaldecoder(encoding), errors="replace")

    if sys.platform != "win32":
        from textual.drivers import linux_driver

        vars(linux_driver)["getincrementaldecoder"] = decoder
