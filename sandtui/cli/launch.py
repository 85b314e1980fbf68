"""Opening the app: to watch a pour, to edit a cave, or to look at where a solver goes wrong."""

import gc
from collections.abc import Sequence
from pathlib import Path
from threading import Lock

from sandtui.cli.counts import print_counts
from sandtui.cli.loading import BUILT_IN
from sandtui.cli.options import Options
from sandtui.cli.remarks import tell
from sandtui.cli.statuses import CRASHED
from sandtui.cli.terminal import attach_keyboard
from sandtui.core.files import STDIN, name_of
from sandtui.core.scan import Scan
from sandtui.core.text import printable
from sandtui.playback.camera.zooming import Zoom
from sandtui.playback.finding import Finding
from sandtui.playback.playback import Playback
from sandtui.playback.view_state import ViewState

_STREAMS = "/dev/fd/", "/dev/stdin", "/proc/"
"""How a path starts if a cave cannot be saved there, like that of a shell's `<(command)`."""


def run(scan: Scan, options: Options) -> int:
    """Open the app, and afterwards print the counts of the parts that were finished."""
    state = _state_for(scan, options, options.part or 1, has_both_parts=options.part is None)
    if options.at is not None:
        state.open_at(options.at)
    if options.edit:
        state.edit(state.playback.timeline.puzzle.source)
        if not scan.cave.segments:
            state.say(
                f"{state.file.title} is a new file. Drag the mouse to draw rock in the stream."
            )
    status = _open_app(state, options)
    if scan.cave.segments:
        print_counts(state.playback.counts(scan.cave, options.rules))
    return status


def debug(
    scan: Scan, findings: Sequence[Finding], options: Options, title: str | None = None
) -> int:
    """Open the app at the first of a check's findings. `title` is shown for the file's name."""
    state = _state_for(scan, options, findings[0].puzzle.part, title=title)
    state.debug(findings)
    return _open_app(state, options)


def _state_for(
    scan: Scan, options: Options, part: int, has_both_parts: bool = False, title: str | None = None
) -> ViewState:
    playback = Playback(
        scan.cave,
        options.rules,
        part,
        speed=options.speed,
        paused=options.paused,
        breakpoints=options.breakpoints,
    )
    path = Path(str(options.file))
    title = title or Path(name_of(options.file)).name
    is_a_stream = options.file == STDIN or str(path).startswith(_STREAMS)
    if is_a_stream or options.file == BUILT_IN:
        path = Path("cave.txt")
    return ViewState(playback, scan, path, title, Zoom(options.zoom), has_both_parts)


def _open_app(state: ViewState, options: Options) -> int:
    """Run the app, and return its exit status.

    Textual is slow to load, so it is imported only here, once a cave past a limit has been refused.
    """
    # Nothing that the import loads is garbage. Keep the collector off it, now and between frames.
    gc.disable()
    from sandtui.ui import terminal
    from sandtui.ui.app import SandApp

    gc.freeze()
    gc.enable()
    attach_keyboard()
    one_at_a_time = Lock()  # A closed or stalled terminal is noticed by another thread.

    def rescue() -> Path | None:
        with one_at_a_time:
            return state.file.rescue(state.editor.draft)

    try:
        return terminal.run(SandApp(state, options.pixels), before_kill=rescue)
    except terminal.CrashError:
        return CRASHED
    finally:
        if path := rescue():
            tell(f"the unsaved cave is in {printable(str(path))}")
        elif state.has_unsaved_work:
            lines = map(printable, state.editor.draft.text.splitlines())
            tell("\n".join(["no file could be written. The unsaved cave is:", *lines]))
