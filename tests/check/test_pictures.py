"""`--compare` on pictures of the cave."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import sandtui
from sandtui.check.compare import compare as comparison_of
from tests.caves import CASCADE, EXAMPLE, ROOT, SCANS, scans
from tests.check.redrawing import drawn_with, with_tile, without_sand

OWN_SCANS = sorted({*SCANS.iterdir(), *(ROOT / "inputs").iterdir()} - {SCANS / "deep-shelf.txt"})


@pytest.mark.parametrize("scan", OWN_SCANS, ids=lambda path: path.stem)
@pytest.mark.parametrize("mode", ["--trace", "--show"])
@pytest.mark.parametrize("part", [1, 2])
def test_our_own_output_is_right(cli, compare, scan, mode, part):
    output = cli(scan, mode, "--part", part).out
    is_too_short = mode == "--trace" and len(output.splitlines()) < 2
    assert compare(output, scan=scan).status == (2 if is_too_short else 0)


@settings(max_examples=150)
@given(scan=scans(), part=st.sampled_from([1, 2]))
def test_our_own_picture_of_any_cave_is_right(show, saved, compare, scan, part):
    path = saved(scan, "scan.txt")
    picture = show("--part", part, scan=path)
    assume(picture)  # Part 2 needs a floor below the source.
    status, text = compare(picture, "--part", part, scan=path)
    assert status == 0, text
    assert text.startswith(f"Part {part}")


RULER = ["  4     5  5", "  9     0  0", "  4     0  3"]
STYLES = {
    "blocks": lambda rows: drawn_with(rows, "█", "O", "."),
    "spaces": lambda rows: [row.replace(".", " ").rstrip() for row in rows],
    "spaces, odd symbols": lambda rows: drawn_with(rows, "=", "`", " ", " "),
    "the source as o": lambda rows: drawn_with(rows, "█", "▒", " ", "o"),
    "dots on spaces": lambda rows: drawn_with(rows, "█", ".", " "),
    "no source": lambda rows: [row.replace("+", ".") for row in rows],
    "letters": lambda rows: drawn_with(rows, "X", "s", "_", "V"),
    "digits": lambda rows: drawn_with(rows, "1", "2", "0", "0"),
    "a zero for sand": lambda rows: drawn_with(rows, "#", "0", "."),
    "emoji": lambda rows: drawn_with(rows, "🪨", "🟡", "⬛️", "⬛️"),
    "coloured": lambda rows: drawn_with(rows, "\x1b[1;34m#\x1b[0m", "\x1b[33mo\x1b[m", "."),
    "lists": lambda rows: [str(list(row)) for row in rows],
    "padded": lambda rows: ["." * 30] * 3 + [row.center(30, ".") for row in rows] + ["." * 30],
    "numbered": lambda rows: [f"{y:03} {row}" for y, row in enumerate(rows)],
    "numbered unevenly": lambda rows: [f"{y}: {row}" for y, row in enumerate(rows, start=5)],
    "numbered on the right": lambda rows: [f"{row} {y}" for y, row in enumerate(rows)],
    "under a ruler": lambda rows: RULER + [f"{y} {row}" for y, row in enumerate(rows)],
    "spaces, numbered": lambda rows: [
        f"{y:>2} {r.replace('.', ' ')}" for y, r in enumerate(rows, 5)
    ],
    "spaces, uneven": lambda rows: [f"{y} {r.replace('.', ' ')}" for y, r in enumerate(rows, 5)],
    "among text": lambda rows: ["####", "Cave:", *rows, "-" * 10, "Part 1: 24", "24"],
    "under a banner": lambda rows: ["#### Part 1 ####", *rows],
    "labelled y=": lambda rows: [f"y={y}: {row}" for y, row in enumerate(rows)],
    "spaced out": lambda rows: [" ".join(row) for row in rows],
    "boxed": lambda rows: ["+" + "-" * 10 + "+", *(f"|{row}|" for row in rows), "+----------+"],
    "between walls": lambda rows: [f"#.{row}.#" for row in rows],
    "in a box of rock": lambda rows: ["#" * 14, *(f"#.{row}.#" for row in rows)],
    "after a cleared screen": lambda rows: [
        "\n".join(without_sand(rows)) + "\x1b[2J\x1b[H" + "\n".join(rows)
    ],
    "straight after a frame": lambda rows: without_sand(rows) + rows,
}


@pytest.mark.parametrize("style", STYLES)
def test_a_picture_in_any_style(compare, picture, style):
    status, text = compare(STYLES[style](picture))
    assert status == 0, text
    assert text.startswith("Part 1: the picture matches. It covers the whole pile of 24 grains.")
    wrong = STYLES[style](with_tile(picture, 497, 5, "."))
    assert "Missing sand: only grain 23, at 497,5." in compare(wrong).text


@pytest.mark.parametrize("style", ["blocks", "spaces", "no source"])
@pytest.mark.parametrize("stray", ["o", "# #", "#o#", "noooo", "-" * 10])
def test_a_stray_line_above_a_picture_is_no_row_of_it(compare, picture, style, stray):
    assert compare([stray, *STYLES[style](picture)]).status == 0


def test_a_whole_row_above_the_source_is_no_stray_line(compare, picture):
    assert compare(["......o...", *picture]).status == 1


@pytest.mark.parametrize("encoding", ["utf-16", "cp437"])
def test_output_as_windows_saves_it(cli, tmp_path, picture, encoding):
    (tmp_path / "out").write_bytes("\r\n".join(picture).replace("#", "█").encode(encoding))
    assert cli(EXAMPLE, "--compare", tmp_path / "out").status == 0


def test_the_report_says_what_was_read(compare, show):
    text = compare(["Start", *show("--at", 0), "", *drawn_with(show(), "#", "*", "."), "24"]).text
    assert text.endswith(
        "Read lines 13 to 22 as part 1's picture, with rock '#', sand '*', air '.', source '+'. "
        "Read line 23 as part 1's answer. Found nothing of part 2 to check."
    )


def test_bare_rock_is_neither_right_nor_wrong(compare, show):
    status, text = compare(show("--at", 0))
    assert status == 2
    assert "no symbol in the picture was found to be sand" in text


def test_bare_rock_with_a_tile_missing_is_wrong(compare, show):
    assert compare(with_tile(show("--at", 0), 496, 6, ".")).status == 1


@pytest.fixture
def frames(show):
    """Give the pictures of a part at some moments, each with a blank line under it."""

    def lines_of(part, moments):
        lines = []
        for moment in moments:
            lines += show("--part", part, "--at", moment)
            lines.append("")
        return lines

    return lines_of


def test_each_parts_last_picture_is_judged_and_frames_are_not(compare, frames):
    status, text = compare(frames(1, [0, 5, 24]) + frames(2, [0, 5, 60, 93]))
    assert status == 0
    assert text.count("the picture matches") == 2


def test_an_early_frame_of_part_two_is_not_taken_for_part_one(compare, frames):
    assert compare(frames(2, [10, 93])).status == 0


@pytest.mark.parametrize(
    ("one", "two", "status"), [([23], [5, 93], 2), ([23], [93], 2), ([24], [60], 1)]
)
def test_a_last_picture_that_stops_early_passes_in_neither_part(compare, frames, one, two, status):
    assert compare(frames(1, one) + frames(2, two)).status == status


@pytest.mark.parametrize(("part", "moments"), [(1, [7, 14, 21]), (2, [30, 60, 90])])
def test_the_last_of_many_frames_accuses_only_if_it_is_counted(compare, frames, part, moments):
    status, text = compare(frames(part, moments))
    assert status == 2
    assert "may be a frame from the middle of the pour" in text
    assert "the picture differs" in compare([*frames(part, moments), str(moments[-1])]).text


def test_the_picture_of_a_part_that_is_not_asked_for_is_ignored(compare, frames):
    assert compare(frames(1, [23]) + frames(2, [93]), "--part", 2).status == 0


def test_a_picture_that_is_cut_by_a_line_of_text_does_not_pass_alone(compare, show):
    rows = show(scan=CASCADE)
    holed = [rows[0].replace(".", "o", 1), *rows[1:90], "half way there", *rows[90:]]
    assert compare(holed, scan=CASCADE).status != 0


@pytest.fixture
def with_source_marked(show):
    """Part 2's picture, with the source's mark in place of the last grain."""
    rows = show("--part", 2)
    rows[0] = rows[0].replace("o", "+")
    return rows


FLOOR = "#" * 21


@pytest.mark.parametrize("ending", [[FLOOR], [], ["." * 21], [FLOOR, "93"]])
def test_part_two_may_hide_its_last_grain_under_the_source_and_leave_out_the_floor(
    compare, with_source_marked, ending
):
    status, text = compare(with_source_marked[:-1] + ending)
    assert status == 0
    assert text.startswith("Part 2: the picture matches.")


@pytest.mark.parametrize(("count", "status"), [("24", 0), ("25", 1), ("", 2)])
def test_a_drawn_lost_grain_is_judged_by_the_count_under_it(compare, picture, count, status):
    rows = ["." + row for row in picture]
    rows[-1] = "o" + picture[-1]
    assert compare([*rows, count]).status == status


def test_sand_outside_a_cropped_picture_is_not_missing(show, compare):
    crop = [row[130:220].replace(".", " ") for row in show("--part", 2, scan=CASCADE)[40:]]
    status, text = compare([*crop, "Part 2: 28893"], scan=CASCADE)
    assert status == 0, text
    assert f"covers {''.join(crop).count('o')} of 28893 grains" in text


def test_wrong_rock_comes_first_with_its_scan_line(compare, picture):
    picture = with_tile(picture, 496, 6, ".")
    picture = with_tile(picture, 503, 9, "#")
    picture = with_tile(picture, 500, 2, ".")
    picture = with_tile(picture, 494, 1, "o")
    status, text = compare(picture)
    assert status == 1
    assert text.startswith(
        "Part 1: the picture differs. "
        "Missing rock: 1 tile, first at 496,6. Scan line 1 draws it, with 498,6 -> 496,6. "
        "Extra rock: 1 tile, first at 503,9. It adjoins the rock of scan line 2. "
        "Missing sand: only grain 22, at 500,2. "
        "Extra sand: 1 tile, first at 494,1, where no grain rests."
    )
    assert "covers" not in text


@pytest.mark.parametrize("part", [[], ["--part", 1]])
@pytest.mark.parametrize(("y", "tiles"), [(9, 1), (1, 10)])
def test_a_solid_row_of_wrong_rock_in_part_one_is_no_floor(compare, picture, part, y, tiles):
    picture[y] = "#" * 10
    status, text = compare(picture, *part)
    assert status == 1
    assert text.startswith(f"Part 1: the picture differs. Extra rock: {tiles} tile")


def test_of_extra_sand_on_the_lost_grains_way_the_lowest_is_named(compare, picture):
    picture[3] = "....oooo.."
    picture[7] = ".o..oooo#."
    assert "Extra sand: 2 tiles, first at 495,7, which grain 25 passes" in compare(picture).text


def test_a_misplaced_floor_is_reported(show, compare):
    text = compare(show("--part", 2, "--floor", 1)).text
    assert "The floor is drawn at y=10. It lies at y=11." in text
    assert "floor one row too high" in text


def test_a_small_pyramid_that_blocks_the_source_is_part_twos(show, compare):
    rock = show("--part", 2, "--at", 0, scan=CASCADE)[:-1]
    for y in range(9):
        rock[y] = ("o" * (2 * y + 1)).center(len(rock[y]), ".")
    assert compare(rock, scan=CASCADE).text.startswith("Part 2: the picture differs.")


def test_the_difference_has_every_wrong_tile_and_the_move_of_the_first(show):
    output = "\n".join(show("--part", 2, "--at", 5000, scan=CASCADE))
    (fault,) = comparison_of(sandtui.load(CASCADE), sandtui.Rules(), 2, output).faults
    place = fault.place
    assert len(place.missing) == 28893 - 5000 - 1  # The source's mark hides the last.
    assert place.fall.grain == 5001
    assert place.moves == place.tile.y


def test_what_cannot_be_judged_exits_2_and_says_why(compare, show, picture):
    for text, cause in [
        ("", "found no sand of this scan"),
        ("Segmentation fault", "found no sand of this scan"),
        (with_tile(picture, 495, 8, "@"), "lines 1 to 10: the picture has '@'"),
        (show(scan=ROOT / "inputs" / "hourglass.txt"), "cannot be lined up"),
        (map("".join, zip(*picture, strict=True)), "cannot be lined up"),
        (drawn_with(picture, "#", "#", "."), "cannot be lined up"),
        ("o\n" * 400_001, "limit of 400,000 rows"),
    ]:
        status, message = compare(text)
        assert status == 2, cause
        assert cause in message


def test_a_picture_of_the_example_is_not_one_of_the_scan(compare, picture):
    assert "found no sand of this scan" in compare(picture, scan=CASCADE).text


PIECES = ["500,8", "499,8", "(", "j", "-", "7", "\n", "\n", "#", "###", "o", ".", " ", "+", "\x1b"]
PIECES += ["|", "[", "]", "....."]
JUMBLES = st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode)


@settings(max_examples=400)
@given(st.binary() | JUMBLES)
def test_any_bytes_give_a_finding_or_a_clean_error(cli, tmp_path, monkeypatch, data):
    monkeypatch.setattr("sandtui.check.diagnose.SIZED_MISTAKES", ())  # Slow, and sees only a count.
    (tmp_path / "out").write_bytes(data)
    status, out, err = cli(EXAMPLE, "--compare", tmp_path / "out")
    has_a_finding = out.startswith("Part ")
    has_a_clean_error = status == 2 and err.startswith("sandtui: ")
    assert has_a_finding or has_a_clean_error
    assert "\x1b" not in out + err


@pytest.mark.parametrize(("rock", "sand"), ["█#", "#█"])
def test_one_of_the_two_symbols_for_rock_may_be_the_sand(compare, show, rock, sand):
    assert compare(drawn_with(show(), rock, sand, ".")).status == 0
    assert compare(drawn_with(show("--at", 20), rock, sand, ".")).status == 1


def test_a_path_is_not_taken_for_sand_where_the_sand_looks_like_rock(compare, saved):
    scan = saved("499,8 -> 499,9 -> 502,9 -> 502,8\n496,7 -> 496,8\n505,7 -> 505,8", "scan.txt")
    rows = ["..........", *["....*....."] * 6, "█..*#....█", "█.*█##█..█", "..*████..."]
    status, text = compare(rows, scan=scan)
    assert status == 2
    assert "the picture has '*'" in text


def test_a_floor_that_is_drawn_only_under_the_sand_is_no_extra_rock(compare, show):
    *rows, _ = show("--part", 2)
    assert compare([*rows, rows[-1].replace("o", "#")]).status == 0


def test_row_numbers_are_not_taken_for_more_stray_symbols(compare, show):
    rows = show("--part", 2)
    rows[10] = rows[10].replace("o", "0")
    assert compare([*(f"{y} {row}" for y, row in enumerate(rows)), "93"]).status == 0


def test_both_symbols_for_rock_may_be_rock(compare, picture):
    rows = [*picture[:-1], picture[-1].replace("#", "█")]
    assert "with rock '#' or '█'" in compare(rows).text


def test_a_frame_is_not_judged_in_place_of_a_later_one_that_cannot_be_placed(compare, show):
    too_much_rock = drawn_with(show("--at", 0)[:4], "#", "o", "#")
    too_much_rock[-1] = "." * 10
    frames = [*show("--at", 5), *too_much_rock, *show()[4:]]
    assert "cannot be lined up" in compare(frames).text
