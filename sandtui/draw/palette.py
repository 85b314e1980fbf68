"""Every colour of the cave, for the screen and for images alike."""

from collections.abc import Sequence
from typing import NamedTuple

from sandtui.draw.ink import LAYERS, Ink, Mark

RGB = tuple[int, int, int]


class Palette(NamedTuple):
    """Colours are `#rrggbb`, or the name of one of a terminal's own sixteen."""

    paper: str
    """The background of images. On screen the theme's shows instead."""
    air: str
    rock: str
    sandy_rock: str
    source: str
    stream: str
    grain: str
    sand: tuple[str, ...]
    ruler: str
    cursor: str
    blocked: str
    taken: str
    untried: str
    breakpoint: str
    extra: str
    missing: str

    def of_ink(self, ink: int) -> str:
        solids = self.paper, self.air, self.rock, self.sandy_rock
        return (*solids, self.source, self.stream, self.grain, *self.sand)[ink]

    def of_mark(self, mark: int) -> str:
        colour: str = getattr(self, Mark(mark).name.lower())
        return colour

    def of_pixel(self, ink: int) -> str:
        """The colour of a solid square. Air is a dim dot as a glyph, but clear as a square."""
        return self.paper if ink == Ink.AIR else self.of_ink(ink)


def _layers(stops: Sequence[RGB]) -> tuple[str, ...]:
    """A gradient from the oldest sand to the newest, every other layer a little darker."""
    colours = []
    for layer in range(LAYERS):
        stop, blend = divmod(layer * (len(stops) - 1) / LAYERS, 1)
        shade = 0.9 if layer % 2 == 0 else 1
        channels = zip(stops[int(stop)], stops[int(stop) + 1], strict=True)
        colours.append("#" + bytes(round((a + (b - a) * blend) * shade) for a, b in channels).hex())
    return tuple(colours)


DARK = Palette(
    paper="#121212",
    air="#444444",
    rock="#7f9cc4",
    sandy_rock="#c9a46a",
    source="#5fd7af",
    stream="#87e5ff",
    grain="#ffffff",
    sand=_layers([(214, 106, 54), (240, 172, 62), (255, 228, 150)]),
    ruler="#8a8a8a",
    cursor="#ffffff",
    blocked="#d7875f",
    taken="#5fd75f",
    untried="#767676",
    breakpoint="#ff5f5f",
    extra="#ff5fd7",
    missing="#5fd7ff",
)

LIGHT = Palette(
    paper="#ffffff",
    air="#a8a8a8",
    rock="#27466e",
    sandy_rock="#96692f",
    source="#00805f",
    stream="#0078c8",
    grain="#000000",
    sand=_layers([(190, 72, 28), (204, 110, 12), (180, 130, 8)]),
    ruler="#626262",
    cursor="#000000",
    blocked="#af5f00",
    taken="#008700",
    untried="#8a8a8a",
    breakpoint="#d70000",
    extra="#af00af",
    missing="#0087af",
)

# Rounded to sixteen colours, the shades above all turn white, so these terminals get their own.
DARK_16 = Palette(
    paper="black",
    air="bright_black",
    rock="bright_blue",
    sandy_rock="yellow",
    source="green",
    stream="cyan",
    grain="bright_magenta",
    sand=("yellow", "bright_yellow") * (LAYERS // 2),
    ruler="bright_black",
    cursor="white",
    blocked="yellow",
    taken="green",
    untried="bright_black",
    breakpoint="red",
    extra="magenta",
    missing="cyan",
)
LIGHT_16 = DARK_16._replace(
    paper="bright_white", rock="blue", sand=("yellow", "red") * (LAYERS // 2), cursor="black"
)
