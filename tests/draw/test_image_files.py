"""What goes into a file. tests/cli/test_export.py has whole pours."""

import pytest
from PIL import Image, ImageSequence

from sandtui.core.limits import InputError
from sandtui.draw import image_files
from sandtui.draw.scene import Scene
from tests.caves import EXAMPLE, timeline_of


def written_areas(tmp_path, moments):
    """The left, top, right and bottom edges of what each frame of the example's GIF stores."""
    path = tmp_path / "a.gif"
    scenes = [Scene(moment) for moment in moments]
    image_files.save(path, timeline_of(EXAMPLE), moments[-1], scenes, scale=1)
    with Image.open(path) as gif:
        return [frame.dispose_extent for frame in ImageSequence.Iterator(gif)]


def test_a_gif_stores_only_what_changed_since_the_frame_before(tmp_path):
    assert written_areas(tmp_path, [0, 1, 3]) == [(0, 0, 10, 10), (6, 8, 7, 9), (5, 8, 8, 9)]


def test_a_frame_in_which_nothing_changed_is_one_pixel(tmp_path):
    assert written_areas(tmp_path, [1, 1]) == [(0, 0, 10, 10), (0, 0, 1, 1)]


def test_a_gif_ends_with_its_trailer(tmp_path):
    written_areas(tmp_path, [0])
    assert (tmp_path / "a.gif").read_bytes().endswith(b"\0;")


@pytest.mark.parametrize(
    ("scan", "name", "scale", "message"),
    [
        (
            "1,1999 -> 2000,1999",
            "a.gif",
            2,
            "4,000 by 4,000 pixels is past the limit of 10,000,000 pixels for a .gif."
            " Try a smaller --scale.",
        ),
        (
            "1,0 -> 65536,0",
            "a.gif",
            1,
            "65,536 by 1 pixels is past the limit of 65,535 pixels a side for a .gif. Try a .png.",
        ),
    ],
)
def test_too_large_an_image_is_refused_with_its_size_and_advice(
    tmp_path, scan, name, scale, message
):
    with pytest.raises(InputError) as refusal:
        image_files.save(tmp_path / name, timeline_of(scan), 0, [], scale)
    assert str(refusal.value) == message


@pytest.mark.parametrize(("scan", "scale"), [("1,0 -> 65535,0", 1), ("1,99 -> 1000,99", 10)])
def test_an_image_just_at_a_limit_is_written(tmp_path, scan, scale):
    image_files.save(tmp_path / "a.gif", timeline_of(scan), 0, [], scale)
    assert (tmp_path / "a.gif").exists()
