"""A row of the table, and timing that is fair to both sides of a ratio."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple

HEADER = "| work | measured | baseline | result | target | |\n| --- | --- | --- | --- | --- | --- |"

_MOST_MEGABYTES = 300


class Row(NamedTuple):
    """A line of the table, which prints as Markdown. Its target is `at_most` or `at_least`."""

    work: str
    measured: str
    baseline: str
    result: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_reached(self) -> bool:
        is_too_low = self.at_least is not None and self.result < self.at_least
        is_too_high = self.at_most is not None and self.result > self.at_most
        return not (is_too_low or is_too_high)

    def __str__(self) -> str:
        bound = f"≤ {self.at_most:g}" if self.at_most else f"≥ {self.at_least:g}"
        result = f"{self.result:.0f}" if self.result >= 100 else f"{self.result:.3g}"
        verdict = "ok" if self.is_reached else "MISSED"
        cells = [
            self.work,
            self.measured,
            self.baseline,
            result + self.unit,
            bound + self.unit,
            verdict,
        ]
        return f"| {' | '.join(cells)} |"


def ratio_row(work: str, seconds: float, baseline: str, its_seconds: float, at_most: float) -> Row:
    """A row for work that may take `at_most` so many times as long as a named baseline."""
    ratio = seconds / its_seconds
    return Row(work, ms(seconds), f"{baseline} {ms(its_seconds)}", ratio, "x", at_most=at_most)


def memory_row(work: str, megabytes: float) -> Row:
    return Row(work, "", "", megabytes, " MB", at_most=_MOST_MEGABYTES)


def ms(seconds: float) -> str:
    """A time in milliseconds, or in seconds once it would round to a thousand of those."""
    if seconds < 0.9995:
        return f"{seconds * 1000:.3g} ms"
    return f"{seconds:.2f} s"


def timed(work: Callable[[], object], repeats: int = 1) -> Callable[[], float]:
    """A function that does the work so many times, and gives the mean seconds that it took."""

    def seconds() -> float:
        start = perf_counter()
        for _ in range(repeats):
            work()
        return (perf_counter() - start) / repeats

    return seconds


def medians(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """The median of each measure. They are taken in turn, so that a busy spell slows them all."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*results, strict=True)]
