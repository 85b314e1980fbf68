"""`--compare` on large outputs."""

import subprocess
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from benchmarks import caves
from benchmarks.command import Command
from benchmarks.report import Row, medians, memory_row, ratio_row

# The exit statuses of `--compare`.
_RIGHT = 0
_WRONG = 1
_UNREADABLE = 2


def comparing(real: Path) -> Iterator[Row]:
    """What a wrong picture costs beside a right one, and how the cost grows with the output."""
    comparisons = _Comparisons(real.parent)
    deep = comparisons.saved(caves.deep(1700))
    yield _wrong_against_right("real size", real, comparisons)
    yield _wrong_against_right("1,700 deep", deep, comparisons)

    # A picture's area goes with the square of its side, so 538 and 316 make a tenth of it.
    yield _growth(
        "a picture 1,700 deep",
        tenth=comparisons.of_right_picture(comparisons.saved(caves.deep(538))),
        whole=comparisons.of_right_picture(deep),
    )
    yield _growth(
        "1,000 tall posts",
        tenth=comparisons.of_right_picture(comparisons.saved(caves.posts(316))),
        whole=comparisons.of_right_picture(comparisons.saved(caves.posts(1000))),
    )
    yield _growth(
        "400,000 short lines",
        tenth=comparisons.of_output(real, "#o\no#\n" * 20_000, _UNREADABLE),
        whole=comparisons.of_output(real, "#o\no#\n" * 200_000, _UNREADABLE),
    )
    yield memory_row("the most memory of these", comparisons.most_megabytes())


class _Comparisons:
    """Makes `--compare` commands. It owns them, and the files that it saves for them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file_numbers = count()
        self._commands: list[Command] = []

    def saved(self, text: str) -> Path:
        path = self._folder / f"compare-{next(self._file_numbers)}.txt"
        path.write_text(text)
        return path

    def of_output(self, scan: Path, output: str, status: int) -> Command:
        command = Command("-m", "sandtui", scan, "--compare", self.saved(output), status=status)
        self._commands.append(command)
        return command

    def of_right_picture(self, scan: Path) -> Command:
        return self.of_output(scan, _picture(scan), _RIGHT)

    def of_picture_with_a_hole(self, scan: Path) -> Command:
        before, _, after = _picture(scan).rpartition("oo")
        return self.of_output(scan, f"{before}.o{after}", _WRONG)

    def most_megabytes(self) -> float:
        return max(command.megabytes for command in self._commands)


def _picture(scan: Path) -> str:
    show = [sys.executable, "-m", "sandtui", str(scan), "--show", "--part", "2"]
    return subprocess.check_output(show, text=True)


def _wrong_against_right(name: str, scan: Path, comparisons: _Comparisons) -> Row:
    right, wrong = medians(
        3,
        comparisons.of_right_picture(scan).seconds,
        comparisons.of_picture_with_a_hole(scan).seconds,
    )
    return ratio_row(f"a wrong picture, {name}", wrong, "right", right, at_most=3)


def _growth(name: str, tenth: Command, whole: Command) -> Row:
    small, large = medians(3, tenth.seconds, whole.seconds)
    return ratio_row(f"compare {name}", large, "a tenth", small, at_most=13)
