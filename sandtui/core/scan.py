"""Reading a scan: one rock path a line, such as `498,4 -> 498,6 -> 496,6`."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from os import PathLike
from typing import NamedTuple

from sandtui.core import limits
from sandtui.core.cave import Cave, Segment, SkippedLine
from sandtui.core.files import KEEP_BYTES, File, decoded, name_of, read_bytes
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.text import point_at, quote

EXAMPLE = "498,4 -> 498,6 -> 496,6\n503,4 -> 502,4 -> 502,9 -> 494,9"
_FIRST_SEGMENT_OF_THE_EXAMPLE = 498, 4, 498, 6
ARROW = "->"
# A puzzle input draws hundreds of segments a second time. The editor writes each just once, so
# however much is drawn onto the example, it is never taken for a second scan.
_REPEATS_IN_A_REAL_SCAN = 20
# The digits are bounded so that `int` never sees a number thousands of digits long.
_POINT = re.compile(r"\s*+([-+]?[0-9]{1,12})\s*+,\s*+([-+]?[0-9]{1,12})\s*+(?:(->)|\Z)")
_PAIR = re.compile(r"\d\s*+,\s*+[-+]?\d")
_SIGN_OF_CODE = re.compile(r"""["'`()\[\]{}]""")


class ScanError(InputError):
    """A scan that cannot be read. The message gives the place and the cause."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause or message


class Scan(NamedTuple):
    """A cave, and the text that it was read from."""

    cave: Cave
    text: str
    """The file's text. It may hold stray bytes: write it with `encoded`, show it `printable`."""


class _PathError(Exception):
    """What is wrong with a path, and the index in its line at which to start looking."""

    def __init__(self, cause: str, index: int) -> None:
        super().__init__(cause)
        self.cause = cause
        self.index = index


def load(path: str | PathLike[str]) -> Cave:
    """Read the scan in a file. Raises `ScanError` if that cannot be done."""
    return read_scan(path).cave


def parse(text: str) -> Cave:
    """Read a scan from text. Raises `ScanError` if it is damaged or holds no rock."""
    if not isinstance(text, str):
        raise TypeError(
            f"expected a scan's text as one str, not {type(text).__name__}: "
            "pass file.read() or '\\n'.join(lines), or use sandtui.load(path)"
        )
    return _parse(text.removeprefix("\ufeff"), "<scan>")


def read_scan(file: File) -> Scan:
    try:
        data = read_bytes(file)
    except InputError as error:
        raise ScanError(str(error)) from None
    return Scan(_parse(decoded(data), name_of(file)), decoded(data, KEEP_BYTES))


def _parse(text: str, name: str) -> Cave:
    rock = _Rock()
    skipped: list[SkippedLine] = []
    paths: set[str] = set()  # Over half the lines of a real scan are repeats.
    for number, line in enumerate(text.splitlines(), start=1):
        words = line.strip()
        if not words or words[0] == "#" or words in paths:
            continue
        try:
            if _is_a_path(words):
                rock.draw(line, number)
                paths.add(words)
            elif len(skipped) < limits.SKIPPED_LINES:
                skipped.append(SkippedLine(number, words))
            else:
                raise _PathError(f"past the limit of {limits.SKIPPED_LINES:,} skipped lines", 0)
        except _PathError as error:
            past_any_spaces = len(line) - len(line[error.index :].lstrip())
            message = point_at(name, number, line, past_any_spaces, error.cause)
            raise ScanError(message, error.cause) from None
    if not rock.line_of:
        raise ScanError(_no_paths(text, name))
    if _FIRST_SEGMENT_OF_THE_EXAMPLE in rock.line_of:  # Spares most scans a second reading.
        _refuse_two_scans(text, name)
    return Cave(rock.line_of, skipped)


def _refuse_two_scans(text: str, name: str) -> None:
    """Raise `ScanError` if the puzzle's example stands apart, above or below a real scan."""
    lines = dict(enumerate(text.splitlines(), start=1))
    paths = {number: path for number, line in lines.items() if (path := path_on(line))}
    if _repeated_segments(paths.values()) < _REPEATS_IN_A_REAL_SCAN:
        return
    example = [path_on(line) for line in EXAMPLE.splitlines()]
    numbers = list(paths)
    for pair in numbers[:2], numbers[-2:]:
        if [paths[number] for number in pair] != example:
            continue
        first, second = pair
        stands_apart = first - 1 not in paths and second + 1 not in paths
        if stands_apart:
            where = f"lines {first} and {second} are the puzzle's example"
            cause = f"two scans in one file: {where}. Keep one of the two scans"
            raise ScanError(point_at(name, first, lines[first], 0, cause), cause)


def _repeated_segments(paths: Iterable[list[Point]]) -> int:
    """How often a segment is drawn that has been drawn before, in either direction."""
    segments = [frozenset(ends) for path in paths for ends in pairwise(path)]
    return len(segments) - len(set(segments))


def _is_a_path(words: str) -> bool:
    """Whether a line is meant as a path, even a damaged one. `Part 2: 31,706` is not."""
    if ARROW in words:
        return True
    return not words[0].isalpha() and _PAIR.search(words) is not None


def path_on(line: str) -> list[Point]:
    """The points on a line of a sound scan. A comment or a skipped line has none."""
    words = line.strip()
    is_a_path = words and words[0] != "#" and _is_a_path(words)
    return [Point(x, y) for x, y, _ in _points(words)] if is_a_path else []


def written(path: Iterable[Point]) -> str:
    """A path as a line of a scan."""
    return f" {ARROW} ".join(map(str, path))


class _Rock:
    """Owns the distinct segments read so far, and the count of the tiles that they draw."""

    def __init__(self) -> None:
        self.line_of: dict[Segment, int] = {}
        self.tiles = 0

    def draw(self, line: str, number: int) -> None:
        line_of = self.line_of
        points = _points(line)
        x1, y1, _ = next(points)
        for x2, y2, index in points:
            segment = x1, y1, x2, y2
            if segment not in line_of:
                if x1 != x2 and y1 != y2:
                    cause = f"diagonal segment from {x1},{y1} to {x2},{y2}"
                    raise _PathError(f"{cause}: rock runs only across or up and down", index)
                the_other_way = x2, y2, x1, y1
                if the_other_way not in line_of:
                    self.tiles += abs(x2 - x1) + abs(y2 - y1) + 1
                    if self.tiles > limits.ROCK_TILES:
                        cause = f"more rock than the limit of {limits.ROCK_TILES:,} tiles"
                        raise _PathError(cause, index)
                line_of[segment] = number
            x1, y1 = x2, y2


def _points(line: str) -> Iterator[tuple[int, int, int]]:
    """A path's points, each with its index in the line. Lazy, since a line may be huge."""
    far = limits.COORDINATE
    index = 0
    while point := _POINT.match(line, index):
        x_digits, y_digits, arrow = point.groups()
        x, y = int(x_digits), int(y_digits)
        if abs(x) > far or abs(y) > far:
            raise _PathError(limits.PAST_COORDINATE, index)
        if index == 0 and not arrow:
            hint = f"One tile of rock is {x},{y} -> {x},{y}"
            raise _PathError(f"lone point: is the line cut off, or no rock path? {hint}", index)
        yield x, y, index
        if not arrow:
            return
        index = point.end()
    raise _fault(line, index)


def _fault(line: str, index: int) -> _PathError:
    """Why no point could be read at `index`."""
    if sign := _SIGN_OF_CODE.search(line):
        hint = "Copy only the paths, such as 498,4 -> 498,6, to a file of their own"
        return _PathError(f"quote mark or bracket: is this source code? {hint}", sign.start())
    piece, arrow, _ = line[index:].partition(ARROW)
    if not piece.strip():
        place = index if arrow else index - len(ARROW)
        return _PathError("dangling arrow: it needs a point on each side", place)
    if re.search(r"[0-9]{13}", piece):
        return _PathError(limits.PAST_COORDINATE, index)
    if point := re.match(r"\s*+[-+]?[0-9]++\s*+,\s*+[-+]?[0-9]++", piece):
        cause = (
            f"broken point: expected '->' or the end of the line after {quote(point[0].strip())}"
        )
        return _PathError(cause, index + point.end())
    return _PathError("broken point: expected two whole numbers, as in 498,4", index)


def _no_paths(text: str, name: str) -> str:
    message = "no rock paths, which look like 498,4 -> 498,6"
    if not text.strip():
        return f"{name}: {message}. The scan is empty."
    # The first line often gives the cause away: it may be a web site's request to log in.
    first = text.lstrip()[:200].splitlines()[0]
    return f"{name}: {message}. The first line is:\n  {quote(first)}"
