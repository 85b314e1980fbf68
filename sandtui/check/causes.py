"""The search for known mistakes that would explain a solver's output.

It is bounded by work and not by time, so that it always gives the same answer.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

from sandtui.check.faulty import Fault
from sandtui.check.mistakes import MISTAKES, Mistake
from sandtui.check.verdicts import Causes, Claim, FaultyRun, Suspect
from sandtui.core.count import ending_of
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle

# Work is counted in rows and runs of rock swept, and grains poured. A million takes a few seconds.
QUICK, THOROUGH = 600_000, 8_000_000

_FAR_FETCHED = 10  # A size is not named if one number in so many would have fitted some size.
_NEIGHBOURS = 3  # Sizes on either side, over which those odds are taken.
_MOST_SIZES_TO_TRY = 30


class _OutOfWorkError(Exception):
    pass


def find_causes(
    claims: Sequence[Claim], confirmed_by: Sequence[Claim] = (), work: int = QUICK
) -> Causes:
    """The mistakes that fit any one of the claims, and also all of those that confirm it."""
    search, found = _Search(work), dict[str, Suspect]()
    try:
        for mistake, claim in product(MISTAKES, claims):
            # With a size to choose, a mistake fits many numbers. One that needs none is likelier.
            if mistake.fault.is_a_size and any(one.odds is None for one in found.values()):
                break
            for suspect in search.suspects(mistake, claim, confirmed_by):
                parts = found.get(suspect.name, suspect).parts
                found[suspect.name] = suspect._replace(parts=tuple({*parts, *suspect.parts}))
    except _OutOfWorkError:
        return Causes([*found.values()], is_complete=False)
    return Causes(sorted(found.values(), key=lambda suspect: -(suspect.odds or 0)))


class _Search:
    def __init__(self, work: int) -> None:
        self._work = work
        self._runs: dict[tuple[Fault, int, int], FaultyRun] = {}

    def suspects(
        self, mistake: Mistake, claim: Claim, confirmed_by: Sequence[Claim]
    ) -> Iterator[Suspect]:
        fault, puzzle = mistake.fault, claim.puzzle
        if puzzle.part not in mistake.parts:
            return
        settings = fault.settings(puzzle)
        indexes = self._sizes(fault, claim) if fault.is_a_size else range(len(settings))
        fitting = [
            settings[index]
            for index in indexes[:_MOST_SIZES_TO_TRY]
            if all(self._fits(fault, settings[index], one) for one in (claim, *confirmed_by))
        ]
        if not fitting:
            return
        odds = None
        if fault.is_a_size:
            details = [f"{fitting[0]} to {fitting[-1]}" if fitting[1:] else str(fitting[0])]
            if not (claim.fits or confirmed_by):
                odds = self._odds(fault, puzzle, indexes)
        else:
            details = [self._run(fault, puzzle, setting).detail for setting in fitting]
        if odds is None or odds >= _FAR_FETCHED:
            advice = mistake.advice_for(puzzle, ending_of(puzzle).pile)
            for detail in details:
                yield Suspect(mistake.name.format(detail), advice, (puzzle.part,), odds)

    def _sizes(self, fault: Fault, claim: Claim) -> range:
        """The indexes of the sizes that give the claimed count."""
        sizes = fault.settings(claim.puzzle)

        def grains(size: int) -> int:
            return self._run(fault, claim.puzzle, size).grains

        least = bisect_left(sizes, claim.grains, key=grains)
        if least == len(sizes) or grains(sizes[least]) != claim.grains:
            return range(0)
        return range(least, bisect_right(sizes, claim.grains, lo=least, key=grains))

    def _odds(self, fault: Fault, puzzle: Puzzle, indexes: range) -> int:
        """How far apart the counts of neighbouring sizes lie."""
        near = fault.settings(puzzle)[max(indexes[0] - _NEIGHBOURS, 0) : indexes.stop + _NEIGHBOURS]
        counts = {self._run(fault, puzzle, size).grains for size in near}
        return (max(counts) - min(counts)) // max(len(counts) - 1, 1)

    def _fits(self, fault: Fault, setting: int, claim: Claim) -> bool:
        run = self._run(fault, claim.puzzle, setting)
        if run.grains != claim.grains or claim.fits is None:
            return run.grains == claim.grains
        self._spend(run.grains)
        with suppress(InputError):  # A mistake's pile may be past the limit for pouring.
            return claim.fits(run)
        return False

    def _run(self, fault: Fault, puzzle: Puzzle, setting: int) -> FaultyRun:
        key = fault, id(puzzle), setting  # Hashing a puzzle would compare all of its rock.
        if key not in self._runs:
            rock = puzzle.cave.rows.values()
            self._spend(max(puzzle.bottom - puzzle.source.y, 0) + sum(map(len, rock)))
            self._runs[key] = fault.run(puzzle, setting)
        return self._runs[key]

    def _spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0:
            raise _OutOfWorkError
