"""kitty's graphics protocol, with Unicode placeholders.

A picture is sent whole, as a PNG. kitty shows it wherever its placeholders are printed, so a panel
covers it just as it would cover text.
"""

from base64 import b64encode
from functools import cache
from io import BytesIO
from itertools import chain

from sandtui.draw.encoders.frame import Frame
from sandtui.draw.picture import Picture

_LONGEST_CHUNK = 4096  # The most data that the protocol allows in one command.
_PLACEHOLDER = "\U0010eeee"
_DIACRITICS = """
    305 30d-30e 310 312 33d-33f 346 34a-34c 350-352 357 35b 363-36f 483-487 592-595 597-599 59c-5a1
    5a8-5a9 5ab-5ac 5af 5c4 610-617 657-65b 65d-65e 6d6-6dc 6df-6e2 6e4 6e7-6e8 6eb-6ec 730 732-733
    735-736 73a 73d 73f-741 743 745 747 749-74a 7eb-7f1 7f3 816-819 81b-823 825-827 829-82d 951
    953-954 f82-f83 f86-f87 135d-135f 17dd 193a 1a17 1a75-1a7c 1b6b 1b6d-1b73 1cd0-1cd2 1cda-1cdb
    1ce0 1dc0-1dc1 1dc3-1dc9 1dcb-1dcc 1dd1-1de6 1dfe 20d0-20d1 20d4-20d7 20db-20dc 20e1 20e7 20e9
    20f0 2cef-2cf1 2de0-2dff a66f a67c-a67d a6f0-a6f1 a8e0-a8f1 aab0 aab2-aab3 aab7-aab8 aabe-aabf
    aac1 fe20-fe26
"""
"""The protocol's combining marks for 0, 1, 2 and so on, as ranges of hexadecimal code points."""


def _characters_in(ranges: str) -> list[str]:
    characters = []
    for span in ranges.split():
        first, _, last = span.partition("-")
        codes = range(int(first, 16), int(last or first, 16) + 1)
        characters += [chr(code) for code in codes]
    return characters


_NUMERALS = _characters_in(_DIACRITICS)


@cache
def placeholders(row: int, columns: int) -> str:
    """The text that stands for one row of a picture. Each character names its row and column.

    Once the numerals run out, columns go unnamed, and kitty counts on from the one before.
    """
    row_numeral = _NUMERALS[min(row, len(_NUMERALS) - 1)]
    column_numerals = _NUMERALS[:columns]
    unnamed = columns - len(column_numerals)
    start = _PLACEHOLDER + row_numeral
    return "".join(start + numeral for numeral in column_numerals) + start * unnamed


def draw(frame: Frame) -> str:
    """The commands that send a frame's picture. Nothing, if the terminal has it already."""
    if frame.picture == frame.before:
        return ""
    columns, rows = frame.picture.size
    keys = [
        "a=T",  # Transmit the picture, and show it
        "U=1",  # wherever its placeholders are.
        "f=100",  # It is a PNG.
        "q=2",  # Do not reply.
        f"i={frame.number}",
        "p=1",  # Always the same placement, so that the new one replaces the old.
        f"c={columns}",
        f"r={rows}",
        "m=1",  # More chunks follow.
    ]
    first, *rest = _chunks(b64encode(_png(frame.picture)).decode())
    commands = [_command(f"{','.join(keys)};{first}")]
    commands += [_command(f"q=2,m=1;{chunk}") for chunk in rest]
    commands.append(_command("q=2,m=0;"))
    return "".join(commands)


def erase(number: int) -> str:
    """The command that takes a picture off the screen and frees its memory."""
    return _command(f"a=d,d=I,q=2,i={number}")


def _png(picture: Picture) -> bytes:
    image = picture.enlarged(picture.characters)
    image.putpalette(bytes(chain.from_iterable(picture.colours)))
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)  # The fastest, since there is one for every frame.
    return file.getvalue()


def _chunks(data: str) -> list[str]:
    starts = range(0, len(data), _LONGEST_CHUNK)
    return [data[start : start + _LONGEST_CHUNK] for start in starts]


def _command(body: str) -> str:
    return f"\x1b_G{body}\x1b\\"
