"""The whole numbers in a solver's output, sorted by the words around them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from math import log
from typing import NamedTuple

EITHER_PART = 0
"""The label of `Result: 24`."""

_LONGEST_LINE, _MOST_ON_A_LINE = 200, 8
_CLEAR = re.compile(r"(?<=[^\r\n])(?:\x1b\[[0-9;]*[HJ]|\x1bc|\f)+(?=[^\r\n])")
_INVISIBLE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|[@-~])|[\f\ufe0e\ufe0f]")
_DIGIT = re.compile(r"\d")
# A word starts after anything but a letter, or at a capital as in `solvePart1`.
_WORD_START = r"(?:(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z])))"
_WORD_END = r"(?![a-z])"
_TIMING = rf"(?:(?:run)?time|took|elapsed){_WORD_END}"
_UNIT = r"[nµμum]?s|(?:nano|micro|milli)?sec(?:ond)?s?"
_DURATION = re.compile(rf"(?:\b(?:{_TIMING}|in)[ :=]*+)*+\d[\d.,]*+ ?(?:{_UNIT})\b", re.I)

_NOUN = rf"(?:{_WORD_START}(?:part|star|task|puzzle|problem|solution|answer|result)|part(?=\d)|\bp)"
_ONE = rf"{_NOUN}[ _#-]*(?:1|one|a|i)\b|\bsilver\b|\bfirst {_NOUN}{_WORD_END}"
_TWO = rf"{_NOUN}[ _#-]*(?:2|two|b|ii)\b|\bgold\b|\bsecond {_NOUN}{_WORD_END}"
_PART = re.compile(rf"(?:(?P<one>{_ONE})|{_TWO})(?![,.]\d{{3}})", re.I)
_HEADING = re.compile(rf".*:|\W*(?:{_PART.pattern})\W*", re.I)
_BARE = re.compile(r"\d+\W*")
_GROUPED = r"[1-9]\d{0,2}(?P<mark>[,._' \u00a0\u202f])\d{3}(?:(?P=mark)\d{3})*+(?!\d)"
_NUMBER = rf"(?<![a-z\d])(?<!\d\.)(?:{_GROUPED}|(?:(?<![\w-])-)?\d{{1,18}}+(?:\.\d+)?)"
_TOKEN = re.compile(rf"{_PART.pattern}|(?P<number>{_NUMBER})", re.I)

_ANSWER = r"answer|result|solution"
_SAND = r"total|count|of sand|sand|units?|grains|(?:at )?rest"
_SMALL_WORDS = r"the|my|final|last|latest|is"
_FILLER = re.compile(rf"(?:\([^)\d]*\)|[^\w/(]|_|{_ANSWER}|{_SAND}|{_SMALL_WORDS})*+", re.I)
_ANSWER_WORDS = re.compile(rf"{_WORD_START}(?:{_ANSWER}|{_SAND}|grain)|{_NOUN}\b|^[\W0]*$", re.I)
_ENDS_IN_AN_ANSWER_WORD = re.compile(rf"{_WORD_START}(?:{_ANSWER})(?: is)?\W*$", re.I)
_SAND_WORD = rf"sand|(?:{_SAND})(?:s|ed|ing)?{_WORD_END}"
# What may follow an answer: not the rest of a position, a time or a share, nor a word like "rocks".
_AFTER_AN_ANSWER = re.compile(
    rf"(?![%:/]|[,-] ?\d)\s*+(?:$|\W|{_SAND_WORD}|in\b|{_TIMING}|{_PART.pattern})", re.I
)
_NOT_THE_ANSWER = re.compile(rf"{_WORD_START}(?:example|sample|test|expect|{_TIMING})", re.I)


class Kind(NamedTuple):
    """What a number's line looks like, whatever the cave."""

    label: int | None
    """The part that it is said to answer. Then the other words do not matter."""
    before: str = ""
    after: str = ""

    @property
    def is_worded_like_an_answer(self) -> bool:
        return bool(_ANSWER_WORDS.search(f"{self.before} {self.after}"))

    @property
    def is_called_a_result(self) -> bool:
        """As in `Best result: 693`, which may or may not be the answer."""
        is_excluded = _NOT_THE_ANSWER.search(self.before)
        return bool(_ENDS_IN_AN_ANSWER_WORD.search(self.before)) and not is_excluded

    @property
    def is_a_bare_count(self) -> bool:
        """As in `693`, `693 units` or `Sand at rest: 693`."""
        return self.label is None and bool(_FILLER.fullmatch(f"{self.before} {self.after}"))


class Number(NamedTuple):
    value: int
    line: int
    """Counted from 1."""
    before: str
    is_last: bool = False

    @property
    def part_named(self) -> int | None:
        names = [*_PART.finditer(self.before)]
        return _part(names[-1]) if names and not _NOT_THE_ANSWER.search(self.before) else None


Numbers = Mapping[Kind, Sequence[Number]]


def lines_of(output: str) -> list[str]:
    """The lines as they look on a terminal: without colours, and ended by a cleared screen."""
    return _INVISIBLE.sub("", _CLEAR.sub(_line_end, output)).splitlines()


def _line_end(clearing: re.Match[str]) -> str:
    """A line that holds nothing but codes need not be ended."""
    start = clearing.start()
    before = clearing.string[max(start - 20, 0) : start].rpartition("\n")[2]
    return "\n" if _INVISIBLE.sub("", before) else ""


def numbers_in(lines: Iterable[str], counts: Collection[int]) -> Numbers:
    """All but durations and fractions. The true `counts` tell `31,706` from `24,193`."""
    numbers, kind = defaultdict[Kind, list[Number]](list), None
    for line, below in pairwise(chain(_lines_with_digits(lines), [_END])):
        # A heading labels the number under it, unless more follow, as in a running count.
        is_alone = below is _END or below.heading or _PART.search(below.text)
        text = f"{line.heading} {line.text}" if line.heading and is_alone else line.text
        for kind, value, before in _on_a_line(text, counts):
            numbers[kind].append(Number(value, line.number, before))
    if kind:
        numbers[kind][-1] = numbers[kind][-1]._replace(is_last=True)
    return numbers


class _Line(NamedTuple):
    number: int
    text: str
    heading: str
    """The line above, if that is one and this is a bare number."""


_END = _Line(0, "", "")


def _lines_with_digits(lines: Iterable[str]) -> Iterator[_Line]:
    ends = (line[-_LONGEST_LINE:].strip() for line in chain([""], lines))
    for number, (above, line) in enumerate(pairwise(ends), start=1):
        if _DIGIT.search(line) and _DIGIT.search(text := _DURATION.sub("", line)):
            has_heading = _BARE.fullmatch(text) and _HEADING.fullmatch(above)
            yield _Line(number, text, above if has_heading else "")


def distance(number: int, count: int) -> float:
    """By their ratio, so that a small count and a large one can be compared."""
    return abs(log((abs(number) + 1) / (count + 1)))


def _on_a_line(line: str, counts: Collection[int]) -> Iterator[tuple[Kind, int, str]]:
    name, seen = None, 0
    for token in _TOKEN.finditer(line):
        if not token["number"]:
            name = token
            continue
        before, after = line[: token.start()], line[token.end() :]
        word = re.match(r"\s*([^\W\d]+|\D?)", after)
        for value in _values(token, counts):
            blanked = " ".join(re.sub(r"\d+", "0", before).split())
            label = _label(name, before) if _AFTER_AN_ANSWER.match(after) else None
            unlabelled = Kind(None, blanked, word[1] if word else "")
            yield unlabelled if label is None else Kind(label), value, before.strip()
            before += f"{value}{token['mark']}"
        if (seen := seen + 1) == _MOST_ON_A_LINE:
            return


def _values(token: re.Match[str], counts: Collection[int]) -> list[int]:
    """Digits in groups of three are one number or several, whichever is nearer to a true count."""
    text, mark = token["number"], token["mark"]
    whole, _, fraction = text.partition(".")
    if not mark:
        return [] if fraction.strip("0") else [int(whole)]
    apart = [int(group) for group in text.split(mark)]
    readings = [int(text.replace(mark, ""))], apart
    return min(readings, key=lambda values: min(distance(v, c) for v in values for c in counts))


def _label(name: re.Match[str] | None, before: str) -> int | None:
    """The part whose answer must come next, since nothing but words like "is" lie between."""
    if _NOT_THE_ANSWER.search(before):
        return None
    if name:
        return _part(name) if _FILLER.fullmatch(before, name.end()) else None
    is_labelled = _FILLER.fullmatch(before) and re.search(_ANSWER, before, re.I)
    return EITHER_PART if is_labelled else None


def _part(name: re.Match[str]) -> int:
    return 1 if name["one"] else 2
