"""Which part each number speaks for, going by one printout or by many.

1. A labelled number speaks for the part that it names, unless the label is plainly a copy.
2. Any other speaks for the part whose count it follows. A cave's size or a title follows none.
3. *Twins* are just two like lines. If one of them follows its part, they are the two parts.
4. `Result:` makes a number an answer even if it follows no count. So does being all the output.
5. A part without an answer is in doubt if the output names it. The last part is also in doubt if
   the output goes on to print a number that changes with the cave.
"""

from collections import Counter
from collections.abc import Sequence
from math import log
from typing import NamedTuple

from sandtui.check.answers.printout import Place, Printout
from sandtui.check.answers.wording import EITHER_PART, reads_like_a_count
from sandtui.check.parts import EXAMPLE_COUNTS, other_part
from sandtui.core.rules import PARTS

FEWEST_PRINTOUTS = 3
"""With fewer than these, any number might follow a count by chance."""

SLIP = 2
"""The grains by which the usual slips in counting miss."""

_GOOD_SHARE = 1 / 4  # Of the caves. No size of a cave is its count that often.


class Series:
    """Owns the numbers that a solver prints at one place of its output, from cave to cave."""

    def __init__(self, place: Place, printouts: Sequence[Printout]) -> None:
        self.place = place
        self.label = place.form.label
        self._printouts = [printout for printout in printouts if place in printout.numbers]
        self._numbers = [printout.numbers[place] for printout in self._printouts]
        self.first = self._numbers[0]
        self.changes = len({number.value for number in self._numbers}) > 1
        self._may_follow = self.changes or len(printouts) == 1
        self.fewest_like_lines = min(number.like_lines for number in self._numbers)
        self.is_running = _most([number.is_running for number in self._numbers])
        self.is_one_of_two = _most([number.like_lines == 2 for number in self._numbers])

    def follows(self, part: int) -> bool:
        """Whether it is within a slip of a part's count on most caves, or exact on a good many."""
        if not self._may_follow or part not in self._printouts[0].counts:
            return False
        is_close = _most([abs(value - count) <= SLIP for value, count in self._beside(part)])
        return is_close or self.is_often_exact(part)

    def is_often_exact(self, part: int) -> bool:
        times = sum(value == count for value, count in self._beside(part))
        return times >= max(_GOOD_SHARE * len(self._numbers), FEWEST_PRINTOUTS)

    @property
    def nearest_part(self) -> int:
        """The part whose counts it is nearest to, by ratio."""

        def distance(part: int) -> float:
            ratios = ((abs(value) + 1) / (count + 1) for value, count in self._beside(part))
            return sum(abs(log(ratio)) for ratio in ratios)

        return min(sorted(self._printouts[0].counts), key=distance)

    def _beside(self, part: int) -> list[tuple[int, int]]:
        """Each value, with the true count of its cave."""
        return [(one.numbers[self.place].value, one.counts[part]) for one in self._printouts]


class Answer(NamedTuple):
    """A series that speaks for a part."""

    series: Series
    can_accuse: bool
    """Whether it can be nothing but the answer. Otherwise a wrong number here is only a doubt."""
    has_a_twin: bool
    """Whether a like line has the other part's answer. Then neither is read without the other."""


class Answers:
    """Where a solver's answers stand. It owns the part that each series speaks for."""

    def __init__(self, printouts: Sequence[Printout], asked: int | None) -> None:
        """With `asked`, only that part is `wanted`. There may be no printouts yet."""
        countable = {part for printout in printouts for part in printout.counts}
        self.wanted = [asked] if asked else sorted(countable)
        self._printouts = printouts
        self._asked = asked
        self._series = _series_in(printouts)
        self._has_enough_caves = len(printouts) >= FEWEST_PRINTOUTS
        only_bare = [printout.is_only_bare_numbers for printout in printouts]
        self._is_all_output = self._has_enough_caves and _most(only_bare)
        self._parts: dict[Series, int] = {}
        for series in self._series:
            followed = (part for part in PARTS if series.follows(part))
            part = self._by_label(series) or next(followed, None)
            if part:
                self._parts[series] = part
        for first, second in _twins_in(self._series):
            if self._are_the_two_parts(first, second):
                self._parts.update({first: 1, second: 2})
        for series in self._series:
            if self._is_an_answer(series):
                self._parts.setdefault(series, asked or series.nearest_part)
        self.of_part = {part: found for part in self.wanted if (found := self._answers_to(part))}
        """A part that has no answer is left out."""

    def _by_label(self, series: Series) -> int | None:
        """The part that is named, unless it is like `Part 1: 93` with nothing to gainsay that."""
        if not series.label:
            return None
        other = other_part(series.label)
        looks_copied = series.follows(other) and not series.follows(series.label)
        is_gainsaid = series.label == self._asked or any(one.label == other for one in self._series)
        return other if looks_copied and not is_gainsaid else series.label

    def _are_the_two_parts(self, first: Series, second: Series) -> bool:
        """Whether twins are like `24` and `7`, or like `7` and `93`, with no rival for the `7`."""
        match self._parts.get(first), self._parts.get(second):
            case 1, None:
                return 2 not in self._parts.values()
            case 1, 1:  # Unless they are like `23` and `24`, part 2 repeats part 1.
                return first.is_often_exact(1) and 2 not in self._parts.values()
            case None, 2:
                return 1 not in self._parts.values()
            case None, None:
                return self._is_an_answer(second) and not self._parts
        return False

    def _is_an_answer(self, series: Series) -> bool:
        is_last = series.place.nth == -1
        return is_last and (series.label == EITHER_PART or self._is_all_output)

    def _answers_to(self, part: int) -> list[Answer]:
        speakers = [series for series in self._parts if self._parts[series] == part]
        other_forms = {series.place.form for series in self._parts if series not in speakers}
        return [
            Answer(series, self._can_accuse(series, part), series.place.form in other_forms)
            for series in speakers
        ]

    def _can_accuse(self, series: Series, part: int) -> bool:
        if series.label is not None:  # Of several with one label, it may be another day's.
            return series.fewest_like_lines == 1 or series.changes or series.follows(part)
        if not self._has_enough_caves:
            return False
        if series.follows(part):
            return True
        if series.place.form.is_bare:  # It may be a depth, or one answer printed twice.
            return self._is_an_answer(series) and not series.follows(other_part(part))
        return series.changes

    def is_only_named(self, part: int) -> bool:
        """Whether a part has no answer, though the output names it, and not in a copied label."""
        is_only_a_copy = {series.label for series in self._parts} == {part}
        return part not in self.of_part and self._printouts[0].names(part) and not is_only_a_copy

    def stray_for(self, part: int) -> Series | None:
        """A number that may be the answer to a part which has none, or only a running count."""
        if not all(answer.series.is_running for answer in self.of_part.get(part, [])):
            return None
        telling = [one for one in self._series if one in self._parts or self._may_be_a_count(one)]
        last = max(telling, key=lambda series: series.first, default=None)
        return None if last in self._parts else last

    def _may_be_a_count(self, series: Series) -> bool:
        """Whether it changes with the cave. One printout cannot show that, so its words decide."""
        if len(self._printouts) == 1:
            return reads_like_a_count(series.place.form.shape)
        return series.changes


def _series_in(printouts: Sequence[Printout]) -> list[Series]:
    """Every labelled series, and every other that most printouts have."""
    times_seen = Counter(place for printout in printouts for place in printout.numbers)
    return [
        Series(place, printouts)
        for place, times in times_seen.items()
        if place.form.label is not None or times > len(printouts) / 2
    ]


def _twins_in(every: Sequence[Series]) -> list[tuple[Series, Series]]:
    """Each two like lines that name no part, unless the first has the example's count."""
    last_of = {series.place.form: series for series in every if series.place.nth == -1}
    twins = []
    for first in every:
        second = last_of[first.place.form]
        are_just_two = first is not second and first.is_one_of_two
        is_of_the_example = not first.changes and first.first.value in EXAMPLE_COUNTS
        if are_just_two and not first.label and (first.follows(1) or not is_of_the_example):
            twins.append((first, second))
    return twins


def _most(facts: Sequence[bool]) -> bool:
    return sum(facts) > len(facts) / 2
