"""The words around the cave: the status line, the remarks and the key bar."""

import pytest

from sandtui import Point, Rules
from sandtui.ui import status
from sandtui.ui.key_bar import key_bar
from tests.playback.states import framed, play

WIDE = 200


def finished(**options):
    state = framed(**options)
    state.seek(1)
    return state


def remarks(state):
    return [line.plain for line in status.remarks(state)]


def hints(state, width=WIDE):
    return key_bar(state, width).plain.split("  ")


@pytest.mark.parametrize(
    ("width", "line"),
    [
        (52, "a-rather-long-name.txt   Part 1   Paused   1 grain/s"),
        (51, "a-rather-long-name.t…   Part 1   Paused   1 grain/s"),
        (39, "a-rather…   Part 1   Paused   1 grain/s"),
        (38, "a-rather-long-name.…   Part 1   Paused"),
        (10, "a-rather…   Part 1   Paused"),
    ],
)
def test_a_narrow_status_line_shortens_the_name_and_then_drops_the_speed(width, line):
    state = framed(name="a-rather-long-name.txt", speed=1, paused=True)
    assert status.status_line(state, width).plain == line


@pytest.mark.parametrize(("speed", "words"), [(0.125, "0.125"), (12345, "12,300")])
def test_a_chosen_speed_is_given_to_three_digits(speed, words):
    assert status.status_line(framed(speed=speed), WIDE).plain.endswith(f" {words} grains/s")


@pytest.mark.parametrize("hold", [lambda state: state.step_move(1), lambda state: state.seek(1)])
def test_a_change_of_speed_shows_while_no_sand_moves(hold):
    state = framed(speed=2)
    hold(state)
    state.playback.faster()
    assert status.status_line(state, WIDE).plain.endswith(" 4 grains/s")


def test_an_edited_cave_has_a_star_and_both_counts_with_the_shown_part_in_bold():
    state = framed("499,5 -> 501,5", paused=True)
    state.edit(Point(500, 4))
    state.draw()
    state.close()
    line = status.status_line(state, WIDE)
    assert line.plain == "cave.txt*   Finished   Part 1: 0 (was 1)   Part 2: 44 (was 45)"
    bold = [line.plain[span.start : span.end] for span in line.spans if span.style == "bold"]
    assert bold == ["Part 1: 0"]


@pytest.mark.parametrize(
    ("tile", "remark"),
    [
        ((500, 0), "500,0: air, the source  Grain 93 will fill it."),
        ((500, 8), "500,8: sand  Grain 1 rests here."),
        ((499, 8), "499,8: air  Grain 2 will fill it."),
        ((500, 11), "500,11: floor  2 rows below the lowest rock."),
        ((497, 7), "497,7: air  Sheltered by scan line 1: 498,6 -> 496,6"),
        ((490, 9), "490,9: air  Outside the pyramid: sand spreads only one column a row."),
        ((500, 12), "500,12: air  It lies under the floor."),
    ],
)
def test_the_remark_tells_what_the_cursor_is_on(tile, remark):
    state = framed(part=2)
    state.open_at(1)
    state.inspect(Point(*tile))
    assert remarks(state) == [remark]


@pytest.mark.parametrize(
    ("tile", "story"),
    [
        ((500, 2), "Grains only pass through, since 499,3 never fills."),
        ((501, 1), "The pour ends before any grain gets here."),
        ((503, 6), "Sheltered by scan line 2: 500,4 -> 504,4, and other rock"),
        ((505, 5), "Sheltered by scan line 2: 500,4 -> 504,4"),
    ],
)
def test_part_one_has_reasons_of_its_own_and_a_shelter_is_named_by_its_roof(tile, story):
    state = framed("500,3 -> 500,3\n500,4 -> 504,4\n502,5 -> 502,9")
    state.inspect(Point(*tile))
    play(state)
    assert remarks(state)[0].endswith(f"air  {story}")


def test_a_tile_is_sand_as_soon_as_its_grain_has_landed():
    state = framed()
    state.step_grain(1)
    state.step_move(-1)
    state.inspect(Point(500, 8))
    assert remarks(state) == ["500,8: sand  Grain 1 rests here."]
    state.step_move(-1)
    assert remarks(state) == ["500,8: air  Grain 1 will fill it."]


def test_a_count_that_an_edit_leaves_as_it_was_is_given_once():
    state = framed(paused=True)
    state.edit(Point(502, 3))
    state.draw()
    assert "Part 1: 24   Part 2: 92 (was 93)" in status.status_line(state, WIDE).plain


@pytest.mark.parametrize(("tile", "is_offered"), [((500, 8), True), ((497, 7), False)])
def test_a_tiles_grain_is_offered_only_if_it_has_one(tile, is_offered):
    state = finished()
    state.inspect(Point(*tile))
    assert ("enter Go to its grain" in hints(state)) == is_offered


def test_changed_rules_that_leave_the_count_as_it_is_give_it_once():
    state = framed(rules=Rules(order=("down", "right", "left")), part=2)
    assert remarks(state) == ["Grains try down, right, then left. The count is still 93."]


def test_the_lost_grain_is_offered_a_floor_in_place_of_the_next_grain():
    state = finished()
    state.step_move(1)
    assert hints(state, width=78)[1:5] == [". Step", ", Back", "2 Part 2", "enter End of fall"]


def test_changed_rules_stand_above_the_notice():
    state = framed(rules=Rules(floor=3), part=2)
    state.say("Hello.")
    assert remarks(state) == [
        "The floor is 3 rows below the rock. The count is 111 (normally 93).",
        "Hello.",
    ]


@pytest.mark.parametrize(("part", "hint"), [(1, "2 Part 2"), (2, "1 Part 1")])
def test_the_key_bar_offers_the_other_part(part, hint):
    assert hint in hints(framed(part=part))


@pytest.mark.parametrize(("paused", "hint"), [(False, "space Pause"), (True, "space Play")])
def test_the_key_bar_opens_with_what_space_would_do(paused, hint):
    assert hints(framed(paused=paused))[:3] == [hint, "+ Faster", "- Slower"]


def test_a_finished_pour_offers_a_restart_except_in_the_editor():
    state = finished()
    assert hints(state)[0] == "r Restart"
    state.toggle_editing()
    assert "r Restart" not in hints(state)
    assert "space Pause" in hints(state)


@pytest.mark.parametrize(("part", "is_offered"), [(1, True), (2, False)])
def test_a_step_is_offered_at_the_end_if_there_is_a_lost_grain(part, is_offered):
    assert (". Step" in hints(finished(part=part), width=78)) == is_offered


def test_a_finale_can_still_be_paused():
    state = framed(speed=2000)
    play(state, 1)
    assert state.playback.is_finished
    assert hints(state)[0] == "space Pause"


def test_the_keys_for_stepping_come_first_only_while_the_pour_is_held():
    state = framed()
    state.step_move(1)
    assert hints(state)[1:3] == [". Step", ", Back"]
    state.toggle_pause()
    assert hints(state)[1] == "+ Faster"


@pytest.mark.parametrize(
    ("act", "way_back"),
    [
        (lambda state: state.zoom_by(1), "z Auto zoom"),
        (lambda state: state.scroll(4, 0), "f Follow sand"),
        (lambda state: state.playback.faster(), "a Auto speed"),
    ],
)
def test_the_key_bar_offers_the_way_back_from_a_choice_by_hand(act, way_back):
    state = framed()
    assert way_back not in hints(state)
    act(state)
    assert way_back in hints(state)


@pytest.mark.parametrize(("width", "kept"), [(27, ["space Pause"]), (26, []), (1, [])])
def test_a_narrow_key_bar_keeps_help_and_quit(width, kept):
    assert hints(framed(), width) == [*kept, "? Help", "q Quit"]
