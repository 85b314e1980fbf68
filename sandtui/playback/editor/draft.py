"""A scan that is being edited: the lines that it came with, and the rock that is new.

A line stays as it was until some of its rock is erased. What is left of it then joins the new
rock, which is written out afresh each time as a few paths. The cave is parsed from that text, so
it cannot differ from what would be saved.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from sandtui.core import limits
from sandtui.core.cave import Cave
from sandtui.core.files import encoded
from sandtui.core.geometry import Box, Point
from sandtui.core.limits import InputError
from sandtui.core.runs import Run, merged
from sandtui.core.scan import Scan, ScanError, parse, path_on, written
from sandtui.core.text import line_end_of


class Stroke(NamedTuple):
    corners: tuple[Point, ...]
    """Each is level with the last, or above or below it."""
    erases: bool

    @property
    def lines(self) -> list[Box]:
        return [*map(Box.around, pairwise(self.corners))] or [Box.around(self.corners)]

    def continued(self, end: Point) -> "Stroke":
        """A slant becomes stairs, since sand would slip between tiles that only touch corners."""
        corners, (x, y) = [*self.corners], self.corners[-1]
        across, down = abs(end.x - x), abs(end.y - y)
        # Each kind of step is spread evenly. On a tie the upper one is across, so a V is even.
        level = [((n + 0.5) / across, (1 if end.x > x else -1, 0)) for n in range(across)]
        upright = [((n + 0.5) / down, (0, 1 if end.y > y else -1)) for n in range(down)]
        steps = level + upright if end.y > y else upright + level
        for (dx, dy), alike in groupby(step for _, step in sorted(steps, key=itemgetter(0))):
            tiles = len([*alike])
            x, y = x + dx * tiles, y + dy * tiles
            corners.append(Point(x, y))
        return self._replace(corners=tuple(corners))


class Draft:
    def __init__(self, lines: Sequence[str], loose: Iterable[Box] = (), end: str = "\n") -> None:
        """`lines` have their line ends, and `end` is what follows the last."""
        self._lines, self._loose, self._end = lines, _joined(loose), end

    @classmethod
    def of(cls, scan: Scan) -> "Draft":
        body = scan.text.rstrip("\r\n")
        draft = cls(body.splitlines(keepends=True), end=scan.text[len(body) :] if body else "\n")
        draft.cave, draft.text = scan
        return draft

    def after(self, stroke: Stroke) -> "Draft":
        if not stroke.erases:
            return Draft(self._lines, [*self._loose, *stroke.lines], self._end)
        kept, loose, gaps = [], [*self._loose], stroke.lines
        reach = Box.around(stroke.corners)
        for line in self._lines:
            segments = _segments_on(line)
            if any(one.meets(gap) for one in segments if one.meets(reach) for gap in gaps):
                loose += segments
            else:
                kept.append(line)
        for gap in gaps:
            loose = [rest for box in loose for rest in _without(box, gap)]
        return Draft(kept, loose, self._end)

    @cached_property
    def text(self) -> str:
        kept = "".join(self._lines).rstrip("\r\n")
        line_end = line_end_of(kept + self._end)
        paths = map(written, _paths(self._lengthened()))
        return line_end.join([kept, *paths] if kept else paths) + self._end

    @cached_property
    def cave(self) -> Cave:
        """Raises `InputError` past a limit."""
        if not (self._loose or any(map(path_on, self._lines))):
            return Cave({})
        if len(encoded(self.text)) > limits.FILE_BYTES:
            raise InputError(f"the scan would pass the limit of {limits.FILE_MEGABYTES} MB")
        try:
            return parse(self.text)
        except ScanError as error:
            raise InputError(error.cause) from None

    def _lengthened(self) -> Iterator[Box]:
        """Many solvers fail on a segment of no length, so a single tile takes in a neighbour."""
        if all(box.width * box.height > 1 for box in self._loose):
            yield from self._loose
            return
        rock = [*self._loose, *(box for line in self._lines for box in _segments_on(line))]
        for box in self._loose:
            sides = (box.grown(1, 0), box.grown(0, 1)) if box.width * box.height == 1 else ()
            beside = (tile for side in sides for tile in side.corners)
            near = next((tile for tile in beside if any(one.holds(tile) for one in rock)), None)
            yield Box.around([*box.corners, near]) if near else box


def _segments_on(line: str) -> list[Box]:
    return [Box.around(ends) for ends in pairwise(path_on(line))]


def _joined(boxes: Iterable[Box]) -> list[Box]:
    """The same rock, in as few segments as joining them end to end gives."""
    rows, columns = defaultdict[int, list[Run]](list), defaultdict[int, list[Run]](list)
    for box in boxes:
        # The ends count as tiles of their own too, so that a corner belongs to both its sides.
        for left, top, right, bottom in box, *(Box.around([end]) for end in box.corners):
            if top == bottom:
                rows[top].append((left, right))
            if left == right:
                columns[left].append((top, bottom))
    level = {Box(a, y, b, y) for y, runs in rows.items() for a, b in merged(runs)}
    upright = {Box(x, a, x, b) for x, runs in columns.items() for a, b in merged(runs)}
    # A single tile is among both, unless it was joined to others in either direction.
    return sorted(b for b in level | upright if b.width * b.height > 1 or b in level & upright)


def _without(box: Box, gap: Box) -> Iterator[Box]:
    if not box.meets(gap):
        yield box
        return
    if box.height == 1:
        pieces = box._replace(right=gap.left - 1), box._replace(left=gap.right + 1)
    else:
        pieces = box._replace(bottom=gap.top - 1), box._replace(top=gap.bottom + 1)
    yield from (piece for piece in pieces if piece.width > 0 and piece.height > 0)


def _paths(segments: Iterable[Box]) -> list[list[Point]]:
    """Chain the segments that share an end."""
    paths: list[list[Point]] = []
    for segment in dict.fromkeys(segments):
        path = [*segment.corners]
        for _end in "last", "first":
            other = next((p for p in paths if path[-1] in (p[0], p[-1])), None)
            if other:
                paths.remove(other)
                path += (other if other[0] == path[-1] else other[::-1])[1:]
            path.reverse()
        paths.append(path)
    return paths
