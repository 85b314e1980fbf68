"""Changing the paths in a text, so that those which lead into the project lead into its copy.

A path counts by where it leads. It may start at the root, at `~` or at a variable such as `$HOME`,
and it may go through links. Only its start is replaced, so the rest keeps its quoting:

    python ~/aoc/"day 14"/solve.py   becomes   python TOP/home/me/aoc/"day 14"/solve.py
"""

import os
import re
import sys
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

_SLASH = r"[/\\]" if sys.platform == "win32" else "/"
_HOME = "USERPROFILE" if sys.platform == "win32" else "HOME"  # The variable that `~` stands for.
_SEPARATOR = re.compile(rf"""["']?{_SLASH}+["']?""")
_UP_TO_A_SLASH = re.compile(rf"(?:(?!{_SLASH})[^\0\r\n]){{1,255}}")  # No name is longer.
_END_OF_A_NAME = re.compile(r"(?![\w.-])")
_PART_OF_A_NAME = re.compile(r"[\w.]")


def twin_of(path: Path, top: Path) -> Path:
    """The place that an absolute path has in a copy under the folder `top`."""
    return top / path.relative_to(path.anchor)


def real(path: Path) -> Path:
    """Where a path leads. Unlike `Path.resolve`, this does not fail on a loop of links."""
    return Path(os.path.realpath(path))


class _Start(NamedTuple):
    """The start of a path in a text, up to its last link."""

    leads_to: Path
    end: int
    """The index in the text at which the rest of the path begins."""
    quotes: str = ""
    """The quote marks within it, which have their partners elsewhere in the text."""


class Redirector:
    """Changes each path that leads into one of `places` so that it leads to its twin under `top`.

    The places are real paths: the project's root, and whatever else the copy stands in for.
    """

    def __init__(self, places: Collection[Path], top: Path) -> None:
        self._places = places
        self._top = top
        self._starts = self._ways_to_start()
        self._start_pattern = _any_of(self._starts)

    def redirected(self, text: str) -> str:
        pieces = []
        done = 0  # The index up to which the text is in `pieces`.
        for match in self._start_pattern.finditer(text):
            begin = match.start()
            is_within_a_name = begin > 0 and _PART_OF_A_NAME.match(text, begin - 1)
            if begin < done or is_within_a_name:
                continue
            start = self._follow(text, _Start(self._starts[match[0]], match.end()))
            if start:
                # Forward slashes need no escaping in source code, and Windows accepts them.
                twin = twin_of(start.leads_to, self._top).as_posix()
                pieces += [text[done:begin], twin, start.quotes]
                done = start.end
        pieces.append(text[done:])
        return "".join(pieces)

    def _follow(self, text: str, start: _Start) -> _Start | None:
        """Follow a path name by name, from `start`, until it enters one of the places.

        Gives the start that must be replaced, which has grown to take in any link or `..` on the
        way. None if the path enters no place.
        """
        here = start.leads_to
        index = start.end
        quotes = ""
        while not self._is_in_a_place(here):
            separator = _SEPARATOR.match(text, index)
            if not separator:
                return None
            name = _longest_name(here, text, separator.end())
            if not name:
                return None
            index = separator.end() + len(name)
            quotes += separator[0].replace("/", "").replace("\\", "")
            spelled = here / _unescaped(name)
            here = real(spelled)
            is_a_detour = here != spelled  # A link, or `..`.
            if is_a_detour:
                start = _Start(here, index, quotes)
        return start

    def _is_in_a_place(self, path: Path) -> bool:
        return any(path.is_relative_to(place) for place in self._places)

    def _ways_to_start(self) -> dict[str, Path]:
        """Each text with which an absolute path can start, and where that text leads."""
        starts = {}
        home = real(Path(os.path.expanduser("~")))
        # A home in the project is redirected by its variable. Every `~` would be taken for a path
        # into the project otherwise, even an operator or the glyph for falling sand.
        is_home_redirected = _HOME in os.environ and self._is_in_a_place(home)
        if not is_home_redirected:
            starts["~"] = home
        if sys.platform == "win32":
            for drive in {place.drive for place in self._places}:
                starts |= dict.fromkeys([drive.upper(), drive.lower()], Path(f"{drive}/"))
        else:
            starts |= {f"/{name}": real(Path("/", name)) for name in os.listdir("/")}
        for name, value in os.environ.items():
            # A variable that leads into a place is itself redirected, so its uses can stay.
            if os.path.isabs(value) and not self._is_in_a_place(real(Path(value))):
                spellings = f"${name}", f"${{{name}}}", f"$({name})", f"%{name}%"
                starts |= dict.fromkeys(spellings, real(Path(value)))
        return starts


def _any_of(texts: Collection[str]) -> re.Pattern[str]:
    """A pattern for these texts as whole names. Grouping them by first letter makes it quick."""
    groups = []
    for first in sorted({text[0] for text in texts}):
        rests = (re.escape(text[1:]) for text in texts if text[0] == first)
        groups.append(f"{re.escape(first)}(?:{'|'.join(rests)})")
    return re.compile(f"(?:{'|'.join(groups)}){_END_OF_A_NAME.pattern}")


def _longest_name(folder: Path, text: str, index: int) -> str:
    """The longest text at `index` that names something in the folder. A name may hold spaces."""
    rest = _UP_TO_A_SLASH.match(text, index)
    if not rest:
        return ""
    names = [rest[0][: end.start()] for end in _END_OF_A_NAME.finditer(rest[0], 1)]
    existing = [name for name in names if os.path.lexists(os.path.join(folder, _unescaped(name)))]
    return max(existing, key=len, default="")


def _unescaped(name: str) -> str:
    """A name without the backslashes that a shell wants before spaces and brackets."""
    return re.sub(r"\\(\W)", r"\1", name)
