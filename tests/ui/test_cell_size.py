"""A character's size in pixels, by the system's record of the window."""

import struct

import pytest

from sandtui.ui.pixels import terminals

fcntl = pytest.importorskip("fcntl")


@pytest.mark.parametrize(
    ("width", "height", "cell"),
    [
        (724, 436, (9, 18)),
        (80, 24, (1, 1)),
        (0, 0, None),
        (720, 0, None),
        (0, 432, None),
        (640, 480, None),
    ],
)
def test_it_is_known_only_if_the_terminal_truly_gives_both_sides(monkeypatch, width, height, cell):
    monkeypatch.setattr("os.isatty", lambda _: True)
    monkeypatch.setattr(fcntl, "ioctl", lambda *_: struct.pack("4H", 24, 80, width, height))
    assert terminals.measured_cell() == cell
