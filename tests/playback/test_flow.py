from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import sandtui
from sandtui.draw.ink import Ink
from sandtui.draw.lens import Lens
from sandtui.draw.scene import Scene, pixels
from sandtui.draw.stream import MEAN_GAP
from sandtui.playback import pace
from sandtui.playback.current_scene import scene_of
from sandtui.playback.flow import Flow
from sandtui.playback.playhead import Position
from tests import plain
from tests.caves import CASCADE, EXAMPLE, puzzles, timeline_of
from tests.playback.states import TICK, framed, play


class AllGrains:
    """A simulation that moves every grain in the air, a row a tick."""

    def __init__(self, scan, part, rules):
        self.taken = plain.rock_of(scan)
        self.rules = rules
        self.lowest = max(y for _, y in self.taken)
        self.floor = self.lowest + rules.floor if part == 2 else None
        self.air = [rules.source]
        self.sand = set()

    def tick(self):
        moved = []
        for x, y in self.air:
            below = ((x + plain.STEPS[move], y + 1) for move in self.rules.order)
            free = [tile for tile in below if tile not in self.taken and tile[1] != self.floor]
            if free:
                moved.append(free[0])
            else:
                self.taken.add((x, y))
                self.sand.add((x, y))
        self.air = moved


@settings(max_examples=60)
@given(puzzles(), st.sampled_from([3, 3.7, 6]))
def test_the_grains_drawn_at_each_tick_are_those_of_a_simulation_that_moves_them_all(puzzle, gap):
    scan, part, rules = puzzle
    timeline = timeline_of(scan, part, **rules._asdict())
    flow = Flow(timeline, Position(0))
    everything = AllGrains(scan, part, rules)
    assume(timeline.total < 120)
    lens = Lens(timeline)
    window = timeline.box.grown(25, 1)
    for _tick in range(100_000 if timeline.total else 0):
        if not (position := flow.position):
            break
        picture = pixels(Scene(position.grains, flow.stream), lens, window)
        inks = {
            (x, y): ink
            for y, row in enumerate(picture, window.top)
            for x, ink in enumerate(row, window.left)
            if ink
        }
        assert {tile for tile in inks if inks[tile] >= Ink.SAND} == everything.sand
        falling = {tile for tile in inks if inks[tile] == Ink.FALLING}
        assert falling == set(everything.air) - {rules.source}

        flow.beat(gap)
        everything.tick()
        if flow.position and 0 in flow.stream.airborne:  # The simulation is told only when.
            everything.air.append(rules.source)
    assert len(everything.sand) == timeline.total


def falling_rows(state):
    view = state.camera.view
    picture = pixels(scene_of(state), view.lens, view.window())
    return {y for y, row in zip(view.window().rows, picture, strict=True) if Ink.FALLING in row}


@pytest.mark.parametrize("zoom", ["auto", "tiles", "half", "fit"])
@pytest.mark.parametrize("part", [1, 2])
def test_separate_grains_are_seen_to_fall_in_every_second(part, zoom):
    state = framed(CASCADE, zoom, part=part)
    seconds = 0
    while state.playback.head.position.grains < state.playback.timeline.total:
        assert state.is_busy
        assert seconds < 34
        rows = falling_rows(state)
        assert rows or seconds < 2, seconds
        assert not any({y + 1, y + 2, y + 3} <= rows for y in rows)
        seconds += play(state, 1)
    assert 27 < seconds < 34


@pytest.mark.parametrize(("speed", "zoom"), [(50, "half"), (3000, "half"), (3000, "fit")])
def test_from_frame_to_frame_the_stream_moves_down(speed, zoom):
    state = framed(CASCADE, zoom, part=1 if speed < 60 else 2, speed=speed)
    play(state, 3)
    frames = []
    for _ in range(60):
        state.advance(TICK)
        frames.append(falling_rows(state))
    # The eye takes the shift at which two frames agree best.
    shifts = Counter(
        max(range(-4, 5), key=lambda by: len({y + by for y in before} & after))
        for before, after in pairwise(frames)
        if before != after
    )
    down, up = (sum(shifts[by * way] for by in range(1, 5)) for way in (1, -1))
    assert down > max(25, 20 * up)


def test_a_pause_freezes_the_stream_and_a_step_shows_its_foremost_grain():
    state = framed(CASCADE, speed=20)
    play(state, 3)
    state.toggle_pause()
    before = scene_of(state)
    foremost = state.playback.head.position
    state.advance(1)
    assert scene_of(state) == before
    assert len(before.stream.airborne) > 3
    state.step_move(-1)
    scene = scene_of(state)
    assert scene.stream is None
    assert scene.moment == foremost[0]
    assert scene.path.moves == foremost[1] - 1


@pytest.mark.parametrize("speed", [1, 10, 50, 500])
def test_a_chosen_speed_is_kept(speed):
    state = framed(CASCADE, part=2, speed=speed)
    play(state, 10)
    assert state.playback.shown_flow.poured == pytest.approx(10 * speed, rel=0.1)


def test_slowing_from_a_time_lapse_leaves_the_way_full_and_the_count_right():
    playback = framed(CASCADE, speed=100).playback
    play(playback, 3)
    playback.chosen_speed = 30
    playback.advance(TICK)
    assert len(playback.shown_flow.stream.airborne) > 20
    play(playback)
    assert playback.counts(sandtui.load(CASCADE), sandtui.Rules()) == {1: 738}


def test_grains_are_released_at_least_two_rows_apart_however_fast():
    flow = Flow(timeline_of("495,90 -> 505,90", 1), Position(0))
    for _ in range(40):
        flow.beat(gap=1.2)
    assert min(ahead - behind for ahead, behind in pairwise(flow.stream.airborne)) == 2


@pytest.mark.parametrize("total", [591, 5_000, 30_000, 3_000_000])
def test_auto_speed_pours_a_pile_of_any_size_in_about_half_a_minute(total):
    poured = 0
    seconds = 0
    while poured < total and seconds < 60:
        poured += pace.auto_speed(total, poured) * TICK
        seconds += TICK
    assert seconds == pytest.approx(pace.SECONDS, rel=0.1)


def test_the_lost_grain_is_followed_all_the_way_down_before_the_pour_ends():
    flow = Flow(timeline_of(EXAMPLE), Position(24))
    moves = []
    while flow.position:
        moves.append(flow.position.moves)
        flow.beat(gap=None)
    assert moves == [1, *range(1, 11)]


def test_an_exact_stream_that_takes_over_from_a_time_lapse_has_grains_all_the_way():
    flow = Flow(timeline_of("450,30 -> 550,30"), Position(0))
    flow.run_time_lapse(TICK, speed=1, most=0)
    flow.run_exactly(0, speed=1)
    assert flow.stream.airborne == list(range(29, -1, -round(MEAN_GAP)))
