"""Save the README's picture of the app: `python docs/screenshot.py docs/app.svg`."""

import asyncio
import os
import sys
from pathlib import Path

import sandtui
from sandtui.ui.app import SandApp
from sandtui.ui.playback import Playback
from sandtui.ui.playhead import Position
from sandtui.ui.session import Session

CAVE = Path(__file__).parent.parent / "inputs" / "cascade.txt"


async def screenshot() -> str:
    playback = Playback(sandtui.load(CAVE))
    playback.look_at(Position(grains=395, moves=111))
    app = SandApp(Session(playback, CAVE.name, explaining=True, overview=False))
    async with app.run_test(size=(102, 28)) as pilot:
        await pilot.pause(0.5)
        return app.export_screenshot(simplify=True)


if __name__ == "__main__":
    # The picture must not depend on the terminal that it is made from.
    os.environ.pop("NO_COLOR", None)
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")
    Path(sys.argv[1]).write_text(asyncio.run(screenshot()), encoding="utf-8")
