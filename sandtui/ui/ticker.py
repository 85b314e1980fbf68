"""The one timer that drives the pour."""

import asyncio
from collections.abc import Callable
from time import monotonic

from sandtui.ui.internals import sleep

_SECONDS_A_FRAME = 1 / 60
_LEAST_REST = 0.003  # Seconds between two frames, however late, in which keys get their turn.
_LONGEST_TICK = 0.25  # Seconds. After a stall or a suspension, the pour goes on where it was.


class Ticker:
    """Owns whether the pour's clock is running, and the time of its last tick."""

    def __init__(self, clock: Callable[[], float], on_tick: Callable[[float], None]) -> None:
        """`on_tick` is handed the seconds since the last tick, by `clock`."""
        self._clock = clock
        self._on_tick = on_tick
        self._last_tick = 0.0
        self._running = asyncio.Event()

    @property
    def is_running(self) -> bool:
        return self._running.is_set()

    def start(self) -> None:
        if not self.is_running:
            self._last_tick = self._clock()
            self._running.set()

    def stop(self) -> None:
        self._running.clear()

    async def run(self) -> None:
        """Tick for ever, while started. A late frame is followed at once by the next.

        Textual's own timer would leave out a whole tick after it.
        """
        due = 0.0
        while True:
            await self._running.wait()
            now = monotonic()
            due = max(due + _SECONDS_A_FRAME, now + _LEAST_REST)
            await sleep(due - now)
            self.tick()

    def tick(self) -> None:
        now = self._clock()
        if not self.is_running or now == self._last_tick:
            return
        seconds = min(now - self._last_tick, _LONGEST_TICK)
        self._last_tick = now
        self._on_tick(seconds)
