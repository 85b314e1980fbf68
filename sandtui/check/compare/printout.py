"""What a solver printed for one cave, beside what is true of that cave."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain

from sandtui.check.compare.reading import Reading, read, read_text_alone
from sandtui.check.compare.reading.statements import Statement
from sandtui.check.compare.truth import Truth, Truths
from sandtui.core.cave import Cave
from sandtui.core.count import ending_of
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Puzzle, Rules

IN_A_TITLE = 14, 2022
_MOST_PADDING = 3  # By which a solver's grid is wider or deeper than the rock.


class Printout:
    """Owns the reading of one output, and the true counts that it is to be held against."""

    counts: dict[int, int]
    """The true count of each part, but for one that is past every limit."""

    def __init__(
        self,
        puzzle: Puzzle,
        output: str,
        reading: Reading,
        truths: Truths = (),
        is_whole: bool = True,
    ) -> None:
        """`puzzle` is either part. Unless the output `is_whole`, some of it may be missing."""
        self.puzzle = puzzle
        self._output = output
        self.reading = reading
        self.truths = truths
        self.is_whole = is_whole
        self.counts = {truth.part: truth.total for truth in truths}
        for part in set(PARTS) - self.counts.keys():
            with suppress(InputError):
                self.counts[part] = ending_of(puzzle.as_part(part)).grains

    @classmethod
    def of(cls, cave: Cave, output: str, rules: Rules, part: int | None) -> "Printout":
        """Read all of an output. Raises `InputError` if it or the cave is past a limit."""
        asked = Truth(Puzzle.of(cave, part or 1, rules))
        truths = [asked]
        for other in set(PARTS) - {asked.part}:  # It is needed to tell the parts' sand apart.
            with suppress(InputError):
                truths.append(Truth(Puzzle.of(cave, other, rules), asked.rock))
        truths.sort(key=lambda truth: truth.part)
        return cls(asked.puzzle, output, read(output, truths), truths)

    @classmethod
    def of_text_alone(cls, cave: Cave, output: str, is_whole: bool = True) -> "Printout":
        """Read only the numbers of an output, under the standard rules."""
        return cls(Puzzle.of(cave), output, read_text_alone(output), is_whole=is_whole)

    @property
    def statements(self) -> Iterator[Statement]:
        return chain.from_iterable(self.reading.statements.values())

    def states(self, number: int) -> bool:
        return any(statement.value == number for statement in self.statements)

    def mentions(self, number: int) -> bool:
        """Whether a number is stated, or stands anywhere else, even in what was read as sand."""
        return self.states(number) or bool(re.search(rf"(?<!\d){number}(?!\d)", self._output))

    @cached_property
    def echoes(self) -> Collection[int]:
        """The numbers that solvers print about this cave, which are no attempt at a count."""
        cave = self.puzzle.cave
        box = cave.box
        echoes = {*IN_A_TITLE, self.puzzle.source.x, len(cave.segments), cave.tiles}
        echoes.update(chain.from_iterable(cave.segments))
        for size in box.width - 1, box.height - 1, box.right, box.bottom:
            echoes.update(range(size, size + _MOST_PADDING + 1))
        for count in self.counts.values():
            if self.states(count):  # Otherwise it may have counted the rock by mistake.
                echoes.add(count + cave.tiles)
        echoes.discard(0)  # That is what a part gives while it is unwritten.
        return echoes
