"""Finding a solver's answers among all the numbers that it prints, for one cave or for many.

1. A labelled number, as in `Part 1: 25` or `Result: 25`, is an answer however far off it is. A
   label that was copied from the other part is harmless on a right count.
2. Without a label, the answer is the number that follows the count from cave to cave: exactly, or
   else closely.
3. Failing that, it is a number that stands where answers do: on a line that names the part, or
   last. An echo of the scan is never taken for one.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sandtui.check.numbers import EITHER_PART, Kind, Number, Numbers, distance

EXAMPLE_COUNTS = 24, 93
_MOST_OF_A_RESULT = 4  # Lines of one kind in a lone output: two parts, of two caves.
_MOST_DAYS = 25  # A solver may print an answer for each day of the year, all alike.
_ENDS_OF_A_LIST = 3  # In a running count or a trace, only so many at either end can be an answer.


class Sample(NamedTuple):
    """What a solver printed for a cave."""

    numbers: Numbers
    counts: Mapping[int, int]
    """The true count of each part."""
    coordinates: Collection[int] = ()
    """Every number in the scan."""


class Answer(NamedTuple):
    """Where a part's answer stands: it is the nth number of its kind."""

    kind: Kind
    nths: Sequence[int]
    """From 0 at the start, or from -1 at the end. Each has led to the same number so far."""
    alike: int | None
    """How many of that kind there are, if that is the same for every cave."""
    first: Number
    is_labelled: bool
    is_last: bool
    varies: bool

    def given(self, numbers: Numbers, right: int) -> int | None:
        """The count that was printed. Where the lines have changed, doubt favours the solver."""
        alike = numbers.get(self.kind, ())
        found = [alike[nth].value for nth in self.nths if -len(alike) <= nth < len(alike)]
        if not found or self.alike not in (None, len(alike)):
            others = alike or [number for some in numbers.values() for number in some]
            found += [number.value for number in others if number.value == right]
        return right if right in found else next(iter(found), None)

    def is_whole_in(self, numbers: Numbers) -> bool:
        """Whether the lines among which it stands are all there, so that no other passes for it."""
        found = len(numbers.get(self.kind, ()))
        return found >= self.alike if self.alike else self.is_last and found > 0


def find_answers(samples: Sequence[Sample], asked: int | None = None) -> dict[int, Answer]:
    """For each part that is answered, or only for the one that is asked about."""
    columns, parts = _columns(samples), samples[0].counts
    chosen: dict[int, _Column] = {}
    is_labelled_for = partial(_is_labelled_for, columns=columns)
    for is_answer in is_labelled_for, _follows, _is_near, _names, _comes_after_part_one:
        for part in sorted(parts.keys() - chosen.keys()):
            free = (c for c in columns if not any(c.found == o.found for o in chosen.values()))
            if fitting := [column for column in free if is_answer(column, part, chosen)]:
                chosen[part] = max(fitting, key=partial(_Column.merit, part=part))
    last = [c for c in columns if c.is_last and c.may_be_an_answer and not c.is_labelled]
    if last and not chosen:
        chosen[asked or last[-1].nearest_part] = last[-1]
    if asked and (labelled := [c for c in columns if c.is_labelled and c.kind.label == asked]):
        chosen.setdefault(asked, labelled[-1])  # Its label is then no copy.
    return {part: chosen[part].answer(columns) for part in sorted(chosen) if asked in (None, part)}


class _Column:
    """The nth number of one kind, through all the samples that have it."""

    def __init__(self, kind: Kind, nth: int, samples: Sequence[Sample], alike: int | None) -> None:
        self.kind, self.nth, self.alike = kind, nth, alike
        self.samples = [s for s in samples if len(s.numbers.get(kind, ())) > max(nth, ~nth)]
        self.found = [sample.numbers[kind][nth] for sample in self.samples]
        self.varies = len({number.value for number in self.found}) > 1
        self.is_labelled = kind.label is not None and alike is not None
        self._pairs = [*zip(self.found, self.samples, strict=True)]

    def share(self, part: int, holds: Callable[[int, int], bool] = int.__eq__) -> float:
        """In how many of the samples something holds of the number and the true count."""
        return sum(holds(n.value, s.counts[part]) for n, s in self._pairs) / len(self._pairs)

    def is_right(self, part: int) -> bool:
        return self.share(part) > 0.5

    def merit(self, part: int) -> tuple[object, ...]:
        """Of two that follow the count as well, the one that is printed later is the answer."""
        is_steady, first = self.alike is not None, self.found[0]
        return self.share(part), self.share(part, is_close), self.varies, is_steady, first.line

    @property
    def nearest_part(self) -> int:
        def how_far(part: int) -> float:
            return sum(distance(n.value, sample.counts[part]) for n, sample in self._pairs)

        return min(self.samples[0].counts, key=how_far)

    @property
    def is_last(self) -> bool:
        return all(number.is_last for number in self.found)

    @property
    def is_echo(self) -> bool:
        return all(number.value in sample.coordinates for number, sample in self._pairs)

    @property
    def may_be_an_answer(self) -> bool:
        ends_a_position = self.alike is None and "0" in self.kind.before  # As in a trace.
        return self.kind.is_worded_like_an_answer and not (self.is_echo or ends_a_position)

    @property
    def is_the_examples(self) -> bool:
        """Many solvers run the example first, and print its answers as they do the real ones."""
        is_fixed = not self.varies and self.found[0].value in EXAMPLE_COUNTS
        return is_fixed and self.alike != 1 and not self.is_right(self.nearest_part)

    def answer(self, columns: Sequence["_Column"]) -> Answer:
        nths = [column.nth for column in columns if column.found == self.found]
        traits = self.is_labelled, self.is_last, self.varies
        return Answer(self.kind, nths, self.alike, self.found[0], *traits)


def _columns(samples: Sequence[Sample]) -> list[_Column]:
    columns = []
    for kind in dict.fromkeys(kind for sample in samples[:3] for kind in sample.numbers):
        lengths = [len(sample.numbers[kind]) for sample in samples if kind in sample.numbers]
        most = _MOST_DAYS if samples[1:] else _MOST_OF_A_RESULT
        alike = lengths[0] if min(lengths) == max(lengths) <= most else None
        reach = alike or _ENDS_OF_A_LIST
        columns += [_Column(kind, nth, samples, alike) for nth in range(-reach, reach)]
    return [c for c in columns if 2 * len(c.found) > len(samples) and not c.is_the_examples]


def is_close(number: int, count: int) -> bool:
    return abs(number - count) <= max(count // 8, 2)


def _is_roughly(number: int, count: int) -> bool:
    return abs(number - count) <= count // 4


# The reasons to take a column for a part's answer, in the order of the rules.

_Chosen = Mapping[int, _Column]


def _is_labelled_for(column: _Column, part: int, _: _Chosen, columns: Sequence[_Column]) -> bool:
    if not column.is_labelled:
        return False
    label, nearest = column.kind.label, column.nearest_part
    if label in (EITHER_PART, nearest):
        return part == nearest
    # `Part 2: 24` has a copied label, unless `Part 1: 24` is there too.
    is_there_too = any(c.kind.label == nearest and c.is_right(nearest) for c in columns)
    is_copied = column.is_right(nearest) and not is_there_too
    return part == (nearest if is_copied else label)


def _follows(column: _Column, part: int, _: _Chosen) -> bool:
    return column.varies and column.is_right(part)


def _is_near(column: _Column, part: int, chosen: _Chosen) -> bool:
    is_near = column.share(part, is_close) > 0.6 or column.share(part, _is_roughly) == 1
    starts_rightly = column.found[0].value == column.samples[0].counts[part]
    # A running count of part 2 passes close to part 1's count, but is no answer to it.
    is_a_result = column.alike is not None or column.is_last
    is_plausible = column.may_be_an_answer if chosen else not column.is_echo
    return column.varies and (is_near or starts_rightly) and is_a_result and is_plausible


def _names(column: _Column, part: int, _: _Chosen) -> bool:
    """As in `Part 2, with a floor: 0`."""
    is_stated = column.varies or column.found[0].before.endswith((":", "="))
    is_named = column.found[0].part_named == part and column.alike is not None
    return is_named and is_stated and not column.is_echo


def _comes_after_part_one(column: _Column, part: int, chosen: _Chosen) -> bool:
    """Part 1's count again, as in `[24, 24]`, or a larger last number on a line like part 1's."""
    if 1 not in chosen or column.alike is None:
        return False
    one = chosen[1]
    is_alike = column.kind == one.kind and column.found[0].line > one.found[0].line
    if is_alike and column.is_labelled:
        return True
    is_next = column.found[0].before.rstrip(",;/| ").endswith(str(one.found[0].value))
    is_repeated = is_next and column.share(1) == 1
    is_larger = is_alike and column.is_last and column.share(1, int.__gt__) > 0.6
    return column.varies and (is_repeated or is_larger)
