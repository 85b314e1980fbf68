"""The pour as it plays: its speed, parts, seeks and breakpoints."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import StrEnum

from sandtui.core.cave import Cave
from sandtui.core.decision import Decision
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Puzzle, Rules
from sandtui.core.timeline import Timeline
from sandtui.playback.events import Event
from sandtui.playback.finale import Finale
from sandtui.playback.flow import EASY_SPEED, Flow
from sandtui.playback.pace import FASTEST_EXACT, auto_speed
from sandtui.playback.part import Part
from sandtui.playback.playhead import Playhead, Position

TOP_SPEED = 1_000_000.0

_SLOWEST_MOVES_A_SECOND = 2
_REPLAY_MOVES_A_SECOND = 10
_LONGEST_REPLAY_SECONDS = 4
_FASTEST_EXPLAINED = 4  # Grains a second.
_MIRRORED = {"down": "down", "left": "right", "right": "left"}


class Phase(StrEnum):
    POURING = "Pouring"
    PAUSED = "Paused"
    BREAKPOINT = "Breakpoint"
    SEEKING = "Seeking"
    FINISHED = "Finished"


class Playback:
    """Owns the cave, the rules, both parts, and the settings by which they play.

    The current pour is `timeline`. Whenever another takes its place, the listeners are told.
    Whatever would give a part that cannot be poured raises `InputError`, and changes nothing.
    """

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
        self.part = part
        self.paused = paused
        self.breakpoints = set(breakpoints)
        self.chosen_speed = min(speed, TOP_SPEED) if speed else None
        """Grains a second, or None for auto."""
        self.is_explaining = False
        """Whether each move is explained. Grains then fall one at a time. A fast pour ends it."""
        self._parts: dict[int, Part] = {}
        self._earlier_counts: dict[Puzzle, int] = {}
        self._listeners: list[Callable[[Event], None]] = []
        self._turn_to(part)

    def add_listener(self, listener: Callable[[Event], None]) -> None:
        """Have this called after each change of the part, the cave or the rules."""
        self._listeners.append(listener)

    def _announce(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)

    # Where the pour is.

    @property
    def _current(self) -> Part:
        return self._parts[self.part]

    @property
    def head(self) -> Playhead:
        return self._current.head

    @property
    def timeline(self) -> Timeline:
        return self._current.timeline

    @property
    def other_part(self) -> int:
        return 2 if self.part == 1 else 1

    @property
    def finale(self) -> Finale | None:
        return self._current.finale

    @property
    def shown_flow(self) -> Flow | None:
        """The stream to show, unless a single grain is being explained."""
        return None if self.is_explaining else self._current.flow

    @property
    def decision_to_explain(self) -> Decision | None:
        return self.head.decision if self.is_explaining else None

    @property
    def is_too_fast_to_explain(self) -> bool:
        return self.speed > _FASTEST_EXPLAINED

    @property
    def phase(self) -> Phase:
        if self._current.goal:
            return Phase.SEEKING
        if self._current.is_finished:
            return Phase.FINISHED
        if not self.paused:
            return Phase.POURING
        is_stopped = not self._current.flow and self.head.grain in self.breakpoints
        return Phase.BREAKPOINT if is_stopped else Phase.PAUSED

    @property
    def is_finished(self) -> bool:
        return self.phase is Phase.FINISHED

    @property
    def is_refilling(self) -> bool:
        """Whether room that an edit has made is being filled, at a speed to suit it."""
        return self._current.refill is not None and not self.chosen_speed

    @property
    def is_replaying(self) -> bool:
        return self._current.is_replaying

    @property
    def is_busy(self) -> bool:
        """Whether `advance` has anything to do."""
        is_running_on = self.finale is not None and not self.paused
        return is_running_on or self.phase in (Phase.POURING, Phase.SEEKING)

    @property
    def has_a_pile_to_pass_on(self) -> bool:
        """Whether part 1 is shown with all of its pile. The lost grain may be anywhere."""
        return self.part == 1 and self.head.has_the_whole_pile

    @property
    def is_stepping(self) -> bool:
        return self.paused and self.is_explaining

    def counts(self, cave: Cave, rules: Rules) -> dict[int, int]:
        """The count of each part that has been finished in this cave, under these rules."""
        finished = self._finished_counts()
        counts = {}
        for part in PARTS:
            with suppress(InputError):  # A part that cannot be poured has not been.
                puzzle = Puzzle.of(cave, part, rules)
                if puzzle in finished:
                    counts[part] = finished[puzzle]
        return counts

    def _finished_counts(self) -> dict[Puzzle, int]:
        timelines = [part.timeline for part in self._parts.values() if part.head.has_finished]
        return self._earlier_counts | {timeline.puzzle: timeline.total for timeline in timelines}

    # Playing.

    def advance(self, seconds: float) -> None:
        if self.phase is Phase.SEEKING:
            self._current.work_on_seek()
        elif self.phase is Phase.POURING:
            self._pour(seconds)
        elif not self.paused:
            self._current.play_finale(seconds)

    def _pour(self, seconds: float) -> None:
        if self.is_too_fast_to_explain:
            self.is_explaining = False
        speed = self.speed
        total = self.timeline.total
        # If auto speed is bound for a time lapse, it changes over before the stream is a blur.
        top_speed = self.chosen_speed or auto_speed(total, total)
        if self._current.refill and self.is_refilling:
            self._current.play_refill(seconds, self._current.refill)
        elif top_speed > FASTEST_EXACT and speed > EASY_SPEED:
            self._current.play_time_lapse(seconds, speed)
        else:
            self._current.play_exactly(seconds, speed, one_at_a_time=self.is_explaining)
        has_stopped = self._current.catch_up_with_the_flow(self.breakpoints)
        if has_stopped:
            self.stop_to_look()

    def toggle_pause(self, even_at_the_end: bool = False) -> None:
        """Pause or play. During a seek, call that off and pause."""
        if self.phase is Phase.SEEKING:
            self._current.call_off_seek()
            self.paused = True
        elif even_at_the_end or self.finale or not self.is_finished:
            self.paused = not self.paused

    def calm_down(self) -> None:
        """End any refill or finale."""
        for part in self._parts.values():
            part.calm_down()

    def explain(self, is_wanted: bool) -> None:
        self.is_explaining = is_wanted

    def toggle_breakpoint(self, tile: Point) -> None:
        self.breakpoints ^= {tile}

    # Speed.

    @property
    def speed(self) -> float:
        """Grains a second, now."""
        if self.chosen_speed:
            return self.chosen_speed
        part = self._current
        if part.refill:
            return part.refill.speed
        is_a_replay = self.is_explaining and part.poured <= part.ramp_start
        if is_a_replay:
            speed = min(_REPLAY_MOVES_A_SECOND / self.head.steps, 1)
            return max(speed, 1 / _LONGEST_REPLAY_SECONDS)
        return auto_speed(self.timeline.total, part.poured, part.ramp_start)

    @property
    def _round_speed(self) -> float:
        """The chosen speed, or else the auto speed to one significant digit."""
        return self.chosen_speed or float(f"{self.speed:.1g}")

    def faster(self) -> None:
        self.chosen_speed = min(self._round_speed * 2, TOP_SPEED)

    def slower(self) -> None:
        slowest = min(self.speed, _SLOWEST_MOVES_A_SECOND / self.head.steps)
        self.chosen_speed = max(self._round_speed / 2, slowest)

    def use_auto_speed(self) -> None:
        self.chosen_speed = None

    # Changing the puzzle.

    def set_part(self, part: int) -> None:
        """Show a part, at the place where it was left."""
        self._turn_to(part)
        self._announce(Event.PART_CHANGED)

    def _turn_to(self, part: int) -> None:
        puzzle = Puzzle.of(self.cave, part, self.rules)
        is_new = part not in self._parts
        if is_new:
            self._parts[part] = Part(puzzle)
        self._change_puzzle(puzzle)
        self.part = part
        if is_new:
            self._mind_breakpoints_at_start()

    def pass_the_pile_on(self) -> None:
        """Put a floor under part 1's pile. Until a grain is lost, that makes no difference.

        A grain that is being stepped stays where it is. Otherwise part 2 plays on from there.
        """
        part_one = self._current
        self._turn_to(2)
        part_one.calm_down()
        if self.is_stepping:
            self.hold_at(part_one.head.position)
        else:
            self._current.take_over(part_one.timeline.total)
            self.paused = False
        self._announce(Event.FLOOR_APPEARED)

    def set_cave(self, cave: Cave) -> None:
        """Pour an edited cave. While paused that keeps the moment; otherwise new room fills."""
        self._pour_anew(cave, self.rules, refills=not self.paused)

    def swap_sides(self) -> None:
        """Pour with left and right swapped, up to the same grain or to the end."""
        rules = self.rules._replace(order=tuple(_MIRRORED[move] for move in self.rules.order))
        self._pour_anew(self.cave, rules, refills=False)

    def _pour_anew(self, cave: Cave, rules: Rules, refills: bool) -> None:
        """Take up this cave and these rules. The other part follows when it is next shown."""
        puzzle = Puzzle.of(cave, self.part, rules)
        is_another_puzzle = puzzle != self.timeline.puzzle
        self._change_puzzle(puzzle, refills)
        self.cave = cave
        self.rules = rules
        if is_another_puzzle:
            self._announce(Event.PUZZLE_CHANGED)

    def _change_puzzle(self, puzzle: Puzzle, refills: bool = False) -> None:
        part = self._parts[puzzle.part]
        if puzzle == part.timeline.puzzle:
            return
        self._earlier_counts = self._finished_counts()
        if refills:
            part.change_and_refill(puzzle)
        else:
            part.change_keeping_moment(puzzle)

    # Going elsewhere in the pour.

    def restart(self) -> None:
        self._current.restart()
        self._mind_breakpoints_at_start()

    def seek(self, moment: int) -> None:
        """Go to a moment. Far ahead of the record, that takes several calls of `advance`."""
        self._current.seek(Position(moment))

    def hold_at(self, position: Position) -> None:
        """Seek a position, and pause to look at the grain that is there."""
        self._current.hold_at(position)
        self.paused = True

    def pause_at_the_end(self) -> None:
        self._current.seek(self.head.end, ramp_start=self.timeline.total)
        self.paused = True

    def cue_replay(self, grain: int) -> None:
        """Pause at the start of a grain's fall. Playing then stops where that grain lands."""
        self.hold_at(Position(grain - 1))
        self._current.grain_to_replay = grain

    def step_move(self, by: int) -> None:
        self.head.step_move(by)
        self.stop_to_look()

    def step_grain(self, by: int) -> None:
        self.head.step_grain(by)
        self.stop_to_look()

    def step_to_the_end_of_the_fall(self) -> None:
        self.head.go(Position(self.head.position.grains, self.head.steps - 1))
        self.stop_to_look()

    def stop_to_look(self) -> None:
        self._current.stop_here()
        self.paused = True

    def _mind_breakpoints_at_start(self) -> None:
        """Stop on the source, or on a lost first grain's way. Playing would miss both."""
        head = self.head
        moves_to_check = head.steps - 1 if head.is_at_the_end else 0
        if stop := head.first_stop(self.breakpoints, Position(0), Position(0, moves_to_check)):
            self.hold_at(stop)
