"""The scene to draw for the app's state: the pile, what is in the air, and what is marked."""

from collections.abc import Iterator

from sandtui.core.bitmap import Bitmap
from sandtui.core.decision import Candidate
from sandtui.draw.ink import ARROWS, Mark
from sandtui.draw.scene import Scene
from sandtui.draw.stream import TimeLapse
from sandtui.playback.view_state import ViewState


def scene_of(state: ViewState) -> Scene:
    playback = state.playback
    head = playback.head
    fall = head.fall
    still = Scene(
        moment=head.position.grains,
        marks=list(_marks(state)),
        cursor=state.cursor,
    )
    lowest_row = state.camera.view.tiles.bottom + 1
    if stream := state.editor_stream.in_the_air(lowest_row):
        return still._replace(stream=stream)
    if playback.shown_flow:
        return still._replace(stream=playback.shown_flow.stream)
    if playback.finale:
        return still._replace(stream=playback.finale.stream)
    if fall is None:
        return still
    if playback.is_finished and state.camera.view.scale.has_glyphs:
        return still._replace(path=fall)
    if playback.is_finished:  # From afar, a path would be a solid line.
        return still._replace(stream=TimeLapse([fall], phase=0))
    moves = head.position.moves
    path = fall._replace(columns=fall.columns[: moves + 1])
    has_entered = moves > 0 or playback.is_explaining
    return still._replace(path=path, grain=path.end if has_entered else None)


def _marks(state: ViewState) -> Iterator[tuple[int, Bitmap]]:
    """Each mark with its tiles. A later one hides an earlier."""
    decision = state.playback.decision_to_explain
    if decision and state.camera.view.scale.has_glyphs and not state.panels.shows_result:
        for candidate in decision.candidates:
            yield _mark_of(candidate) | ARROWS[candidate.move], Bitmap.of_tile(candidate.tile)
    if emptiness := state.emptiness:
        yield Mark.CAUSE, emptiness.cause
    for tile in state.playback.breakpoints:
        yield Mark.BREAKPOINT, Bitmap.of_tile(tile)
    if finding := state.finding:
        yield Mark.EXTRA, finding.differences.extra
        yield Mark.MISSING, finding.differences.missing
    if stroke := state.activity.stroke:
        yield Mark.ERASED if stroke.erases else Mark.DRAWN, stroke.tiles


def _mark_of(candidate: Candidate) -> Mark:
    if candidate.material is None:
        return Mark.UNTRIED
    return Mark.TAKEN if candidate.taken else Mark.BLOCKED
