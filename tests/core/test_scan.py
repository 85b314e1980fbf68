import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sandtui
from sandtui import Point, ScanError
from sandtui.core import limits
from sandtui.core.files import encoded
from sandtui.core.scan import path_on, read_scan, written
from sandtui.core.text import printable
from tests.caves import EXAMPLE

TEXT = EXAMPLE.read_text()


def fault(text):
    with pytest.raises(ScanError) as error:
        sandtui.parse(text)
    return str(error.value)


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \t\n\n  "),
        TEXT.replace(" ", ""),
        TEXT.replace(" ", "\N{NO-BREAK SPACE}"),
        TEXT.replace(",", " ,\t"),
        TEXT.rstrip(),
        TEXT * 3,
        "\ufeff" + TEXT,
        "# 1,1 -> 900,1\n" + TEXT,
    ],
)
def test_a_scan_as_people_save_it_gives_the_same_cave(example, tmp_path, text):
    (tmp_path / "scan").write_bytes(text.encode())
    for cave in sandtui.parse(text), sandtui.load(tmp_path / "scan"):
        assert cave == example
        assert cave.skipped == ()


def test_titles_fences_and_answers_are_skipped_and_listed(example):
    cave = sandtui.parse(f"--- Day 14 ---\n```\n{TEXT}```\n24\nPart 2: 31,706")
    assert cave == example
    assert cave.skipped == (
        (1, "--- Day 14 ---"),
        (2, "```"),
        (5, "```"),
        (6, "24"),
        (7, "Part 2: 31,706"),
    )


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("1,1 -> 2,2", "3:8: diagonal segment from 1,1 to 2,2"),
        ("1,1 -> 1", "3:8: broken point"),
        ("1,1 -> 1,", "3:8: broken point"),
        ("1,1 -> 1,2.5", "3:11: broken point"),
        ("1,1 -> 1,2 1,3", "3:12: broken point: expected '->'"),
        ("1,1 → 1,2", "3:5: broken point: expected '->'"),
        ("x1,1 -> 1,2", "3:1: broken point"),
        ("1,1 -> 1,2 ->", "3:12: dangling arrow"),
        ("  -> 1,1 -> 1,2", "3:3: dangling arrow"),
        ("1,1 -> -> 1,2", "3:8: dangling arrow"),
        ("31,706", "3:1: lone point"),
        ("1,1 -> 1,1000001", "3:8: a coordinate is past the limit of 1,000,000"),
        ("-1000001,1 -> 1,1", "3:1: a coordinate is past the limit of 1,000,000"),
        ("1,1 -> 1," + "9" * 5000, "3:8: a coordinate is past the limit of 1,000,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_line_is_named_with_its_cause(line, start):
    assert fault(TEXT + line).startswith(f"<scan>:{start}")


@pytest.mark.parametrize(
    ("code", "place"),
    [
        (f"const scan = `{TEXT}`;", "1:14"),
        (f"const scan = `\n{TEXT.rstrip()}`;", "3:33"),
        (f'SCAN = """{TEXT}"""', "1:8"),
        (f"SCAN = '''{TEXT}'''", "1:8"),
        (f'SCAN = """\n{TEXT}"""\ndef main() -> None:', "5:9"),
    ],
)
def test_a_scan_inside_source_code_is_told_to_move_out(code, place):
    message = fault(code)
    assert message.startswith(f"<scan>:{place}: quote mark or bracket: is this source code?")
    assert "Copy only the paths" in message


def test_source_code_opens_if_its_paths_have_their_lines_to_themselves(example):
    assert sandtui.parse(f'SCAN = """\n{TEXT}"""\nprint(SCAN)') == example


def test_an_error_points_into_a_long_line_without_quoting_all_of_it():
    _, text, caret = fault("1,1 -> 1,2 -> " * 1000 + "oops -> " + "1,1 -> " * 99).splitlines()
    assert len(text) < 80
    assert text[caret.index("^") :].startswith("oops")


def test_a_scan_without_rock_quotes_its_first_line():
    assert fault("\nLog in \x1b[31mfirst.\n").endswith("line is:\n  Log in \ufffd[31mfirst.")


def test_an_empty_scan_is_called_empty():
    assert "empty" in fault(" \n")


def test_rock_is_limited_but_retraced_segments_count_once():
    full = "1,5 -> 1000000,5 -> 1,5\n-1000000,7 -> -1,7\n"
    assert sandtui.parse(full).box == (-1_000_000, 5, 1_000_000, 7)
    assert fault(full + "0,0 -> 0,0").startswith(
        "<scan>:3:8: more rock than the limit of 2,000,000"
    )


def test_skipped_lines_are_limited():
    assert len(sandtui.parse(TEXT + "y\n" * 100_000).skipped) == 100_000
    assert "limit of 100,000 skipped lines" in fault(TEXT + "y\n" * 100_001)


def test_files_are_limited(example, tmp_path):
    path = tmp_path / "scan"
    path.write_bytes(TEXT.encode().ljust(limits.FILE_BYTES))
    assert sandtui.load(path) == example
    path.write_bytes(TEXT.encode().ljust(limits.FILE_BYTES + 1))
    with pytest.raises(ScanError, match="limit of 16 MB"):
        sandtui.load(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_scan_opens_in_the_encodings_that_editors_save(example, tmp_path, encoding):
    (tmp_path / "scan").write_text("# café\n" + TEXT, encoding=encoding)
    assert sandtui.load(tmp_path / "scan") == example


@pytest.mark.parametrize(
    "line", [b"# caf\xe9", b"caf\xe9", b"# \xf0\x9f \xed\xa0\x80 \xef\xbf\xbd"]
)
def test_a_scans_text_keeps_bytes_that_are_not_utf_8(tmp_path, line):
    data = line + b"\n" + TEXT.encode()
    (tmp_path / "scan").write_bytes(data)
    text = read_scan(tmp_path / "scan").text
    assert encoded(text) == data
    assert printable(text).isprintable()


def test_a_skipped_line_can_be_printed_whatever_its_bytes(tmp_path):
    (tmp_path / "scan").write_bytes(b"caf\xe9\n" + TEXT.encode())
    assert sandtui.load(tmp_path / "scan").skipped == ((1, "caf\ufffd"),)


def test_utf_16_opens_and_can_be_saved_after_a_shell_has_added_a_line_end(example, tmp_path):
    (tmp_path / "scan").write_bytes(TEXT.encode("utf-16") + b"\n")
    scan = read_scan(tmp_path / "scan")
    assert scan.cave == example
    assert encoded(scan.text).startswith(TEXT.encode())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing", "missing: no such file"),
        (".", "a folder"),
        ("damaged", "damaged:2:1: broken point"),
    ],
)
def test_unreadable_files_name_the_cause(tmp_path, name, cause):
    (tmp_path / "damaged").write_bytes(TEXT.encode().replace(b"503", b"5\xb03"))
    with pytest.raises(ScanError, match=cause):
        sandtui.load(tmp_path / name)


def test_a_path_is_read_from_its_line_and_written_back_tidily():
    assert written(path_on(" 1,2->1,5 ")) == "1,2 -> 1,5"


@pytest.mark.parametrize("line", ["", "  ", "# 1,1 -> 1,2", "Part 2: 31,706"])
def test_a_blank_line_a_comment_or_a_title_has_no_path(line):
    assert path_on(line) == []


def test_rock_knows_the_line_that_drew_it(example):
    line, start, end = example.drawn_by(Point(497, 9))
    assert line == 2
    assert start == (502, 9)
    assert end == (494, 9)


PIECES = ["500,3", "500", ",", "-", "->", " -> ", "7", "\n", "\r", "#", "a", "\x1b", "\0", "٣", "²"]


@settings(max_examples=400)
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda p: "".join(p).encode()))
def test_any_bytes_give_a_cave_or_a_clean_error(tmp_path, data):
    (tmp_path / "scan").write_bytes(data)
    try:
        outcome = repr(sandtui.load(tmp_path / "scan"))
    except ScanError as error:
        outcome = str(error)
    assert outcome.startswith(("<Cave", str(tmp_path)))
    assert outcome.replace("\n", "").isprintable()


@pytest.mark.parametrize("wrong", [TEXT.splitlines(), TEXT.encode(), EXAMPLE])
def test_parse_says_what_to_pass_in_place_of_lines_bytes_or_a_path(wrong):
    with pytest.raises(TypeError, match=r"file\.read\(\).*sandtui\.load\(path\)"):
        sandtui.parse(wrong)


@pytest.mark.parametrize("scan", sorted(EXAMPLE.parent.iterdir()), ids=lambda scan: scan.name)
def test_our_own_caves_have_nothing_but_paths_so_that_any_solver_reads_them(scan):
    assert all(map(path_on, scan.read_text().splitlines()))
