"""Reading a trace: one resting position a line."""

import re
from array import array
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from sandtui.core import limits
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.text import point_at

_POSITION = re.compile(
    r"""
    \s*+ [(\[]?+ \s*+
    (?: (-?[0-9]{1,12}) (?:\s*+,\s*+|\s++) (-?[0-9]{1,12})  # 500,8  500 8  (500, 8)  [500, 8]
      | (-?[0-9]{1,12}(?=[-+]))? ([-+]?[0-9]{1,12})j        # (500+8j), and 8j when x is 0
    )
    \s*+ [)\]]?+ ,?+ \s*+
    """,
    re.VERBOSE,
)
# Skipping a damaged position would renumber every grain after it, so such a line is an error.
_LIKE_A_POSITION = re.compile(r"\s*+(?:[(\[]\s*+-?\d|-?[\d.]++(?:\s*+,|\s++-?\d))")


def is_position(line: str) -> bool:
    return _POSITION.fullmatch(line) is not None


class Trace:
    """The positions among some lines. Other text, such as an answer underneath, is passed over."""

    def __init__(self, lines: Iterable[str], name: str) -> None:
        self._xs, self._ys, self._lines = array("i"), array("i"), array("i")
        for number, line in enumerate(lines, start=1):
            if not line:
                continue
            if match := _POSITION.fullmatch(line):
                x, y = int(match[1] or match[3] or 0), int(match[2] or match[4])
                if max(abs(x), abs(y)) > limits.COORDINATE:
                    raise InputError(point_at(name, number, line, 0, limits.PAST_COORDINATE))
                self._xs.append(x)
                self._ys.append(y)
                self._lines.append(number)
            elif _LIKE_A_POSITION.match(line):
                cause = "broken position: expected two whole numbers, as in 500,8 or (500, 8)"
                raise InputError(point_at(name, number, line, 0, cause))
        self._refuse_a_second_trace(name)

    def _refuse_a_second_trace(self, name: str) -> None:
        """A solver that runs both parts starts again with the same first grains."""
        opening = tuple(islice(self, 2))
        for grain, pair in enumerate(islice(pairwise(self), 2, None), start=3):
            if pair == opening and pair[0] != pair[1]:
                raise InputError(
                    f"{name}:{self.line_of(grain)}: a second trace starts here. Keep just one."
                )

    def __len__(self) -> int:
        return len(self._xs)

    def __iter__(self) -> Iterator[Point]:
        return map(Point, self._xs, self._ys)

    def line_of(self, grain: int) -> int:
        return self._lines[grain - 1]
