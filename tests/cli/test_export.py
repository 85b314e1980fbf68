import errno

import pytest
from PIL import Image, ImageColor, ImageSequence

from sandtui.cli import export
from sandtui.cli.terminal import STDERR
from sandtui.core.limits import InputError
from sandtui.draw import image_files
from sandtui.draw.palette import DARK
from sandtui.playback import film
from tests.caves import CASCADE, EXAMPLE, lines, timeline_of

GLYPH_OF_NAME = {
    DARK.paper: ".",
    DARK.rock: "#",
    DARK.source: "+",
    DARK.falling: "*",
    **dict.fromkeys(DARK.sand, "o"),
}
GLYPHS = {ImageColor.getrgb(name): glyph for name, glyph in GLYPH_OF_NAME.items()}


def as_text(image, scale=1):
    """An image as lines of glyphs, going by the last pixel of each tile."""
    pixels = image.convert("RGB").load()
    xs = range(scale - 1, image.width, scale)
    ys = range(scale - 1, image.height, scale)
    return ["".join(GLYPHS[pixels[x, y]] for x in xs) for y in ys]


def overlaid(frames):
    """Frames of glyphs as one, with a falling grain wherever any of them has one."""
    # `*` sorts before `.`
    return ["".join(map(min, *same_row)) for same_row in zip(*frames, strict=True)]


@pytest.mark.parametrize("options", [["--part", 1], ["--part", 2], ["--part", 2, "--at", 5000]])
def test_a_png_at_scale_1_has_a_pixel_for_each_character_of_show(cli, tmp_path, options):
    result = cli(CASCADE, "--export", tmp_path / "a.PNG", "--scale", 1, *options)
    assert result.status == 0
    assert result.out == ""
    assert result.err == ""
    with Image.open(tmp_path / "a.PNG") as image:
        assert as_text(image) == cli(CASCADE, "--show", *options).out.splitlines()


def test_a_terminal_is_told_what_was_written(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "is_screen", lambda descriptor: descriptor == STDERR)
    path = tmp_path / "a.png"
    result = cli(EXAMPLE, "--export", path, "--part", 2, "--at", 30)
    assert result.status == 0
    assert result.out == ""
    assert result.err == f"sandtui: wrote {path}: part 2, 30 grains\n"


def test_sand_is_shaded_by_age(cli, tmp_path):
    cli(EXAMPLE, "--export", tmp_path / "a.png", "--scale", 1, "--part", 2)
    timeline = timeline_of(EXAMPLE, part=2)
    with Image.open(tmp_path / "a.png") as image:
        rests = map(timeline.rest, range(1, 94))
        colours = [image.convert("RGB").getpixel((x - timeline.box.left, y)) for x, y in rests]
    assert list(dict.fromkeys(colours)) == [ImageColor.getrgb(colour) for colour in DARK.sand]


@pytest.mark.parametrize(("part", "at"), [(1, 23), (2, 93), (2, 30), (1, 0)])
def test_each_frame_of_a_gif_is_a_moment_with_grains_in_the_air(cli, tmp_path, part, at):
    cli(EXAMPLE, "--export", tmp_path / "a.gif", "--scale", 3, "--part", part, "--at", at)
    with Image.open(tmp_path / "a.gif") as gif:
        frames = ["\n".join(as_text(frame, 3)) + "\n" for frame in ImageSequence.Iterator(gif)]
    moments = [frame.count("o") for frame in frames]
    assert moments == sorted(moments)
    assert moments[-1] == at
    stills = [cli(EXAMPLE, "--show", "--part", part, "--at", n).out for n in range(at + 1)]
    assert [frame.replace("*", ".") for frame in frames] == [stills[n] for n in moments]
    assert sum("*" in frame for frame in frames) >= 0.7 * (len(frames) - 1)
    assert "*" not in frames[-1]


def test_a_gif_of_part_one_ends_with_two_seconds_of_the_escaping_stream(cli, saved, tmp_path):
    scan = saved("499,2 -> 501,2\n497,5 -> 497,5")
    cli(scan, "--export", tmp_path / "a.gif", "--scale", 1)
    with Image.open(tmp_path / "a.gif") as gif:
        ending = []
        milliseconds = 0
        for frame in ImageSequence.Iterator(gif):
            rows = as_text(frame)
            has_its_one_grain = "o" in "".join(rows)
            if has_its_one_grain:
                ending.append(rows)
                milliseconds += frame.info["duration"]
    assert milliseconds == 2000
    assert overlaid(ending) == lines("""
        ...+.
        ..*o.
        .*###
        .*...
        .*...
        #*...
    """)
    assert ending[-1] != ending[-2]


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_a_caption_adds_a_margin_and_a_count_that_runs(cli, tmp_path, name):
    captions = set()
    for at in 3, 4:
        cli(EXAMPLE, "--export", tmp_path / name, "--caption", "--at", at)
        with Image.open(tmp_path / name) as image:
            *_, last = (frame.convert("RGB") for frame in ImageSequence.Iterator(image))
        margin = (last.width - 320) // 2
        assert margin > 0
        cave = last.crop((margin, margin, margin + 320, margin + 320))
        assert as_text(cave, 32) == cli(EXAMPLE, "--show", "--at", at).out.split()
        captions.add(last.crop((0, margin + 320, *last.size)).tobytes())
    assert len(captions) == 2


def test_a_real_size_gif_is_smooth_lasts_ten_seconds_holds_its_end_and_loops(cli, tmp_path):
    cli(CASCADE, "--export", tmp_path / "a.gif", "--part", 2, "--scale", 1)
    with Image.open(tmp_path / "a.gif") as gif:
        *moving, held = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        assert gif.info["loop"] == 0
        assert as_text(gif) == cli(CASCADE, "--show", "--part", 2).out.splitlines()
    assert max(moving) <= 50
    assert 9_000 < sum(moving) < 11_000
    assert held >= 1000


@pytest.mark.parametrize(("scan", "size"), [(EXAMPLE, (672, 384)), (CASCADE, (1035, 522))])
def test_the_default_scale_suits_the_cave(cli, tmp_path, scan, size):
    cli(scan, "--export", tmp_path / "a.png", "--part", 2)
    with Image.open(tmp_path / "a.png") as image:
        assert image.size == size


@pytest.mark.parametrize(
    ("name", "scale", "cause"),
    [
        ("a.jpg", 1, "must end in .png or .gif"),
        ("nowhere/a.png", 1, "No such file or directory"),
        ("folder.png", 1, "it is a folder"),
        ("scan.png", 1, "it is the scan itself"),
        ("link.png", 1, "it is the scan itself"),
        ("a.png", 708, "limit of 50,000,000 pixels"),
        ("a.gif", 317, "limit of 10,000,000 pixels"),
    ],
)
def test_what_cannot_be_written_is_refused_and_changes_nothing(cli, saved, name, scale, cause):
    scan = saved(EXAMPLE.read_text(), "scan.png")
    scan.with_name("folder.png").mkdir()
    scan.with_name("link.png").hardlink_to(scan)
    status, _, err = cli(scan, "--export", scan.parent / name, "--scale", scale)
    assert status == 2
    assert cause in err
    assert len(list(scan.parent.iterdir())) == 3
    assert scan.read_text() == EXAMPLE.read_text()


@pytest.mark.usefixtures("symbolic_links")
def test_a_symbolic_link_to_the_scan_is_refused(cli, saved, tmp_path):
    scan = saved(EXAMPLE.read_text())
    (tmp_path / "link.png").symlink_to(scan)
    assert "it is the scan itself" in cli(scan, "--export", tmp_path / "link.png").err
    assert scan.read_text() == EXAMPLE.read_text()


@pytest.mark.parametrize("suffix", [".png", ".gif"])
def test_saving_a_picture_gives_the_file_that_export_does(cli, tmp_path, suffix):
    exported, path = tmp_path / f"exported{suffix}", tmp_path / f"saved{suffix}"
    cli(EXAMPLE, "--export", exported, "--at", 5)
    timeline = timeline_of(EXAMPLE)
    image_files.save(path, timeline, 5, film.scenes(timeline, 5))
    assert path.read_bytes() == exported.read_bytes()


def test_a_name_that_no_file_can_have_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"cannot write .*a\ufffd\.png"):
        image_files.save(tmp_path / "a\0.png", timeline_of(EXAMPLE), 0, [])


def test_a_gif_cannot_be_wider_than_its_format_allows(cli, saved, tmp_path):
    err = cli(saved("0,1 -> 65535,1"), "--export", tmp_path / "a.gif").err
    assert "limit of 65,535 pixels a side for a .gif. Try a .png." in err


def test_a_caption_that_makes_an_image_too_large_is_named(cli, saved, tmp_path):
    err = cli(saved("0,5 -> 30000,5"), "--export", tmp_path / "a.png", "--caption").err
    assert "Try it without --caption." in err


@pytest.mark.parametrize(
    ("failure", "status"), [(KeyboardInterrupt(), 130), (OSError(errno.ENOSPC, "Disk full"), 2)]
)
def test_a_failed_export_keeps_the_earlier_file(cli, saved, monkeypatch, failure, status):
    def fail_half_way(file, *_):
        file.write(b"half")
        raise failure

    monkeypatch.setattr(image_files, "write_png", fail_half_way)
    earlier = saved("earlier", "a.png")
    assert cli(EXAMPLE, "--export", earlier).status == status
    assert {path: path.read_text() for path in earlier.parent.iterdir()} == {earlier: "earlier"}
