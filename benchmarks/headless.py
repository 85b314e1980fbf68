"""Counting, pouring and exporting."""

import os
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

import sandtui
from benchmarks import caves, plain
from benchmarks.report import Row, medians, ms, timed


class Command:
    """Runs Python, and remembers the most memory that a run took."""

    def __init__(self, *arguments: str | Path, status: int = 0) -> None:
        self._status = status
        self._command = [sys.executable, *arguments]
        self.megabytes = 0.0
        self.seconds: Callable[[], float] = timed(self._run)

    def _run(self) -> None:
        process = subprocess.Popen(
            self._command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != self._status:
            raise subprocess.CalledProcessError(process.returncode, self._command)
        self.megabytes = max(self.megabytes, usage.ru_maxrss / 1024)


def processes(real: Path) -> Iterator[Row]:
    def counting(depth: int) -> Command:
        path = real.with_name(f"deep-{depth}.txt")
        path.write_text(caves.deep(depth))
        return Command("-m", "sandtui", path, "--no-ui")

    bare, count = Command("-c", ""), Command("-m", "sandtui", real, "--no-ui")
    start, seconds = medians(31, bare.seconds, count.seconds)
    yield Row(
        "`--no-ui`, real size", ms(seconds), f"bare start {ms(start)}", seconds / start, "x", 4
    )

    deep, deeper = counting(10_000), counting(100_000)
    start, one, other = medians(7, bare.seconds, deep.seconds, deeper.seconds)
    yield Row("`--no-ui`, 10,000 deep", ms(one), f"bare start {ms(start)}", one / start, "x", 15)
    yield Row("`--no-ui`, 100,000 deep", ms(other), f"10,000 deep {ms(one)}", other / one, "x", 13)
    yield Row("its memory", "", "", deeper.megabytes, " MB", 300)

    gif = real.with_name("pour.gif")
    export = Command("-m", "sandtui", real, "--part", "2", "--export", gif)
    yield Row("GIF of part 2, real size", "", "", medians(3, export.seconds)[0], " s", 5)
    yield Row("its memory", "", "", export.megabytes, " MB", 300)
    yield Row("its size", "", "", gif.stat().st_size / 2**20, " MB", 3)


def in_process(real: Path) -> Iterator[Row]:
    scan, cave = real.read_text(), sandtui.load(real)

    def count_both() -> tuple[int, int]:
        cave = sandtui.parse(scan)
        return sandtui.count(cave, 1), sandtui.count(cave, 2)

    def pour() -> None:
        deque(sandtui.pour(cave, 2), maxlen=0)

    counts = plain.count(scan, 1), plain.count(scan, 2)
    if count_both() != counts or len(list(sandtui.pour(cave, 2))) != counts[1]:
        raise AssertionError("the methods disagree, so their times cannot be compared")
    one, two, counted, poured = medians(
        5,
        timed(lambda: plain.count(scan, 1)),
        timed(lambda: plain.count(scan, 2)),
        timed(count_both, 200),
        timed(pour, 15),
    )
    both = one + two
    yield Row(
        "parse and count both parts",
        ms(counted),
        f"plain {ms(both)}",
        both / counted,
        "x",
        at_least=700,
    )
    yield Row("pour part 2", ms(poured), f"plain {ms(two)}", two / poured, "x", at_least=50)
