"""The clock, speed, part and breakpoints. Playback is handed elapsed time and never sleeps."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import permutations

from sandtui.core.cave import Cave
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle, Rules
from sandtui.core.timeline import EMPTY, Timeline
from sandtui.draw.pace import auto_speed
from sandtui.ui.playhead import Playhead, Position

TOP_SPEED = 1_000_000.0
WATCHABLE_MOVES = 40
"""Moves a second at which the eye, and the camera, can still follow one grain."""

_SLOWEST_MOVES = 2
_LONGEST_AUTO_FALL = 3  # Seconds.

# How many new grains one tick may pour, so that keys are never kept waiting. A seek can take
# more because the cave is not redrawn meanwhile.
_PLAY_BUDGET, _SEEK_BUDGET = 8_192, 32_768

_ORDERS = list(permutations(Rules().order))


class State(StrEnum):
    POURING = "Pouring"
    PAUSED = "Paused"
    BREAKPOINT = "Breakpoint"
    SEEKING = "Seeking"
    FINISHED = "Finished"


@dataclass
class _Part:
    """What each part keeps for itself."""

    head: Playhead
    goal: Position | None = None
    """Where a seek that is still under way is going."""
    ramp_start: int = 0
    """The moment from which auto speed gathers pace."""
    wanted: int | None = None
    """The moment to keep through changes of order, or None for the end."""
    given: Position | None = None
    """How near the last change of order came to that. An order may have too few grains."""

    def repour(self, timeline: Timeline) -> None:
        """Start to seek the same place in another timeline."""
        here = self.goal or self.head.position
        if here != self.given:
            self.wanted = None if here == self.head.end else here.grains
        self.head = Playhead(timeline)
        self.goal = self.given = Position(timeline.moment(self.wanted))

    def work_on_seek(self) -> None:
        if self.goal:
            timeline = self.head.timeline
            timeline.record(min(self.goal.grains, timeline.recorded + _SEEK_BUDGET))
            if timeline.recorded >= self.goal.grains:
                self.head.go(self.goal)
                self.goal = None


class Playback:
    """Raises `InputError` if the part cannot be poured under these rules."""

    def __init__(
        self,
        cave: Cave,
        rules: Rules = Rules(),
        part: int = 1,
        *,
        speed: float | None = None,
        paused: bool = False,
        breakpoints: Iterable[Point] = (),
    ) -> None:
        self.cave = cave
        self.rules = rules
        self.paused = paused
        self.breakpoints = set(breakpoints)
        self.chosen_speed = speed and min(speed, TOP_SPEED)
        """Grains a second, or None for auto."""
        self.asked_about: Point | None = None
        """A tile to pour ahead for, until it is known which grain fills it."""
        self._parts: dict[int, _Part] = {}
        self._earlier_counts: dict[Rules, dict[int, int]] = {}
        self.set_part(part)

    @property
    def head(self) -> Playhead:
        return self._current.head

    @property
    def timeline(self) -> Timeline:
        return self.head.timeline

    @property
    def other_part(self) -> int:
        return 2 if self.part == 1 else 1

    @property
    def goal(self) -> Position | None:
        return self._current.goal

    @property
    def state(self) -> State:
        if self.goal:
            return State.SEEKING
        if self.head.is_finished:
            return State.FINISHED
        if not self.paused:
            return State.POURING
        return State.BREAKPOINT if self.head.grain in self.breakpoints else State.PAUSED

    @property
    def is_busy(self) -> bool:
        """Whether `advance` has anything to do."""
        return self.state in (State.POURING, State.SEEKING) or self.is_finding_out

    @property
    def is_finding_out(self) -> bool:
        tile, timeline = self.asked_about, self.timeline
        if tile is None or timeline.recorded == timeline.total:
            return False
        return timeline.ending.pile.holds(tile) and timeline.number(tile) == EMPTY

    @property
    def speed(self) -> float:
        """Grains a second, now."""
        if self.chosen_speed:
            return self.chosen_speed
        poured = max(self.head.position.grains - self._current.ramp_start, 0)
        speed = auto_speed(self.timeline.total, poured)
        if poured:
            return speed
        return min(speed, max(WATCHABLE_MOVES / self.head.steps, 1 / _LONGEST_AUTO_FALL))

    def counts(self, rules: Rules) -> dict[int, int]:
        """The count of each part that has been finished under these rules."""
        parts = self._parts.items() if rules == self.rules else ()
        now = {number: part.head.end.grains for number, part in parts if part.head.has_finished}
        return self._earlier_counts.get(rules, {}) | now

    def advance(self, seconds: float) -> None:
        timeline = self.timeline
        if self.goal:
            self._current.work_on_seek()
        elif self.is_finding_out:
            timeline.record(timeline.recorded + _SEEK_BUDGET)
        elif self.state is State.POURING:
            affordable = timeline.recorded + _PLAY_BUDGET - self.head.position.grains
            if self.head.run(min(self.speed * seconds, affordable), self.breakpoints):
                self._stop_to_look()

    def toggle_pause(self) -> None:
        if self.goal:
            self._current.goal, self.paused = None, True
        elif not self.head.is_finished:
            self.paused = not self.paused

    def faster(self) -> None:
        self.chosen_speed = min(self._round_speed * 2, TOP_SPEED)

    def slower(self) -> None:
        slowest = min(self.speed, _SLOWEST_MOVES / self.head.steps)
        self.chosen_speed = max(self._round_speed / 2, slowest)

    def set_part(self, part: int) -> None:
        """Each part keeps its place. For one that cannot be poured, raise and change nothing."""
        is_new = part not in self._parts
        if is_new:
            self._parts[part] = _Part(Playhead(self._timeline_of(part)))
        self.part = part
        if is_new:
            self._mind_breakpoints_at_start()

    def next_order(self) -> None:
        """Pour again with the next order of moves. Each part keeps its grain number, or its end."""
        self._earlier_counts[self.rules] = self.counts(self.rules)
        order = _ORDERS[(_ORDERS.index(tuple(self.rules.order)) + 1) % len(_ORDERS)]
        self.rules = self.rules._replace(order=order)
        for number, part in self._parts.items():
            part.repour(self._timeline_of(number))
        self._current.work_on_seek()

    def restart(self) -> None:
        self.seek(0)
        self._mind_breakpoints_at_start()

    def seek(self, moment: int) -> None:
        """Go to a moment. Far ahead of the record, that takes several calls of `advance`."""
        self._seek(Position(moment), ramp_start=0)

    def look_at(self, position: Position) -> None:
        """Seek a position and pause there."""
        self._seek(position, ramp_start=self.timeline.moment(position.grains))
        self.paused = True

    def step_move(self, by: int) -> None:
        self.head.step_move(by)
        self._stop_to_look()

    def step_grain(self, by: int) -> None:
        self.head.step_grain(by)
        self._stop_to_look()

    @property
    def _current(self) -> _Part:
        return self._parts[self.part]

    @property
    def _round_speed(self) -> float:
        return self.chosen_speed or float(f"{self.speed:.1g}")

    def _stop_to_look(self) -> None:
        """Pause. Auto speed will start slowly again, since the user cares about this grain."""
        self._current.goal, self._current.ramp_start = None, self.head.position.grains
        self.paused = True

    def _timeline_of(self, part: int) -> Timeline:
        return Timeline(Puzzle.of(self.cave, part, self.rules))

    def _seek(self, goal: Position, ramp_start: int) -> None:
        part = self._current
        part.goal = goal._replace(grains=self.timeline.moment(goal.grains))
        part.ramp_start = ramp_start
        part.work_on_seek()

    def _mind_breakpoints_at_start(self) -> None:
        """Playing stops after a move. The source, and a first grain that is lost, need none."""
        head = self.head
        last = Position(0, head.steps - 1 if head.is_finished else 0)
        if stop := head.first_stop(self.breakpoints, Position(0), last):
            self.look_at(stop)
