"""A *series* is the number that a solver prints at one place of its output, from cave to cave."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from math import log
from operator import eq

from sandtui.check.compare.printout import Printout
from sandtui.check.compare.reading.forms import Form
from sandtui.check.parts import EXAMPLE_COUNTS

_SLIP = 2  # Grains by which the usual slips in counting miss.


class Series:
    """Owns the statements at one place, each with the printout that it is from."""

    def __init__(self, form: Form, nth: int, printouts: Sequence[Printout]) -> None:
        """`nth` is among the statements of that form, counted from -1 at the end."""
        self.form = form
        self.nth = nth
        self._printouts = [one for one in printouts if _how_many(form, one) >= -nth]
        self.statements = [one.reading.statements[form][nth] for one in self._printouts]
        self.values = [statement.value for statement in self.statements]
        self.first = self.statements[0]
        self.varies = len(set(self.values)) > 1

    @property
    def usual_length(self) -> int:
        """How many statements of its form there usually are."""
        lengths = Counter(_how_many(self.form, printout) for printout in self._printouts)
        return max(lengths, key=lengths.__getitem__)

    # How it lies to a part's count.

    def nearest(self, parts: Iterable[int] = ()) -> int:
        """The part whose counts it is nearest to, by ratio. `parts` may narrow the choice."""

        def distance(part: int) -> float:
            ratios = ((abs(value) + 1) / (count + 1) for value, count in self._beside(part))
            return sum(abs(log(ratio)) for ratio in ratios)

        return min(parts or sorted(self._printouts[0].counts), key=distance)

    def is_often_right(self, part: int) -> bool:
        """Whether it is the count on more caves than chance would explain."""
        return self._may_follow and self._hits(part, eq) >= max(len(self.values) // 4, 2)

    def tracks(self, part: int) -> bool:
        """Whether it follows the count closely: often right, or mostly within a slip of it."""
        return self.is_often_right(part) or self._mostly(part, _is_within_a_slip)

    def is_near(self, part: int) -> bool:
        """Whether it follows the count at least loosely: mostly within a quarter of it."""
        return self.tracks(part) or self._mostly(part, _is_within_a_quarter)

    def could_be_a_count(self, part: int) -> bool:
        """Whether it varies, or is 0 as an unwritten part's is, or is within a factor of two."""
        return (
            self.varies or self.first.value == 0 or self._mostly(part, _is_within_a_factor_of_two)
        )

    @property
    def _may_follow(self) -> bool:
        """A number that is the same for several caves follows nothing."""
        return self.varies or len(self.values) == 1

    def _mostly(self, part: int, holds: Callable[[int, int], bool]) -> bool:
        return self._may_follow and self._hits(part, holds) > len(self.values) / 2

    def _hits(self, part: int, holds: Callable[[int, int], bool]) -> int:
        return sum(holds(value, count) for value, count in self._beside(part))

    def _beside(self, part: int) -> Iterable[tuple[int, int]]:
        """Each value, with the true count of its cave."""
        counts = (printout.counts[part] for printout in self._printouts)
        return zip(self.values, counts, strict=True)

    # What else it may be.

    @cached_property
    def is_an_echo(self) -> bool:
        """Whether it is always some other fact, such as the cave's depth or the time taken."""
        is_labelled_on_its_line = self.form.label is not None and not self.form.before
        if is_labelled_on_its_line:
            return False
        if self.form.is_called_something_else:
            return not (self.varies and self.tracks(self.nearest()))
        may_be_a_fact_by_chance = self.form.reads_like_a_count or len(self.values) == 1
        if may_be_a_fact_by_chance and self.tracks(self.nearest()):
            return False
        pairs = zip(self.values, self._printouts, strict=True)
        return all(value in printout.echoes for value, printout in pairs)

    @property
    def is_the_examples_count(self) -> bool:
        """Whether it is 24 or 93 for a cave that has other counts."""
        is_that_count = not self.varies and self.first.value in EXAMPLE_COUNTS
        is_right = all(self.first.value in one.counts.values() for one in self._printouts)
        return is_that_count and not is_right

    # How it lies to another series.

    def is_beside(self, later: "Series") -> bool:
        """Whether another series comes next on the same line, as in `[24, 93]`."""
        if later.first.line != self.first.line or later.first.column <= self.first.column:
            return False
        is_next = later.form.before.startswith(self.form.before) and later.form.follows_a_number
        is_a_pair = not self.form.follows_a_number and not later.form.precedes_a_number
        return is_next and is_a_pair and self.form.precedes_a_number

    def has_a_twin_in(self, later: "Series") -> bool:
        """Whether a later series looks just like this one, or stands beside it."""
        return self.is_beside(later) or (self.form == later.form and self.nth < later.nth)


def series_in(printouts: Sequence[Printout]) -> list[Series]:
    """Every labelled series, and every other that most printouts have, in the order of printing."""
    found = []
    forms = chain.from_iterable(printout.reading.statements for printout in printouts)
    for form, printouts_with_it in Counter(forms).items():
        needed = 1 if form.label is not None else len(printouts) // 2 + 1
        if printouts_with_it < needed:
            continue
        lengths = [_how_many(form, printout) for printout in printouts]
        longest_first = sorted(lengths, reverse=True)
        usual_reach = longest_first[needed - 1]  # Enough printouts have at least so many.
        found += [Series(form, nth, printouts) for nth in range(-usual_reach, 0)]
    return sorted(found, key=lambda series: series.first)


def _how_many(form: Form, printout: Printout) -> int:
    return len(printout.reading.statements.get(form, ()))


def _is_within_a_slip(number: int, count: int) -> bool:
    return abs(number - count) <= _SLIP


def _is_within_a_quarter(number: int, count: int) -> bool:
    return abs(number - count) <= count // 4


def _is_within_a_factor_of_two(number: int, count: int) -> bool:
    return count / 2 <= number <= 2 * count
