"""The one timer that drives the pour."""

from collections.abc import Callable

from textual.message_pump import MessagePump

_SECONDS_A_FRAME = 1 / 60
_LONGEST_TICK = 0.25  # Seconds. After a stall or a suspension, the pour goes on where it was.


class Ticker:
    """Owns the timer, and the time of its last tick."""

    def __init__(
        self, owner: MessagePump, clock: Callable[[], float], on_tick: Callable[[float], None]
    ) -> None:
        """`on_tick` is handed the seconds since the last, however many ticks had to be dropped."""
        self._clock = clock
        self._on_tick = on_tick
        self._last_tick: float | None = None
        self._timer = owner.set_interval(_SECONDS_A_FRAME, self.tick, pause=True)

    @property
    def is_running(self) -> bool:
        return self._last_tick is not None

    def start(self) -> None:
        if not self.is_running:
            self._last_tick = self._clock()
            self._timer.resume()

    def stop(self) -> None:
        self._last_tick = None
        self._timer.pause()

    def tick(self) -> None:
        now = self._clock()
        if self._last_tick is None or now == self._last_tick:
            return
        seconds = min(now - self._last_tick, _LONGEST_TICK)
        self._last_tick = now
        self._on_tick(seconds)
