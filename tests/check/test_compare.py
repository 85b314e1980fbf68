import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.caves import CASCADE, EXAMPLE, ROOT, SCANS, scans


@pytest.fixture
def compare(cli, saved):
    def run(text, *options, scan=EXAMPLE):
        text = text if isinstance(text, str) else "\n".join(text)
        status, out, err = cli(scan, "--compare", saved(text), *options)
        return status, " ".join((out + err).split())

    return run


@pytest.fixture
def trace(cli):
    return cli(EXAMPLE, "--trace").out.splitlines()


@pytest.fixture
def picture(cli):
    return cli(EXAMPLE, "--show").out.splitlines()


def with_tile(picture, x, y, glyph):
    row, column = picture[y], x - 494
    return [*picture[:y], row[:column] + glyph + row[column + 1 :], *picture[y + 1 :]]


OWN_SCANS = sorted({*SCANS.iterdir(), *(ROOT / "inputs").iterdir()} - {SCANS / "deep-shelf.txt"})


@pytest.mark.parametrize("scan", OWN_SCANS, ids=lambda path: path.stem)
@pytest.mark.parametrize("mode", ["--trace", "--show"])
@pytest.mark.parametrize("part", [1, 2])
def test_our_own_output_matches(cli, compare, scan, mode, part):
    status, text = compare(cli(scan, mode, "--part", part).out, scan=scan)
    assert status == 0
    assert "matches" in text


@settings(max_examples=150)
@given(scan=scans(), part=st.sampled_from([1, 2]))
def test_our_own_picture_of_any_cave_matches(cli, saved, compare, scan, part):
    path = saved(scan, "scan.txt")
    picture = cli(path, "--show", "--part", part).out
    assume(picture)  # Part 2 needs a floor below the source.
    status, text = compare(picture, "--part", part, scan=path)
    assert (status, text[:28]) == (0, f"Part {part}: the picture matches.")


@pytest.mark.parametrize("form", ["{},{}", "{} {}", "({}, {})", "[{}, {}],", "({}+{}j)", " {}\t{}"])
def test_a_trace_in_any_form_among_other_text(compare, trace, form):
    lines = ["Day 14", *(form.format(*line.split(",")) for line in trace), "", "Part 1: 24", "24"]
    assert compare(lines) == (0, "Part 1: the trace matches: 24 grains, all right.")


@pytest.mark.parametrize(
    ("grain", "theirs", "finding"),
    [
        (
            2,
            "501,8",
            "They part at 500,7: the first free move is down-left, to 499,8, "
            "but the way to 501,8 goes down-right.",
        ),
        (2, "500,7", "but yours stops there. 500,7 is unsupported: 499,8 is free."),
        (2, "500,8", "500,8 is already taken by grain 1."),
        (2, "502,8", "502,8 is rock, drawn by scan line 2."),
        (2, "500,12", "500,12 is below the lowest rock"),
        (2, "400,5", "No way leads from the source to 400,5."),
        (
            1,
            "497,5",
            "to 500,2, but the way to 497,5 goes down-left. That is if your rock is right.",
        ),
    ],
)
def test_the_first_wrong_grain_is_explained(compare, trace, grain, theirs, finding):
    right, trace[grain - 1] = trace[grain - 1], theirs
    status, text = compare(["title", *trace])
    assert status == 1
    assert text.startswith(
        f"Part 1: the trace first differs at grain {grain}, on line {grain + 1}."
    )
    assert f"it rests at {right}. The trace has {theirs}." in text
    assert finding in text


def test_a_tile_far_out_in_a_deep_cave_is_traced_back(compare, saved):
    text = compare("9500,19000", "--part", 1, scan=saved("499,20000 -> 501,20000", "scan.txt"))[1]
    assert "They part at 500,10000" in text


def test_a_trace_that_stops_early_or_runs_on(compare, trace):
    assert "Part 1: the trace is right for 20 grains, but stops early" in compare(trace[:20])[1]
    assert "Part 2: the trace is right for 24 grains, but" in compare(trace, "--part", 2)[1]
    assert compare([*trace, "493,10"])[1].startswith("Part 2: the trace is right for 25 grains")
    status, text = compare([*trace, "493,10"], "--part", 1)
    assert status == 1
    assert "runs on for 1 more. Grain 25 falls into the abyss" in text
    assert "first lost grain counted" in text


def test_a_trace_of_rows_and_columns_is_recognised(compare, trace):
    assert "printed as y,x" in compare([",".join(line.split(",")[::-1]) for line in trace])[1]


STYLES = {
    "blocks": lambda rows: [row.replace("#", "█").replace("o", "O") for row in rows],
    "spaces": lambda rows: [row.replace(".", " ").rstrip() for row in rows],
    "no source": lambda rows: [row.replace("+", ".") for row in rows],
    "padded": lambda rows: ["." * 30] * 3 + [row.center(30, ".") for row in rows] + ["." * 30],
    "numbered": lambda rows: [f"{y:03} {row}" for y, row in enumerate(rows)],
    "numbered unevenly": lambda rows: [f"{y}: {row}" for y, row in enumerate(rows, start=5)],
    "spaces, numbered": lambda rows: [
        f"{y:>2} {r.replace('.', ' ')}" for y, r in enumerate(rows, 5)
    ],
    "spaces, uneven": lambda rows: [f"{y} {r.replace('.', ' ')}" for y, r in enumerate(rows, 5)],
    "among text": lambda rows: ["####", "Cave:", "  4     5  5", *rows, "", "Part 1: 24", "24"],
    "spaced out": lambda rows: [" ".join(row) for row in rows],
    "double spaced": lambda rows: [row + "\n" for row in rows],
}


@pytest.mark.parametrize("style", STYLES)
def test_a_picture_in_any_style(compare, picture, style):
    whole = "Part 1: the picture matches. It covers the whole pile of 24 grains."
    assert compare(STYLES[style](picture)) == (0, whole)
    wrong = STYLES[style](with_tile(picture, 497, 5, "."))
    assert "Missing sand: only grain 23, at 497,5." in compare(wrong)[1]


def test_part_two_may_hide_its_last_grain_under_the_source_and_leave_out_the_floor(cli, compare):
    rows = cli(EXAMPLE, "--show", "--part", 2).out.replace("o", "+", 1).splitlines()
    for picture in rows, rows[:-1], [*rows[:-1], "." * 21]:
        status, text = compare(picture)
        assert (status, text[:28]) == (0, "Part 2: the picture matches.")


def test_sand_outside_a_cropped_picture_is_not_missing(cli, compare):
    rows = [row[130:190] for row in cli(CASCADE, "--show", "--part", 2).out.splitlines()[60:110]]
    status, text = compare(rows, scan=CASCADE)
    assert status == 0
    assert f"It covers {''.join(rows).count('o')} of the pile's 28893 grains" in text


def test_wrong_rock_comes_first_with_its_scan_line(compare, picture):
    picture = with_tile(with_tile(with_tile(picture, 496, 6, "."), 503, 9, "#"), 500, 2, ".")
    status, text = compare(with_tile(picture, 494, 1, "o"))
    assert status == 1
    assert text.startswith(
        "Part 1: the picture differs. "
        "Missing rock: 1 tile, first at 496,6. Scan line 1 draws it, with 498,6 -> 496,6. "
        "Extra rock: 1 tile, first at 503,9. It adjoins the rock of scan line 2. "
        "Missing sand: only grain 22, at 500,2. "
        "Extra sand: 1 tile, first at 494,1, where no grain rests."
    )


def test_a_misplaced_floor_is_reported(cli, compare):
    text = compare(cli(EXAMPLE, "--show", "--part", 2, "--floor", 1).out)[1]
    assert "The floor is drawn at y=10. It lies at y=11." in text
    assert "floor one row too high" in text


def test_what_cannot_be_compared_exits_2_and_says_why(cli, compare, picture):
    unmarked = [row.replace("+", ".") for row in picture]
    for text, cause in [
        ("", "It is empty"),
        ("Segmentation fault", "neither a trace"),
        ("500,8\n499,\n501,8", "out.txt:2:1: broken position"),
        ("500,8\n499,9999999", "limit of 1,000,000"),
        ("500,8\n499,8\n500,8\n499,8", "out.txt:3: a second trace starts here"),
        (with_tile(picture, 495, 8, "@"), "out.txt:9:2: unknown character"),
        ([*picture, "", *picture], "several pictures"),
        ([*picture, *picture], "several pictures"),
        ([*unmarked, *unmarked], "several pictures"),
        ([*unmarked, "Part 2", *unmarked], "line 11 (Part 2) divides"),
        (cli(ROOT / "inputs" / "hourglass.txt", "--show").out, "cannot be lined up"),
        (".o.\nooo", "neither rock nor the source"),
        ("o\n" * 400_001, "limit of 400,000 lines"),
    ]:
        status, message = compare(text)
        assert (status, cause in message) == (2, True), message
    assert "shows the puzzle's example" in compare(picture, scan=CASCADE)[1]


PIECES = ["500,8", "499,8", "(", "j", "-", "7", "\n", "\n", "#", "###", "o", ".", " ", "+", "\x1b"]


@settings(max_examples=250)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map(lambda p: "".join(p).encode())
)
def test_any_bytes_give_a_finding_or_a_clean_error(cli, tmp_path, data):
    (tmp_path / "out").write_bytes(data)
    status, out, err = cli(EXAMPLE, "--compare", tmp_path / "out")
    assert err.startswith("sandtui: ") if status == 2 else out.startswith("Part ")
    assert "\x1b" not in out + err
