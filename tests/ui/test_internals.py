"""What the app needs of Textual beyond its documentation."""

import inspect
import sys
from pathlib import Path

import pytest
import textual

from sandtui.ui import internals
from sandtui.ui.app import SandApp
from sandtui.ui.terminal import CRASH_CODE
from tests.playback.states import state_of
from tests.ui.driver import opened


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has another driver")
def test_the_keyboard_is_read_through_the_decoder_that_is_replaced():
    from textual.drivers import linux_driver  # noqa: TID251

    assert "getincrementaldecoder(" in inspect.getsource(linux_driver.LinuxDriver.run_input_thread)
    internals.filter_keyboard(str.upper)
    assert linux_driver.getincrementaldecoder("utf-8")().decode(b"\xffa") == "\ufffda"
    assert [event.key for event in linux_driver.XTermParser().feed("a")] == ["A"]


@pytest.mark.parametrize("driver", ["linux_driver.py", "win32.py"])
def test_each_driver_makes_the_parser_that_is_replaced(driver):
    assert (
        "= XTermParser(" in Path(textual.__file__).with_name("drivers").joinpath(driver).read_text()
    )


def test_input_that_is_all_filtered_out_is_not_taken_for_its_end():
    parser = internals.filtering_parser(lambda text: text.strip("!"))()
    assert list(parser.feed("!")) == []
    assert [event.key for event in parser.feed("a")] == ["a"]


def test_the_colour_system_can_be_chosen(monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "auto")
    assert internals.chosen_colour_system() is None
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "256")
    assert internals.chosen_colour_system() == "256"


async def test_the_screen_can_be_read():
    async with opened() as ui:
        assert [strip.cell_length for strip in internals.strips_on_screen(ui.app)] == [80] * 24


async def test_a_tick_is_written_at_once_and_not_left_for_textuals_timer(monkeypatch):
    async with opened(speed=105) as ui:
        written = []
        monkeypatch.setattr(ui.app, "text_written", written.extend)
        ui.now += 0.05
        ui.app.main_screen.ticker.tick()
        assert ui.place_of((500, 8))[1] in {region.y for region in written}


async def test_an_error_in_the_style_sheet_is_reported_as_one(capsys):
    class Misstyled(SandApp):
        CSS_PATH = None
        CSS = "Screen { colour: red; }"

    app = Misstyled(state_of())
    await app.run_async(headless=True)
    assert app.return_code == CRASH_CODE
    assert "colour" in capsys.readouterr().err
