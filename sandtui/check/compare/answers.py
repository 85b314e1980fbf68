"""Which part each stated number speaks for, going by one printout or by many.

Where several numbers speak for a part, all are kept. The true counts never choose between them.

1. An *echo* speaks for no part: the day, a coordinate, a size of the cave, or the example's count
   ahead of the real one.
2. A labelled number speaks for the part that it names, unless the label is plainly a copy.
3. Any other number speaks for the part whose count it follows.
4. *Twins* are two numbers in like lines, or side by side. If one speaks for a part, the first is
   part 1's and the second part 2's.
5. A number that is the same for every cave gives way to one that varies, as another day's does.
6. For a part that is still unanswered, a number that is worded or placed like an answer is a guess.

An answer is *sure* if it has no innocent reading. Only a sure answer can accuse a solver.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from sandtui.check.compare.printout import Printout
from sandtui.check.compare.reading.forms import EITHER_PART, Form
from sandtui.check.compare.reading.statements import Statement
from sandtui.check.compare.series import Series, series_in

FEWEST_PRINTOUTS = 3
"""With fewer than these, any number might follow the count by chance."""


class Weight(IntEnum):
    """How plainly a number is an answer. It is heard only if there is no weightier one."""

    RUNNING = 0
    PLAIN = 1
    LABELLED = 2


class AnswerPlace(NamedTuple):
    """A place in a solver's output at which a number speaks for a part."""

    form: Form
    nth: int
    """Among the statements of that form, counted from -1 at the end."""
    usual_length: int
    """How many statements of that form there usually are."""
    first: Statement
    """The number in the first printout that has it."""
    varies: bool
    """Whether it differs from cave to cave."""
    is_sure: bool
    """Whether it can be nothing but the answer. Otherwise a wrong number here is only a doubt."""

    @property
    def weight(self) -> Weight:
        if self.form.is_running:
            return Weight.RUNNING
        return Weight.PLAIN if self.form.label is None else Weight.LABELLED

    def statement_in(self, printout: Printout) -> Statement | None:
        """The number at this place, unless lines are missing, so that another would stand there."""
        statements = printout.reading.statements.get(self.form, ())
        if len(statements) < self.usual_length:
            return None
        may_go_on = self.form.is_running or len(statements) > self.usual_length
        if may_go_on and not printout.is_whole:
            return None
        return statements[self.nth]


AnswerPlaces = Mapping[int, Sequence[AnswerPlace]]
"""The places that speak for each part. A part that has none is left out."""


def find_answers(printouts: Sequence[Printout], asked: int | None) -> AnswerPlaces:
    """Apply the rules of this module. With `asked`, only that part's answers are given."""
    return _Finder(printouts, asked).answers()


class _Finder:
    """Owns the part that each series has been found to speak for."""

    def __init__(self, printouts: Sequence[Printout], asked: int | None) -> None:
        self._printouts = printouts
        self._asked = asked
        self._series = _without_the_example(series_in(printouts))
        self._non_echoes = [series for series in self._series if not series.is_an_echo]
        self._parts: dict[Series, int] = {}
        self._twins: list[Series] = []

    def answers(self) -> AnswerPlaces:
        for series in self._non_echoes:
            if series.form.label is None:
                self._place_by_following(series)
            else:
                self._place_by_label(series)
        self._place_twins()

        wanted = [self._asked] if self._asked else sorted(self._printouts[0].counts)
        answers = {part: self._answers_to(part) for part in wanted}
        unanswered = [part for part in wanted if self._lacks(part)]
        for series in self._non_echoes:
            if series not in self._parts:
                parts = [part for part in unanswered if self._may_be_meant_for(part, series)]
                if parts:
                    guess = _place_of(series, is_sure=self._is_all_the_output(series))
                    answers[series.nearest(parts)].append(guess)
        return {part: found for part, found in answers.items() if found}

    # Which part a series speaks for.

    def _place_by_label(self, series: Series) -> None:
        label = series.form.label
        nearest = series.nearest()
        is_answered_elsewhere = any(
            other is not series and not other.form.is_running and other.tracks(nearest)
            for other in self._non_echoes
        )
        is_a_copy = self._may_have_a_copied_label(series) and not is_answered_elsewhere
        if label == EITHER_PART or is_a_copy:
            self._parts[series] = nearest
        elif label:
            self._parts[series] = label

    def _may_have_a_copied_label(self, series: Series) -> bool:
        """Whether it is like `Part 1: 93`, with no `Part 2:` and no `--part 1` to gainsay that."""
        nearest = series.nearest()
        if series.form.label in (EITHER_PART, nearest, self._asked):
            return False
        is_that_label_used = any(other.form.label == nearest for other in self._non_echoes)
        return series.tracks(nearest) and not is_that_label_used

    def _place_by_following(self, series: Series) -> None:
        nearest = series.nearest()
        follows_loosely = series.form.reads_like_a_count and series.is_near(nearest)
        if series.tracks(nearest) or follows_loosely:
            self._parts[series] = nearest

    def _place_twins(self) -> None:
        """Give the two parts to the last pair of twins that may be them."""
        candidates = [series for series in self._series if _may_be_a_twin(series)]
        for second, first in combinations(reversed(candidates), 2):
            if first.has_a_twin_in(second) and self._may_be_the_two_parts(first, second):
                self._parts.update({first: 1, second: 2})
                self._twins = [first, second]
                return

    def _may_be_the_two_parts(self, first: Series, second: Series) -> bool:
        """Whether twins are like `24` and `24`, like `24` and `7`, or like `7` and `93`."""
        is_first_for_part_one = self._parts.get(first) == 1
        is_second_for_part_two = self._parts.get(second) == 2
        if first.values == second.values:
            may_start_with_the_example = first.is_beside(second) and not first.varies
            return is_first_for_part_one and self._lacks(2) and not may_start_with_the_example
        if is_first_for_part_one and not second.tracks(1):
            return is_second_for_part_two or self._lacks(2)
        return is_second_for_part_two and not first.tracks(2) and self._lacks(1)

    def _lacks(self, part: int) -> bool:
        """Whether nothing speaks for a part so far, except perhaps a running count."""
        return all(series.form.is_running for series in self._speakers(part))

    def _speakers(self, part: int) -> list[Series]:
        return [series for series in self._series if self._parts.get(series) == part]

    def _answers_to(self, part: int) -> list[AnswerPlace]:
        speakers = self._speakers(part)
        answers = [_place_of(series, self._is_sure(series, part)) for series in speakers]
        weights_that_vary = {answer.weight for answer in answers if answer.varies}
        return [one for one in answers if one.varies or one.weight not in weights_that_vary]

    # Guesses.

    def _may_be_meant_for(self, part: int, series: Series) -> bool:
        """Whether a series that speaks for no part could still be meant as this one's answer."""
        form = series.form
        if form.is_running:
            return form.reads_like_a_count and form.has_words and not self._speakers(part)
        if form.reads_like_a_count and form.has_words:
            return True
        if self._is_all_the_output(series) or (series.varies and series.is_near(part)):
            return True
        is_placed_so = self._stands_in_the_place_of(part, series) and not form.is_among_numbers
        return is_placed_so and series.could_be_a_count(part)

    def _stands_in_the_place_of(self, part: int, series: Series) -> bool:
        """Whether a series is next to the other part's answer, or is last if there is none."""
        plain = [other for other in self._non_echoes if not other.form.is_running]
        index = plain.index(series)
        if not any(other in self._parts for other in plain):
            return series is plain[-1]
        if part == 2:
            return index > 0 and self._parts.get(plain[index - 1]) == 1
        return series is not plain[-1] and self._parts.get(plain[index + 1]) == 2

    # Whether an answer is sure.

    def _is_sure(self, series: Series, part: int) -> bool:
        if series in self._twins and self._may_be_one_answer_twice():
            return False
        if series.form.label is not None:
            is_taken_at_its_word = part == series.form.label
            return not (is_taken_at_its_word and self._may_have_a_copied_label(series))
        if series.form.is_running or series.is_an_echo:
            return False
        return (
            self._is_plainly_the_count(series, part)
            or self._shows_itself_over_many_caves(series, part)
            or self._is_all_the_output(series)
        )

    def _may_be_one_answer_twice(self) -> bool:
        first, second = self._twins
        return first.form == second.form and first.values == second.values

    def _is_plainly_the_count(self, series: Series, part: int) -> bool:
        """Whether it is like a last line `Total: 25`, where the count is 24."""
        is_in_its_place = series is self._non_echoes[-1] or series in self._twins
        return series.form.says_only_that_it_counts and series.tracks(part) and is_in_its_place

    def _shows_itself_over_many_caves(self, series: Series, part: int) -> bool:
        """The more loosely a series follows the count, the more it must look like an answer."""
        if len(series.values) < FEWEST_PRINTOUTS or not series.varies:
            return False
        reads_like_a_count = series.form.reads_like_a_count
        is_last = series is self._non_echoes[-1]
        is_a_twin = series in self._twins
        if series.is_often_right(part):
            return True
        if series.tracks(part):
            return reads_like_a_count or is_last or is_a_twin
        if series.is_near(part):
            return (reads_like_a_count and is_last) or is_a_twin
        repeats_part_one = all(twin.values == series.values for twin in self._twins)
        return is_a_twin and (repeats_part_one or (reads_like_a_count and series.form.has_words))

    def _is_all_the_output(self, series: Series) -> bool:
        """Whether it is a lone count, with no other number but echoes, and no sand."""
        has_sand = any(printout.reading.has_sand for printout in self._printouts)
        is_alone = self._non_echoes == [series] and not has_sand
        return is_alone and series.form.reads_like_a_count and not series.form.is_running


def _without_the_example(series: Sequence[Series]) -> list[Series]:
    """Leave out the example's counts, which many solvers print just ahead of the real ones."""

    def is_ahead_of_a_real_one(one: Series) -> bool:
        return one.is_the_examples_count and any(one.has_a_twin_in(other) for other in series)

    return [one for one in series if not is_ahead_of_a_real_one(one)]


def _may_be_a_twin(series: Series) -> bool:
    """Numbers that name their part are no twins, and nor is an echo without words of a count."""
    form = series.form
    if form.is_running or form.label not in (None, EITHER_PART):
        return False
    return not series.is_an_echo or (form.has_words and form.reads_like_a_count)


def _place_of(series: Series, is_sure: bool) -> AnswerPlace:
    return AnswerPlace(
        series.form, series.nth, series.usual_length, series.first, series.varies, is_sure
    )
