"""Which known mistakes would explain what a solver gave. `report` has the words.

1. A mistake is named if one of its variants gives just what the solver gave, in every run.
2. A mistake with a size to choose fits many numbers. It is tried only if no other fits, and from a
   lone number it is named only with the odds of a chance match.
3. The search is bounded by work and not by time, so that it always gives the same answer.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, product
from typing import NamedTuple

from sandtui.check.mistakes import MISTAKES, SIZED_MISTAKES, Mistake, SizedMistake
from sandtui.check.mistakes.faulty_run import FaultyRun
from sandtui.core.count import ending_of
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.core.text import counted

# Work is counted in rows and runs of rock swept, and grains poured. A million takes a few seconds.
QUICK = 600_000
THOROUGH = 8_000_000

_LEAST_ODDS = 10  # If more than one number in so many would fit some size, a match says nothing.
_NEIGHBOURS = 3  # Sizes on either side of a match, over which its odds are taken.
_MOST_SIZES_TO_TRY = 30  # Very many sizes can give one count, and each may have to be poured.


class Claim(NamedTuple):
    """The count that a solver gives for a puzzle."""

    puzzle: Puzzle
    grains: int
    fits: Callable[[FaultyRun], bool] | None = None
    """Whether a run with that count would print the same, if more than the count is known."""


class Suspect(NamedTuple):
    """A known mistake that would explain a solver's output."""

    name: str
    advice: str
    parts: frozenset[int]
    run: FaultyRun
    odds: int | None = None
    """If it was fitted to a lone number: one in so many numbers would have fitted too."""


class Causes(NamedTuple):
    """What a search among the known mistakes found."""

    suspects: Sequence[Suspect] = ()
    is_complete: bool = True
    """False if the cave was too large to try every mistake."""


def find_causes(
    claims: Sequence[Claim], confirmed_by: Sequence[Claim] = (), work: int = QUICK
) -> Causes:
    """The mistakes that fit any one of the claims, and also all of those that confirm it."""
    search = _Search(confirmed_by, work)
    found: list[Suspect] = []
    try:
        found.extend(search.suspects(claims))  # This keeps what was found before any error.
    except _OutOfWorkError:
        return together([Causes(found, is_complete=False)])
    return together([Causes(found, is_complete=not search.has_skipped_one)])


def together(searches: Sequence[Causes]) -> Causes:
    """The suspects of some searches, each once and the strongest first.

    Those that may fit by chance are left out if any fits exactly.
    """
    by_name: dict[str, Suspect] = {}
    for suspect in chain.from_iterable(causes.suspects for causes in searches):
        earlier = by_name.get(suspect.name, suspect)
        by_name[suspect.name] = earlier._replace(parts=earlier.parts | suspect.parts)
    exact = [suspect for suspect in by_name.values() if suspect.odds is None]
    by_odds = sorted(by_name.values(), key=lambda suspect: suspect.odds or 0, reverse=True)
    return Causes(exact or by_odds, all(causes.is_complete for causes in searches))


class _OutOfWorkError(Exception):
    pass


class _Search:
    """One search. It owns the work that is left, and raises `_OutOfWorkError` when none is."""

    def __init__(self, confirmed_by: Sequence[Claim], work: int) -> None:
        self._confirmed_by = confirmed_by
        self._work_left = work
        self.has_skipped_one = False
        """Whether a cave was too large for some mistake to be tried on it."""

    def suspects(self, claims: Sequence[Claim]) -> Iterator[Suspect]:
        has_found_one = False
        for mistake, claim in product(MISTAKES, claims):
            if claim.puzzle.part in mistake.parts:
                for run in self._variants_that_fit(mistake, claim):
                    has_found_one = True
                    yield _suspect(mistake, claim.puzzle, run)
        if has_found_one:
            return
        for sized, claim in product(SIZED_MISTAKES, claims):
            if claim.puzzle.part in sized.parts:
                suspect = self._sized_suspect(sized, claim)
                if suspect:
                    yield suspect

    def _variants_that_fit(self, mistake: Mistake, claim: Claim) -> list[FaultyRun]:
        """The runs that fit the claim, and whose variant fits each confirming claim as well.

        Variants come in the same order for every cave, so each is known by its index.
        """
        runs = list(self._variants(mistake, claim.puzzle))
        fitting = [index for index, run in enumerate(runs) if self._fits(run, claim)]
        for other in self._confirmed_by:
            if not fitting:
                break
            fitting = [
                index
                for index, run in enumerate(self._variants(mistake, other.puzzle))
                if index in fitting and self._fits(run, other)
            ]
        return [runs[index] for index in fitting]

    def _variants(self, mistake: Mistake, puzzle: Puzzle) -> Iterator[FaultyRun]:
        try:
            yield from mistake.variants(puzzle)
        except InputError:
            self.has_skipped_one = True

    def _sized_suspect(self, mistake: SizedMistake, claim: Claim) -> Suspect | None:
        """The mistake with the sizes that fit, unless none does or a match would say nothing."""
        sizes = mistake.sizes(claim.puzzle)
        run_at = cache(partial(mistake.run, claim.puzzle))

        def grains_at(size: int) -> int:
            self._spend(_work_to_count(claim.puzzle))
            return run_at(size).grains

        start = bisect_left(sizes, claim.grains, key=grains_at)
        if start == len(sizes) or grains_at(sizes[start]) != claim.grains:
            return None
        stop = bisect_right(sizes, claim.grains, lo=start, key=grains_at)
        with_that_count = sizes[start:stop]
        fitting = [
            size
            for size in with_that_count[:_MOST_SIZES_TO_TRY]
            if self._fits(run_at(size), claim) and self._is_confirmed(mistake, size)
        ]

        odds = None
        is_a_lone_number = not (claim.fits or self._confirmed_by)
        if is_a_lone_number:
            nearby = sizes[max(start - _NEIGHBOURS, 0) : stop + _NEIGHBOURS]
            odds = _mean_gap(map(grains_at, nearby))
        may_be_chance = odds is not None and odds < _LEAST_ODDS
        if not fitting or may_be_chance:
            return None

        run = run_at(fitting[0])
        named = run._replace(variant=run.variant or _first_to_last(fitting))
        return _suspect(mistake, claim.puzzle, named, odds)

    def _is_confirmed(self, mistake: SizedMistake, size: int) -> bool:
        return all(
            self._fits(mistake.run(other.puzzle, size), other) for other in self._confirmed_by
        )

    def _fits(self, run: FaultyRun, claim: Claim) -> bool:
        self._spend(_work_to_count(claim.puzzle))
        if run.grains != claim.grains:
            return False
        if claim.fits is None:
            return True
        self._spend(run.grains)
        try:
            return claim.fits(run)
        except InputError:  # A mistake's pile may be past the limit for pouring.
            return False

    def _spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise _OutOfWorkError


def _work_to_count(puzzle: Puzzle) -> int:
    rows = max(puzzle.bottom - puzzle.source.y, 0)
    runs_of_rock = sum(map(len, puzzle.cave.rows.values()))
    return rows + runs_of_rock


def _mean_gap(counts: Iterable[int]) -> int:
    """How far apart different counts lie: one number in so many is among them."""
    different = set(counts)
    gaps = max(len(different) - 1, 1)
    return (max(different) - min(different)) // gaps


def _first_to_last(sizes: Sequence[int]) -> str:
    return f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else str(sizes[0])


def _suspect(
    mistake: Mistake | SizedMistake, puzzle: Puzzle, run: FaultyRun, odds: int | None = None
) -> Suspect:
    """Fill in the blanks of a mistake's name and advice."""
    pile = ending_of(puzzle).pile
    advice = mistake.advice.format(
        moves=puzzle.moves,
        source=puzzle.source,
        lowest=puzzle.cave.box.bottom,
        gap=counted(puzzle.floor_gap, "row"),
        left=pile.left,
        right=pile.right,
    )
    return Suspect(mistake.name.format(run.variant), advice, frozenset([puzzle.part]), run, odds)
