"""The theme and the cave's palette, to suit as many colours as the terminal has."""

import os
import re
from dataclasses import replace
from enum import StrEnum

from rich.console import Console
from textual.app import App
from textual.theme import BUILTIN_THEMES, Theme

from sandtui.draw import palette
from sandtui.ui import internals

_ALWAYS_TRUE_COLOUR = re.compile(
    r"(xterm-)?(alacritty|contour|foot|ghostty|kitty|rio|wezterm)(-.*)?"
)


class Depth(StrEnum):
    """How many colours the terminal has."""

    FULL = "full"
    INDEXED = "256"
    SIXTEEN = "16"


# By the name of the theme.
_PALETTES = {
    "full-dark": palette.DARK,
    "full-light": palette.LIGHT,
    "256-dark": palette.DARK_256,
    "256-light": palette.LIGHT_256,
    "16-dark": palette.DARK_16,
    "16-light": palette.LIGHT_16,
}


def mend_environment() -> None:
    """Correct the variables from which Textual and `detect_depth` learn of the colours."""
    if os.environ.get("NO_COLOR") == "":  # Textual takes even an empty one for a yes.
        del os.environ["NO_COLOR"]
    if _ALWAYS_TRUE_COLOUR.fullmatch(os.environ.get("TERM", "")):
        os.environ["COLORTERM"] = "truecolor"  # Rich goes by this, which ssh does not pass on.


def detect_depth() -> Depth:
    """How many colours the terminal has, going by the environment."""
    if "NO_COLOR" in os.environ:
        return Depth.SIXTEEN  # Only its themes leave no grey behind.
    detected = Console(force_terminal=True, legacy_windows=False).color_system
    match internals.chosen_colour_system() or detected:
        case "truecolor":
            return Depth.FULL
        case "256":
            return Depth.INDEXED
    return Depth.SIXTEEN


def theme(depth: Depth, is_dark: bool) -> Theme:
    shade = "dark" if is_dark else "light"
    name = f"{depth}-{shade}"
    paper = _PALETTES[name].paper
    if depth is Depth.SIXTEEN:
        return _painted(replace(BUILTIN_THEMES[f"ansi-{shade}"], name=name), f"ansi_{paper}")
    usual = replace(BUILTIN_THEMES[f"textual-{shade}"], name=name, background=paper)
    if depth is Depth.INDEXED:
        return replace(usual, panel="#303030" if is_dark else "#d0d0d0")
    return usual


def _painted(ansi: Theme, ground: str) -> Theme:
    """One of Textual's ANSI themes, on a ground of its own. The terminal's may be dark or light."""
    text = "ansi_bright_white" if ansi.dark else "ansi_black"
    success = "ansi_green" if ansi.dark else "ansi_blue"
    variables = ansi.variables | {"surface": ground, "panel": ground, "foreground-muted": text}
    return replace(
        ansi,
        background=ground,
        foreground=text,
        primary=success,
        success=success,
        variables=variables,
    )


def palette_of(app: App[object]) -> palette.Palette:
    return _PALETTES[app.theme]
