"""Finding a solver's answers among all the numbers that it prints, for one cave or for many.

1. A labelled number, as in `Part 1: 25` or `Result: 25`, is an answer however far off it is. A
   label that was copied from the other part is harmless on a right count.
2. Without a label, the answer is the number that follows the count from cave to cave: exactly, or
   else closely.
3. Failing that, it is a number that stands where answers do: on a line that names the part, or
   last. An echo of the scan is never taken for one.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain
from operator import eq, gt
from typing import NamedTuple

from sandtui.check.compare.reading.numbers import EITHER_PART, Kind, Number, Numbers, distance

EXAMPLE_COUNTS = 24, 93

_MOST_OF_A_RESULT = 4  # Lines of one kind in a lone output: two parts, of two caves.
_MOST_DAYS = 25  # A solver may print an answer for each day of the year, all alike.
_ENDS_OF_A_LIST = 3  # In a running count or a trace, only so many at either end can be an answer.
_SAMPLES_FOR_KINDS = 3  # An answer is printed for most caves, so the first few show its kind.

# Shares of the samples. A faulty solver is off on some caves, so most must be enough.
_MAJORITY = 0.5
_CLEAR_MAJORITY = 0.6  # For a loose likeness, which holds by chance more often than equality.


class Sample(NamedTuple):
    """What a solver printed for a cave."""

    numbers: Numbers
    counts: Mapping[int, int]
    """The true count of each part."""
    coordinates: Collection[int] = ()
    """Every number in the scan."""


class Answer(NamedTuple):
    """Where a part's answer stands in a solver's output: it is the nth number of its kind."""

    kind: Kind
    nths: Sequence[int]
    """From 0 at the start, or from -1 at the end. Each has led to the same number so far."""
    alike: int | None
    """How many of that kind there are, if that is the same for every cave."""
    first: Number
    """The answer in the first sample that has one."""
    is_labelled: bool
    is_last: bool
    """Whether it has always been the last number of the output."""
    varies: bool
    """Whether it has differed from cave to cave."""

    def given(self, numbers: Numbers, right: int) -> int | None:
        """The count that a run gave, among these numbers. None if it gave none.

        If the run printed more or fewer such lines than the samples did, the answer's place is in
        doubt. The `right` count is then accepted on any such line, or anywhere if none is left.
        """
        of_its_kind = numbers.get(self.kind, ())
        found = [of_its_kind[nth].value for nth in self.nths if _has_index(of_its_kind, nth)]
        if right in found:
            return right
        has_more_or_fewer = self.alike is not None and self.alike != len(of_its_kind)
        lines_have_changed = not found or has_more_or_fewer
        if lines_have_changed:
            candidates = of_its_kind or chain.from_iterable(numbers.values())
            if any(number.value == right for number in candidates):
                return right
        return found[0] if found else None

    def is_whole_in(self, numbers: Numbers) -> bool:
        """Whether an output that may be cut short still has this answer.

        If some numbers of its kind were lost, another would be counted into its place.
        """
        printed = len(numbers.get(self.kind, ()))
        if self.alike:
            return printed >= self.alike
        return self.is_last and printed > 0


def find_answers(samples: Sequence[Sample], asked: int | None = None) -> dict[int, Answer]:
    """Where each part's answer stands, if it has one. With `asked`, only that part's is given."""
    columns = _columns(samples)
    chosen = _Chooser(columns).choose(samples[0].counts.keys(), asked)
    parts = [part for part in sorted(chosen) if asked in (None, part)]
    return {part: chosen[part].as_answer(columns) for part in parts}


def is_close(number: int, count: int) -> bool:
    """Whether a number is off by at most an eighth of the count, or by two if that is more."""
    return abs(number - count) <= max(count // 8, 2)


def _is_within_a_quarter(number: int, count: int) -> bool:
    return abs(number - count) <= count // 4


def _has_index(numbers: Sequence[Number], index: int) -> bool:
    return -len(numbers) <= index < len(numbers)


class _Merit(NamedTuple):
    """How good an answer a column would be. An earlier field outweighs all later ones."""

    share_right: float
    share_close: float
    varies: bool
    is_a_result: bool
    line: int


class _Column:
    """A candidate for an answer: the nth number of one kind, in each sample that has it."""

    def __init__(self, kind: Kind, nth: int, samples: Sequence[Sample], alike: int | None) -> None:
        """`nth` and `alike` are as in `Answer`."""
        self.kind = kind
        self.nth = nth
        self.alike = alike
        self.samples = [
            sample for sample in samples if _has_index(sample.numbers.get(kind, ()), nth)
        ]
        self.numbers = [sample.numbers[kind][nth] for sample in self.samples]
        self.varies = len({number.value for number in self.numbers}) > 1
        self.is_in_a_list = alike is None  # Such as a running count or a trace.
        self.is_labelled = kind.label is not None and not self.is_in_a_list
        self._pairs = list(zip(self.numbers, self.samples, strict=True))

    @property
    def first(self) -> Number:
        return self.numbers[0]

    def share(self, part: int, holds: Callable[[int, int], bool]) -> float:
        """The share of the samples in which `holds(number, true count of the part)`."""
        hits = sum(holds(number.value, sample.counts[part]) for number, sample in self._pairs)
        return hits / len(self._pairs)

    def is_mostly_right(self, part: int) -> bool:
        return self.share(part, eq) > _MAJORITY

    def merit(self, part: int) -> _Merit:
        return _Merit(
            share_right=self.share(part, eq),
            share_close=self.share(part, is_close),
            varies=self.varies,
            is_a_result=not self.is_in_a_list,
            line=self.first.line,
        )

    @property
    def nearest_part(self) -> int:
        """The part whose true counts lie nearest to these numbers."""

        def how_far(part: int) -> float:
            return sum(
                distance(number.value, sample.counts[part]) for number, sample in self._pairs
            )

        return min(self.samples[0].counts, key=how_far)

    @property
    def is_last(self) -> bool:
        return all(number.is_last for number in self.numbers)

    @property
    def is_echo(self) -> bool:
        """Whether it is always one of the scan's own numbers, such as the depth."""
        return all(number.value in sample.coordinates for number, sample in self._pairs)

    @property
    def may_be_an_answer(self) -> bool:
        follows_a_number = "0" in self.kind.before  # A kind spells every number as 0.
        ends_a_position = self.is_in_a_list and follows_a_number  # As in a trace.
        return self.kind.is_worded_like_an_answer and not (self.is_echo or ends_a_position)

    @property
    def answers_the_example(self) -> bool:
        """Whether it is the example's count, which many solvers print just like the real one."""
        is_that_count = not self.varies and self.first.value in EXAMPLE_COUNTS
        is_alone = self.alike == 1
        return is_that_count and not is_alone and not self.is_mostly_right(self.nearest_part)

    def as_answer(self, columns: Sequence["_Column"]) -> Answer:
        """This column as an `Answer`, with the index of each column that has the same numbers."""
        return Answer(
            kind=self.kind,
            nths=[column.nth for column in columns if column.numbers == self.numbers],
            alike=self.alike,
            first=self.first,
            is_labelled=self.is_labelled,
            is_last=self.is_last,
            varies=self.varies,
        )


def _columns(samples: Sequence[Sample]) -> list[_Column]:
    """The candidates that most samples have, counted from the start and from the end."""
    kinds = chain.from_iterable(sample.numbers for sample in samples[:_SAMPLES_FOR_KINDS])
    columns = []
    for kind in dict.fromkeys(kinds):
        alike = _how_many_alike(kind, samples)
        reach = alike or _ENDS_OF_A_LIST
        columns += [_Column(kind, nth, samples, alike) for nth in range(-reach, reach)]
    common = [column for column in columns if len(column.numbers) > _MAJORITY * len(samples)]
    return [column for column in common if not column.answers_the_example]


def _how_many_alike(kind: Kind, samples: Sequence[Sample]) -> int | None:
    """How many numbers of a kind each sample has. None for a list, which is long or varies."""
    lengths = {len(sample.numbers[kind]) for sample in samples if kind in sample.numbers}
    if len(lengths) > 1:
        return None
    (length,) = lengths
    most = _MOST_DAYS if len(samples) > 1 else _MOST_OF_A_RESULT
    return length if length <= most else None


class _Chooser:
    """Applies the module's rules in order. It owns the column chosen so far for each part."""

    def __init__(self, columns: Sequence[_Column]) -> None:
        self._columns = columns
        self._chosen: dict[int, _Column] = {}

    def choose(self, parts: Collection[int], asked: int | None) -> Mapping[int, _Column]:
        rules = (
            self._is_labelled_for,
            self._follows_exactly,
            self._follows_closely,
            self._names_the_part,
            self._comes_after_part_one,
        )
        for rule in rules:
            for part in sorted(parts):
                if part not in self._chosen:
                    self._choose_by(rule, part)
        if not self._chosen:
            self._choose_the_last_number(asked)
        if asked and asked not in self._chosen:
            self._choose_by_label_alone(asked)
        return self._chosen

    def _choose_by(self, rule: Callable[[_Column, int], bool], part: int) -> None:
        taken = [column.numbers for column in self._chosen.values()]
        free = [column for column in self._columns if column.numbers not in taken]
        fitting = [column for column in free if rule(column, part)]
        if fitting:
            self._chosen[part] = max(fitting, key=lambda column: column.merit(part))

    def _choose_the_last_number(self, asked: int | None) -> None:
        for column in reversed(self._columns):
            if column.is_last and column.may_be_an_answer and not column.is_labelled:
                self._chosen[asked or column.nearest_part] = column
                return

    def _choose_by_label_alone(self, asked: int) -> None:
        """Take the label of the part that is asked about at its word, even if it seems copied."""
        for column in reversed(self._columns):
            if column.is_labelled and column.kind.label == asked:
                self._chosen[asked] = column
                return

    # Each rule says whether a column may be a part's answer.

    def _is_labelled_for(self, column: _Column, part: int) -> bool:
        if not column.is_labelled:
            return False
        label = column.kind.label
        nearest = column.nearest_part
        if label in (EITHER_PART, nearest):
            return part == nearest
        # `Part 2: 24` has a copied label, unless `Part 1: 24` is there too.
        is_there_too = any(
            other.kind.label == nearest and other.is_mostly_right(nearest)
            for other in self._columns
        )
        is_copied = column.is_mostly_right(nearest) and not is_there_too
        part_meant = nearest if is_copied else label
        return part == part_meant

    def _follows_exactly(self, column: _Column, part: int) -> bool:
        return column.varies and column.is_mostly_right(part)

    def _follows_closely(self, column: _Column, part: int) -> bool:
        is_mostly_close = column.share(part, is_close) > _CLEAR_MAJORITY
        is_never_far = column.share(part, _is_within_a_quarter) == 1
        starts_rightly = column.first.value == column.samples[0].counts[part]
        follows = column.varies and (is_mostly_close or is_never_far or starts_rightly)
        # A running count of part 2 passes close to part 1's count, but is no answer to it.
        is_a_result = not column.is_in_a_list or column.is_last
        # Once one part has an answer, the other may be unwritten, so the words must fit too.
        is_plausible = column.may_be_an_answer if self._chosen else not column.is_echo
        return follows and is_a_result and is_plausible

    def _names_the_part(self, column: _Column, part: int) -> bool:
        """Whether it reads like `Part 2, with a floor: 0`."""
        is_named = column.first.part_named == part and not column.is_in_a_list
        is_stated = column.varies or column.first.before.endswith((":", "="))
        return is_named and is_stated and not column.is_echo

    def _comes_after_part_one(self, column: _Column, _part: int) -> bool:
        """Whether it stands where part 2's answer would, after that of part 1.

        It is part 1's count again, as in `[24, 24]`, or is on a later line like part 1's, and
        either labelled or larger and last.
        """
        if 1 not in self._chosen or column.is_in_a_list:
            return False
        one = self._chosen[1]
        is_on_a_like_line = column.kind == one.kind and column.first.line > one.first.line
        if is_on_a_like_line and column.is_labelled:
            return True
        is_next = column.first.before.rstrip(",;/| ").endswith(str(one.first.value))
        is_repeated = is_next and column.share(1, eq) == 1
        is_larger = is_on_a_like_line and column.is_last and column.share(1, gt) > _CLEAR_MAJORITY
        return column.varies and (is_repeated or is_larger)
