import pytest
from textual import events

import sandtui
from tests.caves import CASCADE, EXAMPLE
from tests.ui.driver import opened

TEXT = EXAMPLE.read_text()
LONGER = TEXT + "491,9 -> 493,9\n"


async def lengthen_the_shelf(ui):
    await ui.press("c")
    await ui.drag(ui.place_of((493, 9)), ui.place_of((491, 9)))


async def test_a_drag_lengthens_the_shelf_and_both_counts_change():
    async with opened(zoom="auto") as ui:
        await ui.press("e")
        await lengthen_the_shelf(ui)
        assert "cave.txt*   Editing   Part 1: 46 (was 24)   Part 2: 85 (was 93)" in ui.lines[0]
        assert "24 / 46 grains" in ui.text
        await ui.wait(3)
        assert "46 / 46 grains" in ui.text
        assert "491,9  Drag to draw rock" in ui.text
        assert ui.lines[-1].startswith(" space Pause  x Draw  del Eraser  s Save  c Done  u Undo")
        await ui.press("u")
        assert "Part 1: 24   Part 2: 93" in ui.lines[0]


async def test_an_empty_cave_pours_until_space_stops_it_and_the_app_is_then_idle():
    async with opened("", zoom="auto") as ui:
        await ui.press("c")
        assert "Pouring" in ui.lines[0]
        assert ui.app.main_screen.ticker.is_running
        await ui.press("space")
        assert "Paused" in ui.lines[0]
        assert "space Play" in ui.lines[-1]
        assert not ui.app.main_screen.ticker.is_running


async def test_inspecting_tells_which_line_a_stroke_became():
    async with opened(zoom="auto") as ui:
        await lengthen_the_shelf(ui)
        await ui.press("c")
        await ui.click(*ui.place_of((491, 9)))
        assert "491,9: rock  Drawn by scan line 3: 491,9 -> 493,9" in ui.text


async def test_a_dialog_ends_a_drag():
    async with opened(zoom="auto") as ui:
        await ui.press("c")
        await ui.mouse(events.MouseDown, ui.place_of((493, 9)))
        await ui.press("question_mark escape")
        await ui.mouse(events.MouseMove, ui.place_of((490, 9)), button=0)
        assert ui.state.activity.stroke is None
        assert ui.state.editor.draft.text == TEXT + "493,9 -> 494,9\n"


async def test_the_right_button_erases_and_the_eraser_says_that_it_is_on():
    async with opened(zoom="auto", paused=True) as ui:
        await ui.press("c")
        await ui.drag(ui.place_of((494, 9)), ui.place_of((496, 9)), button=3)
        assert ui.row(9, 495, 497) == ". . # "
        await ui.press("backspace")
        assert "Erasing" in ui.lines[0]
        assert "space Play   x Erase  del Pen" in ui.lines[-1]


async def test_what_does_not_fit_the_status_line_is_left_out_whole():
    async with opened(CASCADE, size=(70, 24), name="input.txt") as ui:
        await ui.press("c down down down right right x")
        assert ui.lines[0].startswith(" input.txt*")
        assert ui.lines[0].rstrip().endswith("(was 28893)")


async def test_a_cave_from_nothing_by_keyboard_alone(tmp_path):
    async with opened("", zoom="auto", path=tmp_path / "new.txt") as ui:
        await ui.press("c s")
        assert "No rock" in ui.lines[0]
        assert "A cave without rock cannot be saved." in ui.text
        await ui.press("j j h h v l l l l")
        await ui.wait(0.05)
        assert "Part 1: 4" in ui.lines[0]
        await ui.press("x s enter")
        assert "Saved" in ui.text
    assert (tmp_path / "new.txt").read_text() == "498,5 -> 502,5\n"


async def test_saving_over_the_scan_takes_a_yes(saved):
    scan = saved(TEXT, "in[b].txt")
    async with opened(scan, zoom="auto", path=scan) as ui:
        await lengthen_the_shelf(ui)
        await ui.press("s end" + " backspace" * 11 + " full_stop t x t enter")
        assert "Replace it" in ui.text
        await ui.press("escape")
        assert scan.read_text() == TEXT
        await ui.press("enter r")  # The prompt is back, with the name.
        assert scan.read_text() == LONGER


async def test_quitting_asks_about_unsaved_work(saved, monkeypatch):
    scan = saved(TEXT, "input.txt")
    scan.with_name("x").mkdir()
    monkeypatch.chdir(scan.parent)
    async with opened(scan, zoom="auto", path=scan) as ui:
        await lengthen_the_shelf(ui)
        await ui.press("q q")
        assert "unsaved changes" in ui.text
        await ui.press("escape q s end ctrl+u x enter")  # A save that fails.
        assert ui.app.is_running
        assert "Cannot write" in ui.text
        await ui.press("escape q s enter")
        assert ui.app.return_code == 0
    assert sandtui.load(scan.with_name("input-edited.txt")) == sandtui.parse(LONGER)


async def test_discarding_quits_and_leaves_nothing_to_rescue():
    async with opened(zoom="auto") as ui:
        await lengthen_the_shelf(ui)
        await ui.press("q d")
        assert ui.app.return_code == 0
        assert not ui.state.has_unsaved_work


@pytest.mark.parametrize("name", ["a.png", "a.GIF"])
async def test_a_pictures_name_gets_the_edited_cave_as_a_picture(name, tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "longer.txt").write_text(LONGER)
    cli(
        "longer.txt",
        "--caption",
        "--export",
        f"by-export-{name}",
        "--order",
        "down,right,left",
        "--at",
        2,
    )
    async with opened(zoom="auto") as ui:
        await ui.press("o n n")
        await lengthen_the_shelf(ui)
        await ui.press(f"s {' '.join(name).replace('.', 'full_stop')} enter")
        await ui.until(f"Saved a picture in {name}")
        assert ui.lines[0].startswith(" cave.txt*")
    assert (tmp_path / name).read_bytes() == (tmp_path / f"by-export-{name}").read_bytes()


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("n e w /", "Type the name of a file."),
        ("n e w / a", "There is no folder new."),
        ("a full_stop j p g", "must end in .png or .gif."),
    ],
)
async def test_a_name_that_cannot_do_stays_to_be_corrected(typed, complaint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened() as ui:
        await ui.press(f"s {typed} enter")
        assert complaint in ui.text
        assert "enter accepts" in ui.text
    assert not any(tmp_path.iterdir())


async def test_the_usual_keys_undo_redo_save_and_help(monkeypatch):
    suspended = []
    monkeypatch.setattr("sandtui.ui.terminal.suspend", suspended.append)
    async with opened(paused=True) as ui:
        await ui.press("c x ctrl+z")
        assert not ui.state.has_unsaved_work
        await ui.press("ctrl+y")
        assert ui.state.has_unsaved_work
        await ui.press("ctrl+s")
        assert "enter accepts" in ui.text
        await ui.press("escape f1")
        assert "this help" in ui.text
        assert not suspended
        await ui.press("f1 c ctrl+z")
        assert suspended
        assert ui.state.has_unsaved_work


async def test_enter_ends_a_line_and_never_goes_to_another_grain():
    async with opened(paused=True) as ui:
        await ui.press("e c")
        await ui.press("enter")
        assert ui.playback.is_finished
        await ui.press("v left left enter")
        assert ui.playback.cave.has_rock(ui.state.cursor)
        assert ui.playback.is_finished
