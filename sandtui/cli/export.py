"""`--export`: refuse early, show progress, and never leave half a file."""

import os

from sandtui.cli.options import Options
from sandtui.cli.remarks import progress, tell
from sandtui.cli.signals import unwinding_on_signals
from sandtui.cli.terminal import STDERR, is_screen
from sandtui.core.cave import Cave
from sandtui.core.limits import InputError
from sandtui.core.text import counted, printable
from sandtui.core.timeline import Timeline
from sandtui.draw import image_files
from sandtui.playback import film


def run(cave: Cave, options: Options) -> int:
    """Write the PNG or GIF that the options ask for, and give the exit status."""
    name = printable(options.export)
    if _would_replace_the_scan(options):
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


def _would_replace_the_scan(options: Options) -> bool:
    try:
        return os.path.samefile(options.export, options.file)
    except OSError:  # The picture's file is usually new.
        return False
