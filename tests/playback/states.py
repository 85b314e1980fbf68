"""The app's state without the app."""

from pathlib import Path

import sandtui
from sandtui.core.cave import Cave
from sandtui.core.scan import Scan, read_scan
from sandtui.draw.scale import Size
from sandtui.playback.camera.camera import Window
from sandtui.playback.camera.zooming import Zoom
from sandtui.playback.playback import Playback
from sandtui.playback.view_state import ViewState
from tests.caves import EXAMPLE

TICK = 1 / 60


def state_of(
    scan=EXAMPLE, zoom="auto", name="cave.txt", path=None, has_both_parts=False, **options
):
    """`scan` is a file or its text."""
    if isinstance(scan, Path):
        scan = read_scan(scan)
    else:
        scan = Scan(sandtui.parse(scan) if scan else Cave({}), scan)
    playback = Playback(scan.cave, **options)
    return ViewState(playback, scan, path or Path(name), name, Zoom(zoom), has_both_parts)


def framed(*arguments, size=(80, 24), **options):
    """As in a terminal of that size."""
    state = state_of(*arguments, **options)
    state.camera.set_window(Window(Size(size[0] - 1, size[1] - 4)))
    return state


def play(playing, seconds=120):
    """Advance a state or a playback while it is busy. Returns the seconds that passed."""
    passed = 0
    while playing.is_busy and passed < seconds:
        playing.advance(TICK)
        passed += TICK
    return passed
