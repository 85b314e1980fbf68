"""What holds of the view after any keys, clicks, resizes and time."""

from random import Random

import pytest

from sandtui import Point
from sandtui.draw.scale import Size
from sandtui.draw.view import shown_box
from sandtui.playback.camera.camera import Window
from sandtui.playback.camera.subjects import Subject
from sandtui.playback.mouse import Mouse
from sandtui.playback.playback import Phase
from sandtui.ui.keys import KEYS
from tests.caves import CASCADE, EXAMPLE
from tests.playback.states import framed, play

CAVES = EXAMPLE, CASCADE, "470,12 -> 520,12 -> 520,9\n495,30 -> 540,30"
ACTIONS = [key.does for key in KEYS.values() if callable(key.does)]


def spot_in(state, random):
    return Point(*(random.randrange(length) for length in state.camera.view.size))


def do_something(state, random):
    mouse = Mouse(state)
    start = spot_in(state, random)
    with state.acting():
        match random.randrange(12):
            case 0:
                size = Size(random.randint(52, 200), random.randint(8, 55))
                covered = Size(random.choice([0, 32]), random.choice([0, 2]))
                state.camera.set_window(Window(size, covered))
            case 1:
                mouse.press(start)
                mouse.release(random.choice([start, spot_in(state, random)]))
            case 2:
                mouse.wheel(start, *random.choice([(0, 1), (0, -1), (1, 0), (-1, 0)]))
            case 3:
                mouse.move(start)
            case 4 | 5:
                play(state, random.random())
            case _:
                random.choice(ACTIONS)(state)


def uncovered(camera):
    """The tiles that can be seen."""
    size = camera.view.size.less(camera.window.covered)
    return camera.view.lens.tiles_of(camera.view.window(size))


def place(state):
    return state.camera.view.scale, state.camera.view.origin


def check_the_subject_is_in_view(state):
    subject = state.camera.subject
    head = state.playback.head
    seen = uncovered(state.camera)
    if subject is Subject.GRAIN and head.grain:
        assert seen.holds(head.grain)
    elif subject is Subject.SAND and not head.fall:
        assert seen.meets(state.playback.timeline.ending.pile)
    elif subject is Subject.SAND:
        way = (head.fall.tile(moves) for moves in range(head.position.moves, head.fall.moves + 1))
        is_pile_too_large = state.playback.head.position.grains > 100 and not head.timeline.lost
        assert is_pile_too_large or any(map(seen.holds, way))
    elif subject is Subject.CURSOR:
        assert seen.holds(state.camera.bounds.nearest(state.cursor))


def check_a_cave_that_fits_is_whole(state):
    seen = uncovered(state.camera)
    cave = shown_box(state.playback.timeline)
    if cave.width <= seen.width - state.camera.view.scale.across + 1:
        assert seen.left <= cave.left <= cave.right <= seen.right
    if cave.height <= seen.height - state.camera.view.scale.down + 1:
        assert seen.top <= cave.top <= cave.bottom <= seen.bottom


def check_zooming_comes_back(state, random):
    pointer = spot_in(state, random)
    before = place(state)
    kept = state.camera.zoom, state.camera.subject
    state.camera.zoom_by(-1, pointer)
    if place(state) != before:
        state.camera.zoom_by(1, pointer)
    assert place(state) == before
    state.camera.zoom, state.camera.subject = kept


@pytest.mark.parametrize("seed", range(30))
def test_the_cameras_rules_hold(seed):
    random = Random(seed)
    state = framed(CAVES[seed % 3], part=random.choice([1, 2]), paused=seed % 2)
    for _ in range(80):
        do_something(state, random)
        assert state.camera.view.timeline is state.playback.timeline
        if state.playback.phase is Phase.POURING or state.editor_stream.is_running:
            continue
        assert play(state) < 10
        check_the_subject_is_in_view(state)
        if not state.is_editing:
            check_a_cave_that_fits_is_whole(state)
        before = place(state)
        for _ in range(5):
            state.advance(0.1)
        assert place(state) == before
        check_zooming_comes_back(state, random)
