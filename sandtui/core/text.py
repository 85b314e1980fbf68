"""Text as people type and read it: numbers, line ends, and safe quoting."""

import re

QUOTE_WIDTH = 60


def whole_number(text: str) -> int | None:
    """The value of `31706`, `31,706` or `31_706`. None for anything else or over 18 digits."""
    match = re.fullmatch(r"[0-9]{1,18}|[0-9]{1,3}([,_][0-9]{3}){1,5}", text.strip())
    if not match:
        return None
    return int(match[0].replace(",", "").replace("_", ""))


def counted(number: int, noun: str) -> str:
    """A number and a noun that agrees with it: `1 grain`, `2 grains`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def as_a_sentence(message: str) -> str:
    """The message with a capital, for where it does not follow `sandtui:`."""
    return message[:1].upper() + message[1:]


def line_end_of(text: str) -> str:
    """The first line end in a text, or a newline if it has none."""
    match = re.search(r"\r\n?|\n", text)
    return match[0] if match else "\n"


def printable(text: str) -> str:
    """The text with nothing left in it that a terminal would act on."""
    return "".join(c if c.isprintable() else _stand_in_for(c) for c in text)


def _stand_in_for(character: str) -> str:
    return " " if character.isspace() else "\N{REPLACEMENT CHARACTER}"


def quote(line: str, start: int = 0) -> str:
    """A short, printable piece of a line, with dots where it was cut."""
    end = start + QUOTE_WIDTH
    before = "..." if start else ""
    after = "..." if end < len(line) else ""
    return before + printable(line[start:end]).rstrip() + after


def point_at(name: str, number: int, line: str, index: int, cause: str) -> str:
    """A message in a compiler's manner: place and cause, the line, and a caret under `index`."""
    start = max(index - QUOTE_WIDTH // 2, 0)
    indent = " " * (index - start + (len("...") if start else 0))
    return f"{printable(name)}:{number}:{index + 1}: {cause}\n  {quote(line, start)}\n  {indent}^"


def final_newlines(text: str) -> str:
    """The line ends after the last line of a text, such as two for a blank line at its end."""
    return text.removeprefix(text.rstrip("\r\n"))
