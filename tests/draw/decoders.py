"""What a terminal makes of the two protocols, written from their specifications."""

import re
from base64 import b64decode
from io import BytesIO

from PIL import Image


def from_kitty(text):
    """The image, and the keys of its first chunk."""
    chunks = re.findall(r"\x1b_G([^;\x1b]*);([^\x1b]*)\x1b\\", text)
    assert all(len(data) <= 4096 for _, data in chunks)
    assert [keys.endswith("m=0") for keys, _ in chunks] == [False] * (len(chunks) - 1) + [True]
    image = Image.open(BytesIO(b64decode("".join(data for _, data in chunks))))
    return image.convert("RGB"), dict(pair.split("=") for pair in chunks[0][0].split(","))


def paint_sixel(screen, cell, text):
    """Paint each patch onto an image of the screen. Returns the characters that it took."""
    painted = set()
    for patch in re.finditer(r'\x1b\[(\d+);(\d+)H\x1bP0;1q"1;1;(\d+);(\d+)([^\x1b]*)\x1b\\', text):
        row, column, width, height = map(int, patch.groups()[:4])
        left, top = (column - 1) * cell.x, (row - 1) * cell.y
        assert height == cell.y
        painted |= {(column - 1 + n, row - 1) for n in range(width // cell.x)}
        for x, y, colour in _sixels(patch[5]):
            assert x < width
            assert y < height
            screen.putpixel((left + x, top + y), colour)
    return painted


def _sixels(body):
    registers, x, band, colour = {}, 0, 0, None
    for number, shares, repeat, symbol in re.findall(r"#(\d+)(;2;[\d;]+)?|(?:!(\d+))?(.)", body):
        if shares:
            registers[number] = tuple(round(int(n) * 2.55) for n in shares.split(";")[2:])
        elif number:
            colour = registers[number]
        elif symbol in "$-":
            x, band = 0, band + (symbol == "-")
        else:
            bits, columns = ord(symbol) - 63, range(x, x + int(repeat or 1))
            rows = [6 * band + bit for bit in range(6) if bits >> bit & 1]
            yield from ((column, row, colour) for column in columns for row in rows)
            x = columns.stop
