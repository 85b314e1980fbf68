"""`--diagnose`: the known mistakes that are named for a wrong number."""

import re

import pytest

from sandtui.check.diagnose import Causes, Claim, find_causes
from sandtui.check.report import describe_causes
from sandtui.core.files import for_the_shell
from sandtui.core.rules import Puzzle
from tests.caves import CASCADE, EXAMPLE, SCANS


def named(out):
    """The names of the mistakes in a report."""
    return re.findall(r"^  Part .*?: (.*)", out, re.MULTILINE)


def test_a_right_number_is_confirmed_with_its_part(cli):
    status, out, err = cli(EXAMPLE, "--diagnose", 93)
    assert status == 0
    assert out == "93 is right for part 2.\n"
    assert err == ""


def test_a_number_may_have_a_thousands_mark(cli):
    assert cli(CASCADE, "--diagnose", "28,893").status == 0


def test_a_number_may_be_right_for_both_parts(cli):
    out = cli(SCANS / "closed-bowl.txt", "--diagnose", 9).out
    assert out == "9 is right for part 1 and part 2.\n"


@pytest.mark.parametrize(
    ("number", "mistake"),
    [
        (79, "floor one row too high"),
        (111, "floor one row too low"),
        (92, "grain on the source not counted"),
        (25, "first lost grain counted"),
        (25, "grain stops after its first slide"),
        (69, "part 1 pile kept, count restarted"),
        (27, "sides swapped, right tried before left"),
        (54, "floor ends under the rightmost rock"),
        (0, "segments that run left or up dropped"),
        (112, "segments that run left or up dropped"),
        (2, "larger end of each segment left out"),
        (98, "larger end of each segment left out"),
        (101, "triangle less rock, sheltered air forgotten"),
    ],
)
def test_a_wrong_number_names_its_mistake_among_few(cli, number, mistake):
    status, out, _ = cli(EXAMPLE, "--diagnose", number)
    assert status == 1
    assert "consistent with" in out
    assert mistake in named(out)
    assert len(named(out)) <= 4


def test_a_diagnosis_starts_with_the_nearer_part_and_ends_with_the_next_step(cli):
    expected = """\
66 is 27 too low for part 2, which is 93.
66 is 42 too high for part 1, which is 24.

This is consistent with:

  Part 2: grid with a margin of 1 on each side
    Weak evidence: about 1 in 10 numbers near yours fits it by chance.
    The grid is too narrow, and its edge acts as a wall. The pile needs columns
    490 to 510: widen the grid, or keep tiles in a set.

To be sure, let sandtui run your solver, and find a small cave that it gets
wrong:
"""
    assert cli(EXAMPLE, "--diagnose", 66).out.startswith(expected)


def test_a_mistake_that_fits_both_parts_is_named_once(cli):
    out = cli(EXAMPLE, "--diagnose", 25).out
    assert "Part 1 or 2: grain stops after its first slide" in out


def diagnosis(cli, *options, mistaken):
    """What is said of the count that the cascade gives with these changes to the rules."""
    number = cli(CASCADE, "--no-ui", *mistaken.split()).out.strip()
    return " ".join(cli(CASCADE, "--diagnose", number, *options).out.split())


def test_a_size_is_found_with_the_odds_of_a_chance_match(cli):
    text = diagnosis(cli, mistaken="--part 2 --floor 9")
    assert "Part 2: as if the lowest rock were at y=178 Fair evidence: about 1 in 359" in text
    assert "It is at y=171." in text
    assert "--test" in text


@pytest.mark.parametrize("cap", [999, 1000, 25000])
def test_a_round_cap_is_named(cli, cap):
    assert f"pour stopped after {cap} grains" in named(cli(CASCADE, "--diagnose", cap).out)


def test_a_size_is_not_blamed_if_most_numbers_would_fit(cli):
    assert named(cli(EXAMPLE, "--diagnose", 89).out) == []  # 5 spare columns would give it.


def test_a_size_is_not_blamed_if_a_plain_mistake_fits(cli):
    assert named(cli(CASCADE, "--diagnose", 28892).out) == ["grain on the source not counted"]


def test_a_size_is_named_from_odds_of_one_in_ten(cli):
    assert named(cli(EXAMPLE, "--diagnose", 58).out) == []  # One in eight.
    assert "1 in 10 numbers" in " ".join(cli(EXAMPLE, "--diagnose", 66).out.split())


def test_the_advice_follows_a_changed_floor(cli):
    text = diagnosis(cli, "--floor", 5, mistaken="--part 2 --floor 6")
    assert "floor one row too low The floor lies 5 rows below" in text


def test_the_other_parts_answer_follows_a_changed_floor(cli):
    text = diagnosis(cli, "--floor", 5, "--part", 1, mistaken="--part 2 --floor 5")
    assert "part 2's answer" in text


def test_the_advice_follows_a_changed_order(cli):
    text = diagnosis(cli, "--order", "down,right,left", mistaken="--part 1")
    assert "left tried before right A grain tries down, then down-right, and only" in text


def test_the_advice_follows_a_changed_source(cli):
    text = diagnosis(cli, "--source", "499,0", mistaken="--part 1")
    assert "source at 500,0 The source is at 499,0." in text


def test_the_next_step_repeats_the_changed_rules(cli):
    out = cli(EXAMPLE, "--diagnose", 5000, "--source=-5,0", "--floor", 3).out
    options = for_the_shell("--source=-5,0", "--floor=3", "--compare", "out.txt")
    assert out.endswith(f" {options}\n")


def test_without_a_match_it_points_to_testing_the_solver(cli):
    status, out, _ = cli(EXAMPLE, "--diagnose", 5000)
    assert status == 1
    assert "4976 too high for part 1" in out
    assert "No known mistake" in out
    assert " --test " in out


def test_the_search_gives_up_when_its_work_is_spent(example):
    claims = [Claim(Puzzle.of(example, 2), 111)]
    assert find_causes(claims, work=100) == Causes(suspects=[], is_complete=False)
    assert find_causes(claims).is_complete


def test_a_search_that_gave_up_says_so():
    lines = list(describe_causes(Causes(is_complete=False)))
    assert lines == ["", "This cave is too large to try every known mistake on it."]


def test_the_other_part_is_not_tried_if_it_is_past_a_limit(cli):
    status, out, _ = cli(EXAMPLE, "--diagnose", 25, "--part", 1, "--floor", 999_999_999)
    assert status == 1
    assert "first lost grain counted" in named(out)
