"""Reading a user's file, or standard input, as text."""

from os import PathLike
from os.path import isdir

from sandtui.core import limits
from sandtui.core.limits import InputError
from sandtui.core.text import printable

STDIN = 0
"""Standard input's file descriptor, which serves as a path here."""

File = str | PathLike[str] | int


def name_of(file: File) -> str:
    return "<stdin>" if file == STDIN else printable(str(file))


def read_text(file: File) -> str:
    name = name_of(file)
    try:
        with open(file, "rb", closefd=file != STDIN) as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{name}: no such file") from None
    except OSError as error:
        cause = "this is a folder, not a file" if isdir(file) else error.strerror
        raise InputError(f"{name}: {cause}") from None
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"{name}: larger than the limit of {limits.FILE_MEGABYTES} MB")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        column = error.start - error.object.rfind(b"\n", 0, error.start)
        raise InputError(
            f"{name}:{line}:{column}: not UTF-8 text. "
            "In your editor, choose Save As and set the encoding to UTF-8."
        ) from None
