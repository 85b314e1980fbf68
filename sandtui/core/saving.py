"""Writing a file so that it appears whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from sandtui.core.limits import InputError
from sandtui.core.text import printable


@contextmanager
def replacing(name: str | Path) -> Iterator[BinaryIO]:
    """A file that takes this name only once it is complete. Raises `InputError`, with the cause."""
    draft = None
    try:
        path = Path(os.path.realpath(name))  # Write through a link, as opening it would.
        _refuse_if_not_replaceable(path)
        draft = path.with_name(f".sandtui-{os.urandom(4).hex()}.tmp")
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        draft.replace(path)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot write {printable(str(name))}: {cause}") from None
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()


def _refuse_if_not_replaceable(path: Path) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise OSError("it is a folder" if path.is_dir() else "it is not a regular file")
    if not os.access(path, os.W_OK):
        raise OSError("it is read-only")
