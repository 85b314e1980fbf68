from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sandtui
from sandtui import Point, Rules
from sandtui.core.limits import InputError
from sandtui.playback.mouse import Mouse
from sandtui.playback.playback import Phase
from tests import plain
from tests.caves import CASCADE, EXAMPLE, scans
from tests.playback.states import TICK, framed, play

TEXT = EXAMPLE.read_text()


def editing(*arguments, **options):
    state = framed(*arguments, paused=True, **options)
    state.toggle_editing()
    return state


def stroke(state, start, *tiles, erases=False):
    with state.acting():
        state.editor.begin(Point(*start), erases)
        for tile in tiles:
            state.editor.extend(Point(*tile))
        state.draw()


def rock_shown(state):
    timeline = state.playback.timeline
    tiles = (Point(x, y) for y in timeline.box.rows for x in timeline.box.columns)
    return {tile for tile in tiles if timeline.material(tile, 0) == "rock"}


TILES = st.tuples(st.integers(490, 510), st.integers(-3, 14))
EDITS = st.sampled_from(["undo", "redo"]) | st.tuples(
    st.lists(TILES, min_size=1, max_size=4), st.booleans()
)


def stairs(start, end):
    """Each step goes to whichever neighbour stays nearer to the straight line."""
    start, end = sorted([start, end], key=lambda tile: tile[1])
    x, y = start
    tiles = {start}
    across = end[0] - x
    down = end[1] - y
    while (x, y) != end:
        gone_across = abs(x - start[0])
        gone_down = abs(y - start[1])
        if (2 * gone_across + 1) * abs(down) <= (2 * gone_down + 1) * abs(across):
            x += 1 if across > 0 else -1
        else:
            y += 1
        tiles.add((x, y))
    return tiles


@settings(max_examples=100)
@given(scans() | st.just(""), st.lists(EDITS, max_size=14))
def test_after_any_edits_the_saved_file_is_the_rock_shown_and_counts_agree(tmp_path, scan, edits):
    rules = Rules(source=(500, -9))
    state = editing(scan, rules=rules)
    history = [plain.rock_of(scan)]
    now = 0
    for edit in edits:
        if edit in ("undo", "redo"):
            with state.acting():
                getattr(state.editor, edit)()
            now = min(max(now + (1 if edit == "redo" else -1), 0), len(history) - 1)
            continue
        tiles, erases = edit
        rock = history[now]
        line = set(tiles).union(*(stairs(a, b) for a, b in pairwise(tiles)))
        is_gone = erases or (len(line) == 1 and line <= rock)
        if (after := rock - line if is_gone else rock | line) != rock:
            history[now + 1 :] = [after]
            now += 1
        stroke(state, *tiles, erases=erases)
    assert rock_shown(state) == history[now]
    if history[now]:
        state.file.save(state.editor.draft, path := tmp_path / "saved.txt")
        assert plain.rock_of(path.read_text()) == history[now]
        for part in 1, 2:
            state.set_part(part)
            paths, _ = plain.falls(path.read_text(), part, rules)
            assert state.playback.timeline.total == len(paths)
        tile = Point(*min(history[now]))
        assert state.playback.cave.drawn_by(tile) == sandtui.load(path).drawn_by(tile)


def test_untouched_lines_stay_as_they_were_and_new_rock_is_a_few_paths():
    text = "# mine\r\n498,4->498,6 -> 496,6 \r\n503,4 -> 502,4 -> 502,9 -> 494,9\r\n"
    state = editing(text)
    for tile in (493, 9), (492, 9), (491, 9), (491, 8), (491, 7), (504, 4):
        stroke(state, tile)
    assert state.editor.draft.text == text + "491,7 -> 491,9 -> 493,9\r\n503,4 -> 504,4\r\n"


def test_an_untouched_line_keeps_bytes_that_are_not_utf_8(tmp_path):
    path = tmp_path / "scan"
    data = b"# caf\xe9\n" + TEXT.encode()
    path.write_bytes(data)
    state = editing(path)
    stroke(state, (490, 3), (492, 3))
    state.file.save(state.editor.draft, path)
    assert path.read_bytes().startswith(data)


def test_erasing_rewrites_only_the_lines_that_it_cuts():
    state = editing(TEXT + TEXT.splitlines()[1])
    stroke(state, (502, 6), (502, 7), erases=True)
    assert state.editor.draft.text.splitlines() == [
        "498,4 -> 498,6 -> 496,6",
        "502,5 -> 502,4 -> 503,4",
        "502,8 -> 502,9 -> 494,9",
    ]


def test_a_slanting_funnel_holds_sand_and_is_a_few_paths_and_one_stroke_to_undo():
    state = editing("")
    stroke(state, (494, 4), (500, 10), (506, 4))
    assert len(state.editor.draft.text.splitlines()) <= 2
    assert rock_shown(state) == {(1000 - x, y) for x, y in rock_shown(state)}
    assert state.playback.timeline.total > 40
    state.editor.undo()
    assert rock_shown(state) == set()


def test_a_drag_from_rock_lengthens_it_and_only_the_eraser_or_the_right_button_erases():
    state = editing()
    rock = plain.rock_of(TEXT)
    mouse = Mouse(state)
    place = state.camera.view.character_of

    def drag(**options):
        mouse.press(place(Point(494, 9)), **options)
        mouse.release(place(Point(492, 9)))
        return rock_shown(state)

    assert drag() == rock | {(492, 9), (493, 9)}
    assert drag(erases=True) == rock - {(494, 9)}
    state.editor.undo()
    state.toggle_eraser()
    assert drag() == rock - {(494, 9)}


def test_a_line_by_keys_runs_straight_from_its_start_whatever_way_the_cursor_took():
    state = editing("")
    assert state.cursor == (500, 3)
    state.toggle_line()
    for right, down in (1, 0), (1, 0), (0, 1), (0, 1):
        state.move(right, down)
    state.draw()
    assert rock_shown(state) == {(500, 3), (501, 3), (501, 4), (502, 4), (502, 5)}


def test_the_pile_keeps_its_grain_number_or_its_end():
    state = editing()
    state.seek(0.5)
    stroke(state, (493, 9), (490, 9))
    assert state.playback.head.position == (12, 0)
    state.seek(1)
    state.editor.undo()
    assert state.playback.phase == Phase.FINISHED
    assert state.playback.timeline.total == 24
    state.editor.redo()
    assert state.playback.phase == Phase.FINISHED
    assert state.playback.timeline.total == 46


def test_only_the_opened_caves_counts_are_kept_for_the_command_line(example):
    state = editing()
    stroke(state, (493, 9))
    state.seek(1)
    assert state.playback.counts(example, Rules()) == {}
    state.editor.undo()
    assert state.playback.counts(example, Rules()) == {1: 24}


def test_a_drag_draws_a_line_that_the_pile_follows_and_escape_takes_back():
    state = editing("")
    mouse = Mouse(state)
    view = state.camera.view
    state.seek(1)
    mouse.press(Point(10, 10))
    mouse.move(Point(60, 10))  # One report, however far the mouse has gone.
    state.advance(TICK)
    x, y = view.tile_at(Point(10, 10))
    assert rock_shown(state) == {(x + n, y) for n in range(26)}
    assert state.playback.head.position.grains > 20
    state.close()
    mouse.release(Point(60, 10))
    play(state)
    assert rock_shown(state) == set()
    assert not state.editor.is_edited


@pytest.mark.parametrize("scan", [EXAMPLE, CASCADE])
def test_the_view_stays_when_the_floor_moves_and_there_is_always_more_room(scan):
    state = editing(scan, part=2)
    mouse = Mouse(state)
    gutter = state.camera.gutter
    for _ in range(3):
        lowest = state.playback.cave.box.bottom
        state.camera.scroll(-400, 400)
        before = state.camera.view
        mouse.press(Point(3, 16))
        with state.acting():
            mouse.release(Point(3, 16))
        assert state.playback.cave.box.bottom > lowest
        assert state.camera.view.scale == before.scale
        assert state.camera.view.origin == before.origin
        assert state.camera.view.size == before.size
        assert state.camera.gutter == gutter


def test_from_afar_a_click_zooms_in_and_draws_nothing():
    state = editing(CASCADE, "fit")
    assert state.camera.view.scale.has_glyphs
    state.zoom_by(1)
    mouse = Mouse(state)
    mouse.press(Point(30, 9))
    mouse.release(Point(30, 9))
    assert state.camera.view.scale.has_glyphs
    assert not state.editor.is_edited


def test_an_edit_past_a_limit_is_refused():
    state = editing(part=2)
    stroke(state, (500, 9000))
    assert "past the limit of 25,000,000" in state.notice
    assert not state.editor.is_edited
    assert state.playback.timeline.total == 93
    stroke(state, (1_000_001, 5))
    assert "limit of 1,000,000" in state.notice


def test_saving_spares_the_scan_and_whatever_else_it_did_not_write(saved):
    scan = saved(TEXT, "input.txt")
    saved("taken", "input-edited.txt")
    state = editing(scan, path=scan)
    file = state.file
    offered = scan.with_name("input-edited-2.txt")
    stroke(state, (493, 9))
    assert file.name_to_offer == offered
    assert file.would_replace(scan)
    file.save(state.editor.draft, offered)
    assert file.name_to_offer == offered
    assert file.title == offered.name
    assert not file.would_replace(offered)
    assert not state.has_unsaved_work
    offered.write_text("changed by someone else")
    assert file.would_replace(offered)


def test_an_edited_scan_is_offered_the_next_number(saved):
    scan = saved(TEXT, "input-edited.txt")
    assert editing(scan, path=scan).file.name_to_offer.name == "input-edited-2.txt"


def test_a_failed_save_names_its_cause_and_a_rescue_finds_another_place(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    state = editing("", path=tmp_path / "gone" / "new.txt")
    stroke(state, (499, 5), (501, 5))
    file = state.file
    draft = state.editor.draft
    with pytest.raises(InputError, match=r"new\.txt: No such file or directory"):
        file.save(draft, file.name_to_offer)
    assert file.rescue(draft).read_text() == "499,5 -> 501,5\n"
    assert file.rescue(draft) is None
    assert [path.name for path in tmp_path.iterdir()] == ["new.txt"]


def test_a_line_that_makes_the_cave_too_deep_to_preview_settles():
    state = editing(CASCADE, part=2)
    state.seek(1)
    state.toggle_line()
    for _ in range(13):
        state.move(0, 1, by_pages=True)
        assert play(state, 2) < 1
    assert state.playback.cave is state.editor.opened.cave
