"""The numbers that an output states, by the form of their lines. No true count is known here.

1. Times, fractions and echoes of the scan's paths state nothing.
2. A heading such as `Part 1:` labels a bare number under it, unless the next number before another
   heading reads like a count too.
3. Like lines whose numbers rise in steady steps are a running count, which states only its last
   number. So is any list that is too long to be one of answers.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from sandtui.check.compare.reading.forms import Form, form_under, shapes_of, slots_in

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
_form_under = lru_cache(_SHAPES_TO_REMEMBER)(form_under)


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
    with_numbers = [index for index, shape in enumerate(shapes) if _slots_in(shape)]
    for index, next_index in pairwise([*with_numbers, len(shapes)]):
        text = line_ends[index]
        for slot in _slots_in(shapes[index]):
            value = slot.value_in(text)
            if value is None:
                continue
            form = slot.form
            if index > 0 and _form_under(shapes[index - 1]) and form.is_bare:
                starts_a_running_count = line_ends[index + 1 : index + 2] == [str(value + 1)]
                if not starts_a_running_count:
                    form = _headed_form(shapes[index - 1], below=shapes[index + 1 : next_index + 1])
            numbers[form].append(Statement(index + 1, slot.start, value, text))
    return numbers


def _headed_form(heading: str, below: Sequence[str]) -> Form:
    """The form of a number under a heading. `below` are the lines up to the next number."""
    form = _form_under(heading)
    assert form
    has_another_heading = any(_form_under(shape) for shape in below)
    next_forms = [slot.form for shape in below for slot in _slots_in(shape)]
    has_a_rival = any(other.label is None and other.reads_like_a_count for other in next_forms)
    return form._replace(label=None) if has_a_rival and not has_another_heading else form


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
