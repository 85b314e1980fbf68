"""The baseline for the core: a set of tiles, and every grain from the source."""

from itertools import pairwise


def _rock(scan: str) -> set[tuple[int, int]]:
    rock: set[tuple[int, int]] = set()
    for line in scan.splitlines():
        points = [tuple(map(int, point.split(","))) for point in line.split(" -> ")]
        for (x1, y1), (x2, y2) in map(sorted, pairwise(points)):
            rock.update((x, y) for x in range(x1, x2 + 1) for y in range(y1, y2 + 1))
    return rock


def count(scan: str, part: int) -> int:
    """How many grains come to rest. It stays one loop, since calls would flatter the ratios."""
    blocked = _rock(scan)
    lowest = max(y for _, y in blocked)
    grains = 0
    while (500, 0) not in blocked:
        x, y = 500, 0
        while y <= lowest:
            for dx in 0, -1, 1:
                if (x + dx, y + 1) not in blocked:
                    x, y = x + dx, y + 1
                    break
            else:
                break
        if y > lowest and part == 1:
            break
        blocked.add((x, y))
        grains += 1
    return grains
