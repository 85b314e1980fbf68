"""Saving a moment as a PNG or a pour as a GIF, and refusing one that would be too large."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from sandtui.core.geometry import Box
from sandtui.core.limits import InputError
from sandtui.core.saving import replacing
from sandtui.core.text import printable
from sandtui.core.timeline import Timeline
from sandtui.draw.gif import write_gif
from sandtui.draw.image_layout import Layout, add_colours, caption_of, usual_scale
from sandtui.draw.scene import Scene, still


class _Format(NamedTuple):
    suffix: str
    most_pixels: int
    """Our own limit, on the time and memory that an image takes."""
    longest_side: int
    """The most pixels across or down that the format can store."""


_PNG = _Format(".png", most_pixels=50_000_000, longest_side=2**31 - 1)
_GIF = _Format(".gif", most_pixels=10_000_000, longest_side=2**16 - 1)


def save(
    path: str | Path,
    timeline: Timeline,
    moment: int,
    film: Iterable[Scene],
    scale: int | None = None,
    has_caption: bool = False,
) -> None:
    """Write a PNG of the moment, or a GIF of the film that leads to it, as the path's name asks.

    `scale` is the pixels along each side of a tile, and by default suits the cave. The file
    appears whole or not at all. Raises `InputError`, with the cause.
    """
    file_format = _format_of(path)
    layout = Layout(timeline.box, scale or usual_scale(timeline.box), has_caption)
    if excess := _excess(layout, file_format):
        raise InputError(excess + _advice(layout, file_format))
    with replacing(path) as file:
        _write(file, file_format, timeline, moment, film, layout)


def drawn(
    path: Path, timeline: Timeline, moment: int, film: Iterable[Scene], box: Box | None
) -> bytes:
    """What `save` would write with a caption, but of only these tiles if any are given."""
    file_format = _format_of(path)
    box = box or timeline.box
    layout = Layout(box, usual_scale(box), has_caption=True)
    if excess := _excess(layout, file_format):
        raise InputError(f"{excess} Zoom in, and save that view.")
    file = BytesIO()
    _write(file, file_format, timeline, moment, film, layout)
    return file.getvalue()


def _write(
    file: BinaryIO,
    file_format: _Format,
    timeline: Timeline,
    moment: int,
    film: Iterable[Scene],
    layout: Layout,
) -> None:
    if file_format is _GIF:
        write_gif(file, timeline, film, layout)
    else:
        write_png(file, timeline, moment, layout)


def write_png(file: BinaryIO, timeline: Timeline, moment: int, layout: Layout) -> None:
    inks = b"".join(bytes(row) for row in still(timeline, moment, layout.box))
    image = layout.image(inks, caption_of(timeline, moment))
    add_colours(image)
    image.save(file, "PNG")


def _format_of(path: str | Path) -> _Format:
    suffix = Path(path).suffix.lower()
    for file_format in _PNG, _GIF:
        if suffix == file_format.suffix:
            return file_format
    raise InputError(f"{printable(str(path))}: the file's name must end in .png or .gif")


def _excess(layout: Layout, file_format: _Format) -> str | None:
    """A sentence on the limit that an image would pass, if there is one."""
    width, height = layout.size
    if width * height > file_format.most_pixels:
        limit = f"{file_format.most_pixels:,} pixels"
    elif max(width, height) > file_format.longest_side:
        limit = f"{file_format.longest_side:,} pixels a side"
    else:
        return None
    return (
        f"{width:,} by {height:,} pixels is past the limit of {limit} for a {file_format.suffix}."
    )


def _advice(layout: Layout, file_format: _Format) -> str:
    """What to try when an image is too large, after a space. Empty if nothing would help."""
    if layout.scale > 1:
        return " Try a smaller --scale."
    if layout.has_caption:
        return " Try it without --caption."
    if file_format is _GIF:
        return " Try a .png."
    return ""
