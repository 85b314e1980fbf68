"""Running the app so that the terminal is left as it was found, however the app ends."""

import asyncio
import os
import select
import signal
import sys
from threading import Thread

from sandtui.ui.app import SandApp


def run(app: SandApp) -> int:
    """Returns the exit status."""
    asyncio.run(_run(app))
    return app.return_code or 0


async def _run(app: SandApp) -> None:
    if sys.platform != "win32":
        # Left alone, these would end the process on the alternate screen with the mouse reporting.
        for number in signal.SIGTERM, signal.SIGINT:
            asyncio.get_running_loop().add_signal_handler(number, app.exit, None, 128 + number)
        Thread(target=_end_with_the_terminal, daemon=True).start()
    await app.run_async()


if sys.platform != "win32":

    def _end_with_the_terminal() -> None:
        """A closed terminal sends SIGHUP only to its own session. Elsewhere Textual would hang."""
        terminal = select.poll()
        terminal.register(sys.stdout, select.POLLHUP)
        if any(event & select.POLLHUP for _, event in terminal.poll()):
            os._exit(128 + signal.SIGHUP)  # There is nothing left to restore.
