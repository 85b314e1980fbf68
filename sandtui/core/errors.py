"""Faults in what the user gave us, and the safe quoting of their text."""

QUOTE_WIDTH = 60


class InputError(ValueError):
    """Bad input. The message is written for the user and is safe to print."""


class ScanError(InputError):
    """A scan that cannot be read. The message gives the place and the cause."""


def printable(text: str) -> str:
    """The text with nothing left in it that a terminal would act on."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def quote(line: str, start: int = 0) -> str:
    """A short, printable piece of a line, with dots where it was cut."""
    end = start + QUOTE_WIDTH
    return "..." * (start > 0) + printable(line[start:end]).rstrip() + "..." * (end < len(line))


def point_at(name: str, number: int, line: str, index: int, cause: str) -> str:
    """A message in a compiler's manner: place and cause, the line, and a caret under `index`."""
    start = max(index - QUOTE_WIDTH // 2, 0)
    indent = " " * (index - start + len("...") * (start > 0))
    return f"{printable(name)}:{number}:{index + 1}: {cause}\n  {quote(line, start)}\n  {indent}^"
