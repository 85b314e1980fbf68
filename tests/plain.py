"""The puzzle done the plain way, sharing no code with sandtui: every grain from the source."""

import re
from itertools import pairwise

STEPS = {"down": 0, "left": -1, "right": 1}


def rock_of(scan):
    rock = set()
    for line in scan.splitlines():
        points = [(int(x), int(y)) for x, y in re.findall(r"(-?\d+),(-?\d+)", line)]
        for (x1, y1), (x2, y2) in pairwise(points):
            for x in range(min(x1, x2), max(x1, x2) + 1):
                rock.update((x, y) for y in range(min(y1, y2), max(y1, y2) + 1))
    return rock


def falls(scan, part, rules):
    """The path of each grain that rests, and the path of the lost grain or None."""
    blocked = rock_of(scan)
    lowest = max(y for _, y in blocked)
    floor = lowest + rules.floor if part == 2 else None
    paths = []
    while rules.source not in blocked:
        path = []
        tile = rules.source
        while tile is not None:
            path.append(tile)
            _, y = tile
            if part == 1 and y > lowest:
                return paths, path
            tile = _next_tile(tile, rules.order, blocked, floor)
        blocked.add(path[-1])
        paths.append(path)
    return paths, None


def _next_tile(tile, order, blocked, floor):
    """Where a grain moves to from a tile, or None if it rests there."""
    x, y = tile
    for move in order:
        target = x + STEPS[move], y + 1
        if target not in blocked and y + 1 != floor:
            return target
    return None
