"""`--export`: refuse early, show progress, and never leave half a file."""

import os
from pathlib import Path

from sandtui.cli.options import Options
from sandtui.cli.process import unwinding_on_signals
from sandtui.cli.progress import Progress
from sandtui.core.cave import Cave
from sandtui.core.limits import InputError
from sandtui.core.saving import replacing
from sandtui.core.text import printable
from sandtui.core.timeline import Timeline
from sandtui.draw import images
from sandtui.playback import film


def run(cave: Cave, options: Options) -> int:
    name, suffix = printable(options.export), Path(options.export).suffix.lower()
    if suffix not in images.PIXEL_LIMITS:
        raise InputError(f"{name}: the file's name must end in .png or .gif")
    timeline = Timeline(options.puzzle(cave))
    layout = images.Layout.checked(timeline.box, suffix, options.scale, options.caption)
    last = timeline.moment(options.at)
    try:
        if os.path.exists(options.export) and os.path.samefile(options.export, options.file):
            raise OSError("it is the scan itself")
        progress = Progress(lambda: f"Drawing: grain {min(timeline.recorded, last)} of {last}")
        with unwinding_on_signals(), replacing(options.export) as file, progress:
            if suffix == ".gif":
                images.write_gif(file, timeline, film.scenes(timeline, last), layout)
            else:
                images.write_png(file, timeline, last, layout)
    except OSError as error:
        raise InputError(f"cannot write {name}: {error.strerror or error}") from None
    return 0
