"""Where the bars, the panels and the dialogs are, and how the mouse reaches them."""

import pytest
from textual import events

from sandtui import Point
from sandtui.playback.finding import Finding
from tests.caves import CASCADE, EXAMPLE, timeline_of
from tests.ui.driver import opened


async def test_each_way_of_the_wheel_scrolls_along_one_axis():
    async with opened(CASCADE, part=2, paused=True) as ui:
        for event, (right, down) in [
            (events.MouseScrollDown, (0, 2)),
            (events.MouseScrollRight, (4, 0)),
            (events.MouseScrollUp, (0, -2)),
            (events.MouseScrollLeft, (-4, 0)),
        ]:
            left, top = ui.view.origin
            await ui.mouse(event, (20, 10))
            assert ui.view.origin == (left + right, top + down)


async def test_the_lines_under_the_cave_hide_none_of_its_rows():
    async with opened(CASCADE, part=2, paused=True) as ui:
        await ui.press("i")
        assert ui.state.camera.window.covered.rows == 0
        await ui.press("o")
        floor = ui.playback.timeline.box.bottom
        ui.state.inspect(Point(500, floor))
        await ui.press("down")
        _, row_of_the_floor = ui.place_of((500, floor))
        _, row_of_the_remark = ui.find("Changed rules")
        assert row_of_the_floor == row_of_the_remark - 1


@pytest.mark.parametrize(
    ("width", "bar"), [(28, "space Play  ? Help  q Quit"), (27, "? Help  q Quit")]
)
async def test_the_key_bar_takes_a_hint_only_if_quit_stays_whole(width, bar):
    async with opened(size=(width, 12), paused=True) as ui:
        assert ui.lines[-1].strip() == bar


async def test_a_long_finding_takes_about_a_third_of_the_terminal():
    puzzle = timeline_of(EXAMPLE).puzzle
    finding = Finding(puzzle, failure=["It crashes."], hints=["So many words."] * 99)
    async with opened(finding=finding) as ui:
        _, top = ui.find("What is wrong")
        _, bottom = ui.find("esc closes")
        assert bottom - top == 24 // 3


async def test_the_help_has_its_words_in_columns_and_a_click_closes_it():
    async with opened(paused=True) as ui:
        await ui.press("question_mark")
        assert ui.find("a page up")[0] == ui.find("follow the sand")[0]
        await ui.pilot.click(offset=(40, 12))
        assert "a page up" not in ui.text


async def test_go_to_takes_the_lost_grain_and_none_after_it():
    async with opened(paused=True) as ui:
        await ui.press("g 2 6 enter")
        assert "Type a number from 1 to 25." in ui.text
        await ui.press("backspace 5 enter")
        assert ui.playback.head.fall.grain == 25


async def test_a_name_in_a_complaint_stays_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened(paused=True) as ui:
        await ui.press("s left_square_bracket b right_square_bracket / a enter")
        assert "There is no folder [b]." in ui.text
