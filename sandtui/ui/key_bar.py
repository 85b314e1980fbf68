"""The bottom line, with the keys that matter most just now."""

from functools import lru_cache

from textual.content import Content

from sandtui.core.geometry import Point
from sandtui.core.timeline import EMPTY, SOLID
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
        return _inspecting_keys(state, state.cursor)
    if playback.is_finished:
        step = [keys.STEP] if playback.timeline.lost else []
        to_explore = [keys.EDIT, keys.BACK, keys.INSPECT, keys.GO_TO, keys.ORDER]
        return [play, part, *step, *ways_back, *_ZOOM, *to_explore]
    if playback.is_stepping:
        onward = part if playback.has_a_pile_to_pass_on else keys.NEXT
        steps = [keys.STEP, keys.BACK.labelled("Back"), onward, keys.END_OF_FALL]
        return [play, *steps, keys.INSPECT, keys.GO_TO, *ways_back, *_ZOOM]
    speed = [keys.FASTER, keys.SLOWER]
    if playback.chosen_speed:
        speed.append(keys.AUTO_SPEED)
    others = [keys.EDIT, keys.END, keys.RESTART, keys.INSPECT]
    return [play, *ways_back, *speed, part, keys.STEP, *_ZOOM, *others]


def _inspecting_keys(state: ViewState, tile: Point) -> list[Key]:
    shown = [_key_to_play(state), keys.CLOSE]
    if state.playback.timeline.number(tile) not in (SOLID, EMPTY):
        shown.insert(0, keys.ITS_GRAIN)
    if not state.camera.view.scale.has_glyphs:
        shown.append(keys.ZOOM_IN)
    return [*shown, keys.BREAKPOINT, keys.STEP, keys.EDIT, keys.NEXT, keys.GO_TO]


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
