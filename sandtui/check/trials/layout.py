"""How a scan is laid out in its file. Made-up caves are laid out as FILE is."""

from itertools import takewhile
from typing import NamedTuple

from sandtui.check.trials.fair import Paths
from sandtui.core.scan import Scan, parse, path_on, written
from sandtui.core.text import final_newlines, line_end_of


class Layout(NamedTuple):
    """All that a scan's text has besides its paths."""

    title: tuple[str, ...]
    """The lines above the first path."""
    line_end: str
    final_newlines: int

    @classmethod
    def of(cls, text: str) -> "Layout":
        title = takewhile(lambda line: not path_on(line), text.splitlines())
        line_end = line_end_of(text)
        return cls(tuple(title), line_end, final_newlines(text).count(line_end))

    def scan_of(self, paths: Paths) -> Scan:
        lines = [*self.title, *map(written, paths)]
        text = self.line_end.join(lines) + self.line_end * self.final_newlines
        return Scan(parse(text), text)


def paths_in(text: str) -> Paths:
    """The rock paths of a scan, without any other lines that it has."""
    paths = [path_on(line) for line in text.splitlines()]
    return tuple(tuple(path) for path in paths if path)
