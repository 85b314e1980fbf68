"""The numbers in one output that may be answers.

1. *Like lines* differ only in their numbers. Two numbers side by side, as in `[24, 93]`, count as
   like lines too, and so do all lines with one label.
2. Of like lines only the last two count. Of a *running count*, which rises in equal steps, only the
   last does.
3. A line with no number is a heading to a bare number under it, and may label that.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from sandtui.check.answers import wording

MANY = 3
"""So many like lines may be a list of any length."""

_LONGEST_LINE = 200  # Only the end of a longer one is read. A whole trace may be on one line.
_MOST_NUMBERS = 8  # Likewise, counted from the end of a line.
_DIGITS = re.compile(r"-?\d[\d,.]*(?<=\d)")
_DIGITS_OF_NO_NAME = re.compile(r"\d\d+|[03-9]")  # A lone 1 or 2 may name a part.


class Form(NamedTuple):
    """What the numbers in one column of like lines have in common."""

    label: int | None
    shape: str = ""
    """The line with a 0 for each number. Empty if it has a label."""
    column: int = 0
    """How many numbers come before it on the line."""

    @property
    def is_bare(self) -> bool:
        return self.label is None and not wording.has_words(self.shape)


class Place(NamedTuple):
    """Where a number stands in a solver's output, whatever the cave."""

    form: Form
    nth: int
    """-1 for the last of its like lines, and -2 for the one before."""


class Number(NamedTuple):
    """A whole number, and where it was printed. Numbers sort in the order of printing."""

    line: int
    """Counted from 1."""
    start: int
    value: int
    text: str
    """The whole line."""
    like_lines: int = 1
    """How many there are, with its own, up to `MANY`."""
    is_running: bool = False


class Printout:
    """Owns the numbers that a solver printed for one cave, and that cave's true counts."""

    def __init__(self, lines: Sequence[str], counts: Mapping[int, int], is_whole: bool) -> None:
        """Unless the output `is_whole`, some of it may be missing."""
        self.counts = counts
        self.is_whole = is_whole
        self._lines = [line[-_LONGEST_LINE:].strip() for line in lines]
        shapes = _DIGITS_OF_NO_NAME.sub("0", "\n".join(self._lines)).split("\n")
        self._shapes = set(shapes)

        columns: defaultdict[Form, list[Number]] = defaultdict(list)
        for index in _last_of_each_shape(shapes):
            for form, number in self._numbers_on(index):
                columns[form].append(number)
        self.numbers: dict[Place, Number] = {}
        for form, column in columns.items():
            self.numbers.update(_those_that_count(form, column))

    def names(self, part: int) -> bool:
        return any(part in wording.parts_named(shape) for shape in self._shapes)

    def mentions(self, value: int) -> bool:
        """Whether a number stands anywhere in the output, in any role."""
        return any(stands_in(line, value) for line in self._lines)

    def values_like(self, place: Place) -> list[int]:
        """The value at a place, and that on a like line if there is one."""
        return [number.value for other, number in self.numbers.items() if other.form == place.form]

    @property
    def is_only_bare_numbers(self) -> bool:
        """Whether one or two numbers are all of the output."""
        words = " ".join(self._lines).split(maxsplit=MANY)
        is_bare = all(place.form.is_bare for place in self.numbers)
        return self.is_whole and is_bare and len(words) == len(self.numbers) < MANY

    def _numbers_on(self, index: int) -> Iterator[tuple[Form, Number]]:
        text = self._lines[index]
        line = wording.without_noise(text)
        found = wording.numbers_in(line)[-_MOST_NUMBERS:]
        shape = " ".join(_DIGITS.sub("0", line).split())
        is_a_pair = len(found) == 2 and not line[found[0].end() : found[1].start()].strip(" ,;/")
        has_a_heading = index > 0 and not wording.has_words(line)
        heading = wording.without_noise(self._lines[index - 1]) if has_a_heading else ""
        if wording.numbers_in(heading):
            heading = ""
        for column, match in enumerate(found):
            label = wording.label_between(f"{heading} {line[: match.start()]}", line[match.end() :])
            form = Form(None, shape, 0 if is_a_pair else column) if label is None else Form(label)
            yield (
                form,
                Number(index + 1, match.start(), wording.value_of(match), text),
            )


def stands_in(text: str, value: int) -> bool:
    return str(value) in re.findall(r"\d+", text)


def _last_of_each_shape(shapes: Sequence[str]) -> list[int]:
    """The indexes of the lines that are worth reading. A trace has thousands, but few shapes."""
    indexes: defaultdict[tuple[str, str], deque[int]] = defaultdict(lambda: deque(maxlen=MANY))
    for index, shape in enumerate(shapes):
        if "0" in shape or "1" in shape or "2" in shape:
            heading = shapes[index - 1]
            indexes[heading, shape].append(index)
    return sorted(chain.from_iterable(indexes.values()))


def _those_that_count(form: Form, column: Sequence[Number]) -> dict[Place, Number]:
    last_ones = [number._replace(like_lines=min(len(column), MANY)) for number in column[-MANY:]]
    if len(last_ones) == MANY:
        first, second, last = last_ones
        if last.value - second.value == second.value - first.value > 0:
            return {Place(form, -1): last._replace(is_running=True)}
    return {Place(form, nth): last_ones[nth] for nth in (-2, -1) if -nth <= len(last_ones)}
