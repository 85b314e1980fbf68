"""The theme and the cave's palette, to suit as many colours as the terminal has."""

import os
import re
from dataclasses import replace

from rich.console import Console
from textual.app import App
from textual.theme import BUILTIN_THEMES, Theme

from sandtui.draw import palette
from sandtui.ui import internals

_ALWAYS_TRUE_COLOUR = re.compile(
    r"(xterm-)?(alacritty|contour|foot|ghostty|kitty|rio|wezterm)(-.*)?"
)
_PALETTES = {
    "full-dark": palette.DARK,
    "full-light": palette.LIGHT,
    "256-dark": palette.DARK_256,
    "256-light": palette.LIGHT_256,
    "16-dark": palette.DARK_16,
    "16-light": palette.LIGHT_16,
}


def depth() -> str:
    """`full`, `256` or `16`. Without colour, only the themes for 16 leave no grey behind."""
    if not os.environ.get("NO_COLOR", "unset"):  # Textual takes even an empty one for a yes.
        del os.environ["NO_COLOR"]
    if _ALWAYS_TRUE_COLOUR.fullmatch(os.environ.get("TERM", "")):
        os.environ["COLORTERM"] = "truecolor"  # Rich goes by this, which ssh does not pass on.
    detected = Console(force_terminal=True, legacy_windows=False).color_system
    system = None if "NO_COLOR" in os.environ else internals.chosen_colour_system() or detected
    return {"truecolor": "full", "256": "256"}.get(system or "", "16")


def theme(depth: str, is_dark: bool) -> Theme:
    shade = "dark" if is_dark else "light"
    name = f"{depth}-{shade}"
    paper = _PALETTES[name].paper
    if depth == "16":  # Textual's would leave the terminal's own ground, which may be either.
        ground = f"ansi_{paper}"
        text, success = (
            ("ansi_bright_white", "ansi_green") if is_dark else ("ansi_black", "ansi_blue")
        )
        painted = replace(BUILTIN_THEMES[f"ansi-{shade}"], name=name, background=ground)
        variables = painted.variables | {
            "surface": ground,
            "panel": ground,
            "foreground-muted": text,
        }
        return replace(
            painted, foreground=text, primary=success, success=success, variables=variables
        )
    usual = replace(BUILTIN_THEMES[f"textual-{shade}"], name=name, background=paper)
    return usual if depth == "full" else replace(usual, panel="#303030" if is_dark else "#d0d0d0")


def palette_of(app: App[object]) -> palette.Palette:
    return _PALETTES[app.theme]
