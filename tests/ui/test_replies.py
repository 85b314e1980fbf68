"""Which terminals are asked about pixels, and what is made of their replies."""

import os
import re
from contextlib import asynccontextmanager
from contextvars import Context

import pytest
from textual.app import active_app

from sandtui import Point
from sandtui.ui.pixels import terminals
from sandtui.ui.pixels.replies import CELL_QUESTION, QUESTIONS, RECEIPT, Heard, Replies
from tests.caves import CASCADE
from tests.ui.driver import opened

XTERM = "\x1bP>|XTerm(379)\x1b\\\x1b[?1;0;256S"
CELL = "\x1b[6;17;8t"
HAS_SIXEL = "\x1b[?62;4c"
HAS_NO_SIXEL = "\x1b[?65;1;9c"
WINDOWS_TERMINAL = "\x1b[?61;4;6;7;14;21;22;23;24;28;32;42c"


@pytest.fixture(autouse=True)
def _plain_terminal(monkeypatch):
    for name in "TMUX", "STY", "ZELLIJ":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(terminals, "measured_cell", lambda: None)
    monkeypatch.setattr(Replies, "wait", lambda _: None)


def heard_in(text):
    replies = Replies(on_receipt=lambda: None)
    replies.keys_in(text)
    return replies.heard


@pytest.mark.parametrize(
    ("replies", "protocol"),
    [
        ("\x1bP>|kitty(0.41.1)\x1b\\", "kitty"),
        ("\x1bP>|kitty(0.28.0)\x1b\\", "kitty"),
        ("\x1bP>|kitty(0.27.1)\x1b\\", None),
        ("\x1bP>|ghostty 1.2.0\x1b\\", "kitty"),
        ("\x1bP>|Konsole 22.12.3\x1b\\\x1b[?1;0;256S" + CELL, "konsole"),
        ("\x1bP>|foot(1.17.0)\x1b\\\x1b[?1;0;1024S" + CELL, "sixel"),
        (WINDOWS_TERMINAL, "sixel"),
        (XTERM + CELL, "sixel"),
        (XTERM, None),
        (XTERM + "\x1b[6;0;0t", None),
        (XTERM + CELL + HAS_NO_SIXEL, None),
        (XTERM.replace("256", "16") + CELL, None),
        ("\x1bP>|XTerm(379)\x1b\\\x1b[?1;3S" + CELL, None),
        ("\x1bP>|WezTerm 20240203\x1b\\\x1b[?1;0;65536S" + CELL, None),
        ("\x1bP>|tmux 3.4\x1b\\\x1b[?1;0;1024S" + CELL, None),
        ("", None),
    ],
)
def test_pixels_come_on_only_where_they_are_known_to_work(replies, protocol):
    assert terminals.protocol_for("auto", heard_in(HAS_SIXEL + replies)) == protocol


@pytest.mark.parametrize(
    ("room", "protocol"), [("1440;950", "sixel"), ("1000;950", None), ("0;0", None)]
)
def test_xterms_room_for_sixel_gives_its_cell_unless_it_is_cut_off(monkeypatch, room, protocol):
    monkeypatch.setattr("shutil.get_terminal_size", lambda **_: os.terminal_size((160, 50)))
    heard = heard_in(f"{HAS_SIXEL}{XTERM}\x1b[?2;0;{room}S")
    assert terminals.protocol_for("auto", heard) == protocol
    assert (terminals.cell_size(heard) == (9, 19)) == bool(protocol)


@pytest.mark.parametrize(("version", "cell"), [("1.16.2", (16, 34)), ("1.17.0", (8, 17))])
def test_an_old_foot_is_not_believed_since_it_scales_its_answer(monkeypatch, version, cell):
    monkeypatch.setattr(terminals, "measured_cell", lambda: Point(16, 34))
    heard = heard_in(f"\x1bP>|foot({version})\x1b\\\x1b[?1;0;1024S{CELL}{HAS_SIXEL}")
    assert terminals.protocol_for("auto", heard) == "sixel"
    assert terminals.cell_size(heard) == cell


def test_a_terminal_of_class_4_does_not_thereby_have_sixel():
    assert not heard_in("\x1b[?4;6c").has_sixel


@pytest.mark.parametrize(
    ("choice", "env", "is_asked"),
    [
        ("auto", {"TERM": "xterm-256color"}, True),
        ("auto", {"TERM": "dumb"}, False),
        ("auto", {"KONSOLE_VERSION": "221203", "TMUX": "1"}, False),
        ("sixel", {}, True),
        ("sixel", {"TERM": "tmux-256color"}, False),
        ("off", {"TERM": "xterm-kitty"}, False),
    ],
)
def test_all_but_multiplexers_are_asked(choice, env, is_asked, monkeypatch):
    monkeypatch.setattr("os.environ", env)
    assert terminals.may_be_asked(choice) == is_asked


def test_an_answer_is_no_key_wherever_it_is_split():
    typed = f"a{XTERM}{CELL}\x1b[A\x1b[6~{HAS_SIXEL}b"
    for cut in range(len(typed)):
        receipts = []
        listener = Replies(lambda receipts=receipts: receipts.append(1))
        listener.expect()
        assert listener.keys_in(typed[:cut]) + listener.keys_in(typed[cut:]) == "a\x1b[A\x1b[6~b"
        assert listener.heard == Heard("62;4", "XTerm(379)", 256, Point(8, 17))
        assert receipts == [1]


def test_escape_is_not_held_back_once_no_answer_is_due():
    assert Replies(print).keys_in("\x1b") == "\x1b"


@asynccontextmanager
async def answering(*replies, pixels="auto", zoom="fit"):
    """The app after these replies, with all that it has `sent` since its first question."""
    async with opened(CASCADE, zoom=zoom, part=2, paused=True, pixels=pixels) as ui:
        ui.sent = []
        ui.app.write = ui.sent.append
        for reply in replies:
            ui.app.graphics.replies.keys_in(reply)
            await ui.settle()
        yield ui


async def test_a_terminal_without_sixel_is_asked_and_told_nothing_more():
    async with answering(HAS_NO_SIXEL) as ui:
        assert ui.sent == []
        assert "sixel" not in ui.text


async def test_sixel_on_a_terminal_that_has_none_gives_half_blocks_and_the_reason():
    async with answering(HAS_NO_SIXEL, pixels="sixel") as ui:
        assert ui.sent == []
        assert "says that it has no sixel" in ui.text
        assert "▄" in ui.text


async def test_an_unknown_terminal_with_sixel_gets_a_hint_when_the_cave_is_shrunk():
    async with answering(HAS_SIXEL, HAS_SIXEL, zoom="half") as ui:
        assert ui.sent == [QUESTIONS + RECEIPT]
        assert "--pixels sixel" not in ui.text
        await ui.press("left_square_bracket")
        assert "--pixels sixel may show every tile" in ui.text


async def test_the_hint_goes_with_no_key_pressed_and_the_app_falls_idle():
    async with answering(HAS_SIXEL, HAS_SIXEL) as ui:
        await ui.wait(9)
        assert "--pixels sixel" in ui.text
        await ui.wait(2)
        assert "--pixels sixel" not in ui.text
        assert not ui.app.main_screen.ticker.is_running


async def test_a_reply_on_the_keyboards_thread_is_taken_up_in_the_apps_context():
    async with answering(pixels="sixel") as ui:
        apps = []
        ui.app.main_screen.show = lambda: apps.append(active_app.get(None))
        Context().run(ui.app.graphics.replies.keys_in, HAS_NO_SIXEL)
        await ui.settle()
        assert apps == [ui.app]


def size_of_a_patch(ui):
    """The width and height in pixels of the first patch of the last frame of sixel."""
    width, height = re.search(r'"1;1;(\d+);(\d+)#', ui.sent[-1]).groups()
    return int(width), int(height)


async def test_sixel_follows_the_cell_that_the_terminal_tells_of():
    async with answering(HAS_SIXEL, CELL + HAS_SIXEL, pixels="sixel") as ui:
        width, height = size_of_a_patch(ui)
        assert height == 17
        assert ui.sent[-1].endswith(CELL_QUESTION + RECEIPT)
        ui.app.graphics.replies.keys_in("\x1b[6;24;12t" + HAS_SIXEL)
        await ui.settle()
        assert size_of_a_patch(ui) == (width * 12 // 8, 24)


async def test_the_terminal_is_believed_over_a_false_window_size(monkeypatch):
    monkeypatch.setattr(terminals, "measured_cell", lambda: Point(640 // 200, 480 // 50))
    async with answering(HAS_SIXEL, CELL + HAS_SIXEL, pixels="sixel") as ui:
        _, height = size_of_a_patch(ui)
        assert height == 17


async def test_after_a_change_of_font_no_patch_is_sent_in_the_old_size(monkeypatch):
    async with answering(HAS_SIXEL, CELL + HAS_SIXEL, pixels="sixel") as ui:
        monkeypatch.setattr(terminals, "measured_cell", lambda: Point(6, 12))
        await ui.press("e")
        ui.app.graphics.replies.keys_in(CELL + HAS_SIXEL)
        await ui.settle()
        assert ui.sent[-1] == CELL_QUESTION + RECEIPT


@pytest.mark.parametrize(
    ("term", "is_asked"), [("xterm-kitty", True), ("xterm-ghostty", True), ("xterm", False)]
)
def test_without_sixel_only_a_term_that_promises_kittys_protocol_is_asked_its_name(
    monkeypatch, term, is_asked
):
    monkeypatch.setenv("TERM", term)
    assert terminals.may_be_asked_more("auto", heard_in(HAS_NO_SIXEL)) == is_asked
