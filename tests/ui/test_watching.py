import pytest
from textual import events

from sandtui.ui.keys import BINDINGS
from tests.caves import CASCADE, EXAMPLE, lines
from tests.ui.driver import opened


async def test_a_small_cave_is_centred_under_its_rulers():
    async with opened(paused=True) as ui:
        assert ui.lines[0].startswith(" cave.txt   Part 1   Paused   auto speed   following")
        x, y = ui.find("+.....")
        assert ui.find("╷500") == (x, y - 1)
        assert abs(x - 40) < 6
        assert ui.cave[0] == "0 ........+....."
        assert "0 / 24 grains" in ui.lines[-2]
        assert ui.lines[-1].startswith(" space Play  + Faster")
        assert ui.lines[-1].rstrip().endswith("? Help  q Quit")


async def test_a_slow_grain_is_seen_to_fall_and_fast_ones_as_a_stream():
    async with opened(speed=1) as ui:
        await ui.wait(0.4)
        assert "".join(row[10] for row in ui.cave[:10]) == "+~~@.....#"
        await ui.press("plus plus plus")
        assert "8 grains/s" in ui.lines[0]
        await ui.wait(0.1)
        assert "".join(row[10] for row in ui.cave[:10]) == "+~~~~~~~o#"
        await ui.press("space")
        before = ui.text
        await ui.wait(5)
        assert ui.text == before
        assert "Paused" in before


async def test_part_one_ends_with_the_lost_grains_way_and_a_panel_that_can_be_dismissed():
    async with opened() as ui:
        await ui.wait(40, ticks=40)
        assert [row.split()[1] for row in ui.cave] == lines("""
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
        assert "Part 1: 24 grains at rest, and sand falls into the abyss." in ui.text
        assert "2 Pour part 2" in ui.text
        await ui.press("escape")
        assert "abyss" not in ui.text


async def test_each_part_keeps_its_place_and_the_last_panel_has_both_counts():
    async with opened(speed=10) as ui:
        await ui.wait(0.5)
        await ui.press("2 e")
        assert "Part 2: 93 grains at rest, and the source is blocked." in ui.text
        await ui.press("1")
        assert " 5 / 24 grains" in ui.text
        await ui.press("e")
        assert "Part 1: 24 grains" in ui.text
        assert "Part 2: 93 grains" in ui.text
        await ui.press("r")
        assert " 0 / 24 grains" in ui.text


async def test_a_part_past_a_limit_says_so_and_part_one_stays():
    async with opened("499,5000 -> 501,5000") as ui:
        await ui.press("2")
        assert "Staying in part 1" in ui.text
        assert "limit" in ui.text
        assert "Part 1" in ui.lines[0]


async def test_a_cave_whose_rock_is_far_down_shows_action_in_its_first_second():
    async with opened("490,150 -> 510,150") as ui:
        await ui.wait(0.5, ticks=30)
        assert "@" in "".join(ui.cave)


async def test_keys_wheel_drag_and_scroll_bar_scroll_and_stop_the_following():
    async with opened(CASCADE, part=2, paused=True) as ui:

        async def wheel():
            await ui.pilot._post_mouse_events([events.MouseScrollDown], offset=(20, 10))
            await ui.settle()

        for scroll in (
            lambda: ui.press("j"),
            lambda: ui.press("pagedown"),
            wheel,
            lambda: ui.drag((20, 15), (20, 5)),
            lambda: ui.click(79, 15),
        ):
            assert ui.cave[0].startswith("0 ")
            assert "following" in ui.lines[0]
            await scroll()
            await ui.pilot.pause()
            assert not ui.cave[0].startswith("0 ")
            assert "following" not in ui.lines[0]
            await ui.press("f")
        x, _ = ui.find("╷500")
        await ui.press("right")
        assert ui.find("╷500")[0] == x - 4


async def test_help_lists_every_key_and_holds_the_pour():
    async with opened(speed=5) as ui:
        await ui.press("question_mark")
        assert all(binding.tooltip in ui.text for binding in BINDINGS)
        await ui.wait(2)
        await ui.press("escape")
        await ui.wait(1)
        assert " 5 / 24 grains" in ui.text


async def test_a_key_hint_can_be_clicked():
    async with opened() as ui:
        await ui.click(*ui.find("2 Part 2"))
        assert "/ 93 grains" in ui.text


async def test_markup_in_a_name_or_a_skipped_line_stays_text():
    async with opened("title [/] [b]\x1b\n" + EXAMPLE.read_text(), name="a[/][A].txt") as ui:
        assert ui.lines[0].startswith(" a[/][A].txt ")
        assert "[b]\ufffd" in ui.text


@pytest.mark.parametrize("zoom", ["tiles", "half", "fit"])
async def test_it_survives_a_tiny_window(zoom):
    async with opened(CASCADE, zoom=zoom) as ui:
        await ui.press("e m d")
        before = ui.text
        for size in (20, 8), (3, 3), (1, 1), (80, 24):
            await ui.resize(*size)
        assert ui.lines[0] == before.splitlines()[0]
        assert "Part 1: 738 grains" in ui.text
        assert len(ui.cave) > 10
