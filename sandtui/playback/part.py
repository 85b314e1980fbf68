"""One part's pour, and how far it has got."""

from collections.abc import Collection

from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle
from sandtui.core.timeline import Timeline
from sandtui.playback.finale import Finale
from sandtui.playback.flow import Flow
from sandtui.playback.playhead import Playhead, Position
from sandtui.playback.refill import Refill, moment_to_refill_from

# How many new grains one tick may pour, so that keys are never kept waiting. A seek can take
# more because the cave is not redrawn meanwhile.
_PLAY_BUDGET = 4_096
SEEK_BUDGET = 16_384
_KEY_BUDGET = 2 * SEEK_BUDGET  # Enough for a real cave, so that a jump there is made at once.

_HEAD_START = 30  # Grains, so that part 2 goes on at about the speed at which part 1 ends.


class Part:
    """Owns all that a part keeps while the other is shown: its place, and what is in the air."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.head = Playhead(Timeline(puzzle))
        self.flow: Flow | None = None
        """The grains in the air. A step or a seek leaves none."""
        self.finale: Finale | None = None
        self.refill: Refill | None = None
        self.goal: Position | None = None
        """Where a seek that is still under way is going."""
        self.grain_to_replay: int | None = None
        """The grain at whose landing the pour stops. A seek calls that off."""
        self.ramp_start = 0
        """The moment from which auto speed gathers pace."""
        self._is_held = False
        """Whether the pour was stopped to look at the current grain."""
        self._moment_to_keep: int | None = None
        """The moment to return to when the cave or the rules change. None stands for the end."""
        self._reached: Position | None = None
        """Where the last such change left the head: short of that moment, if the pile shrank."""

    @property
    def timeline(self) -> Timeline:
        return self.head.timeline

    @property
    def place(self) -> Position:
        """Where the head is, or will be once a seek is done."""
        return self.goal or self.head.position

    @property
    def poured(self) -> int:
        """The grains at rest, and those in the air behind the foremost."""
        return self.flow.poured if self.flow else self.head.position.grains

    @property
    def is_finished(self) -> bool:
        """Whether the pour is over. It is not while the lost grain is held on the source."""
        return self.head.is_at_the_end and not self._holds_a_grain

    @property
    def _holds_a_grain(self) -> bool:
        return self._is_held and self.place.grains < self.timeline.last_grain

    @property
    def is_replaying(self) -> bool:
        """Whether the grain to replay is the current one, and has yet to land."""
        return self.grain_to_replay == self.head.position.grains + 1 and self.head.has_moves_left

    # Playing.

    def play_exactly(self, seconds: float, speed: float, one_at_a_time: bool) -> None:
        self._flowing().run_exactly(seconds, speed, one_at_a_time)

    def play_time_lapse(self, seconds: float, speed: float) -> None:
        affordable = self.timeline.recorded + _PLAY_BUDGET - self.head.position.grains
        self._flowing().run_time_lapse(seconds, speed, affordable)

    def play_refill(self, seconds: float, refill: Refill) -> None:
        """Pour ahead from the start, so that even a vast room is ready when the speed is up."""
        self.timeline.record(self.timeline.recorded + SEEK_BUDGET)
        affordable = self.timeline.recorded - self.head.position.grains
        self._flowing().run_time_lapse(seconds, refill.speed, affordable)
        self.refill = refill.later(seconds)

    def catch_up_with_the_flow(self, breakpoints: Collection[Point]) -> bool:
        """Move the head to the foremost grain. Returns whether it had to stop on the way.

        It stops at a breakpoint, and where a replayed grain lands.
        """
        stops = set(breakpoints)
        if self.is_replaying and self.head.fall:
            stops.add(self.head.fall.end)
        if self.head.run_to(self._flowing().position, stops):
            return True
        self._is_held = False
        if self.is_finished:
            has_finale = self.timeline.puzzle.part == 1 and self.refill is None
            self.finale = Finale(self.timeline) if has_finale else None
            self.flow = None
            self.refill = None
        return False

    def play_finale(self, seconds: float) -> None:
        self.finale = self.finale.later(seconds) if self.finale else None

    def calm_down(self) -> None:
        """End any refill or finale."""
        self.refill = None
        self.finale = None

    def _flowing(self) -> Flow:
        if self.flow is None:
            self.flow = Flow(self.timeline, self.head.position)
        return self.flow

    # Going elsewhere.

    def seek(self, goal: Position, ramp_start: int = 0) -> None:
        """Set off for a position. Far ahead of the record, `work_on_seek` has to finish the job."""
        self.goal = Position(self.timeline.moment(goal.grains), goal.moves)
        self.ramp_start = ramp_start
        self.grain_to_replay = None
        self.finale = None
        self.refill = None
        self._is_held = False
        self.work_on_seek(_KEY_BUDGET)

    def hold_at(self, goal: Position) -> None:
        """Seek a position, and hold the grain that is there."""
        self.seek(goal, ramp_start=self.timeline.moment(goal.grains))
        self._is_held = True

    def work_on_seek(self, budget: int = SEEK_BUDGET) -> None:
        """Pour at most so many more grains towards the goal, and go there if that is enough."""
        if self.goal is None:
            return
        self.timeline.record(min(self.goal.grains, self.timeline.recorded + budget))
        if self.timeline.recorded >= self.goal.grains:
            self.head.go(self.goal)
            self.goal = None
            self.flow = None

    def call_off_seek(self) -> None:
        self.goal = None

    def stop_here(self) -> None:
        """Clear the air. Auto speed will start slowly again, as the user cares about this grain."""
        self.goal = None
        self.flow = None
        self.finale = None
        self.refill = None
        self.ramp_start = self.head.position.grains
        self._is_held = True

    def restart(self) -> None:
        self.seek(Position(0))

    def take_over(self, grains: int) -> None:
        """Begin with part 1's pile of so many grains, and with the stream running."""
        self.seek(Position(grains), ramp_start=grains - _HEAD_START)
        self.flow = Flow(self.timeline, Position(grains), is_full=True)

    def change_keeping_moment(self, puzzle: Puzzle) -> None:
        """Change to another puzzle, and seek the same moment in it, or its end.

        If the head has not moved since the last change, the moment from before that is sought. So
        taking back a change that shrank the pile returns to the same grain.
        """
        timeline = Timeline(puzzle)
        holds_a_grain = self._holds_a_grain
        if self.place != self._reached:
            is_at_the_end = self.place >= self.head.end and not holds_a_grain
            self._moment_to_keep = None if is_at_the_end else self.place.grains
        self._reached = Position(timeline.moment(self._moment_to_keep))
        self._change_to(timeline, self._reached)
        self._is_held = holds_a_grain

    def change_and_refill(self, puzzle: Puzzle) -> None:
        """Change to an edited cave, and go on to fill whatever room the edit has made."""
        timeline = Timeline(puzzle)
        start = Position(moment_to_refill_from(self.timeline, self.place.grains, timeline))
        flow = self._flowing()
        self._reached = None
        self._change_to(timeline, start)
        if start.grains < timeline.total:
            self.refill = Refill(room=timeline.total - start.grains)
            self.flow = None if self.goal else flow.carried_over(timeline, start)

    def _change_to(self, timeline: Timeline, position: Position) -> None:
        self.head = Playhead(timeline)
        self.flow = None
        self.seek(position, self.ramp_start)
        if self.goal:
            self.head.go(Position(timeline.recorded))  # Closer than bare rock would be.
