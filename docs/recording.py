"""Record the README's picture of the app: `python docs/recording.py docs/app.gif`.

The app runs headless on a clock of its own, and each frame is drawn from what it would send to a
terminal. This needs the DejaVu Sans Mono font.
"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Iterable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.color import Color
from textual.strip import Strip

from sandtui.core.scan import read_scan
from sandtui.playback.playback import Playback
from sandtui.playback.view_state import ViewState
from sandtui.ui.app import SandApp
from sandtui.ui.internals import strips_on_screen

CAVE = Path(__file__).parent.parent / "inputs" / "cascade.txt"
SIZE = 96, 28
CELL_WIDTH = 8
CELL_HEIGHT = 16
FRAME_MS = 50
LAST_FRAME_MS = 2500
HURRY = 1.6
FONT = ImageFont.truetype("DejaVuSansMono.ttf", 13)


def drawn(strips: Iterable[Strip], size: tuple[int, int]) -> Image.Image:
    def rgb(colour: Color | None) -> tuple[int, int, int]:
        return colour.get_truecolor() if colour else (0, 0, 0)

    image = Image.new("RGB", (size[0] * CELL_WIDTH, size[1] * CELL_HEIGHT))
    pen = ImageDraw.Draw(image)
    for row, strip in enumerate(strips):
        cells = ((symbol, style) for text, style, _ in strip if style for symbol in text)
        for column, (symbol, style) in enumerate(cells):
            x = column * CELL_WIDTH
            y = row * CELL_HEIGHT
            half = CELL_HEIGHT // 2
            image.paste(rgb(style.bgcolor), (x, y, x + CELL_WIDTH, y + CELL_HEIGHT))
            if symbol in "▀▄":
                top = y if symbol == "▀" else y + half
                image.paste(rgb(style.color), (x, top, x + CELL_WIDTH, top + half))
            elif symbol != " ":
                pen.text((x, y), symbol, rgb(style.color), FONT)
    return image


async def frames() -> AsyncIterator[Image.Image]:
    """The whole show, a little faster than it plays."""
    scan = read_scan(CAVE)
    now = 0.0
    state = ViewState(Playback(scan.cave), scan, CAVE, CAVE.name, has_both_parts=True)
    app = SandApp(state, clock=lambda: now)
    async with app.run_test(size=SIZE) as pilot:
        while state.is_busy:
            now += HURRY * FRAME_MS / 1000
            app.main_screen.ticker.tick()
            await pilot.pause(0)
            yield drawn(strips_on_screen(app), SIZE)
        await pilot.pause(0.2)
        yield drawn(strips_on_screen(app), SIZE)


async def record(path: str) -> None:
    film = [frame async for frame in frames()]
    samples = Image.new("RGB", (film[0].width, 3 * film[0].height))
    for n, frame in enumerate([film[len(film) // 3], film[2 * len(film) // 3], film[-1]]):
        samples.paste(frame, (0, n * frame.height))
    palette = samples.quantize(128, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in film)
    durations = [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    # The picture must not depend on the terminal that it is made from.
    os.environ.pop("NO_COLOR", None)
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")
    asyncio.run(record(sys.argv[1]))
