"""Reading a user's file, or standard input, as text."""

import codecs
import re
import sys
from os import PathLike
from os.path import isdir

from sandtui.core import limits
from sandtui.core.limits import InputError
from sandtui.core.text import printable

STDIN = 0
"""Standard input's file descriptor, which serves as a path here."""

File = str | PathLike[str] | int

KEEP_BYTES = "sandtui.keep_bytes"
"""An error handler for `decoded` that keeps stray bytes, so that `encoded` can put them back.

It is like `surrogateescape`, but that would refuse a stray byte in UTF-16.
"""

_FIRST_ESCAPE = 0xDC80  # `surrogateescape` writes the code points from here as bytes from 0x80.


def name_of(file: File) -> str:
    return "<stdin>" if file == STDIN else printable(str(file))


def for_the_shell(*words: str) -> str:
    """Words as a command line, quoted as this system's shells want it."""
    if sys.platform == "win32":  # Double quotes suit both cmd and PowerShell.
        return " ".join(w if re.fullmatch(r"[\w.:/\\=-]+", w) else f'"{w}"' for w in words)
    import shlex

    return shlex.join(words)


def read_text(file: File) -> str:
    return decoded(read_bytes(file))


def read_bytes(file: File) -> bytes:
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
    return data


def decoded(data: bytes, errors: str = "replace") -> str:
    """Read bytes as UTF-8, or as a byte order mark says. Those that make no sense become U+FFFD."""
    import webencodings  # Here, so that importing sandtui loads only the standard library.

    return webencodings.decode(data, "utf-8", errors)[0]


def encoded(text: str) -> bytes:
    """Text as UTF-8, with any bytes that were kept in the text put back."""
    return text.encode(errors="surrogateescape")


def _keep_bytes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    stray = error.object[error.start : error.end]
    # UTF-16 can have a stray byte below 0x80. No escape stands for one, so it gains the top bit.
    surrogates = "".join(chr(_FIRST_ESCAPE | byte) for byte in stray)
    return surrogates, error.end


codecs.register_error(KEEP_BYTES, _keep_bytes)
