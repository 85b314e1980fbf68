"""Caves for tests: the project's own, drawn ones, and random ones."""

from itertools import permutations, product
from pathlib import Path
from textwrap import dedent

from hypothesis import assume
from hypothesis import strategies as st

import sandtui
from sandtui import Point
from sandtui.core.rules import Puzzle
from sandtui.core.timeline import Timeline

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "inputs" / "example.txt"
CASCADE = ROOT / "inputs" / "cascade.txt"
SCANS = ROOT / "tests" / "scans"

ORDERS = list(permutations(("down", "left", "right")))

# A draw takes far longer than a pour in so small a cave, so each of these picks two things in one.
_STARTS = st.sampled_from(list(product(range(492, 509), range(-1, 13))))
_SEGMENT = st.sampled_from(list(product((False, True), range(-7, 8))))
_SEGMENTS = st.lists(_SEGMENT, min_size=1, max_size=4)
_SOURCES = st.sampled_from(list(product(range(496, 505), range(-3, 6))))


def lines(picture):
    """The lines of an indented, triple-quoted picture."""
    return dedent(picture).strip("\n").splitlines()


def drawn(picture):
    """The cave whose rock is at each `#`, with the source at the `+`."""
    (source,) = _places_of("+", picture)
    rock = [Point(500 + x - source.x, y - source.y) for x, y in _places_of("#", picture)]
    return sandtui.parse("\n".join(f"{tile} -> {tile}" for tile in rock))


def _places_of(glyph, picture):
    for y, row in enumerate(lines(picture)):
        for x, character in enumerate(row):
            if character == glyph:
                yield Point(x, y)


def timeline_of(scan, part=1, **rules):
    """The timeline of a scan, which is given as a path or as text."""
    cave = sandtui.load(scan) if isinstance(scan, Path) else sandtui.parse(scan)
    return Timeline(Puzzle.of(cave, part, sandtui.Rules(**rules)))


@st.composite
def scans(draw):
    """Small, crowded scans, in which most rock is near enough to the source to matter."""
    paths = []
    for _ in range(draw(st.integers(1, 7))):
        x, y = draw(_STARTS)
        points = [(x, y)]
        for is_across, length in draw(_SEGMENTS):
            if is_across:
                x += length
            else:
                y += length // 2
            points.append((x, y))
        paths.append(" -> ".join(f"{x},{y}" for x, y in points))
    return "\n".join(paths)


@st.composite
def puzzles(draw):
    """A scan, a part and rules that make sense together."""
    scan = draw(scans())
    part = draw(st.sampled_from([1, 2]))
    rules = sandtui.Rules(
        source=draw(_SOURCES),
        order=draw(st.sampled_from(ORDERS)),
        floor=draw(st.integers(1, 4)),
    )
    if part == 2:
        _, source_y = rules.source
        floor_y = sandtui.parse(scan).box.bottom + rules.floor
        assume(source_y < floor_y)
    return scan, part, rules
