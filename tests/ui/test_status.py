"""The words around the cave: the status line and the remarks."""

import pytest

from sandtui import Point, Rules
from sandtui.ui import status
from tests.playback.states import framed, play

WIDE = 200


def remarks(state):
    return [line.plain for line in status.remarks(state)]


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


def test_changed_rules_that_leave_the_count_as_it_is_give_it_once():
    state = framed(rules=Rules(order=("down", "right", "left")), part=2)
    assert remarks(state) == ["Grains try down, right, then left. The count is still 93."]


def test_changed_rules_stand_above_the_notice():
    state = framed(rules=Rules(floor=3), part=2)
    state.say("Hello.")
    assert remarks(state) == [
        "The floor is 3 rows below the rock. The count is 111 (normally 93).",
        "Hello.",
    ]
