"""Generated caves. `python -m benchmarks.caves SEED` prints one of real size."""

import sys
from collections.abc import Iterator
from random import Random

import sandtui
from sandtui.core.count import ending_of
from sandtui.core.rules import Puzzle

Path = list[tuple[int, int]]


def real_size(seed: int) -> str:
    """Cups, combs and ledges, each set under the stream that spills from those above.

    Like a real scan it is about 170 rows deep, and repeats most of its lines.
    """
    random = Random(seed)
    paths: list[Path] = []
    x, y = 500, 11
    while y < 158:
        shape = (_ledges, _cup, _comb, _funnel)[len(paths) % 4 if random.random() < 0.8 else 1]
        left = x - random.randint(4, 7)
        added = [[(left + dx, y + dy) for dx, dy in path] for path in shape(random)]
        paths += added
        x = ending_of(Puzzle.of(sandtui.parse(_scan(paths)))).escape[-1]
        y = max(y for path in added for _, y in path) + random.randint(4, 8)
    paths += random.choices(paths, [len(path) for path in paths], k=150 - len(paths))
    random.shuffle(paths)
    return _scan(paths)


def deep(depth: int) -> str:
    """A wide basin with about one short ledge a row above it."""
    random, reach = Random(depth), depth // 3
    left, right = 500 - min(reach, 499), 500 + reach
    paths = [[(left, depth // 2), (left, depth), (right, depth), (right, depth // 2)]]
    for y in random.choices(range(12, depth - 9), k=depth):
        x = 500 + random.randint(-min(y // 3, 490), y // 3)
        paths.append([(x, y), (x + random.randint(2, 9), y)])
    return _scan(paths)


def posts(count: int) -> str:
    """Upright posts in every other column, as tall as they are many."""
    return _scan([[(x, 5), (x, 5 + count)] for x in range(501 - count, 501 + count, 2)])


def _cup(random: Random) -> Iterator[Path]:
    width, depth = random.randint(10, 16), random.randint(5, 8)
    yield [(0, random.randint(0, 2)), (0, depth), (width, depth), (width, random.randint(0, 2))]


def _comb(random: Random) -> Iterator[Path]:
    base, teeth = random.randint(6, 9), range(0, 2 * random.randint(7, 10), 2)
    yield [(x, y) for x in teeth for y in (base, random.randint(0, base - 2), base)]


def _ledges(random: Random) -> Iterator[Path]:
    width = random.randint(4, 5)
    for row in range(random.randint(3, 5)):
        for n in range(row + 1):
            left = 3 + (2 * n - row) * (width + 2) // 2
            yield [(left, 3 * row), (left + width, 3 * row)]


def _funnel(random: Random) -> Iterator[Path]:
    """Two flights of steps that lead down to a spout, with a tray under it."""
    steps = random.randint(3, 4)
    for side in -1, 1:
        corners = [(6 + side * 2 * (steps - n) + side, 2 * n) for n in range(steps)]
        yield [point for x, y in corners for point in ((x, y), (x, y + 2))]
    yield [(-1, 2 * steps + 7), (-1, 2 * steps + 8), (13, 2 * steps + 8), (13, 2 * steps + 6)]


def _scan(paths: list[Path]) -> str:
    return "".join(" -> ".join(f"{x},{y}" for x, y in path) + "\n" for path in paths)


if __name__ == "__main__":
    print(real_size(int(sys.argv[1])), end="")
