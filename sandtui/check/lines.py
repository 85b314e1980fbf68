"""The lines of an output, as they look on a terminal."""

import re

_CLEARING_IN_A_LINE = re.compile(
    r"""
    (?<=[^\r\n])
    (?: \x1b\[ [0-9;]* [HJ]  # Move the cursor, or erase the screen.
      | \x1bc                # Reset the terminal.
      | \f
    )+
    (?=[^\r\n])
    """,
    re.VERBOSE,
)
_INVISIBLE = re.compile(
    r"""
      \x1b (?: \[ [0-?]* [ -/]* [@-~]  # A control sequence, such as a colour.
             | [@-~]                   # An escape of one character.
           )
    | [\f\ufe0e\ufe0f]                 # A form feed, or a choice between text and emoji.
    """,
    re.VERBOSE,
)
_ROOM_FOR_CODES = 20  # Characters before a clearing, in which to look for visible text.


def lines_of(output: str) -> list[str]:
    """The lines as they look on a terminal: without colours, and ended by a cleared screen."""
    parted = _CLEARING_IN_A_LINE.sub(_line_end_for, output)
    return _INVISIBLE.sub("", parted).splitlines()


def _line_end_for(clearing: re.Match[str]) -> str:
    """A line end to stand for a cleared screen, unless the line holds nothing but codes so far."""
    start = clearing.start()
    recent = clearing.string[max(start - _ROOM_FOR_CODES, 0) : start]
    _, _, line_so_far = recent.rpartition("\n")
    return "\n" if _INVISIBLE.sub("", line_so_far) else ""
