"""The whole numbers in a solver's output, sorted by the words around them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise, product
from math import log
from typing import NamedTuple

from sandtui.check.compare.reading import wording

EITHER_PART = 0
"""The label of `Result: 24`, which is an answer but names no part."""

# These bound the work on a vast line, such as a whole trace printed as one list.
_LONGEST_LINE = 200
_MOST_NUMBERS_ON_A_LINE = 8

_DIGIT = re.compile(r"\d")
_DIGITS = re.compile(r"\d+")
_NEXT_WORD_OR_MARK = re.compile(r"\s*([^\W\d]+|\D?)")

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


class Kind(NamedTuple):
    """What a number's line looks like, whatever the cave."""

    label: int | None
    """The part that the number is said to answer. With a label, the other fields are empty."""
    before: str = ""
    """The line up to the number, with a 0 for each earlier number."""
    after: str = ""
    """The word or the mark that follows the number."""

    @property
    def is_worded_like_an_answer(self) -> bool:
        return bool(wording.LIKE_AN_ANSWER.search(f"{self.before} {self.after}"))

    @property
    def is_called_a_result(self) -> bool:
        """Whether it reads like `Best result: 693`, which may or may not be the answer."""
        if wording.NOT_THE_ANSWER.search(self.before):
            return False
        return bool(wording.ENDS_IN_AN_ANSWER_WORD.search(self.before))

    @property
    def is_a_bare_count(self) -> bool:
        """Whether it reads like `693`, `693 units` or `Sand at rest: 693`."""
        if self.label is not None:
            return False
        return bool(wording.FILLER.fullmatch(f"{self.before} {self.after}"))


class Number(NamedTuple):
    """A whole number, and where it was printed."""

    value: int
    line: int
    """Counted from 1."""
    before: str
    """The line up to the number, as it was printed."""
    is_last: bool = False
    """Whether it is the last number of the whole output."""

    @property
    def part_named(self) -> int | None:
        """The part that is named last before the number, even if other words lie between."""
        names = list(wording.PART_NAME.finditer(self.before))
        if not names or wording.NOT_THE_ANSWER.search(self.before):
            return None
        return _part(names[-1])


Numbers = Mapping[Kind, Sequence[Number]]
"""The numbers of each kind, in the order in which they were printed."""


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


def numbers_in(lines: Iterable[str], counts: Collection[int]) -> Numbers:
    """The numbers on these lines, apart from durations and fractions.

    The true `counts` are needed to read `31,706` as one number, but `24,193` as two.
    """
    numbers: defaultdict[Kind, list[Number]] = defaultdict(list)
    last_kind = None
    for line, next_line in pairwise(chain(_lines_with_digits(lines), [_END])):
        text = line.text
        if line.heading and not _goes_on_with_a_list(next_line):
            text = f"{line.heading} {text}"
        for kind, value, before in _numbers_on(text, counts):
            numbers[kind].append(Number(value, line.number, before))
            last_kind = kind
    if last_kind is not None:
        last = numbers[last_kind].pop()
        numbers[last_kind].append(last._replace(is_last=True))
    return numbers


def distance(number: int, count: int) -> float:
    """How far a number is from a count, by their ratio, so that small and large counts compare."""
    return abs(log((abs(number) + 1) / (count + 1)))


class _Line(NamedTuple):
    """A line with digits in it."""

    number: int
    text: str
    heading: str
    """The line above, if that is a heading and this line is a bare number. Otherwise empty."""


_END = _Line(0, "", "")


def _lines_with_digits(lines: Iterable[str]) -> Iterator[_Line]:
    """The lines that still have a digit when their durations are taken out."""
    line_ends = (line[-_LONGEST_LINE:].strip() for line in lines)
    with_the_line_above = pairwise(chain([""], line_ends))
    for number, (above, line) in enumerate(with_the_line_above, start=1):
        if not _DIGIT.search(line):  # This is much quicker than the search for durations.
            continue
        text = wording.DURATION.sub("", line)
        if _DIGIT.search(text):
            has_heading = wording.BARE_NUMBER.fullmatch(text) and wording.HEADING.fullmatch(above)
            yield _Line(number, text, above if has_heading else "")


def _goes_on_with_a_list(line: _Line) -> bool:
    """Whether a line may be the next of a running count. A heading does not label such a list."""
    return not (line is _END or line.heading or wording.PART_NAME.search(line.text))


def _numbers_on(line: str, counts: Collection[int]) -> Iterator[tuple[Kind, int, str]]:
    """The kind and the value of each number on a line, and the text before it."""
    part_name = None
    seen = 0
    for token in wording.PART_NAME_OR_NUMBER.finditer(line):
        if not token["number"]:
            part_name = token
            continue
        before = line[: token.start()]
        after = line[token.end() :]
        for value in _values(token, counts):
            yield _kind(before, after, part_name), value, before.strip()
            if token["mark"]:  # In `24,193` read as two, the first stands before the second.
                before += f"{value}{token['mark']}"
        seen += 1
        if seen == _MOST_NUMBERS_ON_A_LINE:
            return


def _values(token: re.Match[str], counts: Collection[int]) -> list[int]:
    """The whole numbers that a token stands for. A fraction stands for none.

    Digits in groups of three are one number or several, whichever is nearer to a true count.
    """
    text = token["number"]
    mark = token["mark"]
    if not mark:
        whole, _, decimals = text.partition(".")
        is_a_fraction = decimals.strip("0") != ""
        return [] if is_a_fraction else [int(whole)]

    def distance_to_a_count(values: list[int]) -> float:
        return min(distance(value, count) for value, count in product(values, counts))

    as_one = [int(text.replace(mark, ""))]
    as_several = [int(group) for group in text.split(mark)]
    return min(as_one, as_several, key=distance_to_a_count)


def _kind(before: str, after: str, part_name: re.Match[str] | None) -> Kind:
    """The kind of a number that stands between these texts."""
    if wording.AFTER_AN_ANSWER.match(after):
        label = _label(before, part_name)
        if label is not None:
            return Kind(label)
    words_before = _DIGITS.sub("0", before).split()
    next_word = _NEXT_WORD_OR_MARK.match(after)
    return Kind(None, " ".join(words_before), next_word[1] if next_word else "")


def _label(before: str, part_name: re.Match[str] | None) -> int | None:
    """The part that the text `before` a number makes it the answer to, or `EITHER_PART`, or None.

    Only words like "is" may lie between the number and `part_name`, the last on the line so far.
    """
    if wording.NOT_THE_ANSWER.search(before):
        return None
    if part_name:
        follows_the_name = wording.FILLER.fullmatch(before, part_name.end())
        return _part(part_name) if follows_the_name else None
    is_called_the_answer = wording.FILLER.fullmatch(before) and wording.ANSWER_WORD.search(before)
    return EITHER_PART if is_called_the_answer else None


def _part(part_name: re.Match[str]) -> int:
    return 1 if part_name["one"] else 2
