"""Numbers that say which part they answer, as in `Part 1: 24`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

THOUSANDS_MARKS = ",._' \u00a0\u202f"
TIME_UNIT = re.compile(r"\s*(?:[nµμum]?s|(?:nano|micro|milli)?sec(?:ond)?s?)\b", re.IGNORECASE)

_LABEL = re.compile(
    r"(?:part|star|task|puzzle|problem|solution|answer|\bp)[\W_]*(?:(1|one|a|i)|2|two|b|ii)\b",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"(?:[\W_]|answer|result|solution|total|count|sand|units|grains|of|is)*+", re.IGNORECASE
)
_NOT_THE_ANSWER = re.compile(r"example|sample|test|expect|time|took|elapsed", re.IGNORECASE)
_COUNT = re.compile(rf"[1-9]\d{{0,2}}(?:[{THOUSANDS_MARKS}]\d{{3}})++(?!\d)|\d{{1,18}}+(?![.,]?\d)")
_LONGEST_LINE = 200


class Statement(NamedTuple):
    part: int
    grains: int
    line: int


def part_named(text: str) -> int | None:
    """The part that is named last."""
    labels = [*_LABEL.finditer(text)]
    return _part(labels[-1]) if labels else None


def part_announced(text: str) -> int | None:
    """The part whose answer must come next, since nothing but words like "is" follow its name."""
    labels = [*_LABEL.finditer(text)]
    if labels and _FILLER.fullmatch(text, labels[-1].end()) and not _NOT_THE_ANSWER.search(text):
        return _part(labels[-1])
    return None


def statements(lines: Sequence[str]) -> Iterator[Statement]:
    for number, line in enumerate(lines, start=1):
        if len(line) > _LONGEST_LINE or not _LABEL.search(line):
            continue
        for count in _COUNT.finditer(line):
            part = part_announced(line[: count.start()])
            if part and not TIME_UNIT.match(line, count.end()):
                yield Statement(part, int(re.sub(r"\D", "", count[0])), number)


def _part(label: re.Match[str]) -> int:
    return 1 if label[1] else 2
