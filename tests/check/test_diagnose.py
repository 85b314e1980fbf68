import re

import pytest

from tests.caves import CASCADE, EXAMPLE, SCANS


def named(out):
    return re.findall(r"^  Part .*?: (.*)", out, re.MULTILINE)


def test_a_right_number_is_confirmed_with_its_part(cli):
    assert cli(EXAMPLE, "--diagnose", 93) == (0, "93 is right for part 2.\n", "")
    assert cli(CASCADE, "--diagnose", "28,893").status == 0
    assert (
        cli(SCANS / "closed-bowl.txt", "--diagnose", 9).out == "9 is right for part 1 and part 2.\n"
    )


@pytest.mark.parametrize(
    ("number", "mistake"),
    [
        (79, "floor one row too high"),
        (111, "floor one row too low"),
        (92, "grain on the source not counted"),
        (25, "first lost grain counted"),
        (25, "grain stops after its first slide"),
        (69, "part 1 pile kept, count restarted"),
        (27, "right tried before left"),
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


def test_a_narrow_grid_is_told_the_columns_that_the_pile_needs(cli):
    out = " ".join(cli(EXAMPLE, "--diagnose", 92, "--part", 2).out.split())
    assert out.startswith("92 is 1 too low for part 2, which is 93.")
    assert "grid with 6 spare columns on the right only" in out
    assert "needs columns 490 to 510" in out


def test_without_a_match_it_shows_how_to_compare(cli):
    status, out, _ = cli(EXAMPLE, "--diagnose", 5000)
    assert status == 1
    assert "4976 too high for part 1" in out
    assert "No known mistake" in out
    assert "example.txt --compare out.txt" in out
