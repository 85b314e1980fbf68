"""Caves for tests: the project's own, drawn ones, and random ones."""

from itertools import permutations
from pathlib import Path
from textwrap import dedent

from hypothesis import assume
from hypothesis import strategies as st

import sandtui
from sandtui.core.rules import Puzzle
from sandtui.core.timeline import Timeline

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "inputs" / "example.txt"
CASCADE = ROOT / "inputs" / "cascade.txt"
SCANS = ROOT / "tests" / "scans"

ORDERS = list(permutations(("down", "left", "right")))


def lines(picture):
    return dedent(picture).strip("\n").splitlines()


def drawn(picture):
    """The cave whose rock is at each `#`, with the source at the `+`."""
    tiles = [(x, y, c) for y, row in enumerate(lines(picture)) for x, c in enumerate(row)]
    ((x0, y0),) = [(x, y) for x, y, c in tiles if c == "+"]
    rock = [f"{500 + x - x0},{y - y0}" for x, y, c in tiles if c == "#"]
    return sandtui.parse("\n".join(f"{tile} -> {tile}" for tile in rock))


def timeline_of(scan, part=1, **rules):
    cave = sandtui.load(scan) if isinstance(scan, Path) else sandtui.parse(scan)
    return Timeline(Puzzle.of(cave, part, sandtui.Rules(**rules)))


@st.composite
def scans(draw):
    """Small, crowded scans, in which most rock is near enough to the source to matter."""
    paths = []
    for _ in range(draw(st.integers(1, 7))):
        x, y = draw(st.integers(492, 508)), draw(st.integers(-1, 12))
        points = [(x, y)]
        for across, by in draw(
            st.lists(st.tuples(st.booleans(), st.integers(-7, 7)), min_size=1, max_size=4)
        ):
            x, y = (x + by, y) if across else (x, y + by // 2)
            points.append((x, y))
        paths.append(" -> ".join(f"{x},{y}" for x, y in points))
    return "\n".join(paths)


@st.composite
def puzzles(draw):
    """A scan, a part and rules that make sense together."""
    scan, part = draw(scans()), draw(st.sampled_from([1, 2]))
    rules = sandtui.Rules(
        source=(draw(st.integers(-4, 4)) + 500, draw(st.integers(-3, 5))),
        order=draw(st.sampled_from(ORDERS)),
        floor=draw(st.integers(1, 4)),
    )
    assume(part == 1 or rules.source[1] < sandtui.parse(scan).box.bottom + rules.floor)
    return scan, part, rules
