"""A small solver for `--test` to run. Its arguments are how it gets its scan, and Python for a bug.

The bug is run once `counts` holds both answers, and may change them, print, raise or never end.
"""

import sys
from itertools import pairwise


def count(rock, lowest, part):
    taken, path = set(rock), [(500, 0)]
    while path:
        x, y = path[-1]
        if y > lowest and part == 1:
            break
        free = [(x + dx, y + 1) for dx in (0, -1, 1) if (x + dx, y + 1) not in taken]
        if free and y <= lowest:
            path.append(free[0])
        else:
            taken.add(path.pop())
    return len(taken) - len(rock)


source, *bugs = sys.argv[1:]
with open(0 if source == "-" else source, newline="") as file:
    text = file.read()
paths = [[tuple(map(int, p.split(","))) for p in line.split("->")] for line in text.splitlines()]
segments = [(*start, *end) for path in paths for start, end in pairwise(path)]
rock = {
    (x, y)
    for x1, y1, x2, y2 in segments
    for x in range(min(x1, x2), max(x1, x2) + 1)
    for y in range(min(y1, y2), max(y1, y2) + 1)
}
lowest = max(y for _, y in rock)
counts = [count(rock, lowest, part) for part in (1, 2)]
for bug in bugs:
    exec(bug)
for part, grains in enumerate(counts, start=1):
    print(f"Part {part}: {grains}")
