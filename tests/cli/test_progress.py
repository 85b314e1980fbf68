"""The line that says what long work is doing."""

import pytest

from sandtui.cli import remarks

HIDE_CURSOR = "\x1b[?25l"
SHOW_CURSOR = "\x1b[?25h"


@pytest.fixture
def clock(monkeypatch):
    """A clock for the test to set, with standard error taken for a terminal."""
    clock = {"now": 100}
    monkeypatch.setattr(remarks, "monotonic", lambda: clock["now"])
    monkeypatch.setattr(remarks, "is_screen", lambda descriptor: True)
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    return clock


def test_long_work_is_named_with_its_seconds(clock, capsys):
    with remarks.progress(lambda: "Counting"):
        clock["now"] += 1
    assert "Counting (1 s)" in capsys.readouterr().err


def test_short_work_is_not_mentioned(clock, capsys):
    with remarks.progress(lambda: "Counting"):
        clock["now"] += 0.9
    assert "Counting" not in capsys.readouterr().err


def test_the_cursor_stays_visible_in_case_of_ctrl_z(clock, capsys):
    with remarks.progress(lambda: "Counting"):
        printed = capsys.readouterr().err
    assert printed.rfind(SHOW_CURSOR) >= printed.rfind(HIDE_CURSOR)
