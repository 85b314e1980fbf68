"""The pour as it plays: its speed, parts, seeks and breakpoints."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import permutations

from sandtui.core.cave import Cave
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Puzzle, Rules
from sandtui.core.timeline import Timeline
from sandtui.playback.finale import Finale
from sandtui.playback.flow import EASY_SPEED, Flow
from sandtui.playback.pace import FASTEST_EXACT, auto_speed
from sandtui.playback.playhead import Playhead, Position

TOP_SPEED = 1_000_000.0

# How many new grains one tick may pour, so that keys are never kept waiting. A seek can take
# more because the cave is not redrawn meanwhile.
_PLAY_BUDGET, SEEK_BUDGET = 4_096, 16_384

_SLOWEST_MOVES, _REPLAY_MOVES = 2, 10  # A second.
_LONGEST_REPLAY = 4  # Seconds.
_FASTEST_EXPLAINED = 4  # Grains a second.
_HEAD_START = 30  # Grains, so that part 2 goes on at about the speed at which part 1 ends.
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
    flow: Flow | None = None
    """The grains in the air. A step or a seek leaves none."""
    finale: Finale | None = None
    goal: Position | None = None
    """Where a seek that is still under way is going."""
    ramp_start: int = 0
    """The moment from which auto speed gathers pace."""
    inherited: int = 0
    """The grains that part 2 took over from part 1, which keep their colours."""
    moment_to_keep: int | None = None
    """The moment to return to when the cave or the rules change. None stands for the end."""
    reached: Position | None = None
    """Where the last such change left the head: short of that moment, if the pile shrank."""

    def pour_again(self, puzzle: Puzzle) -> None:
        """Start to seek the same place in another pour."""
        timeline, here = Timeline(puzzle), self.goal or self.head.position
        if here != self.reached:
            self.moment_to_keep = None if here >= self.head.end else here.grains
        self.head, self.flow, self.finale = Playhead(timeline), None, None
        self.inherited = 0
        self.goal = self.reached = Position(timeline.moment(self.moment_to_keep))
        self.work_on_seek(2 * SEEK_BUDGET)
        if self.goal:
            self.head.go(Position(timeline.recorded))  # Closer than bare rock would be.

    def work_on_seek(self, budget: int = SEEK_BUDGET) -> None:
        if self.goal:
            timeline = self.head.timeline
            timeline.record(min(self.goal.grains, timeline.recorded + budget))
            if timeline.recorded >= self.goal.grains:
                self.head.go(self.goal)
                self.goal = self.flow = None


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
        self.is_explaining = False
        """Whether each move is to be explained, for which slow grains fall one at a time."""
        self.is_undisturbed = True
        """Whether the pour has run from its start with no step and no jump."""
        self._parts: dict[int, _Part] = {}
        self._earlier_counts: dict[Puzzle, int] = {}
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
    def shown_flow(self) -> Flow | None:
        """The stream to show, unless a single grain is being explained."""
        is_slow = self.paused or self.speed <= _FASTEST_EXPLAINED
        return None if self.is_explaining and is_slow else self._current.flow

    @property
    def finale(self) -> Finale | None:
        return self._current.finale

    @property
    def inherited(self) -> int:
        return self._current.inherited

    @property
    def can_go_on(self) -> bool:
        """Whether part 2 is yet to begin, and would take up from the pile that is shown."""
        two = self._parts.get(2)
        has_begun = two is not None and (two.goal or two.head.position) > Position(0)
        return self.part == 1 and self.is_finished and not has_begun

    @property
    def is_finished(self) -> bool:
        return self.state is State.FINISHED

    @property
    def state(self) -> State:
        if self.goal:
            return State.SEEKING
        if self.head.is_finished:
            return State.FINISHED
        if not self.paused:
            return State.POURING
        is_stopped = not self._current.flow and self.head.grain in self.breakpoints
        return State.BREAKPOINT if is_stopped else State.PAUSED

    @property
    def is_busy(self) -> bool:
        """Whether `advance` has anything to do."""
        is_running_on = self.finale is not None and not self.paused
        return is_running_on or self.state in (State.POURING, State.SEEKING)

    @property
    def speed(self) -> float:
        """Grains a second, now."""
        if self.chosen_speed:
            return self.chosen_speed
        part = self._current
        poured = part.flow.poured if part.flow else self.head.position.grains
        if self.is_explaining and poured <= part.ramp_start:
            return max(min(_REPLAY_MOVES / self.head.steps, 1), 1 / _LONGEST_REPLAY)
        return auto_speed(self.timeline.total, poured, part.ramp_start)

    def counts(self, cave: Cave, rules: Rules) -> dict[int, int]:
        """The count of each part that has been finished in this cave, under these rules."""
        finished, counts = self._finished(), {}
        for part in PARTS:
            with suppress(InputError, KeyError):
                counts[part] = finished[Puzzle.of(cave, part, rules)]
        return counts

    def advance(self, seconds: float) -> None:
        if self.goal:
            self._current.work_on_seek()
        elif self.state is State.POURING:
            self._pour(seconds)
        elif (finale := self.finale) and not self.paused:
            finale = finale._replace(seconds=finale.seconds + seconds)
            self._current.finale = None if finale.is_over else finale

    def toggle_pause(self) -> None:
        if self.goal:
            self._current.goal, self.paused = None, True
        elif self.finale or not self.head.is_finished:
            self.paused = not self.paused

    def faster(self) -> None:
        self.chosen_speed = min(self._round_speed * 2, TOP_SPEED)

    def slower(self) -> None:
        slowest = min(self.speed, _SLOWEST_MOVES / self.head.steps)
        self.chosen_speed = max(self._round_speed / 2, slowest)

    def use_auto_speed(self) -> None:
        self.chosen_speed = None

    def set_part(self, part: int) -> None:
        """Each part keeps its place. For one that cannot be poured, raise and change nothing."""
        puzzle = Puzzle.of(self.cave, part, self.rules)
        if part in self._parts:
            self._pour_again(part, puzzle)
            self.part = part
        else:
            self._parts[part], self.part = _Part(Playhead(Timeline(puzzle))), part
            self._mind_breakpoints_at_start()

    def go_on(self) -> None:
        """Until a grain is lost the floor makes no difference, so part 2 begins as part 1."""
        pile, one = Position(self.timeline.total), self._current
        self.set_part(2)
        self._seek(pile, ramp_start=pile.grains - _HEAD_START)
        self._current.inherited, self.paused, one.finale = pile.grains, False, None
        self._current.flow = Flow(self.timeline, pile, is_full=True)

    def set_cave(self, cave: Cave) -> None:
        """Pour again, to the same grain or to the end. If that cannot be, raise and stay."""
        self._pour_again(self.part, Puzzle.of(cave, self.part, self.rules))
        self.cave = cave

    def next_order(self) -> None:
        """Switch to the next order of moves, and pour again as `set_cave` does."""
        order = _ORDERS[(_ORDERS.index(tuple(self.rules.order)) + 1) % len(_ORDERS)]
        rules = self.rules._replace(order=order)
        self._pour_again(self.part, Puzzle.of(self.cave, self.part, rules))
        self.rules = rules

    def restart(self) -> None:
        self.seek(0)
        self._current.inherited, self.is_undisturbed = 0, True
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

    def _pour(self, seconds: float) -> None:
        part, timeline, speed = self._current, self.timeline, self.speed
        flow = part.flow = part.flow or Flow(timeline, self.head.position)
        # If auto speed is bound for a time lapse, it changes over before the stream is a blur.
        top_speed = self.chosen_speed or auto_speed(timeline.total, timeline.total)
        if top_speed > FASTEST_EXACT and speed > EASY_SPEED:
            affordable = timeline.recorded + _PLAY_BUDGET - self.head.position.grains
            flow.run_time_lapse(seconds, speed, affordable)
        else:
            flow.run_exactly(seconds, speed, one_at_a_time=self.shown_flow is None)
        if self.head.run_to(flow.position, self.breakpoints):
            self._stop_to_look()
        elif self.head.is_finished:
            part.flow, part.finale = None, Finale(timeline) if self.part == 1 else None

    def _stop_to_look(self) -> None:
        """Pause. Auto speed will start slowly again, since the user cares about this grain."""
        part = self._current
        part.goal = part.flow = part.finale = None
        part.ramp_start, self.paused = self.head.position.grains, True
        self.is_undisturbed = False

    def _finished(self) -> dict[Puzzle, int]:
        heads = (part.head for part in self._parts.values() if part.head.has_finished)
        return self._earlier_counts | {head.timeline.puzzle: head.end.grains for head in heads}

    def _pour_again(self, part: int, puzzle: Puzzle) -> None:
        if puzzle != self._parts[part].head.timeline.puzzle:
            self._earlier_counts = self._finished()
            self._parts[part].pour_again(puzzle)

    def _seek(self, goal: Position, ramp_start: int) -> None:
        part = self._current
        part.goal = goal._replace(grains=self.timeline.moment(goal.grains))
        part.ramp_start, part.finale, self.is_undisturbed = ramp_start, None, False
        part.work_on_seek(2 * SEEK_BUDGET)

    def _mind_breakpoints_at_start(self) -> None:
        """Stop on the source, or on a lost first grain's way. Playing would miss both."""
        head = self.head
        last = Position(0, head.steps - 1 if head.is_finished else 0)
        if stop := head.first_stop(self.breakpoints, Position(0), last):
            self.look_at(stop)
