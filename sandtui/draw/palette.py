"""Every colour of the cave, for the screen and for images alike."""

from collections.abc import Sequence
from typing import NamedTuple

from sandtui.draw.ink import CURSOR, INK_BITS, LAYERS, MARK_BITS, Ink, Mark

RGB = tuple[int, int, int]

_STRIPE_BRIGHTNESS = 0.9  # Neighbours in the gradient alone are too alike to show as layers.


class Palette(NamedTuple):
    """A colour for each `Ink` and each `Mark`, under its name in lower case, and a few more.

    A colour is `#rrggbb`, or a name for one of a terminal's own.
    """

    paper: str
    """The background."""
    air: str
    rock: str
    on_rock: str
    """The glyph for rock."""
    rock_ground: str
    """What the glyph for rock is drawn on. Sand is its own ground."""
    thin_rock: str
    source: str
    path: str
    falling: str
    grain: str
    sand: tuple[str, ...]
    """Each layer of sand, oldest first."""
    on_sand: str
    """The glyph for sand."""
    ruler: str
    cursor: str
    blocked: str
    taken: str
    untried: str
    breakpoint: str
    extra: str
    missing: str
    drawn: str
    erased: str
    cause: str

    def of_ink(self, ink: int) -> str:
        if ink >= Ink.SAND:
            return self.sand[ink - Ink.SAND]
        return self._named_after(Ink(ink))

    def of_pixel(self, pixel: int) -> str:
        """The colour of a pixel's cursor, or of its mark, or else of its ink."""
        if pixel & CURSOR:
            return self.cursor
        mark = pixel & MARK_BITS
        if mark:
            return self._named_after(Mark(mark))
        return self.of_ink(pixel & INK_BITS)

    def of_glyph(self, ink: int, is_square: bool) -> tuple[str, str | None]:
        """The colour of an ink's glyph, and that of the ground behind it if it has one.

        A grain in the air fills its tile only if that `is_square`.
        """
        if ink >= Ink.SAND:
            return self.on_sand, self.of_ink(ink)
        if ink in (Ink.ROCK, Ink.THIN_ROCK):
            return self.on_rock, self.rock_ground
        if ink in (Ink.FALLING, Ink.GRAIN) and is_square:
            return self.paper, self.of_ink(ink)
        return self.of_ink(ink), None

    def of_block(self, ink: int) -> str:
        """The colour of a solid square. Air is a dim dot as a glyph, but clear as a square."""
        return self.paper if ink == Ink.AIR else self.of_ink(ink)

    def _named_after(self, member: Ink | Mark) -> str:
        colour: str = getattr(self, member.name.lower())
        return colour


def _layers(stops: Sequence[RGB]) -> tuple[str, ...]:
    """A gradient from the oldest sand to the newest, every other layer a little darker."""
    colours = []
    for layer in range(LAYERS):
        position = layer * (len(stops) - 1) / LAYERS
        stop = int(position)
        blend = _blend(stops[stop], stops[stop + 1], share=position - stop)
        brightness = _STRIPE_BRIGHTNESS if layer % 2 == 0 else 1
        channels = bytes(round(channel * brightness) for channel in blend)
        colours.append(f"#{channels.hex()}")
    return tuple(colours)


def _blend(start: RGB, end: RGB, share: float) -> list[float]:
    """The colour that lies a `share` of the way from one to another."""
    return [a + (b - a) * share for a, b in zip(start, end, strict=True)]


DARK = Palette(
    paper="#121212",
    air="#383838",
    rock="#7f9cc4",
    on_rock="#8fa9cf",
    rock_ground="#3a4a66",
    thin_rock="#56688a",
    source="#5fd7af",
    path="#87e5ff",
    falling="#fff0b8",
    grain="#ffffff",
    sand=_layers([(214, 106, 54), (240, 172, 62), (255, 228, 150)]),
    on_sand="#7a4618",
    ruler="#8a8a8a",
    cursor="#ffffff",
    blocked="#ff8787",
    taken="#5fd75f",
    untried="#9e9e9e",
    breakpoint="#ff5f5f",
    extra="#ff5fd7",
    missing="#5fd7ff",
    drawn="#87afff",
    erased="#ff5f5f",
    cause="#d7afff",
)

LIGHT = Palette(
    paper="#eeeeee",
    air="#b8b8b8",
    rock="#27466e",
    on_rock="#27466e",
    rock_ground="#93a9c9",
    thin_rock="#7f94b3",
    source="#00805f",
    path="#0078c8",
    falling="#853a00",
    grain="#000000",
    sand=_layers([(222, 112, 56), (238, 160, 56), (240, 196, 88)]),
    on_sand="#70380c",
    ruler="#626262",
    cursor="#000000",
    blocked="#af0000",
    taken="#008700",
    untried="#6c6c6c",
    breakpoint="#d70000",
    extra="#af00af",
    missing="#0087af",
    drawn="#005fd7",
    erased="#d70000",
    cause="#875fd7",
)


def _numbered(numbers: str) -> tuple[str, ...]:
    """The names of these colours among a terminal's 256."""
    return tuple(f"color({number})" for number in numbers.split())


# Rounded to 256 colours, old sand would turn red, pale sand green, and rock grey.
_OLD_SAND_256 = "130 166 130 166 130 172 166 208 172 208 172"
DARK_256 = DARK._replace(
    rock="color(68)",
    on_rock="color(153)",
    rock_ground="color(24)",
    thin_rock="color(24)",
    falling="color(230)",
    sand=_numbered(f"{_OLD_SAND_256} 214 208 215 214 221 215 222 221 223"),
    on_sand="color(52)",
)
LIGHT_256 = LIGHT._replace(
    rock="color(24)",
    on_rock="color(17)",
    rock_ground="color(110)",
    thin_rock="color(110)",
    falling="color(94)",
    sand=_numbered(f"{_OLD_SAND_256} 208 172 214 208 214 208 215 214 215"),
    on_sand="color(52)",
)

# Rounded to sixteen, they would all turn white.
DARK_16 = Palette(
    paper="black",
    air="bright_black",
    rock="bright_blue",
    on_rock="bright_white",
    rock_ground="blue",
    thin_rock="blue",
    source="green",
    path="cyan",
    falling="bright_white",
    grain="bright_white",
    sand=("yellow", "bright_yellow") * (LAYERS // 2),
    on_sand="black",
    ruler="bright_black",
    cursor="white",
    blocked="red",
    taken="green",
    untried="bright_black",
    breakpoint="red",
    extra="magenta",
    missing="cyan",
    drawn="cyan",
    erased="red",
    cause="bright_magenta",
)
LIGHT_16 = DARK_16._replace(
    paper="bright_white",
    air="white",
    rock="blue",
    thin_rock="bright_blue",
    path="blue",
    falling="red",
    grain="black",
    sand=("yellow",) * LAYERS,
    cursor="black",
)
