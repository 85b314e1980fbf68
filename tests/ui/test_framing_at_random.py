"""What is being explained has room around it, after any steps, jumps, panels and resizes."""

from random import Random

import pytest

from sandtui import Point
from sandtui.core.geometry import Box
from sandtui.draw.view import shown_box
from sandtui.playback.finding import Finding, Opening
from tests.caves import CASCADE, EXAMPLE
from tests.ui.driver import opened

CAVES = CASCADE, "440,30 -> 520,30 -> 520,22\n485,60 -> 560,60", CASCADE, EXAMPLE
STEPS = "full_stop", "comma", "n", "p"
ARROWS = "left", "right", "up", "down", "pagedown", "end"
PANELS = "m", "u", "right_square_bracket", "left_square_bracket"  # `u` brings a notice.


def uncovered(ui):
    """The pixels of the view that lie left of the side panels, and above the remarks."""
    camera = ui.state.camera
    columns, rows = camera.view.size
    for panel in ui.app.main_screen.query(".over-the-cave"):
        if panel.display and panel.id == "remarks":
            rows = min(rows, panel.region.y - 2)
        elif panel.display and not camera.is_clear_of_panels:
            columns = min(columns, panel.region.x - camera.gutter)
    return camera.view.window(camera.view.size._replace(columns=columns, rows=rows))


def check_it_has_room(ui, tile):
    lens = ui.view.lens
    seen = uncovered(ui)
    cave = lens.pixels_of(shown_box(ui.playback.timeline))
    x, y = lens.pixel_of(tile)
    assert seen.holds(Point(x, y))
    if not (cave.left in seen.columns and cave.right in seen.columns):
        assert min(x - seen.left, seen.right - x) >= seen.width // 4
    if not (cave.top in seen.rows and cave.bottom in seen.rows):
        assert seen.bottom - y >= seen.height // 4
        assert y - seen.top >= seen.height // 4 or seen.top == cave.top


async def look_at_something(ui, random):
    """Step, jump, move the cursor or find a fault. Returns the tile that is then explained."""
    timeline = ui.playback.timeline
    match random.choice(["step", "step", "jump", "cursor", "fault"]):
        case "step":
            await ui.press(random.choice(STEPS))
        case "jump":
            ui.state.go_to_grain(random.randint(1, min(timeline.total, 3000)))
            await ui.press("comma")
        case "cursor":
            await ui.press(f"{'' if ui.state.cursor else 'i'} {random.choice(ARROWS)}")
            return ui.state.camera.bounds.nearest(ui.state.cursor)
        case "fault":
            tile = timeline.rest(random.randint(1, min(timeline.total, 3000)))
            opening = Opening(ui.playback.head.position, Box.around([tile]))
            ui.state.debug([Finding(timeline.puzzle, "It is wrong.", opening=opening)])
            await ui.press("a")
            return tile
    return ui.playback.head.grain


@pytest.mark.parametrize("seed", range(4))
async def test_a_grain_a_cursor_or_a_fault_stays_in_the_middle_half(seed):
    random = Random(seed)
    async with opened(CAVES[seed], zoom="auto", part=1 + seed // 2, paused=True) as ui:
        for _ in range(12):
            tile = await look_at_something(ui, random)
            check_it_has_room(ui, tile)
            if random.random() < 0.2:
                await ui.resize(random.randint(60, 170), random.randint(22, 50))
            else:
                await ui.press(random.choice(PANELS))
            if ui.state.camera.subject:
                check_it_has_room(ui, tile)
