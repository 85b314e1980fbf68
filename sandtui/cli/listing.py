"""`--trace` and `--show`."""

from collections.abc import Iterable
from itertools import islice

from sandtui.cli.options import Mode, Options
from sandtui.core.cave import Cave
from sandtui.core.pour import rests
from sandtui.core.timeline import Timeline
from sandtui.draw.scene import as_text


def run(cave: Cave, options: Options) -> int:
    puzzle = options.puzzle(cave)
    lines: Iterable[object]
    if options.mode is Mode.TRACE:
        lines = islice(rests(puzzle), options.at)
    else:
        timeline = Timeline(puzzle)
        lines = as_text(timeline, timeline.moment(options.at))
    for line in lines:
        print(line)
    return 0
