import pytest

import sandtui
from sandtui import Point
from sandtui.check.compare import compare
from sandtui.check.trials.search import put_to_the_test
from sandtui.check.trials.solver import Solver
from sandtui.cli import findings
from sandtui.core.rules import Puzzle
from sandtui.core.scan import Scan
from sandtui.draw.palette import DARK
from sandtui.playback.finding import Finding
from tests import plain
from tests.caves import CASCADE, EXAMPLE, SCANS
from tests.check import faulty_solvers
from tests.check.trials.pretend import PretendRunner
from tests.ui.driver import finding_of, opened


async def test_a_step_pauses_and_explains_the_three_candidates():
    async with opened() as ui:
        await ui.press("g 2 3 enter full_stop")
        assert "Paused" in ui.lines[0]
        assert ui.rules.startswith(
            "Grain 23 at 500,1 after 1 move "
            "↓ down 500,2 sand ↙ down-left 499,2 free ← ↘ down-right 501,2 untried "
            "It moves down-left"
        )
        assert [ui.row(y, 498, 502) for y in (1, 2)] == ["..@..", ".*o.."]
        before = ui.text
        await ui.press("full_stop n p comma")
        assert ui.text == before
        await ui.press("d")
        assert "Grain 23" not in ui.text


async def test_the_rule_panel_is_put_away_while_the_pour_is_fast_until_the_next_step():
    async with opened(CASCADE, zoom="auto") as ui:
        await ui.press("full_stop space 2 plus plus plus plus plus plus")
        await ui.wait(0.2)
        assert "╭" not in ui.text
        assert ui.state.camera.window.covered.columns == 0
        await ui.press("full_stop")
        assert ui.rules.startswith("Grain")


async def test_the_panel_says_how_each_fall_ends():
    async with opened() as ui:
        await ui.press("n comma")
        assert "500,9 rock" in ui.rules
        assert "It rests here" in ui.rules
        await ui.press("e" + " full_stop" * 11)
        assert "Grain 25 at 493,10" in ui.rules
        assert "It is lost" in ui.rules
        await ui.press("2 e comma")
        assert "blocks the source" in ui.rules


async def test_a_bad_entry_at_go_to_loses_nothing():
    async with opened(paused=True) as ui:
        await ui.press("n n g 9 9 enter")
        assert "Type a number from 1 to 25." in ui.text
        await ui.press("escape")
        assert "Grain 3" in ui.rules
        await ui.press("g 9 q enter backspace enter")
        assert "Grain 9" in ui.rules


async def test_the_timeline_takes_a_click_and_a_drag():
    async with opened(paused=True) as ui:
        await ui.click(31, 22)
        assert " 12 / 24 grains" in ui.text
        await ui.drag((31, 22), (79, 10))
        assert "Finished" in ui.lines[0]


async def test_a_long_jump_shows_progress_and_takes_keys():
    async with opened(SCANS / "deep-shelf.txt", part=2) as ui:
        await ui.press("e")
        await ui.wait(0.05)
        await ui.press("left_square_bracket")
        assert "Seeking" in ui.lines[0]
        assert not ui.view.scale.has_glyphs
        assert 0 < int(ui.lines[-2].split()[-4]) < 100_000


async def test_inspecting_tells_of_rock_sand_and_air_and_enter_goes_to_the_grain():
    async with opened(paused=True) as ui:
        await ui.press("n n")
        await ui.click(*ui.place_of((499, 8)))
        assert "499,8: sand  Grain 2 rests here." in ui.text
        await ui.press("down")
        assert "499,9: rock  Drawn by scan line 2: 502,9 -> 494,9" in ui.text
        await ui.press("down")
        assert "499,10: air  It lies below the lowest rock, in the abyss." in ui.text
        await ui.press("up up up")
        assert "499,7: air  Grain 6 will fill it." in ui.text
        await ui.press("enter")
        assert ui.rules.startswith("Grain 6 at 500,0 after 0 moves")
        await ui.press("escape")
        assert "499,7" not in ui.text


async def test_a_hollow_lights_the_tiles_that_shelter_it():
    async with opened(part=2) as ui:
        await ui.press("e")
        await ui.click(*ui.place_of((497, 7)))
        x, y = ui.place_of((495, 6))
        is_lit = [ground == DARK.cause for ground in ui.grounds(y)[x : x + 5]]
        assert is_lit == [False, True, True, True, False]


async def test_inspecting_far_ahead_pours_until_it_knows():
    async with opened("499,250 -> 501,250", part=2, paused=True) as ui:
        await ui.press("i")
        assert "Pouring ahead" in ui.text
        await ui.wait(0.3)
        assert f"Grain {252**2 - 4} will fill it" in ui.text


async def test_a_breakpoint_is_marked_and_says_why_it_stopped():
    async with opened(speed=100_000) as ui:
        await ui.press("i left left left" + " down" * 5 + " b escape")
        assert ui.row(5) == ".....!#...#..."
        await ui.wait(1)
        assert "Breakpoint" in ui.lines[0]
        assert ui.rules.startswith("Grain 23 at a breakpoint at 497,5 after 5 moves")
        await ui.press("space")
        await ui.wait(1)
        assert "Finished" in ui.lines[0]


async def test_a_breakpoint_that_no_grain_enters_is_pointed_out_until_the_next_key():
    async with opened(breakpoints=[Point(498, 5)]) as ui:
        assert "No grain of part 1 enters the breakpoint at 498,5." in ui.text
        await ui.press("space")
        assert "No grain" not in ui.text


async def test_following_resumes_when_the_cursor_is_put_away():
    async with opened(CASCADE, speed=100) as ui:
        await ui.press("i")
        before = ui.view.tiles
        await ui.wait(3)
        assert ui.view.tiles == before
        await ui.press("escape")
        assert ui.view.tiles.holds(ui.playback.head.fall.end)


async def test_another_order_shows_its_count_beside_the_standard_one():
    async with opened() as ui:
        await ui.press("o")
        assert "Grains try down, right, then left. The count is 27 (normally 24)." in ui.text
        await ui.press("o")
        assert "normally" not in ui.text


async def test_stepping_keeps_the_grain_in_view_in_a_real_size_cave():
    async with opened(CASCADE, part=2) as ui:
        await ui.press("g 2 8 0 0 0 enter")
        for _ in range(12):
            await ui.press("comma")
            assert "@" in ui.text


async def test_a_difference_opens_at_its_grain_with_the_users_tile_marked():
    finding = compare(sandtui.load(EXAMPLE), sandtui.Rules(), 1, "500,8\n501,8").faults[0]
    async with opened(wrong=finding) as ui:
        assert ui.rules.startswith("Grain 2 at 500,7")
        assert ui.row(8, 498, 503) == ".?oX#."
        assert "the trace first differs at grain 2" in ui.text
        await ui.press("2")
        assert "X" not in ui.text


@pytest.mark.parametrize("x", [999_999_999_999, -999_999_999_999, 2**31 - 1])
@pytest.mark.parametrize("right_grains", [2, 24])
async def test_a_position_far_outside_the_cave_opens_like_any_other(cli, x, right_grains):
    trace = [*cli(EXAMPLE, "--trace").out.split()[:right_grains], f"{x},7", "501,8"]
    (wrong,) = compare(sandtui.load(EXAMPLE), sandtui.Rules(), 1, "\n".join(trace)).faults
    async with opened(wrong=wrong) as ui:
        assert f"{x},7" in ui.text
        assert "###" in ui.text


async def test_the_other_parts_difference_is_shown_when_that_part_is_chosen():
    cave = sandtui.load(EXAMPLE)
    rules = sandtui.Rules()
    one = compare(cave, rules, 1, "500,8\n501,8").faults[0]
    two = compare(cave, rules, 2, "500,8\n499,8\n498,8").faults[0]
    async with opened() as ui:
        ui.state.debug([finding_of(one), finding_of(two)])
        await ui.press("2")
        assert ui.rules.startswith("Grain 3")
        assert "Part 2: the trace first differs at grain 3" in ui.text


async def test_no_arrows_are_left_when_the_final_panel_takes_the_rules_place():
    async with opened(zoom="auto") as ui:
        await ui.press("e full_stop")
        assert "↓" in ui.text
        await ui.press("space")
        await ui.wait(3)
        assert "Finished" in ui.text
        assert "↓" not in ui.text


async def test_wrong_rock_opens_on_its_tile_in_the_colour_that_the_panel_names(cli):
    picture = cli(EXAMPLE, "--show").out.replace("..###", "...##")
    (wrong,) = compare(sandtui.load(EXAMPLE), sandtui.Rules(), 1, picture).faults
    async with opened(wrong=wrong) as ui:
        x, y = ui.place_of((496, 6))
        assert ui.grounds(y)[x] == DARK.missing
        assert "Missing rock" in ui.text
        assert "Scan line 1 draws it" in ui.text
        # No grain is concerned, so no other panel crowds it out.
        assert "Grain 25" not in ui.text
        assert "abyss" not in ui.text


@pytest.mark.parametrize("theirs", [(510, 60), (470, 172), (530, 40)])
async def test_both_tiles_of_a_wrong_grain_are_in_view_in_their_colours(cli, theirs):
    *right, expected = cli(CASCADE, "--trace", "--at", 9).out.split()
    trace = "\n".join([*right, "{},{}".format(*theirs), *cli(CASCADE, "--trace").out.split()[9:30]])
    (wrong,) = compare(sandtui.load(CASCADE), sandtui.Rules(), 1, trace).faults
    async with opened(CASCADE, zoom="auto", wrong=wrong) as ui:
        assert ui.view.tiles.holds(Point(*theirs))
        assert ui.view.tiles.holds(Point(*map(int, expected.split(","))))
        assert {DARK.extra, DARK.missing} <= ui.colours


async def test_the_debugger_marks_every_wrong_tile(cli):
    picture = cli(CASCADE, "--show", "--part", 2, "--at", 2000).out
    wrong = compare(sandtui.load(CASCADE), sandtui.Rules(), 2, picture).faults[0]
    async with opened(CASCADE, wrong=wrong, part=2) as ui:
        await ui.press("pagedown " * 12 + "end " * 2)
        assert "?" * 20 in ui.text


async def test_a_mark_fills_an_enlarged_tile_and_leaves_it_its_glyph():
    async with opened(zoom="auto", size=(120, 32)) as ui:
        await ui.press("e" + " full_stop" * 5)
        x, y = ui.place_of((495, 6))
        assert [line[x : x + 12] for line in ui.lines[y - 1 : y + 1]] == [
            " ↙   ↓   ↘  ",
            " .   #   #  ",
        ]
        marks = [DARK.taken] * 4 + [DARK.blocked] * 4 + [DARK.untried] * 4
        assert ui.grounds(y - 1)[x : x + 12] == marks
        assert ui.grounds(y)[x : x + 12] == marks


async def test_a_mark_fills_a_square_tile_and_a_grain_on_the_source_shows():
    async with opened(zoom="auto") as ui:
        await ui.press("n")
        assert ui.row(0, 500, 500) == "@ "
        await ui.press("comma")
        x, y = ui.place_of((499, 9))
        assert ui.row(9, 499, 501) == "# # # "
        assert ui.grounds(y)[x : x + 6] == [DARK.blocked] * 6


@pytest.mark.parametrize(
    ("scan", "zoom", "size"),
    [(EXAMPLE, "auto", (80, 24)), (EXAMPLE, "tiles", (100, 30)), (CASCADE, "auto", (160, 50))],
)
async def test_opening_a_panel_moves_nothing_while_there_is_room(scan, zoom, size):
    async with opened(scan, size, zoom, paused=True) as ui:
        before = ui.view.scale, ui.find("╷500"), ui.place_of((498, 5))
        await ui.click(*before[2])
        for key in "d", "m", "b":
            await ui.press(key)
            assert (ui.view.scale, ui.find("╷500"), ui.place_of((498, 5))) == before, key


async def test_a_finding_stays_through_steps_until_escape_and_a_key_brings_it_back(example):
    error = ["It crashed, with exit status 1.", "  | IndexError: a[/]"]
    finding = Finding(Puzzle.of(example), error[0], [error[1], "It is right on input.txt."])
    async with opened(finding=finding) as ui:
        for keys, is_shown in [("", True), ("comma p r e", True), ("escape", False), ("w", True)]:
            await ui.press(keys)
            assert [words in ui.text for words in (*error, "is right on")] == [is_shown] * 3
            assert ("w What is wrong" in ui.text) != is_shown
            assert "abyss" not in ui.text
        await ui.press("2")
        assert "crashed" not in ui.text


def caught(solver):
    """What `--test` makes of a faulty solver, with the example for FILE."""
    text = EXAMPLE.read_text()
    own = Scan(sandtui.parse(text), text)
    return put_to_the_test(Solver(PretendRunner(solver), own, text.encode(), None, timeout=60))


async def test_a_small_cave_opens_in_glyphs_over_a_few_short_lines():
    fault = caught(lambda job: job.print("Part 2:", job.two + 3 * (job.lowest >= 12)))
    finding = findings.of_a_fault(fault, "input.txt")
    async with opened(fault.scan.text, finding=finding, zoom="auto", part=2) as ui:
        assert ui.view.scale.has_glyphs
        panel = [line.strip("│ ") for line in ui.lines if line.startswith("│")]
        assert panel[0].startswith("The solver is wrong on this cave. Part 2")
        assert panel[1:] == [
            "It is right with all the rock 1 row higher.",
            "It is right on input.txt in part 2.",
        ]


async def test_a_mistake_in_the_rock_is_named_and_its_tiles_are_marked():
    fault = caught(lambda job: job.answer(faulty_solvers.drops_leftward(job.text, 1).count))
    finding = findings.of_a_fault(fault, "input.txt")
    lacking = (
        plain.rock_of(EXAMPLE.read_text()) - faulty_solvers.drops_leftward(fault.scan.text, 1).rock
    )
    async with opened(finding=finding, size=(100, 30)) as ui:
        assert "segments that run left dropped" in ui.text
        assert "cyan are missing from yours" in ui.text
        for x, y in map(ui.place_of, lacking):
            assert ui.grounds(y)[x] == DARK.missing


async def test_without_colour_a_finding_names_none_and_its_tiles_bear_signs(cli, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    picture = cli(EXAMPLE, "--show").out.replace("..###", "...##")
    (wrong,) = compare(sandtui.load(EXAMPLE), sandtui.Rules(), 1, picture).faults
    async with opened(wrong=wrong, size=(120, 30)) as ui:
        assert "Tiles marked ? are missing" in ui.text
        assert "cyan" not in ui.text
        assert ui.row(6, 496, 498) == "?##"


@pytest.mark.parametrize(("scan", "why"), [("499,1 -> 501,1", "sand"), ("499,0 -> 501,0", "rock")])
async def test_with_the_source_blocked_a_line_stands_in_for_the_rule_panel(scan, why):
    async with opened(scan) as ui:
        await ui.press("e escape full_stop")
        assert f"the source is blocked by {why}." in ui.text
        assert "╭" not in ui.text
