"""Which terminals are asked about pixels, and what is made of their replies."""

import pytest

from sandtui import Point
from sandtui.ui.pixels import replies

XTERM, RECEIPT = "\x1bP>|XTerm(379)\x1b\\\x1b[?1;0;256S", "\x1b[?62;4c"


@pytest.mark.parametrize(
    ("heard", "protocol"),
    [
        ("\x1bP>|kitty(0.41.1)\x1b\\", "kitty"),
        ("\x1bP>|kitty(0.28.0)\x1b\\", "kitty"),
        ("\x1bP>|kitty(0.27.1)\x1b\\", None),
        ("\x1bP>|ghostty 1.2.0\x1b\\", "kitty"),
        ("\x1bP>|Konsole 22.12.3\x1b\\\x1b[?1;0;256S", "sixel"),
        (XTERM, "sixel"),
        (XTERM.replace("256", "16"), None),
        ("\x1bP>|XTerm(379)\x1b\\\x1b[?1;3S", None),
        ("\x1bP>|tmux 3.4\x1b\\\x1b[?1;0;1024S", None),
        ("", None),
    ],
)
def test_pixels_come_on_only_where_they_are_known_to_work(heard, protocol, monkeypatch):
    monkeypatch.setattr(replies, "_measured_cell", lambda: Point(9, 18))
    assert replies.protocol_in(heard) == protocol


@pytest.mark.parametrize(
    ("choice", "env", "is_asked"),
    [
        ("auto", {"TERM": "xterm-256color"}, False),
        ("auto", {"TERM": "xterm-kitty"}, True),
        ("auto", {"KONSOLE_VERSION": "221203"}, True),
        ("auto", {"KONSOLE_VERSION": "221203", "TMUX": "1"}, False),
        ("sixel", {}, True),
        ("sixel", {"TERM": "tmux-256color"}, False),
        ("off", {"TERM": "xterm-kitty"}, False),
    ],
)
def test_most_terminals_are_asked_nothing(choice, env, is_asked, monkeypatch):
    monkeypatch.setattr("os.environ", env)
    assert replies.is_worth_asking(choice) == is_asked


def test_an_answer_is_no_key_wherever_it_is_split():
    typed = f"a{XTERM}\x1b[A{RECEIPT}b"
    for cut in range(len(typed)):
        receipts = []
        listener = replies.Replies(lambda receipts=receipts: receipts.append(1))
        listener.expect()
        assert listener.keys_in(typed[:cut]) + listener.keys_in(typed[cut:]) == "a\x1b[Ab"
        assert (listener.heard, receipts) == (XTERM, [1])


def test_escape_is_not_held_back_once_no_answer_is_due():
    assert replies.Replies(print).keys_in("\x1b") == "\x1b"
