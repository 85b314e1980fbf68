"""A row of the table, and timing that is fair to both sides of a ratio."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple

HEADER = "| work | measured | baseline | result | target | |\n| --- | --- | --- | --- | --- | --- |"


class Row(NamedTuple):
    work: str
    measured: str
    baseline: str
    result: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_reached(self) -> bool:
        return (self.at_least or 0) <= self.result <= (self.at_most or self.result)

    def __str__(self) -> str:
        bound = f"≤ {self.at_most:g}" if self.at_most else f"≥ {self.at_least:g}"
        result = f"{self.result:.0f}" if self.result >= 100 else f"{self.result:.3g}"
        verdict = "ok" if self.is_reached else "MISSED"
        cells = *self[:3], result + self.unit, bound + self.unit, verdict
        return f"| {' | '.join(cells)} |"


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.2f} s"


def timed(work: Callable[[], object], repeats: int = 1) -> Callable[[], float]:
    """Something that gives the seconds that the work takes, as the mean of so many repeats."""

    def seconds() -> float:
        start = perf_counter()
        for _ in range(repeats):
            work()
        return (perf_counter() - start) / repeats

    return seconds


def medians(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """Take the measures in turn, round after round, so that a busy spell slows them all."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*results, strict=True)]
