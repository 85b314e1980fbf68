"""Which known mistakes would explain what a solver gave. `report` has the words.

1. A mistake is named if one of its variants gives just what the solver gave, in every run, and
   nothing else that the solver printed rules it out.
2. A mistake with a size to choose fits many numbers. It is tried only if no other fits, and from a
   lone number it is named only with the odds of a chance match.
3. The search is bounded by work and not by time, so that it always gives the same answer.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from sandtui.check.mistakes import MISTAKES, SIZED_MISTAKES, FaultyRun, Mistake, SizedMistake
from sandtui.core.count import ending_of
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.core.text import counted

# Work is counted in rows and runs of rock swept, and grains poured. A million takes a few seconds.
QUICK, THOROUGH = 600_000, 8_000_000

_FAR_FETCHED = 10  # One number in so many would have fitted some size.
_NEIGHBOURS = 3  # Sizes on either side, over which those odds are taken.
_MOST_SIZES_TO_TRY = 30


class Claim(NamedTuple):
    """The count that a solver gives for a puzzle."""

    puzzle: Puzzle
    grains: int
    fits: Callable[[FaultyRun], bool] | None = None
    """Whether a run with that count would print the same, if more than the count is known."""
    rules_out: Callable[[FaultyRun], bool] | None = None
    """Whether anything else that the solver printed speaks against a run with that count."""


class Suspect(NamedTuple):
    """A known mistake that would explain a solver's output."""

    name: str
    advice: str
    parts: frozenset[int]
    run: FaultyRun
    odds: int | None = None
    """If it was fitted to a lone number: one in so many numbers would have fitted too."""


class Causes(NamedTuple):
    suspects: Sequence[Suspect] = ()
    is_complete: bool = True
    """False if the cave was too large to try every mistake."""


class _OutOfWorkError(Exception):
    pass


def find_causes(
    claims: Sequence[Claim], confirmed_by: Sequence[Claim] = (), work: int = QUICK
) -> Causes:
    """The mistakes that fit any one of the claims, and also all of those that confirm it."""
    found: dict[str, Suspect] = {}
    try:
        for suspect in _Search(confirmed_by, work).suspects(claims):
            earlier = found.get(suspect.name, suspect)
            found[suspect.name] = earlier._replace(parts=earlier.parts | suspect.parts)
    except _OutOfWorkError:
        return Causes([*found.values()], is_complete=False)
    return Causes(sorted(found.values(), key=lambda suspect: -(suspect.odds or 0)))


class _Search:
    def __init__(self, confirmed_by: Sequence[Claim], work: int) -> None:
        self._confirmed_by, self._work = confirmed_by, work

    def suspects(self, claims: Sequence[Claim]) -> Iterator[Suspect]:
        has_found = False
        for mistake, claim in product(MISTAKES, claims):
            if claim.puzzle.part in mistake.parts:
                for run in self._variants_that_fit(mistake, claim):
                    has_found = True
                    yield _suspect(mistake, claim.puzzle, run)
        for sized, claim in product(SIZED_MISTAKES, claims):
            if claim.puzzle.part in sized.parts and not has_found:
                yield from self._sizes_that_fit(sized, claim)

    def _variants_that_fit(self, mistake: Mistake, claim: Claim) -> list[FaultyRun]:
        runs = dict(enumerate(mistake.variants(claim.puzzle)))
        runs = {n: run for n, run in runs.items() if self._fits(run, claim)}
        for other in self._confirmed_by:
            if runs:
                variants = enumerate(mistake.variants(other.puzzle))
                runs = {n: runs[n] for n, run in variants if n in runs and self._fits(run, other)}
        return [*runs.values()]

    def _sizes_that_fit(self, mistake: SizedMistake, claim: Claim) -> Iterator[Suspect]:
        puzzle, sizes = claim.puzzle, mistake.sizes(claim.puzzle)
        run_at = cache(partial(mistake.run, puzzle))

        def grains(size: int) -> int:
            self._spend(_work_to_count(puzzle))
            return run_at(size).grains

        def fits_every_run(size: int) -> bool:
            others = (self._fits(mistake.run(c.puzzle, size), c) for c in self._confirmed_by)
            return self._fits(run_at(size), claim) and all(others)

        start = bisect_left(sizes, claim.grains, key=grains)
        if start == len(sizes) or grains(sizes[start]) != claim.grains:
            return
        stop = bisect_right(sizes, claim.grains, lo=start, key=grains)
        fitting = [*filter(fits_every_run, sizes[start:stop][:_MOST_SIZES_TO_TRY])]
        odds = None
        if not (claim.fits or self._confirmed_by):  # How far apart neighbouring counts lie.
            near = {*map(grains, sizes[max(start - _NEIGHBOURS, 0) : stop + _NEIGHBOURS])}
            odds = (max(near) - min(near)) // max(len(near) - 1, 1)
        if fitting and (odds is None or odds >= _FAR_FETCHED):
            run = run_at(fitting[0])
            size = f"{fitting[0]} to {fitting[-1]}" if fitting[1:] else str(fitting[0])
            yield _suspect(mistake, puzzle, run._replace(variant=run.variant or size), odds)

    def _fits(self, run: FaultyRun, claim: Claim) -> bool:
        self._spend(_work_to_count(claim.puzzle))
        if run.grains != claim.grains:
            return False
        if not (claim.fits or claim.rules_out):
            return True
        self._spend(run.grains)
        try:
            is_ruled_out = claim.rules_out is not None and claim.rules_out(run)
            return not is_ruled_out and (claim.fits is None or claim.fits(run))
        except InputError:  # A mistake's pile may be past the limit for pouring.
            return False

    def _spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0:
            raise _OutOfWorkError


def _work_to_count(puzzle: Puzzle) -> int:
    return max(puzzle.bottom - puzzle.source.y, 0) + sum(map(len, puzzle.cave.rows.values()))


def _suspect(
    mistake: Mistake | SizedMistake, puzzle: Puzzle, run: FaultyRun, odds: int | None = None
) -> Suspect:
    pile = ending_of(puzzle).pile
    advice = mistake.advice.format(
        *puzzle.moves,
        source=puzzle.source,
        lowest=puzzle.cave.box.bottom,
        gap=counted(puzzle.floor_gap, "row"),
        left=pile.left,
        right=pile.right,
    )
    return Suspect(mistake.name.format(run.variant), advice, frozenset([puzzle.part]), run, odds)
