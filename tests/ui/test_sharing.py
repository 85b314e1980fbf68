"""Saving a picture from the app."""

from threading import Event

import pytest
from PIL import Image, ImageColor

from sandtui.core.geometry import Box, Point
from sandtui.draw.image_layout import Layout, usual_scale
from sandtui.draw.palette import DARK
from sandtui.playback import film
from tests.caves import CASCADE, timeline_of
from tests.ui.driver import opened

ZOOM_IN = "right_square_bracket"


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def typed(name):
    return " ".join(name).replace(".", "full_stop")


async def test_the_end_offers_a_picture_under_a_name_that_is_free(saved):
    saved("taken", "cave.gif")
    async with opened(zoom="auto") as ui:
        await ui.press("e")
        await ui.click(*ui.find("s Save picture"))
        assert "of the whole cave" in ui.text
        await ui.press("enter")
        await ui.until("Saved a picture in cave-2.gif")
    with Image.open("cave-2.gif") as gif:
        assert gif.n_frames > 100


@pytest.mark.parametrize(
    ("keys", "subject"),
    [
        ("", "the whole cave"),
        ("j", "this view"),
        (ZOOM_IN, "this view"),
        (f"{ZOOM_IN} z", "the whole cave"),
        ("j f", "the whole cave"),
        ("left_square_bracket " * 4, "the whole cave"),
    ],
)
async def test_the_prompt_says_whether_the_picture_is_of_the_view(keys, subject):
    async with opened(CASCADE, zoom="auto", paused=True) as ui:
        await ui.press(f"{keys} s")
        assert f"of {subject}" in ui.text


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
async def test_a_close_up_has_just_the_tiles_that_were_in_view(name):
    async with opened(CASCADE, zoom="auto") as ui:
        await ui.press(f"e {ZOOM_IN} {ZOOM_IN} {ZOOM_IN} pageup")
        box = ui.view.tiles
        await ui.press(f"s {typed(name)} enter")
        await ui.until("Saved a picture")
    with Image.open(name) as file:
        image = file.convert("RGB")
    layout = Layout(box, usual_scale(box), has_caption=True)
    assert image.size == layout.size
    margin = layout.margin
    cave = image.crop((margin, margin, image.width - margin, image.height - 3 * margin))
    tiles = cave.resize((box.width, box.height), Image.Resampling.NEAREST)
    in_view = [Point(x, y) for y in box.rows for x in box.columns]
    colours = {tile: tiles.getpixel((tile.x - box.left, tile.y - box.top)) for tile in in_view}
    drawn_as_rock = [tile for tile in in_view if colours[tile] == ImageColor.getrgb(DARK.rock)]
    assert drawn_as_rock
    assert drawn_as_rock == [tile for tile in in_view if ui.playback.cave.has_rock(tile)]


def test_a_close_ups_film_spends_its_time_on_the_grains_that_rest_in_view():
    timeline = timeline_of("497,4 -> 503,4\n480,20 -> 499,20\n450,60 -> 490,60")
    lower_shelf = Box(478, 8, 501, 20)
    *moving, end = film.close_up(timeline, timeline.total, lower_shelf)
    in_view = [n for n in range(timeline.total) if lower_shelf.holds(timeline.rest(n + 1))]
    assert sorted({scene.moment for scene in moving}) == in_view
    assert len(moving) == round(2.5 * len(in_view))  # Ten grains a second, in 25 frames.
    assert end.moment == timeline.total


def test_a_close_up_of_no_sand_is_one_frame():
    assert len(list(film.close_up(timeline_of(CASCADE), 100, Box(0, 0, 9, 9)))) == 1


@pytest.mark.parametrize("name", ["a.txt", "a.png"])
async def test_a_save_that_fails_keeps_the_prompt_and_the_name(name, tmp_path):
    (tmp_path / name).mkdir()
    async with opened() as ui:
        await ui.press(f"s {typed(name)} enter")
        await ui.until(f"Cannot write {name}: it is a folder")
        await ui.press("home b enter")
        await ui.until("Saved")
    assert (tmp_path / f"b{name}").is_file()


async def test_a_picture_that_is_too_large_is_refused_in_the_prompt():
    async with opened("499,9 -> 70000,9") as ui:
        await ui.press("s enter")
        await ui.until("past the limit")
        assert "cave.gif" in ui.text


async def test_escape_stops_the_drawing_and_leaves_no_file(tmp_path, monkeypatch):
    may_go_on = Event()
    has_stopped = Event()

    def endless(timeline, last):
        try:
            while may_go_on.wait():
                yield film.Scene(0)
        finally:
            has_stopped.set()

    monkeypatch.setattr(film, "scenes", endless)
    async with opened() as ui:
        await ui.press("s enter")
        await ui.until("Drawing cave.gif: grain 0 of 0")
        await ui.press("escape")
        may_go_on.set()
        assert "Drawing" not in ui.text
    assert has_stopped.wait(30)
    assert not any(tmp_path.iterdir())


async def test_a_file_that_appears_during_the_drawing_is_replaced_only_with_leave(
    tmp_path, monkeypatch
):
    picture = tmp_path / "cave.gif"

    def scenes(timeline, last):
        picture.write_text("theirs")
        yield film.Scene(0)

    monkeypatch.setattr(film, "scenes", scenes)
    async with opened() as ui:
        await ui.press("s enter")
        await ui.until("cave.gif exists")
        assert picture.read_text() == "theirs"
        await ui.press("r")
        await ui.until("Saved a picture")
    assert picture.read_bytes().startswith(b"GIF")
