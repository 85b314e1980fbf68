"""The falling sand of Advent of Code 2022, day 14.

>>> cave = parse("498,4 -> 498,6 -> 496,6\\n503,4 -> 502,4 -> 502,9 -> 494,9")
>>> count(cave, part=2)
93
>>> next(pour(cave))
Point(x=500, y=8)

`__all__` is the whole public API. Everything else is internal.
"""

from sandtui.core.cave import Cave
from sandtui.core.count import count
from sandtui.core.geometry import Point
from sandtui.core.pour import pour
from sandtui.core.rules import Rules
from sandtui.core.scan import ScanError, load, parse

__all__ = ["Cave", "Point", "Rules", "ScanError", "count", "load", "parse", "pour"]
__version__ = "0.6.0"
