"""Opening the app, to watch a pour or to look at where a solver goes wrong."""

import gc
import os

from sandtui.check.verdicts import Wrong
from sandtui.cli.counts import print_counts
from sandtui.cli.options import Options
from sandtui.cli.streams import attach_keyboard
from sandtui.core.cave import Cave
from sandtui.core.files import name_of
from sandtui.core.scan import Scan
from sandtui.draw.lens import Zoom
from sandtui.ui.playback import Playback
from sandtui.ui.playhead import Position
from sandtui.ui.session import Session


def run(scan: Scan, options: Options) -> int:
    session = _session(scan.cave, options, options.part or 1)
    if options.at is not None:
        session.playback.look_at(Position(options.at))
    status = _open(session)
    print_counts(session.playback.counts(options.rules))
    return status


def debug(scan: Scan, finding: Wrong, options: Options) -> int:
    session = _session(scan.cave, options, finding.puzzle.part)
    session.debug(finding)
    return _open(session)


def _session(cave: Cave, options: Options, part: int) -> Session:
    playback = Playback(
        cave,
        options.rules,
        part,
        speed=options.speed,
        paused=options.paused,
        breakpoints=options.breakpoints,
    )
    return Session(playback, os.path.basename(name_of(options.file)), Zoom(options.zoom))


def _open(session: Session) -> int:
    # Textual takes a while to load, and a cave that is past a limit should be refused before that.
    # Nothing that it loads is garbage, so the collector need not look at it, now or between frames.
    gc.disable()
    from sandtui.ui import terminal
    from sandtui.ui.app import SandApp

    gc.freeze()
    gc.enable()
    attach_keyboard()
    return terminal.run(SandApp(session))
