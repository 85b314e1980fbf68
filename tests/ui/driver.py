"""The app under Textual's pilot, with a clock that only the test moves."""

from contextlib import asynccontextmanager
from itertools import groupby

from textual import events
from textual.keys import key_to_character

from sandtui import Point
from sandtui.cli import findings
from sandtui.ui.app import SandApp
from sandtui.ui.internals import strips_on_screen
from tests.caves import EXAMPLE
from tests.playback.states import state_of


class Driver:
    def __init__(self, state, pixels):
        self.now = 0
        self.app = SandApp(state, pixels, clock=lambda: self.now)
        self.state = state
        self.playback = state.playback

    @property
    def strips(self):
        return strips_on_screen(self.app)

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def view(self):
        return self.state.camera.view

    def place_of(self, tile):
        """The first character on screen of the row that has this tile's glyph."""
        column, row = self.view.character_of(Point(*tile))
        return column - self.view.scale.glyph_offset.x + self.state.camera.gutter, row + 2

    def row(self, y, left=492, right=505):
        """The characters for a stretch of tiles."""
        first, row = self.place_of((left, y))
        width = self.view.scale.width
        return self.lines[row][first : first + (right - left + 1) * width]

    def grounds(self, y):
        """The background colour of each character in a line."""
        return [style.bgcolor.name for text, style, _ in self.strips[y] for _ in text]

    @property
    def colours(self):
        """All that are used between the status line and the timeline."""
        styles = (
            segment.style for strip in self.strips[1:-2] for segment in strip if segment.style
        )
        return {
            colour.name for style in styles for colour in (style.color, style.bgcolor) if colour
        }

    @property
    def rules(self):
        """The words in the rule panel."""
        return " ".join(
            " ".join(line[-32:-2] for line in self.lines[3:10]).replace("│", "").split()
        )

    @property
    def hints(self):
        """Each stretch of text that can be clicked, and its place."""
        hints = {}
        for y, strip in enumerate(self.strips):
            for action, segments in groupby(
                strip, lambda s: s.style and s.style.meta.get("@click")
            ):
                if action:
                    text = "".join(segment.text for segment in segments)
                    hints[text] = self.lines[y].index(text), y
        return hints

    def find(self, text):
        return next((line.index(text), y) for y, line in enumerate(self.lines) if text in line)

    async def settle(self):
        for _ in range(3):  # A change may need a layout, and that a redraw.
            await self.pilot.pause(0)

    async def until(self, text):
        """Wait for what another thread brings about."""
        for _ in range(3000):
            if text in self.text:
                return
            await self.pilot.pause(0.01)
        raise TimeoutError(f"{text!r} never came:\n{self.text}")

    async def press(self, keys):
        """The pilot's own `press` sleeps after each key, until the processor seems idle."""
        for key in keys.split():
            self.app.post_message(events.Key(key, key_to_character(key)))
            await self.settle()

    async def click(self, x, y):
        await self.mouse(events.MouseDown, (x, y))
        await self.mouse(events.MouseUp, (x, y))

    async def drag(self, start, *places, button=1):
        await self.mouse(events.MouseDown, start, button)
        for place in places:
            await self.mouse(events.MouseMove, place, button)
        await self.mouse(events.MouseUp, places[-1], button)

    async def mouse(self, event, place, button=1, shift=False, ctrl=False):
        """As the terminal's driver posts it."""
        self.app.post_message(event(None, *place, 0, 0, button, shift, False, ctrl))
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        for _ in range(500):  # Textual passes a new size on to the screen from a timer.
            if self.app.screen.outer_size == (width, height):
                break
            await self.pilot.pause(0.01)
        await self.settle()

    async def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.now += 1 / 20
            self.app.main_screen.ticker.tick()
        await self.settle()


def finding_of(wrong):
    return findings.of_wrong_sand(wrong, suspects=[])


@asynccontextmanager
async def opened(
    scan=EXAMPLE, size=(80, 24), zoom="tiles", wrong=None, finding=None, pixels="off", **options
):
    state = state_of(scan, zoom, **options)
    if wrong or finding:
        state.debug([finding or finding_of(wrong)])
    driver = Driver(state, pixels)
    async with driver.app.run_test(size=size) as driver.pilot:
        await driver.settle()
        yield driver
