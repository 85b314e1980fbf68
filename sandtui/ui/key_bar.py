"""The bottom line, with the keys that matter most just now."""

from functools import lru_cache

from textual.content import Content

from sandtui.playback.camera.zooming import Zoom
from sandtui.playback.view_state import ViewState
from sandtui.ui import keys
from sandtui.ui.keys import Key

_GAP = Content("  ")
_ZOOM = keys.ZOOM_IN, keys.ZOOM_OUT


def key_bar(state: ViewState, width: int) -> Content:
    """As many hints as fit, the most useful first, and always those for help and quit."""
    shown = _keys_for(state)
    if state.has_hidden_finding:
        shown.insert(0, keys.FINDING)
    return _fitted(tuple(shown), width)


def _keys_for(state: ViewState) -> list[Key]:
    playback = state.playback
    play = _key_to_play(state)
    part = keys.PARTS[playback.other_part]
    ways_back = _ways_back(state)
    if state.is_editing:
        return [*_editing_keys(state), play, keys.REDO, keys.END, part]
    if state.cursor:
        of_the_tile = [keys.ITS_GRAIN, keys.BREAKPOINT, keys.CLOSE]
        return [*of_the_tile, play, keys.EDIT, keys.STEP, *_ZOOM, keys.NEXT, keys.GO_TO]
    if playback.is_finished:
        step = [keys.STEP] if playback.timeline.lost else []
        to_explore = [keys.EDIT, keys.BACK, keys.INSPECT, keys.GO_TO, keys.ORDER]
        return [play, part, *step, *ways_back, *_ZOOM, *to_explore]
    if playback.is_stepping:
        steps = [keys.STEP, keys.BACK, keys.NEXT, keys.GO_TO]
        return [play, *steps, keys.INSPECT, *ways_back, *_ZOOM, part]
    speed = [keys.FASTER, keys.SLOWER]
    if playback.chosen_speed:
        speed.append(keys.AUTO_SPEED)
    others = [keys.EDIT, keys.END, keys.RESTART, keys.INSPECT]
    return [play, *ways_back, *speed, part, keys.STEP, *_ZOOM, *others]


def _key_to_play(state: ViewState) -> Key:
    playback = state.playback
    if playback.is_finished and not (playback.finale or state.is_editing):
        return keys.RESTART
    return keys.PAUSE.labelled("Play") if playback.paused else keys.PAUSE


def _ways_back(state: ViewState) -> list[Key]:
    """The keys that undo scrolling and zooming by hand."""
    ways = []
    if state.camera.subject is None:
        ways.append(keys.FOLLOW)
    if state.camera.zoom is not Zoom.AUTO:
        ways.append(keys.AUTO_ZOOM)
    return ways


def _editing_keys(state: ViewState) -> list[Key]:
    has_eraser = state.activity.has_eraser
    draw = keys.DRAW.labelled("Erase") if has_eraser else keys.DRAW
    swap = keys.ERASER.labelled("Pen") if has_eraser else keys.ERASER
    return [draw, keys.LINE, swap, keys.UNDO, keys.SAVE, keys.EDIT.labelled("Done")]


@lru_cache
def _fitted(shown: tuple[Key, ...], width: int) -> Content:
    hints = [key.hint() for key in shown]
    always = [keys.HELP.hint(), keys.QUIT.hint()]
    while hints and _GAP.join(hints + always).cell_length > width:
        hints.pop()
    return _GAP.join(hints + always)
