"""Choosing among the scales at which a cave can be shown."""

from collections.abc import Callable
from enum import StrEnum

from sandtui.core.geometry import Box
from sandtui.draw.scale import LEGIBLE, Scale, Size, ladder


class Zoom(StrEnum):
    """The values of `--zoom`."""

    AUTO = "auto"
    TILES = "tiles"
    HALF = "half"
    FIT = "fit"


class Ladder:
    """The scales for one cave in one room, from the closest to the widest."""

    def __init__(self, cave: Box, room: Size, may_stretch: bool) -> None:
        self._cave = cave
        self._room = room
        self._rungs = ladder(cave, room, may_stretch)

    @property
    def widest(self) -> Scale:
        return self._rungs[-1]

    @property
    def is_whole_cave_legible(self) -> bool:
        return self.widest.down <= LEGIBLE

    @property
    def for_whole_cave(self) -> Scale:
        """The closest scale that shows all of the cave."""
        return self._closest(lambda scale: scale.holds(self._cave, self._room))

    def at_least(self, least: Scale) -> Scale:
        """This scale if it is on the ladder, and otherwise the next wider one."""
        return self._closest(lambda scale: scale.reach >= least.reach)

    def holding(self, tiles: Box, least: Scale) -> Scale:
        """The closest scale that shows these tiles, but none closer than `least`."""
        return self._closest(
            lambda scale: scale.reach >= least.reach and scale.holds(tiles, self._room)
        )

    def beside(self, scale: Scale, way: int) -> Scale:
        """The next wider (1) or closer (-1) scale, or the same at the end of the ladder."""
        wider = (rung for rung in self._rungs if rung.reach > scale.reach)
        closer = (rung for rung in reversed(self._rungs) if rung.reach < scale.reach)
        return next(wider if way > 0 else closer, scale)

    def _closest(self, suits: Callable[[Scale], bool]) -> Scale:
        """The closest scale that suits, or else the widest."""
        return next(filter(suits, self._rungs), self.widest)
