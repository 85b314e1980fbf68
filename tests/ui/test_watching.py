import pytest
from textual import events
from textual.content import Content

from sandtui import Point
from sandtui.playback.view_state import SCROLL_COLUMNS
from sandtui.ui.keys import ESSENTIALS, GROUPS, KEYS
from tests.caves import CASCADE, EXAMPLE, lines
from tests.ui.driver import opened


async def test_a_small_cave_stands_under_its_rulers():
    async with opened(paused=True) as ui:
        assert ui.lines[0].rstrip() == " cave.txt   Part 1   Paused   2 grains/s"
        x, y = ui.find("+.....")
        assert ui.find("╷500")[0] == x
        assert ui.lines[y][:4] == "  0 "
        assert abs(x - 40) < 6
        assert "0 / 24 grains" in ui.lines[-2]
        assert ui.lines[-1].startswith(" space Play   + Faster  - Slower  2 Part 2")
        assert ui.lines[-1].rstrip().endswith("? Help  q Quit")


async def test_grains_fall_apart_from_each_other_and_a_pause_stops_the_clock():
    async with opened(speed=4) as ui:
        await ui.wait(0.55)
        assert "".join(ui.row(y, 500, 500) for y in range(10)) == "+...o...o#"
        await ui.press("space")
        before = ui.text
        await ui.wait(1)
        assert ui.text == before
        assert "Paused" in before
        assert not ui.app.main_screen.ticker.is_running


async def test_part_one_ends_with_the_lost_grains_way_and_a_panel_that_can_be_dismissed():
    async with opened() as ui:
        await ui.wait(20)
        assert [ui.row(y) for y in range(11)] == lines("""
            ........+.....
            ........~.....
            .......~o.....
            ......~ooo....
            .....~#ooo##..
            ....~o#ooo#...
            ...~###ooo#...
            ...~..oooo#...
            ..~o.ooooo#...
            .~#########...
            .~............
        """)
        assert all(words in ui.text for words in ("Part 1: 24 grains", "abyss", "2 Pour part 2"))
        await ui.press("escape")
        assert "abyss" not in ui.text


@pytest.mark.parametrize(
    ("look", "back"),
    [
        ("right_square_bracket", "z"),
        ("right_square_bracket", "left_square_bracket"),
        ("j", "e"),
        ("i", "escape"),
    ],
)
async def test_the_count_panel_steps_aside_for_a_closer_look(look, back):
    async with opened(CASCADE, zoom="auto", part=2) as ui:
        await ui.press(f"e {look}")
        assert "blocked" not in ui.text
        await ui.press(back)
        assert "blocked" in ui.text


async def test_a_scroll_bar_has_the_count_panel_step_aside_too():
    async with opened(CASCADE, part=2) as ui:
        await ui.press("e")
        await ui.click(79, 15)
        assert "blocked" not in ui.text


async def test_zooming_does_not_bring_back_a_count_panel_that_was_closed():
    async with opened(zoom="auto", part=2) as ui:
        await ui.press("e escape left_square_bracket z")
        assert "blocked" not in ui.text


async def test_the_count_panel_comes_up_for_one_who_zoomed_during_the_pour():
    async with opened(zoom="auto", speed=500) as ui:
        await ui.press("right_square_bracket j")
        await ui.wait(0.5)
        assert "Part 1: 24 grains" in ui.text


async def test_the_panel_says_what_comes_next_and_ends_with_both_counts():
    async with opened(speed=500, has_both_parts=True) as ui:
        await ui.wait(1)
        assert "Next, part 2" in ui.text
        await ui.press("space")
        assert "space Go on to part 2" in ui.text
        await ui.press("space")
        await ui.wait(5)
        assert ui.find("Part 1: 24 grains")[1] + 1 == ui.find("Part 2: 93 grains")[1]
        assert not ui.app.main_screen.ticker.is_running


async def test_each_part_keeps_its_place_and_the_last_panel_has_both_counts():
    async with opened(speed=105) as ui:
        await ui.wait(0.1)
        await ui.press("2 e")
        assert "Part 2: 93 grains" in ui.text
        assert "The source is blocked" in ui.text
        await ui.press("1")
        assert "10 / 24 grains" in ui.text
        await ui.press("e")
        assert "Part 1: 24 grains" in ui.text
        assert "Part 2: 93 grains" in ui.text
        await ui.press("r")
        assert " 0 / 24 grains" in ui.text


async def test_a_part_past_a_limit_says_so_and_part_one_stays():
    async with opened("499,5000 -> 501,5000") as ui:
        await ui.press("2")
        assert "Part 2 spans 10,00" in ui.text
        assert "limit" in ui.text
        assert "Part 1" in ui.lines[0]


async def test_a_cave_whose_rock_is_far_down_shows_action_in_its_first_second():
    async with opened("490,150 -> 510,150") as ui:
        await ui.wait(1)
        assert ".o." in ui.text


async def test_keys_wheel_drag_and_scroll_bar_scroll_and_stop_the_following():
    async with opened(CASCADE, part=2, paused=True) as ui:

        async def wheel():
            await ui.mouse(events.MouseScrollDown, (20, 10), button=0)

        for scroll in (
            lambda: ui.press("j"),
            lambda: ui.press("pagedown"),
            wheel,
            lambda: ui.drag((20, 15), (20, 5)),
            lambda: ui.click(79, 15),
        ):
            before = ui.view.origin.y
            assert "f Follow" not in ui.text
            await scroll()
            assert ui.view.origin.y > before
            assert "f Follow" in ui.text
            await ui.press("f")
        x, _ = ui.find("╷500")
        await ui.press("right")
        assert ui.find("╷500")[0] == x - SCROLL_COLUMNS


async def test_the_lower_scroll_bar_and_the_shifted_wheel_scroll_sideways():
    async with opened(CASCADE, part=2, paused=True) as ui:
        start = ui.view.origin
        await ui.click(70, 21)
        assert ui.view.origin == (ui.view.origin.x, start.y)
        assert ui.view.tiles.holds(Point(640, 0))
        x = ui.view.origin.x
        await ui.mouse(events.MouseScrollUp, (20, 10), button=0, shift=True)
        assert ui.view.origin == (x - SCROLL_COLUMNS, start.y)


async def test_the_status_line_gives_auto_speed_as_it_grows():
    async with opened(CASCADE) as ui:
        await ui.wait(10)
        assert ui.lines[0].rstrip().endswith("Pouring   28 grains/s")


async def test_help_shows_every_key_and_its_legend_at_80x24_and_holds_the_pour():
    async with opened(speed=105) as ui:
        await ui.press("question_mark")
        assert all(text in ui.text for group in GROUPS.values() for text in group)
        assert all(text in "".join(ui.lines[:5]) for text in ESSENTIALS)
        assert "? missing from yours" in ui.text
        await ui.wait(2)
        await ui.press("escape")
        await ui.wait(0.15)
        assert "15 / 24 grains" in ui.text


async def test_the_cave_is_drawn_at_every_tick_and_the_progress_a_few_times_a_second():
    async with opened(speed=105) as ui:
        await ui.wait(0.1)
        assert ui.row(8, 498, 501) == "oooo"
        assert " 0 / 24 grains" in ui.text
        await ui.wait(0.05)
        assert "15 / 24 grains" in ui.text
        await ui.wait(0.05)
        assert "15 / 24 grains" in ui.text


async def test_the_bars_take_the_colours_of_a_new_theme():
    async with opened(paused=True) as ui:
        dark = [ui.grounds(y)[0] for y in (0, 21, 22, 23)]
        await ui.press("t")
        await ui.pilot.pause()
        light = [ui.grounds(y)[0] for y in (0, 21, 22, 23)]
        assert set(dark).isdisjoint(light)


@pytest.mark.parametrize("mode", ["", "space", "e", "full_stop", "i", "c", "d", "j"])
async def test_a_click_on_any_hint_presses_its_key(mode, monkeypatch):
    async with opened(size=(150, 24), speed=20) as ui:
        await ui.wait(0.1)
        await ui.press(mode)
        hints = ui.hints
        pressed = []
        monkeypatch.setattr(ui.app, "simulate_key", pressed.append)
        for place in hints.values():
            await ui.click(*place)
        shown = {names.split(",")[0]: str(key) for names, key in KEYS.items()}
        assert [shown[key] for key in pressed] == [hint.split()[0] for hint in hints]
        assert len(pressed) > 8


async def test_clicks_on_hints_change_the_part_and_quit():
    async with opened() as ui:
        await ui.click(*ui.find("2 Part 2"))
        assert "/ 93 grains" in ui.text
        await ui.click(*ui.find("q Quit"))
        assert ui.app.return_code == 0


@pytest.mark.parametrize("key", ["f", "m", "t"])
async def test_a_notice_goes_at_the_next_key(key):
    async with opened() as ui:
        await ui.press("u")
        assert "Nothing to undo" in ui.text
        await ui.press(key)
        assert "Nothing to undo" not in ui.text


async def test_markup_in_a_name_or_a_skipped_line_stays_text():
    async with opened("title [/] [b]\x1b\n" + EXAMPLE.read_text(), name="a[/][A].txt") as ui:
        assert ui.lines[0].startswith(" a[/][A].txt ")
        assert "[b]\ufffd" in ui.text


@pytest.mark.parametrize("zoom", ["auto", "tiles", "half", "fit"])
async def test_it_survives_a_tiny_window(zoom):
    async with opened(CASCADE, zoom=zoom) as ui:
        await ui.press("e m i")
        before = ui.text
        for size in (20, 8), (3, 3), (1, 1), (80, 24):
            await ui.resize(*size)
        assert ui.lines[0] == before.splitlines()[0]
        await ui.press("escape")
        assert "Part 1: 738 grains" in ui.text
        assert "###" in ui.text or "▀" in ui.text


async def test_a_panel_keeps_up_with_a_pour_whatever_it_depends_on(monkeypatch):
    def remarks(state):
        return [Content(f"Past ten: {state.playback.head.position.grains > 10}")]

    monkeypatch.setattr("sandtui.ui.status.remarks", remarks)
    async with opened(part=2, speed=40) as ui:
        assert "Past ten: False" in ui.text
        await ui.wait(1)
        assert "Pouring" in ui.text
        assert "Past ten: True" in ui.text
