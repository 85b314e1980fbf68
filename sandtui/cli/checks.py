"""What `--diagnose`, `--compare` and `--test` share: their exit statuses and their printing."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from textwrap import fill

from sandtui.cli.remarks import progress

RIGHT = 0
WRONG = 1
CANNOT_JUDGE = 2

_WIDTH = 79


def say(lines: Iterable[str]) -> None:
    """Print each line wrapped under its own indent, and at once, since slow work may follow."""
    for line in lines:
        indent = " " * (len(line) - len(line.lstrip()))
        print(fill(line, _WIDTH, subsequent_indent=indent, break_on_hyphens=False), flush=True)


def print_block(lines: Iterable[str]) -> None:
    """Print a blank line, and then lines that must not be wrapped, such as a picture's."""
    print()
    for line in lines:
        print(line, flush=True)


def trying_mistakes() -> AbstractContextManager[None]:
    """The progress line to show during a search of the known mistakes."""
    return progress(lambda: "Trying the known mistakes")
