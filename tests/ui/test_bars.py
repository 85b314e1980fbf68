"""Where a scroll bar puts its thumb."""

import pytest

from sandtui.ui.bars import ScrollBar

WHOLE = range(100, 200)


@pytest.mark.parametrize(
    ("seen", "thumb"),
    [
        (range(100, 130), [0, 1, 2]),
        (range(140, 160), [4, 5]),
        (range(170, 200), [7, 8, 9]),
        (range(80, 120), [0, 1]),  # The view overhangs the cave.
        (range(150, 151), [5]),  # However little is seen, the thumb shows.
        (range(199, 200), [9]),
        (range(100, 200), []),  # There is nothing to scroll to.
        (range(90, 210), []),
    ],
)
def test_the_thumb_lies_on_the_bar_as_the_view_does_in_the_cave(seen, thumb):
    bar = ScrollBar()
    bar.show(seen, WHOLE, length=10)
    assert list(bar.thumb) == thumb
