"""What the words on a line say of each number in it.

1. A number is *labelled* if it follows a part's name, as in `Part 1: 24`, or is announced as the
   answer, as in `Result: 24`. Only words such as "is" or "total" may lie between.
2. Otherwise it *reads like a count* if it stands alone, or beside a word such as "sand" or "total".
3. Any other number may be anything.

The work is done on a line's *shape*, which has a 9 for each digit, so that like lines share it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sandtui.check.compare.reading import wording

EITHER_PART = 0
"""The label of `Result: 24`, which is an answer but names no part."""

_MOST_NUMBERS_ON_A_LINE = 8

_TO_NINES = str.maketrans("03456789", "9" * 8)
_IN_A_LONGER_NUMBER = re.compile(r"[12](?:(?=\d)|(?<=\d\d))")  # A lone 1 or 2 may name a part.
_DIGIT = re.compile(r"\d")
_DIGITS = re.compile(r"\d+")
_NOT_A_DIGIT = re.compile(r"[^\d-]")
_LETTER = re.compile(r"[^\W\d]")
_ENDS_IN_A_NUMBER = re.compile(r"0[ ,;/|(\[]*\Z")
_WHAT_FOLLOWS = re.compile(r"[^\w%]*+([^\W\d]+|[\d%]|)")


class Form(NamedTuple):
    """What a number's line looks like, whatever the cave. Each other number in it is spelled 0."""

    label: int | None
    """The part that the number is said to answer. A label on its line stands for all the words."""
    before: str = ""
    """The line up to the number, or the heading above it."""
    after: str = ""
    """The next word, number or per cent sign."""
    is_running: bool = False
    """Whether the number is only the last of a running count."""

    @property
    def has_words(self) -> bool:
        return self.label is not None or bool(_LETTER.search(self.before + self.after))

    @property
    def is_bare(self) -> bool:
        """Whether there is nothing on the line but the number and punctuation."""
        return not (self.has_words or self.after or "0" in self.before)

    @property
    def follows_a_number(self) -> bool:
        """Whether only punctuation lies between an earlier number and this one."""
        return bool(_ENDS_IN_A_NUMBER.search(self.before))

    @property
    def precedes_a_number(self) -> bool:
        """Whether only punctuation lies between this number and a later one."""
        return self.after == "0"

    @property
    def is_among_numbers(self) -> bool:
        """Whether it is in a position such as `500, 0`, or ends a list such as `x 5, y 9, z 0`."""
        ends_a_list = self.before.count("0") > 1
        return self.follows_a_number or self.precedes_a_number or ends_a_list

    @property
    def is_called_something_else(self) -> bool:
        """Whether it is like `expected 24` or `took 24`, but not like `took 24 grains`."""
        has_its_unit = wording.COUNT_WORD.match(self.after)
        return bool(wording.NOT_THE_ANSWER.search(self.before)) and not has_its_unit

    @property
    def says_only_that_it_counts(self) -> bool:
        """Whether it is like `Total: 24` or `24 units`, with no word that could mean more."""
        is_all_filler = wording.FILLER.fullmatch(f"{self.before} {self.after}")
        return self.has_words and self.reads_like_a_count and bool(is_all_filler)

    @property
    def reads_like_a_count(self) -> bool:
        if self.label is not None or self.is_bare:
            return True
        if self.is_among_numbers or self.is_called_something_else:
            return False
        ends_a_line_about_a_part = wording.THE_WORD_PART.search(self.before) and not self.after
        has_a_count_word = wording.COUNT_WORD.search(f"{self.before} {self.after}")
        return bool(has_a_count_word or ends_a_line_about_a_part)


class Slot(NamedTuple):
    """Where a number stands in all the lines of one shape."""

    start: int
    stop: int
    form: Form
    is_in_groups: bool
    """Whether it has a thousands mark, as `31,706` has."""

    def value_in(self, line: str) -> int | None:
        """The whole number in this place of a line, or None if it is a fraction."""
        text = line[self.start : self.stop]
        if self.is_in_groups:
            return int(_NOT_A_DIGIT.sub("", text))
        whole, _, decimals = text.partition(".")
        return None if decimals.strip("0") else int(whole)


def shapes_of(lines: Sequence[str]) -> list[str]:
    """Each line with a 9 for each of its digits, but for a lone 1 or 2."""
    text = "\n".join(lines).translate(_TO_NINES)
    return _IN_A_LONGER_NUMBER.sub("9", text).split("\n")


def slots_in(shape: str) -> Sequence[Slot]:
    """The places of the numbers in a line of this shape, with the form of each."""
    if not _DIGIT.search(shape) or wording.ROCK_PATH.search(shape):
        return ()
    shape = wording.DURATION.sub(lambda duration: " " * len(duration[0]), shape)
    slots = []
    part_name = None
    for token in wording.PART_NAME_OR_NUMBER.finditer(shape):
        if token["number"]:
            form = _form(shape[: token.start()], shape[token.end() :], part_name)
            slots.append(Slot(token.start(), token.end(), form, is_in_groups=bool(token["mark"])))
        else:
            part_name = token
        if len(slots) == _MOST_NUMBERS_ON_A_LINE:
            break
    return slots


def form_under(shape: str) -> Form | None:
    """The form of a bare number under a line such as `Result:`. None if that is no such heading."""
    if not wording.HEADING.fullmatch(shape):
        return None
    part_names = list(wording.PART_NAME.finditer(shape))
    label = _label(shape, part_names[-1] if part_names else None)
    return None if label is None else Form(label, _DIGITS.sub("0", shape) + "\n")


def _form(before: str, after: str, part_name: re.Match[str] | None) -> Form:
    """The form of a number that stands between these texts."""
    if wording.AFTER_AN_ANSWER.match(after):
        label = _label(before, part_name)
        if label is not None:
            return Form(label)
    follows = _WHAT_FOLLOWS.match(after)
    assert follows  # It may match nothing.
    words_before = _DIGITS.sub("0", before).split()
    return Form(None, " ".join(words_before), _DIGITS.sub("0", follows[1]))


def _label(before: str, part_name: re.Match[str] | None) -> int | None:
    """The part that the text `before` a number makes it the answer to, or `EITHER_PART`, or None.

    `part_name` is the last in that text, if it has one.
    """
    if wording.NOT_THE_ANSWER.search(before):
        return None
    if part_name:
        is_of_something_else = wording.SOMETHING_OF.search(before[: part_name.start()])
        if is_of_something_else or not wording.FILLER.fullmatch(before, part_name.end()):
            return None
        return 1 if part_name["one"] else 2
    is_announced = wording.FILLER.fullmatch(before) and wording.ANNOUNCES_THE_ANSWER.search(before)
    return EITHER_PART if is_announced else None
