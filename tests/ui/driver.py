"""The app under Textual's pilot, with a clock that only the test moves."""

from contextlib import asynccontextmanager

import sandtui
from sandtui.draw.lens import Zoom
from sandtui.ui.app import SandApp
from sandtui.ui.playback import Playback
from sandtui.ui.session import Session
from tests.caves import EXAMPLE


class Driver:
    def __init__(self, session):
        self.now = 0
        self.app = SandApp(session, clock=lambda: self.now)
        self.session, self.playback = session, session.playback

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def cave(self):
        """The viewport's rows, each as its y and its tiles."""
        x, y, width, height = self.app.viewport.scrollable_content_region
        rows = [line[x : x + width].strip() for line in self.lines[y : y + height]]
        return [row for row in rows if row and "╷" not in row]

    def find(self, text):
        return next((line.index(text), y) for y, line in enumerate(self.lines) if text in line)

    async def settle(self):
        for _ in range(3):  # A change may need a layout, and that a redraw.
            await self.pilot.pause(0)

    async def press(self, keys):
        await self.pilot.press(*keys.split())
        await self.settle()

    async def click(self, x, y):
        await self.pilot.click(offset=(x, y))
        await self.settle()

    async def drag(self, start, end):
        await self.pilot.mouse_down(offset=start)
        await self.pilot.hover(offset=end)
        await self.pilot.mouse_up(offset=end)
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        for _ in range(500):  # Textual passes a new size on to the screen from a timer.
            if self.app.screen.outer_size == (width, height):
                break
            await self.pilot.pause(0.01)
        await self.settle()

    async def wait(self, seconds, ticks=1):
        for _ in range(ticks):
            self.now += seconds / ticks
            self.app.tick()
        await self.settle()


@asynccontextmanager
async def opened(scan=EXAMPLE, size=(80, 24), zoom="tiles", name=None, finding=None, **options):
    cave = sandtui.parse(scan) if isinstance(scan, str) else sandtui.load(scan)
    session = Session(Playback(cave, **options), name or "cave.txt", Zoom(zoom))
    if finding:
        session.debug(finding)
    driver = Driver(session)
    async with driver.app.run_test(size=size) as driver.pilot:
        await driver.pilot.pause()
        await driver.settle()
        yield driver
