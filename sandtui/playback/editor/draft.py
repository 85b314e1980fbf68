"""A scan that is being edited: the lines that it came with, and the rock that is new.

A line stays as it was until some of its rock is erased. What is left of it then joins the new
rock, which is written out afresh each time as a few paths. The cave is parsed from that text, so
it cannot differ from what would be saved.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from sandtui.core import limits
from sandtui.core.cave import Cave
from sandtui.core.files import encoded
from sandtui.core.geometry import Box
from sandtui.core.limits import InputError
from sandtui.core.scan import Scan, ScanError, parse, path_on, written
from sandtui.core.text import final_newlines, line_end_of
from sandtui.playback.editor.segments import chained, is_one_tile, joined, with_a_neighbour, without
from sandtui.playback.stroke import Stroke


class Draft:
    """One version of the scan. It never changes: a stroke gives a new one."""

    def __init__(self, lines: Sequence[str], new_rock: Iterable[Box] = (), end: str = "\n") -> None:
        """`lines` have their line ends, and `end` is what follows the last line of all."""
        self._lines = lines
        self._new_rock = joined(new_rock)
        self._end = end

    @classmethod
    def of(cls, scan: Scan) -> "Draft":
        body = scan.text.rstrip("\r\n")
        end = final_newlines(scan.text) if body else "\n"
        draft = cls(body.splitlines(keepends=True), end=end)
        # These are known already, and need not be worked out again.
        draft.cave = scan.cave
        draft.text = scan.text
        return draft

    def after(self, stroke: Stroke) -> "Draft":
        if stroke.erases:
            return self._after_erasing(stroke)
        return Draft(self._lines, [*self._new_rock, *stroke.lines], self._end)

    def _after_erasing(self, stroke: Stroke) -> "Draft":
        gaps = stroke.lines
        reach = Box.around(stroke.corners)
        whole_lines = []
        rock = list(self._new_rock)
        for line in self._lines:
            segments = _segments_on(line)
            near = (segment for segment in segments if segment.meets(reach))
            if any(segment.meets(gap) for segment in near for gap in gaps):
                rock += segments
            else:
                whole_lines.append(line)
        for gap in gaps:
            rock = [piece for segment in rock for piece in without(segment, gap)]
        return Draft(whole_lines, rock, self._end)

    @cached_property
    def text(self) -> str:
        kept = "".join(self._lines).rstrip("\r\n")
        paths = [written(path) for path in chained(self._new_segments())]
        line_end = line_end_of(kept + self._end)
        return line_end.join([kept, *paths] if kept else paths) + self._end

    @cached_property
    def cave(self) -> Cave:
        """The cave that the text describes. Raises `InputError` past a limit."""
        has_rock = bool(self._new_rock) or any(path_on(line) for line in self._lines)
        if not has_rock:
            return Cave({})
        if len(encoded(self.text)) > limits.FILE_BYTES:
            raise InputError(f"the scan would pass the limit of {limits.FILE_MEGABYTES} MB")
        try:
            return parse(self.text)
        except ScanError as error:
            raise InputError(error.cause) from None

    def _new_segments(self) -> list[Box]:
        """The new rock. Many solvers fail on a segment of no length, so those are avoided."""
        if not any(map(is_one_tile, self._new_rock)):
            return self._new_rock
        old_rock = [segment for line in self._lines for segment in _segments_on(line)]
        all_rock = self._new_rock + old_rock
        return [
            with_a_neighbour(segment, all_rock) if is_one_tile(segment) else segment
            for segment in self._new_rock
        ]


def _segments_on(line: str) -> list[Box]:
    return [Box.around(ends) for ends in pairwise(path_on(line))]
