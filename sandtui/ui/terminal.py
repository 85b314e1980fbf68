"""Running the app so that it always ends when asked, and leaves the terminal as it found it."""

import asyncio
import os
import select
import signal
import sys
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from time import sleep

from textual.app import App

from sandtui.ui.charset import use_stand_ins

CRASH_CODE = 1
"""The return code that Textual gives an app after an exception."""

_SECONDS_TO_END = 3
_SECONDS_A_POLL = 0.25
_SECONDS_FOR_A_SIGNAL = 0.1


class CrashError(Exception):
    """The app ended on a fault of its own. Textual has already printed the cause."""


def run(app: App[None], before_kill: Callable[[], object]) -> int:
    """Run the app, and return its exit status. Raises `CrashError` if it crashed.

    `before_kill` is called if the process has to die without the app ending: when the terminal is
    closed, or a signal finds the app stalled or suspended. It must not write to the terminal.
    """
    use_stand_ins()
    asyncio.run(_run(app, before_kill))
    if app.return_code is None or app.return_code == CRASH_CODE:
        raise CrashError
    return app.return_code


if sys.platform == "win32":

    async def _run(app: App[None], before_kill: Callable[[], object]) -> None:
        await app.run_async()

    def take_over_job_control(app: App[None]) -> None:
        """Do nothing, since Windows has no job control."""

    def suspend(app: App[None]) -> None:
        """Do nothing, since Windows cannot suspend a process."""

else:
    _is_suspended = Event()

    async def _run(app: App[None], before_kill: Callable[[], object]) -> None:
        def give_up(number: int) -> None:
            before_kill()
            os._exit(128 + number)

        loop = asyncio.get_running_loop()
        signals: SimpleQueue[int] = SimpleQueue()

        def end(number: int, _frame: object) -> None:
            """Ask the app to end. This runs even if a stalled terminal is holding up the loop."""
            if _is_suspended.is_set():  # The terminal has been restored, and is the shell's.
                give_up(number)
            signals.put(number)
            loop.call_soon_threadsafe(partial(app.exit, return_code=128 + number))

        def end_at_the_deadline() -> None:
            number = signals.get()
            sleep(_SECONDS_TO_END)
            give_up(number)

        def end_with_the_terminal() -> None:
            """Wait for the terminal to be closed, and then end at once. Textual would hang."""
            terminal = select.poll()
            terminal.register(sys.stdout, select.POLLHUP)
            while not any(event & select.POLLHUP for _, event in terminal.poll()):
                sleep(_SECONDS_A_POLL)  # On macOS a mere key ends the poll.
            give_up(signal.SIGHUP)

        # Left alone, these would end the process on the alternate screen with the mouse reporting.
        ending_signals = signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT
        usual = {number: signal.signal(number, end) for number in ending_signals}
        Thread(target=end_at_the_deadline, daemon=True).start()
        Thread(target=end_with_the_terminal, daemon=True).start()
        try:
            await app.run_async()
        finally:
            for number, handler in usual.items():
                signal.signal(number, handler)

    def take_over_job_control(app: App[None]) -> None:
        """Replace Textual's handlers, which stop this process alone and wake it to no picture."""
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        asyncio.get_running_loop().add_signal_handler(signal.SIGTSTP, suspend, app)

    def suspend(app: App[None]) -> None:
        """Stop the whole job, as the terminal would, so that the shell is back even under make."""
        with app.suspend():
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            _is_suspended.set()
            _stop_the_job()
            while _is_in_the_background():  # As it is after `bg`.
                _stop_the_job()
            _is_suspended.clear()
        take_over_job_control(app)

    def _stop_the_job() -> None:
        """Return once the job is woken. `kill %1` wakes it too, and its signal needs a moment."""
        os.killpg(0, signal.SIGTSTP)
        sleep(_SECONDS_FOR_A_SIGNAL)

    def _is_in_the_background() -> bool:
        try:
            return os.tcgetpgrp(sys.stdout.fileno()) != os.getpgrp()
        except OSError:  # No shell controls this terminal.
            return False
