"""Generated caves. `python -m benchmarks.caves SEED` prints one of real size."""

import sys
from collections.abc import Iterator
from random import Random

import sandtui
from sandtui.core.count import ending_of
from sandtui.core.rules import Puzzle

Path = list[tuple[int, int]]

_LAST_SHAPES_TOP = 158  # Which leaves a cave about 170 rows deep.
_REAL_LINES = 150
_SHARE_IN_TURN = 0.8  # Of shapes. The rest are extra cups.


def real_size(seed: int) -> str:
    """Cups, combs and ledges, each set under the stream that spills from those above.

    Like a real scan it is about 170 rows deep, and repeats most of its lines.
    """
    random = Random(seed)
    paths: list[Path] = []
    shapes = (_ledges, _cup, _comb, _funnel)
    stream_x = 500
    top = 11
    while top < _LAST_SHAPES_TOP:
        is_in_turn = random.random() < _SHARE_IN_TURN
        shape = shapes[len(paths) % len(shapes)] if is_in_turn else _cup
        left = stream_x - random.randint(4, 7)
        added = [_moved(path, left, top) for path in shape(random)]
        paths += added
        stream_x = _where_sand_escapes(paths)
        bottom = max(y for path in added for _, y in path)
        top = bottom + random.randint(4, 8)
    weights = [len(path) for path in paths]
    paths += random.choices(paths, weights, k=_REAL_LINES - len(paths))
    random.shuffle(paths)
    return _scan(paths)


def deep(depth: int) -> str:
    """A wide basin with about one short ledge a row above it."""
    random = Random(depth)
    reach = depth // 3
    left = max(500 - reach, 1)  # As in a real scan, every x is positive.
    right = 500 + reach
    paths = [[(left, depth // 2), (left, depth), (right, depth), (right, depth // 2)]]
    for y in random.choices(range(12, depth - 9), k=depth):
        x = 500 + random.randint(-min(y // 3, 490), y // 3)
        paths.append([(x, y), (x + random.randint(2, 9), y)])
    return _scan(paths)


def posts(count: int) -> str:
    """Upright posts in every other column, as tall as they are many."""
    return _scan([[(x, 5), (x, 5 + count)] for x in range(501 - count, 501 + count, 2)])


def _cup(random: Random) -> Iterator[Path]:
    width = random.randint(10, 16)
    depth = random.randint(5, 8)
    left_rim = random.randint(0, 2)
    right_rim = random.randint(0, 2)
    yield [(0, left_rim), (0, depth), (width, depth), (width, right_rim)]


def _comb(random: Random) -> Iterator[Path]:
    """A base with a tooth in every other column, each drawn up and then down again."""
    base = random.randint(6, 9)
    teeth = random.randint(7, 10)
    path: Path = []
    for x in range(0, 2 * teeth, 2):
        tip = random.randint(0, base - 2)
        path += [(x, base), (x, tip), (x, base)]
    yield path


def _ledges(random: Random) -> Iterator[Path]:
    """A pyramid of short ledges, with one more in each row."""
    width = random.randint(4, 5)
    for row in range(random.randint(3, 5)):
        for n in range(row + 1):
            left = 3 + (2 * n - row) * (width + 2) // 2
            yield [(left, 3 * row), (left + width, 3 * row)]


def _funnel(random: Random) -> Iterator[Path]:
    """Two flights of steps that lead down to a spout, with a tray under it."""
    steps = random.randint(3, 4)
    for side in -1, 1:
        flight: Path = []
        for step in range(steps):
            x = 6 + side * (2 * (steps - step) + 1)
            y = 2 * step
            flight += [(x, y), (x, y + 2)]
        yield flight
    tray = 2 * steps + 8
    yield [(-1, tray - 1), (-1, tray), (13, tray), (13, tray - 2)]


def _moved(path: Path, left: int, top: int) -> Path:
    return [(left + x, top + y) for x, y in path]


def _where_sand_escapes(paths: list[Path]) -> int:
    """The column in which the lost grain leaves the rock."""
    cave = sandtui.parse(_scan(paths))
    return ending_of(Puzzle.of(cave)).escape[-1]


def _scan(paths: list[Path]) -> str:
    return "".join(_line(path) for path in paths)


def _line(path: Path) -> str:
    return " -> ".join(f"{x},{y}" for x, y in path) + "\n"


if __name__ == "__main__":
    print(real_size(int(sys.argv[1])), end="")
