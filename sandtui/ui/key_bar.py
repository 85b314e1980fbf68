"""The bottom line, with the keys that matter most just now.

1. While sand pours, it opens with pause, the speed and the other part, each always in one place.
   In the editor, which needs the room, it opens with pause alone.
2. No other key is offered where it would do nothing.
3. Those that do not fit are left out, from the end. Help and quit always stay.
"""

from functools import lru_cache

from textual.content import Content

from sandtui.core.timeline import EMPTY, SOLID
from sandtui.playback.camera.zooming import Zoom
from sandtui.playback.playhead import Position
from sandtui.playback.view_state import ViewState
from sandtui.ui import keys
from sandtui.ui.keys import Key

_GAP = Content("  ")
_PLAY = keys.PAUSE.labelled("Play ")  # As wide as "Pause", so that no key after it moves.
_ZOOM = keys.ZOOM_IN, keys.ZOOM_OUT
_WAYS_BACK = keys.FOLLOW, keys.AUTO_ZOOM


def key_bar(state: ViewState, width: int) -> Content:
    useless = _useless_keys(state)
    shown = tuple(key for key in _keys_for(state) if key.names not in useless)
    return _fitted(shown, width)


def _keys_for(state: ViewState) -> list[Key]:
    """The keys that suit what the user is doing, the most useful first."""
    playback = state.playback
    play = _key_to_play(state)
    part = keys.PARTS[playback.other_part]
    controls = [play, keys.FASTER, keys.SLOWER, part]
    if state.is_editing:
        return [play, keys.FINDING, *_editing_keys(state), keys.END, part]
    if state.cursor:
        first = controls if playback.is_busy else [play]
        return [*first, keys.FINDING, *_inspecting_keys(state)]
    if playback.is_finished and not playback.finale:
        save = keys.SAVE.labelled("Save cave" if state.has_a_scan_to_save else "Save picture")
        to_explore = [keys.EDIT, keys.ZOOM_OUT, keys.BACK, keys.INSPECT, keys.GO_TO, keys.ORDER]
        return [play, part, keys.FINDING, keys.STEP, *_WAYS_BACK, keys.ZOOM_IN, save, *to_explore]
    if playback.is_stepping:
        onward = part if playback.has_a_pile_to_pass_on else keys.NEXT
        steps = [keys.STEP, keys.BACK.labelled("Back"), onward, keys.END_OF_FALL]
        return [play, keys.FINDING, *steps, keys.INSPECT, keys.GO_TO, *_WAYS_BACK, *_ZOOM]
    others = [keys.EDIT, keys.END, keys.RESTART, keys.INSPECT]
    return [*controls, keys.FINDING, *_WAYS_BACK, keys.AUTO_SPEED, keys.STEP, *_ZOOM, *others]


def _useless_keys(state: ViewState) -> set[str]:
    """The keys that would do nothing just now. They go by name, since a label may vary."""
    playback = state.playback
    camera = state.camera
    head = playback.head
    is_at_the_start = head.position == Position(0) and not playback.is_busy
    is_of_use = {
        keys.FINDING: state.has_hidden_finding,
        keys.FOLLOW: camera.subject is None,
        keys.AUTO_ZOOM: camera.zoom is not Zoom.AUTO,
        keys.AUTO_SPEED: playback.chosen_speed is not None,
        keys.ZOOM_IN: camera.can_zoom(-1),
        keys.ZOOM_OUT: camera.can_zoom(1),
        keys.RESTART: not is_at_the_start,
        keys.END: not playback.is_finished,
        keys.STEP: head.has_moves_left or not head.has_the_whole_pile,
        keys.BACK: not is_at_the_start,
        keys.NEXT: not head.has_the_whole_pile,
        keys.END_OF_FALL: _has_enter_a_goal(state),
        keys.GO_TO: playback.timeline.last_grain > 0,
        keys.UNDO: state.editor.can_undo,
        keys.REDO: state.editor.can_redo,
    }
    return {key.names for key, is_useful in is_of_use.items() if not is_useful}


def _has_enter_a_goal(state: ViewState) -> bool:
    """Whether enter would go anywhere: to the cursor's grain, or else to the end of this fall."""
    head = state.playback.head
    if state.cursor is None:
        return head.has_moves_left
    grain = head.timeline.number(state.cursor)
    return grain not in (SOLID, EMPTY) and head.position != Position(grain - 1)


def _key_to_play(state: ViewState) -> Key:
    playback = state.playback
    if playback.is_finished and not (playback.finale or state.is_editing):
        return keys.RESTART
    return _PLAY if playback.paused else keys.PAUSE


def _inspecting_keys(state: ViewState) -> list[Key]:
    closer = [] if state.camera.view.scale.has_glyphs else [keys.ZOOM_IN]
    others = [keys.STEP, keys.EDIT, keys.NEXT, keys.GO_TO]
    return [keys.CLOSE, keys.ITS_GRAIN, *closer, keys.BREAKPOINT, *others]


def _editing_keys(state: ViewState) -> list[Key]:
    has_eraser = state.activity.has_eraser
    draw = keys.DRAW.labelled("Erase") if has_eraser else keys.DRAW
    swap = keys.ERASER.labelled("Pen") if has_eraser else keys.ERASER
    return [draw, swap, keys.SAVE, keys.EDIT.labelled("Done"), keys.UNDO, keys.LINE, keys.REDO]


@lru_cache
def _fitted(shown: tuple[Key, ...], width: int) -> Content:
    hints = [key.hint() for key in shown]
    always = [keys.HELP.hint(), keys.QUIT.hint()]
    while hints and _GAP.join(hints + always).cell_length > width:
        hints.pop()
    return _GAP.join(hints + always)
