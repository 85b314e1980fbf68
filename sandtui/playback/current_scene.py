"""The scene that the app's state calls for."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from sandtui.core.bitmap import Bitmap
from sandtui.core.decision import Decision
from sandtui.core.timeline import Material
from sandtui.draw.ink import ARROWS, Mark
from sandtui.draw.scene import Scene
from sandtui.draw.stream import TimeLapse
from sandtui.playback.playback import Playback
from sandtui.playback.view_state import ViewState

_CANDIDATE_MARKS = {None: Mark.UNTRIED, Material.FREE: Mark.TAKEN}


def scene_of(state: ViewState) -> Scene:
    head, flow = state.playback.head, state.playback.shown_flow
    (moment, moves), fall = head.position, head.fall
    scene = Scene(
        moment, marks=[*_marks(state)], cursor=state.cursor, inherited=state.playback.inherited
    )
    if moving := flow or state.playback.finale:
        return scene._replace(stream=moving.stream)
    if fall and head.is_finished and not state.camera.view.scale.has_glyphs:
        return scene._replace(stream=TimeLapse([fall], 0))  # A path would be a solid line.
    if fall is None or head.is_finished:
        return scene._replace(path=fall)
    path = fall._replace(columns=fall.columns[: moves + 1])
    has_entered = moves > 0 or state.playback.is_explaining
    return scene._replace(path=path, grain=path.end if has_entered else None)


def decision_to_explain(playback: Playback) -> Decision | None:
    return playback.head.decision if playback.is_explaining and not playback.shown_flow else None


def _marks(state: ViewState) -> Iterator[tuple[int, Bitmap]]:
    decision = None if state.shows_result else decision_to_explain(state.playback)
    for move, tile, material in decision.candidates if decision else ():
        if state.camera.view.scale.has_glyphs:
            yield _CANDIDATE_MARKS.get(material, Mark.BLOCKED) | ARROWS[move], Bitmap.of_tile(tile)
    for tile in state.playback.breakpoints:
        yield Mark.BREAKPOINT, Bitmap.of_tile(tile)
    if finding := state.finding:
        yield from zip((Mark.EXTRA, Mark.MISSING), finding.marks, strict=True)
    if stroke := state.editor.stroke:
        tiles = reduce(or_, map(Bitmap.of_box, stroke.lines))
        yield Mark.ERASED if stroke.erases else Mark.DRAWN, tiles
