"""The puzzle's example and a real scan in one file, and caves that only look like that."""

from random import Random

import pytest

import sandtui
from benchmarks.caves import real_size
from sandtui import Point, ScanError
from sandtui.core.scan import Scan
from sandtui.playback.editor.draft import Draft
from sandtui.playback.stroke import Stroke
from tests.caves import CASCADE, EXAMPLE

TEXT = EXAMPLE.read_text()
REAL = real_size(1).strip() + "\n"
DIVIDERS = "\n", "-----\n", "My input:\n", "# mine\n", "\n\n==== Part 2 ====\n\n"


@pytest.mark.parametrize("divider", DIVIDERS)
@pytest.mark.parametrize("real", [REAL, CASCADE.read_text()], ids=["with repeats", "without"])
def test_the_example_above_or_below_a_real_scan_is_refused_at_its_line(divider, real):
    with pytest.raises(ScanError, match=r":2:1: two scans in one file: lines 2 and 3 .* Keep one"):
        sandtui.parse(f"Example\n{TEXT}{divider}{real}")
    line = (real + divider).count("\n") + 1
    with pytest.raises(ScanError, match=f":{line}:1: two scans"):
        sandtui.parse(real + divider + TEXT)


@pytest.mark.parametrize(("old", "new"), [("\n", "\r\n"), ("\n", "\n\n"), (" -> ", "->")])
def test_they_are_refused_however_they_are_typed(old, new):
    with pytest.raises(ScanError, match="two scans"):
        sandtui.parse(f"{TEXT}\n{REAL}".replace(old, new))


def test_an_example_that_is_commented_out_leaves_one_scan():
    commented_out = "".join(f"# {line}\n" for line in TEXT.splitlines())
    assert sandtui.parse(f"{commented_out}\n{REAL}") == sandtui.parse(REAL)


@pytest.mark.parametrize("pieces", [(TEXT, REAL), (REAL, TEXT)], ids=["above", "below"])
def test_with_nothing_between_them_they_are_one_cave(pieces):
    rock = sandtui.parse(TEXT).rock | sandtui.parse(REAL).rock
    assert sandtui.parse("".join(pieces)).rock == rock


@pytest.mark.parametrize("seed", range(3))
def test_however_much_is_drawn_under_the_example_and_a_remark_the_cave_opens(seed):
    random = Random(seed)
    text = f"{TEXT}# The rest is mine.\n"
    draft = Draft.of(Scan(sandtui.parse(text), text))
    for _ in range(200):
        start = Point(random.randint(450, 550), random.randint(12, 180))
        end = Point(start.x + random.randint(-3, 3), start.y + random.randint(-2, 2))
        draft = draft.after(Stroke((start, end), erases=random.random() < 0.1))
    assert draft.text.startswith(text)
    assert draft.text.count("\n") > 100
    assert sandtui.parse(draft.text).rock > sandtui.parse(TEXT).rock


def test_the_command_gives_no_count_for_two_scans(cli, saved):
    result = cli(saved(f"{TEXT}\n{REAL}", "input.txt"), "--no-ui")
    assert (result.status, result.out) == (2, "")
    assert "input.txt:1:1: two scans in one file" in result.err
