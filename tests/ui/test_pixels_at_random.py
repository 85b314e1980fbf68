"""Any keys, clicks and resizes, against a terminal whose replies come late."""

import os
import re
from asyncio import get_running_loop
from random import Random

import pytest

from sandtui.ui import internals
from sandtui.ui.keys import KEYS, QUIT, SAVE
from tests.caves import CASCADE
from tests.ui.driver import opened

SEEDS = range(int(os.environ.get("SANDTUI_TEST_SEEDS", 1)))
ANY_KEYS = [names.split(",")[0] for names, key in KEYS.items() if key not in (QUIT, SAVE)]
# These change the size or the place of a picture, or bring it back.
TELLING_KEYS = ["m", "m", "m", "o", "c", "1", "2", "escape", "left_square_bracket"]


class LateTerminal:
    """Takes what the app sends beside its text, and replies only when it is told to."""

    def __init__(self, ui):
        self.ui = ui
        self.output = ""
        self.patches_off_screen = []
        self.errors = []
        """Those in answering a reply, which the event loop would merely log."""
        ui.app.write = self.take
        get_running_loop().set_exception_handler(lambda _, error: self.errors.append(error))

    def take(self, text):
        self.output += text
        columns, rows = self.ui.app.size
        for row, column in re.findall(r"\x1b\[(\d+);(\d+)H\x1bP", text):
            if int(row) > rows or int(column) > columns:
                self.patches_off_screen.append((column, row))

    async def introduce_itself(self):
        for _question in "attributes", "details":
            await self.reply()

    async def reply(self):
        self.ui.app.graphics.replies.keys_in("\x1b[?62;4c")
        await self.ui.settle()
        assert self.errors == []


@pytest.fixture(autouse=True)
def _plain_terminal(monkeypatch):
    for name in "TMUX", "STY", "ZELLIJ":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("sandtui.ui.pixels.replies.PATIENCE", 3600)
    monkeypatch.setattr("sandtui.ui.pixels.replies.Replies.wait", lambda _: None)


async def do_something(ui, terminal, random):
    def spot():
        return tuple(random.randrange(length) for length in ui.app.size)

    match random.choice(["drag", "wait", "any key", *["resize", "reply", "telling key"] * 2]):
        case "resize":
            await ui.resize(random.randint(30, 100), random.randint(10, 30))
        case "drag" if "q Quit" not in ui.lines[(start := spot())[1]]:
            await ui.drag(start, random.choice([start, spot()]))
        case "wait":
            await ui.wait(0.1)
        case "reply":
            await terminal.reply()
        case "any key":
            await ui.press(random.choice(ANY_KEYS))
        case "telling key":
            await ui.press(random.choice(TELLING_KEYS))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("protocol", "picture"), [("sixel", "\x1bP"), ("kitty", "\x1b_G")])
async def test_no_use_crashes_the_app_or_draws_off_the_screen(protocol, picture, seed):
    random = Random(seed)
    async with opened(CASCADE, zoom="fit", part=2, pixels=protocol) as ui:
        terminal = LateTerminal(ui)
        await terminal.introduce_itself()
        assert picture in terminal.output
        for _ in range(40):
            await do_something(ui, terminal, random)
        await terminal.reply()
        assert ui.app.is_running
        assert terminal.patches_off_screen == []


async def test_text_over_a_picture_is_forgotten_when_the_picture_shrinks():
    async with opened(CASCADE, zoom="fit", part=2, pixels="sixel") as ui:
        terminal = LateTerminal(ui)
        await terminal.introduce_itself()
        await ui.press("m")
        await ui.resize(60, 20)
        terminal.output = ""
        await terminal.reply()
        assert "\x1bP" in terminal.output
        assert terminal.patches_off_screen == []


async def test_sixel_is_sent_again_after_the_whole_screen_is_written():
    async with opened(CASCADE, zoom="fit", part=2, pixels="sixel", paused=True) as ui:
        terminal = LateTerminal(ui)
        await terminal.introduce_itself()
        for _ in range(3):  # Until the picture is up to date.
            await terminal.reply()
        terminal.output = ""
        ui.app.screen.refresh()
        internals.draw_now(ui.app.screen)
        await ui.settle()
        assert "\x1bP" in terminal.output
