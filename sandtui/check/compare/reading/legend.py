"""What each symbol of a picture means, once its rock has been laid over the cave.

1. A symbol that stands only on the source is the source, even an `o` if another may be the sand.
2. Otherwise the usual symbols for sand, air and the source keep their meaning.
3. If there is no sand yet, the unknown symbol that lies most on the pile is sand. Among spaces, so
   may a dot be.
4. If there is no air yet, the one that lies least on the pile is air.
"""

from typing import NamedTuple

from sandtui.check.compare.reading.grids import Grid
from sandtui.check.compare.truth import Truths
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point

_SAND_ON_PILE = 0.75  # The share of a symbol that must lie on the pile. Some sand may be wrong.
_FLOWING_SAND = "~"  # The puzzle draws the lost grain's way with this. It is air, but not all air.


class Legend(NamedTuple):
    """The symbols for each thing in a picture. A field is empty if the picture has none."""

    rock: str
    sand: str
    air: str
    source: str


USUAL_LEGEND = Legend(rock="#█", sand="oO", air=". " + _FLOWING_SAND, source="+")


def source_mark(grid: Grid) -> str:
    """The usual symbol for the source, if the grid has just one. Otherwise empty."""
    marks = sum(row.count(USUAL_LEGEND.source) for row in grid.rows)
    return USUAL_LEGEND.source if marks == 1 else ""


def unusual_symbols(grid: Grid) -> list[str]:
    """The symbols that are not surely sand, air or the source. The rock's is among them."""
    known = set(USUAL_LEGEND.sand + USUAL_LEGEND.air + source_mark(grid))
    if grid.spaces_are_air and not grid.among(USUAL_LEGEND.sand):
        known.remove(".")
    return sorted(grid.symbols - known)


def learn_legend(grid: Grid, rock: str, origin: Point, truths: Truths) -> Legend:
    """The legend of a grid whose first character is on `origin`. It may leave symbols out."""
    sand = grid.among(USUAL_LEGEND.sand)
    air = grid.among(USUAL_LEGEND.air)
    others = [symbol for symbol in unusual_symbols(grid) if symbol not in rock]
    tiles_of = {symbol: grid.tiles(symbol, origin) for symbol in others}
    may_mark_the_source = dict(tiles_of)
    if tiles_of:  # An unknown symbol may be the sand.
        may_mark_the_source |= {symbol: grid.tiles(symbol, origin) for symbol in sand}
    source = source_mark(grid) or _alone_on(truths[0].puzzle.source, may_mark_the_source)
    sand = sand.replace(source, "")

    def shares_on_the_piles(symbol: str) -> list[float]:
        tiles = tiles_of[symbol]
        return [len(tiles & truth.pile) / len(tiles) for truth in truths]

    unknown = [symbol for symbol in tiles_of if symbol != source]
    unknown.sort(key=lambda symbol: sum(shares_on_the_piles(symbol)))
    leaves_some_air = bool(air) or len(unknown) > 1
    may_hold_the_sand = unknown and not sand and leaves_some_air
    if may_hold_the_sand and max(shares_on_the_piles(unknown[-1])) >= _SAND_ON_PILE:
        sand = unknown.pop()
        air = air.replace(sand, "")
    has_still_air = bool(air.strip(_FLOWING_SAND))
    if unknown and not has_still_air:
        air += unknown[0]
    return Legend(rock, sand, air, source)


def _alone_on(tile: Point, tiles_of: dict[str, Bitmap]) -> str:
    """The symbol that stands on this tile and nowhere else. Empty if there is none."""
    for symbol, tiles in tiles_of.items():
        if len(tiles) == 1 and tile in tiles:
            return symbol
    return ""
