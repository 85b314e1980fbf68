from random import Random

import pytest
from textual import events

from sandtui import Point, Rules
from sandtui.draw.palette import DARK, DARK_16, DARK_256, LIGHT, LIGHT_16, LIGHT_256
from sandtui.draw.scale import HALF, TILES
from sandtui.ui.colours import detect_depth, mend_environment
from sandtui.ui.keys import KEYS, QUIT, SAVE
from tests.caves import CASCADE, EXAMPLE
from tests.ui.driver import opened


async def test_half_zoom_stacks_two_tiles_and_a_second_click_picks_the_lower():
    async with opened(zoom="half", paused=True) as ui:
        x, y = ui.find("▀" * 8)  # The shelf, over air.
        await ui.click(x, y)
        assert "494,9: rock" in ui.text
        await ui.click(x, y)
        assert "494,10: air" in ui.text


async def test_fit_shows_a_whole_finished_pile_in_either_theme():
    async with opened(CASCADE, zoom="fit", part=2) as ui:
        await ui.press("e")
        assert all(map(ui.view.tiles.holds, ui.playback.timeline.box.corners))
        assert {DARK.rock, DARK.sand[1], DARK.sand[-1]} <= ui.colours
        await ui.press("t")
        await ui.pilot.pause()
        assert {LIGHT.rock, LIGHT.sand[1], LIGHT.sand[-1]} <= ui.colours
        assert DARK.rock not in ui.colours


async def test_without_colour_fit_tells_rock_from_sand_by_glyph(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with opened(CASCADE, zoom="fit", part=2) as ui:
        await ui.press("e")
        assert {"#", "o"} == set("".join(ui.lines[9:-3])) - set("0123456789 ")
        assert ui.colours == {"default"}


async def test_zoomed_out_the_grain_is_not_hidden_by_its_candidates():
    async with opened(CASCADE, zoom="fit", part=2) as ui:
        await ui.press("full_stop full_stop")
        assert DARK.grain in ui.colours


async def test_an_empty_no_color_means_nothing_and_textuals_colour_system_counts(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    async with opened() as ui:
        assert DARK.rock_ground in ui.colours
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "standard")
    async with opened() as ui:
        assert DARK_16.rock_ground in ui.colours


async def test_keys_and_the_wheel_zoom_about_the_pointer():
    async with opened(CASCADE, zoom="auto", part=2) as ui:
        await ui.press("e")
        whole = ui.view.scale
        tile = ui.view.tile_at(Point(46, 13))
        await ui.mouse(events.MouseMove, (50, 15), button=0)
        await ui.press("right_square_bracket right_square_bracket")
        await ui.mouse(events.MouseScrollUp, (50, 15), button=0, ctrl=True)
        assert ui.view.scale == TILES
        assert ui.place_of(tile) == (50, 15)
        await ui.press("left_square_bracket")
        assert ui.view.scale == HALF
        await ui.press("z")
        assert ui.view.scale == whole


async def test_the_overview_opens_by_itself_beside_the_cave_and_a_click_moves_there():
    async with opened(CASCADE, size=(120, 40), paused=True) as ui:
        x, y = ui.find("╭─ Overview")
        assert x > ui.place_of(ui.playback.timeline.box.corners[1])[0]
        await ui.click(x + 15, y + 22)
        assert ui.view.tiles.holds(Point(500, 160))
        for key in "full_stop", "e":
            await ui.press(key)
            assert ui.find("╭─ Overview") == (x, y)
        await ui.press("m")
        assert "Overview" not in ui.text


async def test_the_overview_of_a_finished_pour_has_its_last_grains(monkeypatch):
    monkeypatch.setattr("sandtui.ui.cave.overview._STEPS", 2)  # At 800 grains, of 1,598.
    async with opened("490,38 -> 491,38", size=(120, 30), part=2) as ui:
        await ui.press("g 8 0 1 enter d f")
        x, y = ui.find("╭─ Overview")
        half_done = ui.strips[y + 2].crop(x)
        await ui.press("e")
        assert ui.find("╭─ Overview") == (x, y)
        assert ui.strips[y + 2].crop(x) != half_done


async def test_a_click_at_either_end_of_the_timeline_goes_all_the_way():
    async with opened(CASCADE, paused=True) as ui:
        bar = ui.lines[-2]
        y = len(ui.lines) - 2
        for x, grains in (bar.rindex("─"), 738), (bar.index("─"), 0):
            await ui.click(x, y)
            assert f" {grains} / 738 grains" in ui.lines[-2]


async def test_the_overview_that_is_asked_for_has_the_cave_make_room():
    async with opened(CASCADE, zoom="fit", part=2) as ui:
        await ui.press("e m")
        assert ui.find("╭─ Overview")[0] > ui.place_of(ui.playback.timeline.box.corners[1])[0]


async def test_escape_closes_the_cursor_and_then_the_overview():
    async with opened(CASCADE, paused=True) as ui:
        await ui.press("m i escape")
        assert "Overview" in ui.text
        await ui.press("escape")
        assert "Overview" not in ui.text


async def test_the_whole_pyramid_shows_after_a_step_in_part_one():
    async with opened(zoom="auto") as ui:
        await ui.press("full_stop 2 e")
        assert ui.row(10, 490, 510).split() == [*"ooooo.......ooooooooo"]


async def test_a_panel_that_makes_way_leaves_the_ruler_clear():
    async with opened("470,5 -> 500,5", zoom="fit") as ui:
        await ui.press("o e")
        assert ui.find("╭") == (5, 2)


@pytest.mark.parametrize("seed", range(2))
async def test_any_keys_clicks_and_resizes_leave_the_app_running_and_right(seed):
    random = Random(seed)
    keys = [names.split(",")[0] for names, key in KEYS.items() if key not in (QUIT, SAVE)]
    scan, counts = [(EXAMPLE, (24, 93)), (CASCADE, (738, 28893))][seed % 2]
    async with opened(scan, zoom="auto") as ui:

        def spot():
            return tuple(random.randrange(length) for length in ui.app.size)

        for _ in range(40):
            match random.randrange(10):
                case 0:
                    await ui.resize(random.randint(1, 130), random.randint(1, 45))
                case 1 if "q Quit" not in ui.lines[(start := spot())[1]]:
                    await ui.drag(start, random.choice([start, spot()]))
                case 2:
                    await ui.wait(random.random())
                case _:
                    await ui.press(random.choice(keys))
        await ui.resize(80, 30)
        await ui.press("escape " * 5 + "u " * 12)
        await ui.press("o" if ui.playback.rules != Rules() else "")
        await ui.press("1 e 2 e")
        assert f"Part 1: {counts[0]} grains" in ui.text
        assert f"Part 2: {counts[1]} grains" in ui.text


@pytest.mark.parametrize(
    ("term", "dark", "light"),
    [("xterm-256color", DARK_256, LIGHT_256), ("xterm", DARK_16, LIGHT_16)],
)
async def test_fewer_colours_get_their_own_palettes_on_a_painted_ground(
    monkeypatch, term, dark, light
):
    monkeypatch.delenv("COLORTERM")
    monkeypatch.setenv("TERM", term)
    async with opened() as ui:
        for keys, palette in ("e", dark), ("t", light):
            await ui.press(keys)
            await ui.settle()
            assert {palette.rock_ground, palette.paper, *palette.sand} <= ui.colours
            assert "default" not in {ground for y in range(24) for ground in ui.grounds(y)}


@pytest.mark.parametrize(
    "term", ["foot", "foot-extra", "alacritty", "xterm-ghostty", "xterm-kitty"]
)
async def test_a_terminal_that_always_has_true_colour_gets_it_over_ssh(monkeypatch, term):
    monkeypatch.delenv("COLORTERM")
    monkeypatch.setenv("TERM", term)
    async with opened() as ui:
        assert DARK.rock_ground in ui.colours
        assert ui.app.console.color_system == "truecolor"


def test_what_the_user_says_of_colour_overrules_the_terminals_name(monkeypatch):
    monkeypatch.setenv("TERM", "foot")
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "256")
    mend_environment()
    assert detect_depth() == "256"
    monkeypatch.setenv("NO_COLOR", "1")
    assert detect_depth() == "16"


async def test_vs_code_gets_no_dots_for_air(monkeypatch):
    monkeypatch.setenv("TERM_PROGRAM", "vscode")
    async with opened(paused=True) as ui:
        assert ui.row(6) == "    ###   #   "


async def test_the_overview_can_be_turned_off_again_where_there_is_no_room_for_it():
    async with opened(size=(80, 16)) as ui:
        await ui.press("m m")
        await ui.resize(80, 24)
        assert "Overview" not in ui.text
