"""What a terminal makes of the two protocols, written from their specifications."""

import re
from base64 import b64decode
from io import BytesIO
from itertools import product

from PIL import Image

_KITTY_CHUNK = re.compile(r"\x1b_G([^;\x1b]*);([^\x1b]*)\x1b\\")
_SIXEL_PATCH = re.compile(r'\x1b\[(\d+);(\d+)H\x1bP0;1q"1;1;(\d+);(\d+)([^\x1b]*)\x1b\\')
_SIXEL_COMMAND = re.compile(r"#(\d+)(?:;2;([\d;]+))?|(?:!(\d+))?(.)")


def from_kitty(text):
    """The image, and the keys of its first chunk."""
    chunks = _KITTY_CHUNK.findall(text)
    keys = [dict(pair.split("=") for pair in head.split(",")) for head, _ in chunks]
    payloads = [payload for _, payload in chunks]
    assert max(map(len, payloads)) <= 4096
    more_follows = [chunk["m"] for chunk in keys]
    assert more_follows == ["1"] * (len(chunks) - 1) + ["0"]
    png = b64decode("".join(payloads))
    return Image.open(BytesIO(png)).convert("RGB"), keys[0]


def paint_sixel(screen, cell, text):
    """Paint each patch onto an image of the screen. Returns the characters that it took."""
    painted = set()
    for *numbers, body in _SIXEL_PATCH.findall(text):
        row, column, width, height = map(int, numbers)
        left = (column - 1) * cell.x
        top = (row - 1) * cell.y
        assert height == cell.y
        painted |= {(column - 1 + n, row - 1) for n in range(width // cell.x)}
        for x, y, colour in _sixel_pixels(body):
            assert x < width
            assert y < height
            screen.putpixel((left + x, top + y), colour)
    return painted


def _sixel_pixels(body):
    """The x, the y and the colour of each pixel that a patch paints."""
    registers = {}
    colour = None
    x = 0
    band = 0
    for number, percentages, repeat, symbol in _SIXEL_COMMAND.findall(body):
        if percentages:
            registers[number] = tuple(round(int(n) * 2.55) for n in percentages.split(";"))
        elif number:
            colour = registers[number]
        elif symbol == "$":
            x = 0
        elif symbol == "-":
            x = 0
            band += 1
        else:
            bits = ord(symbol) - ord("?")
            rows = [6 * band + bit for bit in range(6) if bits & (1 << bit)]
            columns = range(x, x + int(repeat or 1))
            for column, row in product(columns, rows):
                yield column, row, colour
            x = columns.stop
