"""Straight segments of rock, each a box one tile thick: cutting, joining and chaining them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sandtui.core.geometry import Box, Point
from sandtui.core.spans import Span, merged


def is_one_tile(segment: Box) -> bool:
    return segment.width == 1 and segment.height == 1


def without(segment: Box, gap: Box) -> list[Box]:
    """What is left of a segment on either side of a gap."""
    if not segment.meets(gap):
        return [segment]
    if segment.height == 1:
        pieces = segment._replace(right=gap.left - 1), segment._replace(left=gap.right + 1)
    else:
        pieces = segment._replace(bottom=gap.top - 1), segment._replace(top=gap.bottom + 1)
    return [piece for piece in pieces if piece.width > 0 and piece.height > 0]


def joined(segments: Iterable[Box]) -> list[Box]:
    """The same rock, in as few segments as joining them end to end gives."""
    rows = defaultdict[int, list[Span]](list)
    columns = defaultdict[int, list[Span]](list)
    for segment in segments:
        # The ends count as tiles of their own too, so that a corner belongs to both its sides.
        ends = [Box.around([end]) for end in segment.corners]
        for piece in segment, *ends:
            if piece.height == 1:
                rows[piece.top].append((piece.left, piece.right))
            if piece.width == 1:
                columns[piece.left].append((piece.top, piece.bottom))
    level = {Box(left, y, right, y) for y in rows for left, right in merged(rows[y])}
    upright = {Box(x, top, x, bottom) for x in columns for top, bottom in merged(columns[x])}
    lone_tiles = level & upright  # Any other single tile was joined in the other direction.
    longer = {segment for segment in level | upright if not is_one_tile(segment)}
    return sorted(longer | lone_tiles)


def with_a_neighbour(tile: Box, rock: Sequence[Box]) -> Box:
    """A single tile as a segment to some rock beside it, if there is any."""
    neighbours = *tile.grown(1, 0).corners, *tile.grown(0, 1).corners
    for neighbour in neighbours:
        if any(segment.holds(neighbour) for segment in rock):
            return Box.around([*tile.corners, neighbour])
    return tile


def chained(segments: Iterable[Box]) -> list[list[Point]]:
    """The segments as paths, in which those that share an end follow each other."""
    paths: list[list[Point]] = []
    for segment in dict.fromkeys(segments):
        path = list(segment.corners)
        for _end in "last", "first":
            path += _take_sequel(paths, path[-1])
            path.reverse()
        paths.append(path)
    return paths


def _take_sequel(paths: list[list[Point]], end: Point) -> list[Point]:
    """Remove a path that has an end at this point, and give the rest of its points from there."""
    for path in paths:
        if end in (path[0], path[-1]):
            paths.remove(path)
            onward = path if path[0] == end else path[::-1]
            return onward[1:]
    return []
