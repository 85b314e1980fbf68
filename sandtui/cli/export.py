"""`--export`: refuse early, show progress, and never leave half a file."""

import os
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import BinaryIO, NoReturn

from rich.console import Console
from rich.progress import Progress

from sandtui.cli.options import Options
from sandtui.cli.streams import STDERR
from sandtui.core.cave import Cave
from sandtui.core.files import File
from sandtui.core.limits import InputError
from sandtui.core.text import printable
from sandtui.core.timeline import Timeline
from sandtui.draw import images

_GRAINS_A_STEP = 50_000


def run(cave: Cave, options: Options) -> int:
    name, suffix = printable(options.export), Path(options.export).suffix.lower()
    if suffix not in images.PIXEL_LIMITS:
        raise InputError(f"{name}: the file's name must end in .png or .gif")
    timeline = Timeline(options.puzzle(cave))
    scale = images.checked_scale(timeline.box, suffix, options.scale)
    last = timeline.moment(options.at)
    progress = Progress(console=Console(stderr=True), transient=True, disable=not os.isatty(STDERR))
    try:
        with _replacing(_target(options.export, options.file)) as file, progress:
            for moment in progress.track(range(0, last, _GRAINS_A_STEP), description="Pouring"):
                timeline.record(moment + _GRAINS_A_STEP)
            if suffix == ".gif":
                moments = progress.track(images.gif_moments(last), description="Drawing")
                images.write_gif(file, timeline, moments, last, scale)
            else:
                progress.add_task("Drawing", total=None)
                images.write_png(file, timeline, last, scale)
    except OSError as error:
        raise InputError(f"cannot write {name}: {error.strerror or error}") from None
    return 0


def _target(name: str, scan: File) -> Path:
    path = Path(os.path.realpath(name))  # Write through a link, as opening it would.
    if path.exists():
        if os.path.samestat(path.stat(), os.stat(scan)):
            raise OSError("it is the scan itself")
        if not path.is_file():
            raise OSError("it is a folder" if path.is_dir() else "it is not a regular file")
        if not os.access(path, os.W_OK):
            raise OSError("it is read-only")
    return path


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    draft = path.with_name(f".sandtui-{os.getpid()}.tmp")
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {number: signal.getsignal(number) for number in endings}
    try:
        for number, handler in handlers.items():
            if handler is signal.SIG_DFL:  # Under nohup, a hang-up stays ignored.
                signal.signal(number, _unwind)
        with draft.open("xb") as file:
            yield file
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _unwind(number: int, _frame: FrameType | None) -> NoReturn:
    """End as the signal would, but by way of the `finally` clauses."""
    raise SystemExit(128 + number)
