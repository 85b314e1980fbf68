"""The numbers that an output states, by the form of their lines. No true count is known here.

1. Times, fractions and echoes of the scan's paths state nothing.
2. A heading that is a label, such as `Part 1:`, belongs to a bare number under it, unless more
   numbers follow before the next heading.
3. Like lines whose numbers rise in steady steps are a running count, which states only its last
   number. So is any list that is too long to be one of answers.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sandtui.check.compare.reading.forms import Form, Slot, heading_label, shapes_of, slots_in

_LONGEST_LINE = 200  # Only the end of a longer one is read. A whole trace may be on one line.
_SHORTEST_RUNNING_COUNT = 3  # Two like lines may be the answers to the two parts.
_MOST_ANSWERS = 50  # A solver may print both parts of all 25 days, in like lines.
_MOST_RUNNING_COUNTS = 4  # Both parts, of the example and of the real cave.
_SHAPES_TO_REMEMBER = 10_000


class Statement(NamedTuple):
    """A whole number, and where it was printed. Statements sort in the order of printing."""

    line: int
    """Counted from 1."""
    column: int
    value: int
    text: str
    """The whole line."""


Statements = Mapping[Form, Sequence[Statement]]
"""The statements of each form, in the order of printing."""

# A trace has thousands of lines but few shapes, and each shape need be worked out only once.
_slots_in = lru_cache(_SHAPES_TO_REMEMBER)(slots_in)
_heading_label = lru_cache(_SHAPES_TO_REMEMBER)(heading_label)


def statements_in(lines: Sequence[str]) -> Statements:
    """What some lines state, by the rules of this module."""
    statements: defaultdict[Form, list[Statement]] = defaultdict(list)
    for form, numbers in _numbers_in(lines).items():
        running = form._replace(is_running=True)
        alone, ends = _split_off_running_counts(numbers)
        if len(alone) > _MOST_ANSWERS:
            statements[running] = numbers[-1:]
            continue
        if alone:
            statements[form] = alone
        if ends:
            statements[running] = ends[-_MOST_RUNNING_COUNTS:]
    return dict(statements)


def _numbers_in(lines: Sequence[str]) -> dict[Form, list[Statement]]:
    """Every whole number, by its form."""
    line_ends = [line[-_LONGEST_LINE:].strip() for line in lines]
    shapes = shapes_of(line_ends)
    numbers: defaultdict[Form, list[Statement]] = defaultdict(list)
    for index, slots in _slots_by_line(shapes):
        text = line_ends[index]
        for slot in slots:
            value = slot.value_in(text)
            if value is not None:
                numbers[slot.form].append(Statement(index + 1, slot.start, value, text))
    return numbers


def _slots_by_line(shapes: Sequence[str]) -> Iterator[tuple[int, Sequence[Slot]]]:
    """The index of each line that has numbers, and where they stand in it."""
    with_numbers = [index for index, shape in enumerate(shapes) if _slots_in(shape)]
    following = [*with_numbers[1:], None]
    for index, next_index in zip(with_numbers, following, strict=False):
        slots = _slots_in(shapes[index])
        first = slots[0]
        label = _heading_label(shapes[index - 1]) if index > 0 and first.form.is_bare else None
        if label is not None and _ends_a_section(shapes, index, next_index):
            slots = (first._replace(form=Form(label)),)
        yield index, slots


def _ends_a_section(shapes: Sequence[str], index: int, next_index: int | None) -> bool:
    """Whether a heading or a label comes between a line and the next number, if there is one."""
    if next_index is None:
        return True
    if _slots_in(shapes[next_index])[0].form.label is not None:
        return True
    return any(_heading_label(shape) is not None for shape in shapes[index + 1 : next_index])


def _split_off_running_counts(
    numbers: Sequence[Statement],
) -> tuple[list[Statement], list[Statement]]:
    """The numbers that are in no running count, and the last number of each running count."""
    alone = []
    ends = []
    start = 0
    while start < len(numbers):
        stop = _end_of_steady_rise(numbers, start)
        if stop - start >= _SHORTEST_RUNNING_COUNT:
            ends.append(numbers[stop - 1])
            start = stop
        else:
            alone.append(numbers[start])
            start += 1
    return alone, ends


def _end_of_steady_rise(numbers: Sequence[Statement], start: int) -> int:
    """The index after the last number that continues a rise by equal steps from `start`."""
    stop = start + 1
    if stop == len(numbers):
        return stop
    step = numbers[stop].value - numbers[start].value
    while (
        step > 0 and stop < len(numbers) and numbers[stop].value - numbers[stop - 1].value == step
    ):
        stop += 1
    return stop
