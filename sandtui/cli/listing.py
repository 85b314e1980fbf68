"""`--trace` and `--show`: print where each grain rests, or the cave as text."""

from itertools import islice

from sandtui.cli.options import Mode, Options
from sandtui.core.cave import Cave
from sandtui.core.pour import rests
from sandtui.core.timeline import Timeline
from sandtui.draw.scene import as_text


def run(cave: Cave, options: Options) -> int:
    puzzle = options.puzzle(cave)
    if options.mode is Mode.TRACE:
        for tile in islice(rests(puzzle), options.at):
            print(tile)
    else:
        timeline = Timeline(puzzle)
        for row in as_text(timeline, timeline.moment(options.at)):
            print(row)
    return 0
