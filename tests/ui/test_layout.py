"""Where the bars, the panels and the dialogs are, and how the mouse reaches them."""

import pytest
from textual import events

from sandtui import Point
from sandtui.playback.finding import Finding
from sandtui.playback.view_state import SCROLL_COLUMNS, SCROLL_ROWS
from tests.caves import CASCADE, EXAMPLE, timeline_of
from tests.ui.driver import opened


async def test_each_way_of_the_wheel_scrolls_along_one_axis():
    async with opened(CASCADE, part=2, paused=True) as ui:
        for event, (right, down) in [
            (events.MouseScrollDown, (0, SCROLL_ROWS)),
            (events.MouseScrollRight, (SCROLL_COLUMNS, 0)),
            (events.MouseScrollUp, (0, -SCROLL_ROWS)),
            (events.MouseScrollLeft, (-SCROLL_COLUMNS, 0)),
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
        ui.state.look_at(Point(500, floor))
        await ui.press("a")
        _, row_of_the_floor = ui.place_of((500, floor))
        _, row_of_the_remark = ui.find("Grains try")
        assert row_of_the_floor == row_of_the_remark - 1


@pytest.mark.parametrize(
    ("width", "bar"), [(29, "space Play   ? Help  q Quit"), (28, "? Help  q Quit")]
)
async def test_the_key_bar_takes_a_hint_only_if_quit_stays_whole(width, bar):
    async with opened(size=(width, 12), paused=True) as ui:
        assert ui.lines[-1].strip() == bar


async def test_a_long_finding_takes_about_a_third_of_the_terminal():
    puzzle = timeline_of(EXAMPLE).puzzle
    finding = Finding(puzzle, "It crashes.", ["So many words."] * 99)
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


async def test_the_scroll_bars_show_where_the_view_is():
    async with opened(CASCADE, part=2, paused=True) as ui:
        ui.state.look_at(Point(999, 999))
        await ui.press("down")
        assert [y for y, line in enumerate(ui.lines) if line.endswith("┃")] == [19, 20]
        assert ui.lines[21].endswith(" " + "━" * 15 + " ")


async def test_the_thumb_shows_at_the_far_end_of_a_very_wide_cave():
    async with opened("499,5 -> 20000,5", paused=True) as ui:
        ui.state.look_at(Point(20000, 0))
        await ui.press("right")
        assert ui.lines[21].strip() == "━"


async def test_the_view_takes_all_the_room_that_the_bars_and_rulers_leave():
    async with opened(CASCADE, paused=True) as ui:
        assert ui.view.size == (75, 19)


async def test_a_long_remark_wraps_and_stays_whole():
    async with opened(size=(30, 24), paused=True) as ui:
        await ui.press("b")
        assert " ".join(ui.lines[-4].split() + ui.lines[-3].split()) == ui.state.notice


@pytest.mark.parametrize(
    ("size", "is_open"), [((52, 12), True), ((51, 12), False), ((52, 11), False)]
)
async def test_the_rule_panel_needs_52_columns_and_12_rows(size, is_open):
    async with opened(size=size) as ui:
        await ui.press("full_stop")
        assert ("Grain 1" in ui.text) == is_open


@pytest.mark.parametrize(("order", "columns"), [("", range(40, 80)), ("o", range(40))])
async def test_the_count_panel_keeps_off_the_side_where_the_sand_is_lost(order, columns):
    async with opened("490,14 -> 510,14\n470,3 -> 471,3\n529,3 -> 530,3") as ui:
        await ui.press(f"{order} e")
        column, _ = ui.find("Part 1: 100 grains")
        assert column in columns


async def test_a_drag_goes_on_outside_the_cave_and_is_drawn_as_it_goes():
    async with opened(CASCADE, part=2, paused=True) as ui:
        await ui.mouse(events.MouseDown, (20, 10))
        await ui.mouse(events.MouseMove, (20, 0))  # On the status line.
        assert ui.lines[2].startswith(" 10 ")


async def test_a_short_finding_takes_just_the_rows_that_its_words_need():
    puzzle = timeline_of(EXAMPLE).puzzle
    finding = Finding(puzzle, "It crashes.", ["x" * 73 + " end"])
    async with opened(finding=finding) as ui:
        _, last_words = ui.find("end")
        _, bottom = ui.find("esc closes")
        assert bottom == last_words + 1


@pytest.mark.parametrize("keys", ["m", "c"])
async def test_the_overview_that_opened_by_itself_goes_when_told_or_in_the_editor(keys):
    async with opened(CASCADE, size=(140, 30), paused=True) as ui:
        assert "Overview" in ui.text
        await ui.press(keys)
        assert "Overview" not in ui.text


async def test_drawing_changes_no_state():
    async with opened(CASCADE, zoom="fit", paused=True) as ui:
        ui.state.step_move(1)  # This opens a panel, for which the view has yet to be fitted.
        ui.state.pixel_hint.offer("A hint.")
        owners = ui.state, ui.state.camera, ui.state.panels, ui.state.pixel_hint, ui.playback
        before = [dict(vars(owner)) for owner in owners]
        ui.app.main_screen.draw()
        assert [vars(owner) for owner in owners] == before


@pytest.mark.parametrize("depth", [4, 9, 13, 15, 16, 20, 30, 35, 36, 60, 157, 180])
async def test_at_80x24_the_count_panel_covers_none_of_the_last_pyramid(depth):
    async with opened(f"499,{depth} -> 501,{depth}", zoom="auto") as ui:
        ui.state.seek(1)
        ui.state.set_part(2)
        await ui.press("e")
        panel = ui.app.main_screen.query_one("#result").region
        assert "The source is blocked." in ui.text
        slope = [ui.place_of((500 + y, y)) for y in range(depth + 2)]
        last_column = ui.view.scale.width - 1
        assert not any(panel.contains(x + last_column, y) for x, y in slope)
