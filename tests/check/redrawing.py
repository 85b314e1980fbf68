"""Changes to the rows of a picture."""


def with_tile(picture, x, y, glyph):
    """A copy of the example's picture, which starts at x=494, with one tile changed."""
    rows = list(picture)
    column = x - 494
    rows[y] = rows[y][:column] + glyph + rows[y][column + 1 :]
    return rows


def drawn_with(rows, rock, sand, air, source="+"):
    symbols = str.maketrans({"#": rock, "o": sand, ".": air, "+": source})
    return [row.translate(symbols) for row in rows]


def without_sand(rows):
    return [row.replace("o", ".") for row in rows]
