"""The lines of an output, as they look on a terminal."""

import re

_CLEARING = re.compile(r"\x1b\[[0-9;]*[HJ]|\x1bc")  # Move the cursor, erase the screen, or reset.
_INVISIBLE = re.compile(
    r"""
      \x1b (?: \[ [0-?]* [ -/]* [@-~]  # A control sequence, such as a colour.
             | [@-~]                   # An escape of one character.
           )
    | [\ufe0e\ufe0f]                   # A choice between text and emoji.
    """,
    re.VERBOSE,
)
_FORM_FEEDS_IN_A_LINE = re.compile(r"(?<=[^\r\n\f])\f+(?=[^\r\n\f])")


def lines_of(output: str) -> list[str]:
    """The lines as they look on a terminal: without colours, and ended by a cleared screen."""
    with_form_feeds = _CLEARING.sub("\f", output)
    visible = _INVISIBLE.sub("", with_form_feeds)
    parted = _FORM_FEEDS_IN_A_LINE.sub("\n", visible)
    return parted.replace("\f", "").splitlines()
