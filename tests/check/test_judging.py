"""When sand passes, convicts, or is only a doubt."""

from random import Random

import pytest

from tests.check.redrawing import drawn_with, with_tile


def test_wrong_sand_beside_a_right_count_is_shown_but_is_no_verdict(compare, show, picture, trace):
    holed = with_tile(picture, 500, 8, ".")
    for sand in holed, show("--at", 20), trace[:5] + trace[6:], [*trace[:-2], "494,8"]:
        assert compare(sand).status == 1
        status, text = compare([*sand, "Part 1: 24"])
        assert status == 2
        assert "missing from yours" in text
        assert "the fault may be in the printing" in text


@pytest.mark.parametrize("seed", range(40))
def test_no_list_of_positions_accuses_a_solver_whose_counts_are_right(compare, seed):
    random = Random(seed)
    positions = [f"at {random.randint(494, 503)}, {random.randint(7, 9)}" for _ in range(4)]
    answers = random.choice([["Part 1: 24"], ["Part 2: 93"], ["Part 1: 24", "Part 2: 93"]])
    assert compare(positions + answers).status != 1


def test_a_piece_of_the_pile_can_convict_but_passes_only_beside_a_right_count(compare, picture):
    def piece_of(rows):
        return [row[3:] for row in rows]

    assert compare(piece_of(with_tile(picture, 500, 8, "."))).status == 1
    assert compare(piece_of(picture)).status == 2
    assert compare([*piece_of(picture), "Part 1: 24"]).status == 0


def test_walls_that_cut_through_the_pile_leave_only_a_piece(compare, show):
    walled = [f"#{row[3:-3]}#" for row in show("--part", 2)]
    assert "only a piece of the pile" in compare(walled).text


def test_a_picture_with_a_grain_in_the_air_may_be_a_frame(compare, picture):
    status, text = compare(with_tile(picture, 494, 8, "o"))
    assert status == 2
    assert "may be a frame" in text


def test_sand_that_is_drawn_like_rock_is_no_verdict(compare, show):
    status, text = compare(drawn_with(show("--at", 3), "#", "#", "."))
    assert status == 2
    assert "no symbol in the picture was found to be sand" in text


def test_a_count_of_zero_leaves_bare_rock_unjudged(compare, show):
    assert compare([*show("--at", 0), "0"]).status == 2


def test_no_mistake_is_named_if_only_the_floor_is_drawn_too_low(compare, show):
    *pile, floor = show("--part", 2)
    status, text = compare([*pile, "." * len(floor), floor])
    assert status == 1
    assert "consistent with" not in text


def test_an_unknown_symbol_passes_only_beside_a_right_count_and_never_convicts(compare, picture):
    marked = with_tile(picture, 500, 8, "@")
    holed = with_tile(marked, 499, 8, ".")
    assert compare([*marked, "Part 1: 24"]).status == 0
    for output in marked, holed, [*holed, "Part 1: 24"]:
        status, text = compare(output)
        assert status == 2
        assert "the picture has '@'" in text


@pytest.mark.parametrize("words", ["Part 2 (with floor):", "Answer with a floor:", "Total:"])
def test_a_right_picture_does_not_hide_a_wrong_number_under_it(compare, show, words):
    assert compare([*show("--part", 2), f"{words} 90"]).status == 2


def test_a_pile_that_is_all_unknown_symbols_does_not_pass(compare, picture):
    rows = drawn_with(picture, "#", "*", ".")
    rows[:2] = ["*" * 9 + "."] * 2  # Now too much of it is off the pile for it to be sand.
    assert compare([*rows, "Part 1: 24"]).status == 2
