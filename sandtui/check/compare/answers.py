"""Which part each stated number speaks for, going by one printout or by many.

The true counts are used only to tell the part. Where several numbers speak for one, all are kept.

1. An *echo* speaks for no part: the day, a coordinate, a size of the cave, or the example's count
   ahead of the real one.
2. A labelled number speaks for the part that it names, unless the label is plainly a copy.
3. Any other number speaks for the part whose count it follows.
4. Of two numbers in like lines, if one speaks for a part, the second is part 2's and the first
   part 1's.
5. A number that is the same for every cave gives way to one that varies, as another day's does.
6. For a part that is still unanswered, any number that may be a count is a guess at its answer.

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
    alike: int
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
        if len(statements) < self.alike:
            return None
        may_go_on = self.form.is_running or len(statements) > self.alike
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
        self._said = [series for series in self._series if not series.is_an_echo]
        self._parts: dict[Series, int] = {}
        self._twin_of: dict[Series, Series] = {}

    def answers(self) -> AnswerPlaces:
        for series in self._said:
            if series.form.label is None:
                self._place_by_following(series)
            else:
                self._place_by_label(series)
        self._place_twins()

        wanted = [self._asked] if self._asked else sorted(self._printouts[0].counts)
        answers = {part: self._answers_to(part) for part in wanted}
        unanswered = [part for part in wanted if not _has_a_plain_answer(answers[part])]
        for series in self._said:
            if unanswered and series not in self._parts:
                part = series.nearest(unanswered)
                if self._may_be_a_count(series, part):
                    answers[part].append(_place_of(series, self._is_all_the_output(series)))
        return {part: found for part, found in answers.items() if found}

    # Which part a series speaks for.

    def _place_by_label(self, series: Series) -> None:
        label = series.form.label
        nearest = series.nearest()
        is_answered_elsewhere = any(
            other is not series and not other.form.is_running and other.tracks(nearest)
            for other in self._said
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
        is_that_label_used = any(other.form.label == nearest for other in self._said)
        return series.tracks(nearest) and not is_that_label_used

    def _place_by_following(self, series: Series) -> None:
        nearest = series.nearest()
        follows_loosely = series.form.reads_like_a_count and series.is_near(nearest)
        if series.tracks(nearest) or follows_loosely:
            self._parts[series] = nearest

    def _place_twins(self) -> None:
        """Of several pairs, the last goes first, since answers come at the end."""
        candidates = [series for series in self._series if _may_be_a_twin(series)]
        for second, first in combinations(reversed(candidates), 2):
            if first.has_a_twin_in(second) and self._may_be_the_two_parts(first, second):
                self._parts.update({first: 1, second: 2})
                self._twin_of = {first: second, second: first}
                return

    def _may_be_the_two_parts(self, first: Series, second: Series) -> bool:
        if first.values == second.values:  # It is said twice, or part 2 gives part 1's count.
            may_be_a_title = first.is_beside(second) and not first.varies
            return self._parts.get(first) == 1 and self._lacks(2) and not may_be_a_title
        if self._parts.get(first) == 1 and not second.tracks(1):
            return self._parts.get(second) == 2 or self._lacks(2)
        if self._parts.get(second) == 2 and not first.tracks(2):
            return self._lacks(1)
        return False

    def _lacks(self, part: int) -> bool:
        return all(series.form.is_running for series in self._speakers(part))

    def _speakers(self, part: int) -> list[Series]:
        return [series for series in self._series if self._parts.get(series) == part]

    def _answers_to(self, part: int) -> list[AnswerPlace]:
        speakers = self._speakers(part)
        answers = [_place_of(series, self._is_sure(series, part)) for series in speakers]
        weights_that_vary = {answer.weight for answer in answers if answer.varies}
        return [one for one in answers if one.varies or one.weight not in weights_that_vary]

    def _may_be_a_count(self, series: Series, part: int) -> bool:
        """Whether a series that speaks for no part could still be meant as this one's answer."""
        form = series.form
        if form.is_running:
            return False
        is_worded_so = form.reads_like_a_count and form.has_words
        if is_worded_so or (series.varies and series.is_near(part)):
            return True
        # A solver that labels one answer would not leave the other without a word.
        if any(other.form.label is not None for other in self._said):
            return False
        return form.is_bare or (series.varies and series is self._said[-1])

    # Whether an answer is sure.

    def _is_sure(self, series: Series, part: int) -> bool:
        twin = self._twin_of.get(series)
        if twin and twin.values == series.values and twin.form == series.form:
            return False  # It may be one answer, printed twice.
        if series.form.label is not None:
            return self._parts[series] != series.form.label or not self._may_have_a_copied_label(
                series
            )
        if series.form.is_running or series.is_an_echo:
            return False
        is_in_its_place = series is self._said[-1] or twin is not None
        if series.form.says_only_that_it_counts and series.tracks(part) and is_in_its_place:
            return True
        has_many_caves = len(series.values) >= FEWEST_PRINTOUTS and series.varies
        if has_many_caves and self._shows_itself_over_many_caves(series, part):
            return True
        return self._is_all_the_output(series)

    def _shows_itself_over_many_caves(self, series: Series, part: int) -> bool:
        """The more loosely a series follows the count, the more it must look like an answer."""
        reads_like_a_count = series.form.reads_like_a_count
        is_last = series is self._said[-1]
        twin = self._twin_of.get(series)
        if series.is_often_right(part):
            return True
        if series.tracks(part):
            return reads_like_a_count or is_last or bool(twin)
        if series.is_near(part):
            return (reads_like_a_count and is_last) or bool(twin)
        if not twin:
            return False
        is_worded_so = reads_like_a_count and series.form.has_words
        return is_worded_so or twin.values == series.values

    def _is_all_the_output(self, series: Series) -> bool:
        """Whether it is a lone count, with no other number but echoes, and no sand."""
        has_sand = any(printout.reading.has_sand for printout in self._printouts)
        return self._said == [series] and series.form.reads_like_a_count and not has_sand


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


def _has_a_plain_answer(answers: Sequence[AnswerPlace]) -> bool:
    return any(answer.weight > Weight.RUNNING for answer in answers)


def _place_of(series: Series, is_sure: bool) -> AnswerPlace:
    return AnswerPlace(series.form, series.nth, series.alike, series.first, series.varies, is_sure)
