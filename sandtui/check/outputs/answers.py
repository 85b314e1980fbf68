"""Finding a solver's answers among its numbers, by how they follow the true counts."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import log
from typing import NamedTuple

from sandtui.check.numbers import lines_of
from sandtui.check.outputs.labels import TIME_UNIT, part_announced, part_named
from sandtui.check.trials.verdicts import AnswerLocation

_NUMBER = re.compile(r"(?<![A-Za-z\d.])(-?\d{1,18}(?:\.\d+)?)")
_ANSWER_WORDS = (
    r"answer|result|solution|total|count|part|star|task|puzzle|sand|grain|unit|rest|^\W*$"
)
_LONGEST_LINE = 200
_MOST_OF_A_RESULT = 4  # Lines of one shape: two parts, of two caves. More make a running count.

Shape = tuple[str, str]
"""What stands before a number on its line, with other numbers blanked, and what follows it."""


class Number(NamedTuple):
    value: int
    before: str
    """As it was printed."""
    line: int
    ends_line: bool
    """Whether no other number follows it there."""


Numbers = Mapping[Shape, Sequence[Number]]


class Place(NamedTuple):
    shape: Shape
    nth: int
    """Which number of that shape, counted from the start or the end."""

    def number_in(self, numbers: Numbers) -> Number | None:
        found = numbers.get(self.shape, ())
        return found[self.nth] if -len(found) <= self.nth < len(found) else None


class Sample(NamedTuple):
    """What a solver printed for a cave, and the true count of each part."""

    numbers: Numbers
    counts: Mapping[int, int]


class Answer(NamedTuple):
    """Where a part's answer stands. Several places may have served equally well."""

    places: Sequence[Place]
    location: AnswerLocation
    alike: int
    """How many numbers of its shape the samples had, at most."""

    def is_whole_in(self, numbers: Numbers) -> bool:
        """Whether the lines among which it stands are all there, so that no other passes for it."""
        found = len(numbers.get(self.places[0].shape, ()))
        if self.location.is_a_result:
            return found >= self.alike
        return self.location.is_last and found > 0

    def given(self, numbers: Numbers, right: int) -> int | None:
        """The count that was printed. The benefit of any doubt goes to the solver."""
        found = [number.value for place in self.places if (number := place.number_in(numbers))]
        alike = numbers.get(self.places[0].shape, ())
        if not found or (self.location.is_a_result and len(alike) > _MOST_OF_A_RESULT):
            # Its lines have changed, perhaps with a note of progress or another unit of time.
            others = alike or (number for some in numbers.values() for number in some)
            found += [right] if any(number.value == right for number in others) else []
        return right if right in found else next(iter(found), None)


def numbers_in(*outputs: str) -> Numbers:
    """The whole numbers that are no durations, in order within each shape."""
    numbers = defaultdict[Shape, list[Number]](list)
    for at, line in enumerate(line for output in outputs for line in lines_of(output)):
        pieces = _NUMBER.split(line[-_LONGEST_LINE:].strip())
        for n in range(1, min(len(pieces), 16), 2):
            whole, _, fraction = pieces[n].partition(".")
            if not (fraction.strip("0") or TIME_UNIT.match(pieces[n + 1])):
                shape = " ".join("0".join(pieces[:n:2]).split()), pieces[n + 1].strip()
                before, ends_line = "".join(pieces[:n]).strip(), n == len(pieces) - 2
                numbers[shape].append(Number(int(whole), before, at, ends_line))
    return numbers


def find_answers(samples: Sequence[Sample], asked: int | None) -> dict[int, Answer]:
    """For each part that is answered. The first sample is the example."""
    places = dict.fromkeys(
        Place(shape, nth)
        for sample in samples[:3]
        for shape, found in sample.numbers.items()
        for nth in (-1, 0, -2, 1, -3, 2)[: 2 * len(found)]
    )
    columns = [_Column(place, samples) for place in places]
    columns = [column for column in columns if 2 * len(column.found) > len(samples)]
    chosen: dict[int, list[_Column]] = {}
    for is_answer in _has_the_last_word, _follows, _is_labelled, _is_near, _comes_after_part_one:
        for part in {1, 2} - chosen.keys():
            taken = [column.found for other in chosen.values() for column in other]
            fitting = [c for c in columns if c.found not in taken and is_answer(c, part, chosen)]
            if best := max((column.merit(part) for column in fitting), default=None):
                tied = [column for column in fitting if column.merit(part) == best]
                tied = [column for column in tied if column.part_named in (part, None)] or tied
                chosen[part] = [c for c in tied if not any(map(c.is_to_the_right_of, tied))]
    if not chosen and (last := _lone_last_number(columns)):
        chosen[asked or min((1, 2), key=last.distance)] = [last]
    return {
        part: Answer([column.place for column in best], best[0].location(part), best[0].alike)
        for part, best in sorted(chosen.items())
        if asked in (None, part)
    }


class _Column:
    """The number at one place, through all the samples that have one."""

    def __init__(self, place: Place, samples: Sequence[Sample]) -> None:
        self.place = place
        pairs = [(number, s) for s in samples if (number := place.number_in(s.numbers))]
        self.found = [number for number, _ in pairs]
        self._samples = [sample for _, sample in pairs]
        self.varies = len({number.value for number in self.found}) > 1
        self.alike = max((len(s.numbers[place.shape]) for s in self._samples), default=0)
        self.is_a_result = self.alike <= _MOST_OF_A_RESULT
        before = self.found[0].before if self.found else ""
        self.part_named, self.part_announced = part_named(before), part_announced(before)

    def share(self, part: int, holds: Callable[[int, int], bool] = int.__eq__) -> float:
        """In how many of the samples something holds of the number and the true count."""
        pairs = zip(self.found, self._samples, strict=True)
        return sum(holds(n.value, sample.counts[part]) for n, sample in pairs) / len(self.found)

    def is_right_for_the_example(self, part: int) -> bool:
        return self.found[0].value == self._samples[0].counts[part]

    def is_corrected(self, part: int) -> bool:
        """Whether the true count mostly comes after this number."""

        def is_put_right(number: Number, sample: Sample) -> bool:
            place = number.line, len(number.before)
            others = (other for some in sample.numbers.values() for other in some)
            later = (other.value for other in others if (other.line, len(other.before)) > place)
            return sample.counts[part] in later

        return 2 * sum(map(is_put_right, self.found, self._samples)) > len(self.found)

    def is_to_the_right_of(self, other: "_Column") -> bool:
        mine, theirs = self.found[0], other.found[0]
        return mine.line == theirs.line and len(mine.before) > len(theirs.before)

    def merit(self, part: int) -> tuple[float, float, bool, int]:
        return self.share(part), self.share(part, _is_close), self.is_a_result, len(self.found)

    def distance(self, part: int) -> float:
        pairs = zip(self.found, self._samples, strict=True)
        return sum(abs(log((abs(n.value) + 1) / (s.counts[part] + 1))) for n, s in pairs)

    @property
    def is_last(self) -> bool:
        def last_line(sample: Sample) -> int:
            return max(found[-1].line for found in sample.numbers.values())

        return all(n.line == last_line(s) for n, s in zip(self.found, self._samples, strict=True))

    def location(self, part: int) -> AnswerLocation:
        ends_the_output = self.is_last and self.found[0].ends_line
        return AnswerLocation(
            part, self.found[0].before, self.place.nth, ends_the_output, self.is_a_result
        )


def _is_close(number: int, count: int) -> bool:
    return abs(number - count) <= max(count // 8, 2)


def _is_roughly(number: int, count: int) -> bool:
    return abs(number - count) <= count // 4


# Reasons to take a place for a part's answer, from the strongest.

_Chosen = Mapping[int, Sequence[_Column]]


def _has_the_last_word(column: _Column, part: int, chosen: _Chosen) -> bool:
    """`Part 1: 25` is the answer, even if a line above it mentions the 24 that is right."""
    is_near = column.varies and column.share(part, _is_close) > 0.6
    is_stated = column.part_announced == part and column.is_a_result
    return is_stated and is_near and not column.is_corrected(part)


def _follows(column: _Column, part: int, chosen: _Chosen) -> bool:
    return column.varies and column.share(part) > 0.5


def _is_labelled(column: _Column, part: int, chosen: _Chosen) -> bool:
    """A part that is still to be written often prints a constant."""
    is_named = column.part_named == part and column.is_a_result and not _is_an_aside(column)
    reads_the_example = column.part_announced and column.is_right_for_the_example(part)
    return is_named and bool(column.varies or reads_the_example)


def _is_near(column: _Column, part: int, chosen: _Chosen) -> bool:
    # A running count of part 2 passes close to part 1's count, but is no answer to it.
    may_be_an_answer = column.is_a_result or (column.is_last and not chosen)
    is_near = column.share(part, _is_close) > 0.6 or column.share(part, _is_roughly) == 1
    is_near = is_near or column.is_right_for_the_example(part)
    return column.varies and may_be_an_answer and is_near and not (chosen and _is_an_aside(column))


def _comes_after_part_one(column: _Column, part: int, chosen: _Chosen) -> bool:
    """The same count again on part 1's line, or a larger one, last, on a line like it."""
    if 1 not in chosen or not (column.varies and column.is_a_result):
        return False
    one = chosen[1][0]
    if column.is_to_the_right_of(one):
        return column.share(1) == 1
    is_alike = column.is_last and column.place.shape == one.place.shape
    return is_alike and column.share(1, int.__gt__) > 0.6


def _is_an_aside(column: _Column) -> bool:
    """Whether its words are those of a remark, not of an answer."""
    before, after = column.place.shape
    words = f"{before} {after}".replace("0", "")
    return not (column.part_announced or re.search(_ANSWER_WORDS, words, re.IGNORECASE))


def _lone_last_number(columns: Iterable[_Column]) -> _Column | None:
    """A solver that is never near the truth still ends with its answer."""
    last = [column for column in columns if column.is_last and not _is_an_aside(column)]
    last.sort(key=lambda column: (column.varies, len(column.found[0].before)))
    return last[-1] if last else None
