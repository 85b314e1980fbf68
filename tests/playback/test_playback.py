import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sandtui
from sandtui import Point, Rules
from sandtui.core.rules import Puzzle
from sandtui.playback.events import Event
from sandtui.playback.playback import TOP_SPEED, Phase, Playback
from sandtui.playback.playhead import Position
from tests import plain
from tests.caves import CASCADE, SCANS, puzzles, scans
from tests.playback.states import TICK, play


def on_screen(playback):
    return playback.head.position, playback.head.fall, playback.head.decision


@pytest.mark.parametrize(
    ("action", "events"),
    [
        (lambda playback: playback.set_part(2), [Event.PART_CHANGED]),
        (Playback.pass_the_pile_on, [Event.FLOOR_APPEARED]),
        (Playback.swap_sides, [Event.PUZZLE_CHANGED]),
        (lambda playback: playback.set_cave(sandtui.load(CASCADE)), [Event.PUZZLE_CHANGED]),
        (lambda playback: playback.set_cave(playback.cave), []),
        (Playback.restart, []),
    ],
)
def test_a_change_of_pour_is_announced_once_it_is_complete(example, action, events):
    playback = Playback(example)
    heard = []

    def listen(event):
        assert playback.timeline.puzzle == Puzzle.of(playback.cave, playback.part, playback.rules)
        heard.append(event)

    playback.add_listener(listen)
    action(playback)
    assert heard == events


@pytest.mark.parametrize("part", [1, 2])
def test_auto_starts_slowly_and_takes_about_thirty_seconds(part):
    playback = Playback(sandtui.load(CASCADE), part=part)
    start = play(playback, 3)
    assert 3 <= playback.head.position.grains <= 15
    assert 28 < start + play(playback) < (40 if part == 1 else 35)  # With the finale.


def test_a_slow_grain_makes_every_move(example):
    playback = Playback(example, speed=0.5)
    seen = {}
    for _ in range(125):
        seen[playback.head.position] = playback.head.grain
        playback.advance(TICK)
    assert list(seen.values()) == [*((500, y) for y in range(9)), (500, 0)]


def test_speed_runs_from_moves_that_the_eye_can_follow_to_the_top(example):
    playback = Playback(example, speed=3)
    playback.faster()
    assert playback.speed == 6
    for _ in range(30):
        playback.faster()
    assert playback.speed == TOP_SPEED
    for _ in range(30):
        playback.slower()
    moves_a_second = playback.speed * playback.head.steps
    assert 1 < moves_a_second < 3


def test_a_long_jump_takes_several_ticks_and_can_be_called_off():
    playback = Playback(sandtui.load(SCANS / "deep-shelf.txt"), part=2)
    playback.seek(100_000)
    assert playback.phase == Phase.SEEKING
    assert playback.head.position == (0, 0)
    playback.toggle_pause()
    assert playback.phase is Phase.PAUSED
    playback.seek(100_000)
    play(playback)
    assert playback.head.position == (100_000, 0)
    playback.seek(5)
    assert playback.head.position == (5, 0)


def test_a_part_past_a_limit_is_refused_and_nothing_changes():
    playback = Playback(sandtui.parse("499,5000 -> 501,5000"))
    with pytest.raises(ValueError, match="limit"):
        playback.set_part(2)
    assert playback.part == 1


def test_a_breakpoint_stops_top_speed_in_grain_23_and_space_goes_on(example):
    playback = Playback(example, speed=100_000, breakpoints=[Point(497, 5)])
    play(playback)
    assert playback.phase == Phase.BREAKPOINT
    assert playback.head.position == (22, 5)
    playback.toggle_pause()
    play(playback)
    assert playback.phase is Phase.FINISHED


def test_swapping_sides_keeps_the_place_and_the_counts_of_each_order(example):
    playback = Playback(example)
    playback.seek(24)
    playback.set_part(2)
    playback.seek(40)
    playback.swap_sides()
    assert playback.rules.order == ("down", "right", "left")
    assert playback.head.position == (40, 0)
    playback.set_part(1)
    play(playback)
    assert playback.counts(example, Rules()) == {1: 24}
    assert playback.counts(example, playback.rules) == {1: 27}


@settings(max_examples=150)
@given(puzzles(), st.randoms(), st.sampled_from([8, 50, 500, 100_000]))
def test_playing_stops_at_each_entry_to_a_breakpoint_at_any_speed(puzzle, random, speed):
    scan, part, rules = puzzle
    paths, lost = plain.falls(scan, part, rules)
    visited = [Point(*tile) for path in [*paths, lost or []] for tile in path]
    tiles = {Point(503, 4), *random.sample(visited, min(len(visited), 2))}
    playback = Playback(sandtui.parse(scan), rules, part, speed=speed, breakpoints=tiles)
    stops = []
    play(playback)
    while playback.phase is Phase.BREAKPOINT and len(stops) <= len(visited):
        stops.append(playback.head.position)
        playback.toggle_pause()
        play(playback)
    entries = [
        (grains, moves)
        for grains, path in enumerate([*paths, lost or []])
        for moves, tile in enumerate(path)
        if tile in tiles
    ]
    assert stops == entries
    assert playback.phase is Phase.FINISHED


def test_swapping_sides_twice_comes_back_to_the_same_place(example):
    playback = Playback(example)
    playback.seek(5)
    for _ in range(2):
        playback.swap_sides()
    assert playback.rules == Rules()
    assert playback.head.position == (5, 0)
    assert playback.counts(example, Rules()) == {}


def test_swapping_sides_leaves_down_where_it_is_in_the_order(example):
    playback = Playback(example, Rules(order=("left", "down", "right")))
    playback.swap_sides()
    assert playback.rules.order == ("right", "down", "left")


def test_a_moment_that_a_smaller_pile_lacks_comes_back_with_the_larger(example):
    playback = Playback(example, Rules(order=("down", "right", "left")))
    playback.seek(26)
    playback.swap_sides()
    assert playback.head.position == (24, 0)
    playback.swap_sides()
    assert playback.head.position == (26, 0)


class Model:
    """Stepping, on the plain simulation's list of falls."""

    def __init__(self, paths, lost):
        self.falls = [*paths, lost or [None]]
        self.positions = [(n, m) for n, fall in enumerate(self.falls) for m in range(len(fall))]
        self.seek(0)

    def seek(self, moment):
        self.position = self.left_at = min(moment, len(self.falls) - 1), 0

    def step_move(self, by):
        index = self.positions.index(self.position) + by
        if 0 <= index < len(self.positions):
            self.position = self.left_at = self.positions[index]

    def step_grain(self, by):
        grains = self.position[0] + by
        if grains < 0:
            self.seek(0)
        elif grains < len(self.falls):
            self.position = self.left_at if self.left_at[0] == grains else (grains, 0)


COMMANDS = st.one_of(
    st.tuples(st.sampled_from(["step_move", "step_grain"]), st.sampled_from([1, -1])),
    st.tuples(st.just("seek"), st.integers(0, 250)),
    st.tuples(st.just("set_part"), st.sampled_from([1, 2])),
)


@settings(max_examples=150)
@given(scans(), st.lists(COMMANDS, max_size=30))
def test_any_steps_seeks_and_toggles_end_as_pouring_straight_there_would(scan, commands):
    cave = sandtui.parse(scan)
    rules = Rules(source=(500, -8))
    playback = Playback(cave, rules, paused=True)
    models = {part: Model(*plain.falls(scan, part, rules)) for part in (1, 2)}
    model = models[1]
    for name, argument in commands:
        getattr(playback, name)(argument)
        if name == "set_part":
            model = models[argument]
        else:
            getattr(model, name)(argument)
        assert playback.head.position == model.position
    grains, moves = model.position
    assert playback.head.grain == model.falls[grains][moves]

    box = playback.timeline.box
    tiles = (Point(x, y) for y in box.rows for x in box.columns)
    sand = {tile for tile in tiles if playback.timeline.material(tile, grains) == "sand"}
    assert sand == {fall[-1] for fall in model.falls[:grains]}

    straight = Playback(cave, rules, playback.part, paused=True)
    straight.hold_at(Position(grains, moves))
    assert on_screen(playback) == on_screen(straight)


@pytest.mark.parametrize("step", ["step_move", "step_grain"])
@pytest.mark.parametrize("way", [1, -1])
def test_a_step_and_its_opposite_change_nothing(example, step, way):
    playback = Playback(example)
    playback.hold_at(Position(1))
    for _ in range(120):
        before = playback.head.position, on_screen(playback)
        getattr(playback, step)(way)
        assert playback.head.position != before[0]
        getattr(playback, step)(-way)
        assert (playback.head.position, on_screen(playback)) == before
        playback.step_move(1)


def test_a_tick_pours_no_more_than_its_budget_so_that_keys_still_work():
    playback = Playback(sandtui.load(SCANS / "deep-shelf.txt"), part=2, speed=TOP_SPEED)
    playback.advance(0.25)
    assert 0 < playback.head.position.grains <= 10_000
