"""Counting, pouring and exporting."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path

import sandtui
from benchmarks import caves, plain
from benchmarks.command import Command
from benchmarks.report import Row, medians, memory_row, ms, ratio_row, timed


def processes(real: Path) -> Iterator[Row]:
    """The command line as a user runs it, with the time that Python takes to start."""
    bare = Command("-c", "")
    yield _counting_at_real_size(real, bare)
    yield from _counting_deep_caves(real.parent, bare)
    yield from _exporting(real)


def _counting_at_real_size(real: Path, bare: Command) -> Row:
    count = Command("-m", "sandtui", real, "--no-ui")
    start, seconds = medians(31, bare.seconds, count.seconds)
    return ratio_row("`--no-ui`, real size", seconds, "bare start", start, at_most=4)


def _counting_deep_caves(folder: Path, bare: Command) -> Iterator[Row]:
    def counting(depth: int) -> Command:
        path = folder / f"deep-{depth}.txt"
        path.write_text(caves.deep(depth))
        return Command("-m", "sandtui", path, "--no-ui")

    deep = counting(10_000)
    deeper = counting(100_000)
    start, short, long = medians(7, bare.seconds, deep.seconds, deeper.seconds)
    yield ratio_row("`--no-ui`, 10,000 deep", short, "bare start", start, at_most=15)
    yield ratio_row("`--no-ui`, 100,000 deep", long, "10,000 deep", short, at_most=13)
    yield memory_row("its memory", deeper.megabytes)


def _exporting(real: Path) -> Iterator[Row]:
    gif = real.with_name("pour.gif")
    export = Command("-m", "sandtui", real, "--part", "2", "--export", gif)
    (seconds,) = medians(3, export.seconds)
    yield Row("GIF of part 2, real size", "", "", seconds, " s", at_most=5)
    yield memory_row("its memory", export.megabytes)
    yield Row("its size", "", "", gif.stat().st_size / 2**20, " MB", at_most=3)


def in_process(real: Path) -> Iterator[Row]:
    """The library against the plain simulation."""
    scan = real.read_text()
    cave = sandtui.load(real)
    _check_that_the_methods_agree(scan)

    def count_both() -> None:
        parsed = sandtui.parse(scan)
        sandtui.count(parsed, 1)
        sandtui.count(parsed, 2)

    def pour() -> None:
        deque(sandtui.pour(cave, 2), maxlen=0)  # The quickest way to use up an iterator.

    plain_one, plain_two, counted, poured = medians(
        5,
        timed(lambda: plain.count(scan, 1)),
        timed(lambda: plain.count(scan, 2)),
        timed(count_both, repeats=200),
        timed(pour, repeats=15),
    )
    yield _speed_up("parse and count both parts", counted, plain_one + plain_two, at_least=700)
    yield _speed_up("pour part 2", poured, plain_two, at_least=50)


def _check_that_the_methods_agree(scan: str) -> None:
    cave = sandtui.parse(scan)
    for part in 1, 2:
        counted = sandtui.count(cave, part)
        poured = len(list(sandtui.pour(cave, part)))
        if not counted == poured == plain.count(scan, part):
            raise AssertionError("the methods disagree, so their times cannot be compared")


def _speed_up(work: str, seconds: float, plain_seconds: float, at_least: float) -> Row:
    baseline = f"plain {ms(plain_seconds)}"
    return Row(work, ms(seconds), baseline, plain_seconds / seconds, "x", at_least=at_least)
