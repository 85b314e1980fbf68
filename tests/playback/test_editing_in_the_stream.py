"""The sand while the cave is being drawn."""

from random import Random

import pytest

from sandtui import Point, Rules
from sandtui.draw.ink import INK_BITS, Ink
from sandtui.draw.lens import Lens
from sandtui.draw.scene import pixels
from sandtui.playback.current_scene import scene_of
from sandtui.playback.playback import Phase
from tests import plain
from tests.caves import CASCADE, EXAMPLE
from tests.playback.states import TICK, framed, play

CUP = (497, 4), (497, 8), (503, 8), (503, 4)
LOW_CUP = "496,14 -> 496,18 -> 504,18 -> 504,14"


def editing(scan="", at_the_end=True, **options):
    state = framed(scan, **options)
    if at_the_end:
        state.seek(1)
        play(state)
    state.edit(Point(500, 3))
    return state


def draw(state, start, *tiles, erases=False):
    with state.acting():
        state.editor.begin(Point(*start), erases)
        for tile in tiles:
            state.editor.extend(Point(*tile))
        state.editor.finish()


def tiles_with(is_wanted, state, window=None):
    window = window or state.camera.view.tiles
    rows = pixels(scene_of(state), Lens(state.playback.timeline), window)
    return {
        (x, y)
        for y, row in enumerate(rows, window.top)
        for x, pixel in enumerate(row, window.left)
        if is_wanted(pixel & INK_BITS)
    }


def falling(state):
    return tiles_with(lambda ink: ink == Ink.FALLING, state)


def sand(state):
    return tiles_with(lambda ink: ink >= Ink.SAND, state, state.playback.timeline.box)


def grains(state):
    return state.playback.head.position.grains


def seconds_to_fill(state):
    ticks = 0
    while not state.playback.is_finished:
        state.advance(TICK)
        ticks += 1
    return ticks * TICK


@pytest.mark.parametrize("scan", ["", EXAMPLE])
def test_the_stream_runs_from_the_first_frame_and_past_the_bottom_of_the_window(scan):
    state = editing(scan)
    assert falling(state)
    state.camera.scroll(0, 99)
    rows = set()
    for _ in range(20):
        state.advance(TICK)
        rows |= {y for _, y in falling(state)}
    assert max(rows) == state.camera.view.tiles.bottom


def test_a_cup_is_seen_to_fill_and_the_stream_then_runs_over_it():
    state = editing()
    draw(state, *CUP)
    assert grains(state) == 0
    play(state, 1)
    assert 8 <= grains(state) <= 11
    assert seconds_to_fill(state) < 3
    assert state.is_busy
    assert any(y > 8 for _, y in falling(state))


def test_a_cup_above_a_full_one_starts_empty():
    state = editing(LOW_CUP)
    draw(state, (499, 6), (499, 7), (501, 7), (501, 6))
    assert sand(state) == set()


def test_sand_that_comes_before_the_new_room_stays():
    state = editing("497,4 -> 497,8 -> 503,8 -> 503,4")
    before = sand(state)
    draw(state, (490, 14), (499, 14))
    assert sand(state) == before
    assert state.playback.phase is Phase.POURING


def test_rock_in_the_midst_of_a_pile_makes_no_room_and_leaves_it_full():
    state = editing(CASCADE, part=2)
    draw(state, (600, 160))
    assert state.playback.is_finished


@pytest.mark.parametrize("depth", [20, 170, 400])
def test_room_of_any_size_fills_gently_at_first_and_within_five_seconds(depth):
    state = editing("500,0 -> 500,0", part=2)
    draw(state, (490, depth))
    draw(state, (500, 0))
    play(state, 0.2)
    assert 1 <= grains(state) <= 30
    assert 3 < seconds_to_fill(state) < 4.5


def test_a_chosen_speed_is_kept_while_room_fills():
    state = editing(speed=2)
    draw(state, *CUP)
    play(state, 5)
    assert 8 <= grains(state) <= 16


def test_sand_gathers_and_the_stream_moves_while_a_line_is_still_being_drawn():
    state = editing()
    draw(state, *CUP)
    state.editor.begin(Point(470, 12))
    streams = set()
    for x in range(471, 491):
        state.editor.extend(Point(x, 12))
        state.advance(TICK)
        streams.add(frozenset(falling(state)))
    assert grains(state) == 3
    assert len(streams) > 8


def test_space_freezes_the_stream_and_an_edit_then_keeps_the_moment():
    state = editing()
    state.toggle_pause()
    assert not state.is_busy
    assert falling(state)
    draw(state, *CUP)
    assert state.playback.is_finished
    assert not state.is_busy


def test_a_jump_to_the_end_fills_the_room_at_once():
    state = editing()
    draw(state, *CUP)
    state.seek(1)
    assert grains(state) == state.playback.timeline.total
    assert state.editor_stream.is_running


def test_a_blocked_source_gives_no_stream():
    state = editing(EXAMPLE, part=2)
    assert falling(state) == set()
    assert not state.is_busy


@pytest.mark.parametrize("is_edited", [False, True])
def test_outside_the_editor_a_finished_pour_stays_still(is_edited):
    state = editing(EXAMPLE, at_the_end=False, speed=None if is_edited else 500)
    if is_edited:
        draw(state, (493, 9))
    seconds_to_fill(state)
    state.toggle_editing()
    assert not state.is_busy
    assert falling(state) == set()


def do_something(state, random):
    def tile():
        return Point(random.randint(492, 508), random.randint(1, 13))

    with state.acting():
        match random.choice(["stroke", "stroke", "begin", "undo", "redo", "pause"]):
            case "stroke":
                draw(state, tile(), tile(), tile(), erases=random.random() < 0.3)
            case "begin":
                state.editor.begin(tile())
                state.editor.extend(tile())
            case "undo":
                state.editor.undo()
            case "redo":
                state.editor.redo()
            case "pause":
                state.toggle_pause()


@pytest.mark.parametrize("seed", range(12))
def test_every_frames_pile_is_a_moment_of_the_plain_simulation_of_that_cave(seed):
    random = Random(seed)
    part = 1 + seed % 2
    state = editing(EXAMPLE if seed % 3 else "", at_the_end=False, part=part)
    for _ in range(15):
        do_something(state, random)
        stroke = state.activity.stroke
        scan = (state.editor.draft.after(stroke) if stroke else state.editor.draft).text
        if not scan.strip():
            continue
        rests = [path[-1] for path in plain.falls(scan, part, Rules())[0]]
        for _ in range(random.randint(1, 8)):
            state.advance(random.choice([TICK, 0.25]))
            assert state.playback.timeline.total == len(rests)
            assert sand(state) == set(rests[: grains(state)])


def test_leaving_the_editor_goes_back_to_the_shows_pace_and_on_to_part_two():
    state = editing(CASCADE, at_the_end=False, has_both_parts=True)
    state.toggle_line()
    state.advance(TICK)
    state.toggle_editing()
    assert seconds_to_fill(state) > 25
    assert state.sequel.part_two_follows
