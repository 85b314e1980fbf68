"""What each mode prints, and how bad options and bad scans are refused."""

import json
import sys

import pytest

import sandtui
from sandtui.cli.loading import BUILT_IN
from sandtui.core.files import for_the_shell
from tests.caves import CASCADE, EXAMPLE, SCANS, lines

AFTER_24 = """
    ......+...
    ..........
    ......o...
    .....ooo..
    ....#ooo##
    ...o#ooo#.
    ..###ooo#.
    ....oooo#.
    .o.ooooo#.
    #########.
"""


@pytest.mark.parametrize(
    ("options", "out"),
    [
        ("--no-ui", "Part 1: 24\nPart 2: 93\n"),
        ("--no-ui --part 2", "93\n"),
        ("--no-ui --order down,right,left", "Part 1: 27\nPart 2: 93\n"),
        ("--no-ui --order Down,down-right,down-left --part 1", "27\n"),
        ("--no-ui --floor 1", "Part 1: 24\nPart 2: 79\n"),
        ("--no-ui --source=-5,0", "Part 1: 0\nPart 2: 121\n"),
        ("--json --part 1 --no-ui", '{"part1": {"grains": 24, "end": "abyss"}}\n'),
        ("--trace --at 2", "500,8\n499,8\n"),
        ("--trace --at 0", ""),
        ("--version", f"sandtui {sandtui.__version__}\n"),
        # Only the lack of a terminal keeps the app from opening, so its options do no harm.
        ("--speed 3 --paused --at 4 --zoom fit --break 1,1", "Part 1: 24\nPart 2: 93\n"),
    ],
)
def test_each_mode_prints_its_result_and_nothing_else(cli, options, out):
    result = cli(EXAMPLE, *options.split())
    assert result.status == 0
    assert result.out == out
    assert result.err == ""


def test_json_says_how_each_part_ends(cli):
    assert json.loads(cli(EXAMPLE, "--json").out) == {
        "part1": {"grains": 24, "end": "abyss"},
        "part2": {"grains": 93, "end": "blocked"},
    }


@pytest.mark.parametrize(("at", "last_sand"), [(1, "......o.#."), (2, ".....oo.#.")])
def test_the_example_after_its_first_grains(cli, at, last_sand):
    expected = lines(AFTER_24.replace("o", "."))
    expected[8] = last_sand
    assert cli(EXAMPLE, "--show", "--at", at).out.splitlines() == expected


@pytest.mark.parametrize("at", [[], ["--at", 24], ["--at", 9999]])
def test_the_example_after_its_last_grain(cli, at):
    assert cli(EXAMPLE, "--show", *at).out.splitlines() == lines(AFTER_24)


@pytest.mark.parametrize(("at", "source"), [(0, "+"), (93, "o")])
def test_part_two_shows_its_floor_in_the_same_box_at_every_moment(cli, at, source):
    rows = cli(EXAMPLE, "--show", "--part", 2, "--at", at).out.split()
    assert rows[0] == f"..........{source}.........."
    assert rows[-1] == "#" * 21
    assert len(rows) == 12


def test_a_source_in_rock_is_drawn_as_rock(cli):
    assert cli(SCANS / "rock-on-source.txt", "--show").out == "###\n"


def test_skipped_lines_are_named_on_stderr(cli):
    result = cli(SCANS / "title-and-answers.txt", "--part", 1)
    warnings = result.err.splitlines()
    assert result.status == 0
    assert result.out == "24\n"
    assert warnings[0].endswith(
        "title-and-answers.txt:1: warning: skipped, as it is no rock path: Day 14 input"
    )
    assert len(warnings) == 3


def test_past_ten_the_skipped_lines_are_only_counted(cli, saved):
    warnings = cli(saved(EXAMPLE.read_text() + "x\n" * 50)).err.splitlines()
    assert warnings[-1].endswith("50 lines were skipped in all")
    assert len(warnings) == 11


def test_ten_skipped_lines_need_no_count(cli, saved):
    assert "in all" not in cli(saved(EXAMPLE.read_text() + "x\n" * 10)).err


def test_the_built_in_cave_is_the_one_in_inputs():
    assert sandtui.load(BUILT_IN) == sandtui.load(CASCADE)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--no-ui --speed 5", "--speed cannot be used with --no-ui"),
        ("--no-ui --speed auto", "--speed cannot be used with --no-ui"),
        ("--no-ui --at 5", "--at cannot be used with --no-ui"),
        ("--json --at 5", "--at cannot be used with --json"),
        ("--show --zoom fit", "--zoom cannot be used with --show"),
        ("--compare x --no-ui --paused", "--paused cannot be used with --no-ui"),
        ("--edit", "--edit needs a terminal"),
        ("--show --caption", "--caption cannot be used with --show"),
        ("--scale 2", "--scale cannot be used with the app: it needs --export"),
        ("--test python day14.py", "day14.py. Put the command in quotes."),
        ("--json --trace", "--trace is not allowed with --json"),
        ("--part 3", "invalid choice"),
        ("--speed 0", "above 0"),
        ("--speed nan", "above 0"),
        ("--at=-1", "whole number"),
        ("--floor 0", "from 1 up"),
        ("--floor 999999", "limit of 200,000 rows"),
        ("--floor 9000 --part 2 --show", "limit of 25,000,000"),
        ("--source 500", "a tile such as"),
        ("--source 500,11", "at or below part 2's floor"),
        ("--source 0,-2000000", "limit of 1,000,000"),
        ("--source 900000,-999 --trace", "limit of 25,000,000"),
        ("--break 1," + "9" * 5000, "limit of 1,000,000"),
        ("--at " + "9" * 5000, "limit of 18 digits"),
        ("--order down,down,left", "once each"),
        ("--tra", "unrecognized"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_options_exit_2_and_name_the_cause(cli, options, cause):
    result = cli(EXAMPLE, *options.split())
    assert result.status == 2
    assert result.out == ""
    assert cause in result.err
    assert len(result.err) < 400


def test_a_bad_scan_exits_2_with_its_place(cli, saved):
    scan = saved("1,1 -> 1,2\n1,1 -> 2,2\n")
    result = cli(scan)
    assert result.status == 2
    assert result.out == ""
    assert result.err.splitlines() == [
        f"sandtui: {scan}:2:8: diagonal segment from 1,1 to 2,2: "
        "rock runs only across or up and down",
        "  1,1 -> 2,2",
        "         ^",
    ]


def test_escape_characters_in_names_lines_and_options_never_reach_the_terminal(cli, saved):
    # Windows allows no ESC in a file's name, but does allow CSI, which stands for ESC and [.
    control = "\x9b" if sys.platform == "win32" else "\x1b"
    name = f"[b]{control}[2J.txt"
    scan = EXAMPLE.read_text()
    for arguments in [
        [name],
        [saved(f"title {name}\n{scan}", name), "--diagnose", 5],
        [saved(f"1,1 -> {name}", "bad" + name)],
        [EXAMPLE, name],
        [EXAMPLE, "--order", name],
        [EXAMPLE, "--speed", name],
        [EXAMPLE, "--export", name],
        [EXAMPLE, "--compare", saved(name, "out" + name)],
    ]:
        result = cli(*arguments)
        assert control not in result.out + result.err
        assert "[b]\ufffd[2" in result.err


@pytest.mark.parametrize(
    ("platform", "command"),
    [
        ("linux", "sandtui 'my input.txt' --test 'python day14.py'"),
        ("win32", 'sandtui "my input.txt" --test "python day14.py"'),
    ],
)
def test_a_suggested_command_is_quoted_for_the_users_shell(monkeypatch, platform, command):
    monkeypatch.setattr("sys.platform", platform)
    assert for_the_shell("sandtui", "my input.txt", "--test", "python day14.py") == command


def test_a_fault_of_our_own_is_never_taken_for_a_wrong_solver(cli, saved, monkeypatch):
    monkeypatch.setattr("sandtui.cli.compare.compare", None)
    status, _, err = cli(EXAMPLE, "--compare", saved("500,8"))
    assert status == 70
    assert "a fault in sandtui itself" in err
    assert "TypeError" in err
