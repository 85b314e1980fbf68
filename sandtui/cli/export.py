"""`--export`: refuse early, show progress, and never leave half a file."""

import os
from contextlib import suppress

from sandtui.cli.options import Options
from sandtui.cli.process import progress, tell
from sandtui.cli.signals import unwinding_on_signals
from sandtui.cli.terminal import STDERR, is_screen
from sandtui.core.cave import Cave
from sandtui.core.limits import InputError
from sandtui.core.text import counted, printable
from sandtui.core.timeline import Timeline
from sandtui.draw import image_files
from sandtui.playback import film


def run(cave: Cave, options: Options) -> int:
    name = printable(options.export)
    with suppress(OSError):  # The picture's file is usually new.
        if os.path.samefile(options.export, options.file):
            raise InputError(f"cannot write {name}: it is the scan itself")
    timeline = Timeline(options.puzzle(cave))
    last = timeline.moment(options.at)
    scenes = film.scenes(timeline, last)
    drawing = progress(lambda: f"Drawing: grain {min(timeline.recorded, last)} of {last}")
    with unwinding_on_signals(), drawing:
        image_files.save(options.export, timeline, last, scenes, options.scale, options.caption)
    if is_screen(STDERR):
        tell(f"wrote {name}: part {timeline.puzzle.part}, {counted(last, 'grain')}")
    return 0
