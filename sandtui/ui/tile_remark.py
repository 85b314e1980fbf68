"""The line under the cave that tells of the cursor's tile."""

from textual.content import Content

from sandtui.core.bitmap import Bitmap
from sandtui.core.cave import Cave
from sandtui.core.emptiness import Emptiness, Reason
from sandtui.core.geometry import Box, Point
from sandtui.core.rules import Puzzle
from sandtui.core.text import counted
from sandtui.core.timeline import EMPTY, SOLID
from sandtui.playback.view_state import ViewState


def tile_remark(state: ViewState, tile: Point) -> Content:
    """What the tile is, and how it comes to be so."""
    material, story = _material_and_story(state, tile)
    title = f"{tile}: {material}"
    if tile == state.playback.timeline.puzzle.source:
        title += ", the source"
    mark = "  breakpoint" if tile in state.playback.breakpoints else ""
    return Content.assemble((title, "bold"), (mark, "bold $text-error"), f"  {story}")


def _material_and_story(state: ViewState, tile: Point) -> tuple[str, str]:
    playback = state.playback
    number = playback.timeline.number(tile)
    if playback.cave.has_rock(tile):
        line, start, end = playback.cave.drawn_by(tile)
        return "rock", f"Drawn by scan line {line}: {start} -> {end}"
    if number == SOLID:
        return "floor", f"{counted(playback.rules.floor, 'row')} below the lowest rock."
    if number <= playback.head.landed:
        return "sand", f"Grain {number} rests here."
    if number != EMPTY:
        return "air", f"Grain {number} will fill it."
    if emptiness := state.emptiness:
        return "air", _why_empty(emptiness, playback.timeline.puzzle)
    return "air", f"Pouring ahead to find its grain: {playback.timeline.recorded}"


def _why_empty(emptiness: Emptiness, puzzle: Puzzle) -> str:
    match emptiness.reason:
        case Reason.UNDER_THE_CAVE if puzzle.has_floor:
            return "It lies under the floor."
        case Reason.UNDER_THE_CAVE:
            return "It lies below the lowest rock, in the abyss."
        case Reason.OUTSIDE_THE_PYRAMID:
            return "Outside the pyramid: sand spreads only one column a row."
        case Reason.SHELTERED:
            return _name_the_shelter(emptiness.cause, puzzle.cave)
        case Reason.PASSED_THROUGH:
            (next_tile,) = emptiness.cause
            return f"Grains only pass through, since {next_tile} never fills."
        case Reason.POUR_ENDS_FIRST:
            return "The pour ends before any grain gets here."


def _name_the_shelter(shelter: Bitmap, cave: Cave) -> str:
    """Name the segment that is its roof, and say whether there is more to it."""
    roof = next(iter(shelter))
    line, start, end = cave.drawn_by(roof)
    other_rock = shelter - Bitmap.of_box(Box.around([start, end]))
    more = ", and other rock" if other_rock.rows else ""
    return f"Sheltered by scan line {line}: {start} -> {end}{more}"
