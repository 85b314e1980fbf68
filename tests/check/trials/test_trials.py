import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

import sandtui
from sandtui.check.trials import fair, project, search, solver
from sandtui.core.scan import path_on
from tests.caves import CASCADE, EXAMPLE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are for sh")

PYTHON = f"{shlex.quote(sys.executable)} -S"


def command(source="input.txt", *bugs):
    return f"{PYTHON} solver.py {source} {shlex.join(bugs)}"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A working folder with the solver and its input, and one for scratch copies beside it."""
    folder = tmp_path / "aoc" / "day 14"
    folder.mkdir(parents=True)
    (tmp_path / "tmp").mkdir()
    shutil.copy(Path(__file__).with_name("solver.py"), folder)
    shutil.copy(EXAMPLE, folder / "input.txt")
    monkeypatch.chdir(folder)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "tmp"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    return folder


@pytest.fixture
def few_caves(monkeypatch):
    caves = fair.caves(with_real_size=False)[:4]
    monkeypatch.setattr(fair, "caves", lambda with_real_size: [*caves])
    monkeypatch.setattr(search, "SAMPLES", 5)


@pytest.fixture
def run(cli, folder, tmp_path):
    """Test a command, and see that it leaves the user's files as they were and nothing behind."""

    def run(command, *options, file="input.txt"):
        before = contents(tmp_path)
        status, out, err = cli(file, "--test", command, *options)
        assert contents(tmp_path) == before
        return status, out + err

    return run


def scan_in(report):
    return "\n".join(line for line in report.splitlines() if "->" in line and line[0].isdigit())


def test_the_caves_are_fair_and_differ_in_the_ways_that_matter():
    caves = fair.caves(with_real_size=True)
    assert all(map(fair.is_fair, caves))
    assert any(len(set(paths)) < len(paths) for paths in caves)
    ways = {
        (x2 > x1, x2 < x1, y2 > y1) for c in caves for x1, y1, x2, y2 in fair.cave_of(c).segments
    }
    assert len(ways) == 4


@pytest.mark.parametrize(
    "scan",
    [
        "497,6 -> 503,6",  # Sand spills over the outermost rock.
        "497,3 -> 503,3\n494,8 -> 494,9\n506,8 -> 506,9",
        "498,6 -> 500,6\n494,8 -> 494,9\n506,8 -> 506,9",  # One grain.
        "497,6 -> 503,6\n494,9 -> 494,9\n506,8 -> 506,9",
        "497,6 -> 503,6\n480,8 -> 480,9\n506,8 -> 506,9",
        "494,4 -> 494,9 -> 506,9 -> 506,4",  # The pile reaches the source.
    ],
)
def test_an_unusual_cave_is_not_fair(scan):
    def paths(text):
        return tuple(tuple(path_on(line)) for line in text.splitlines())

    assert fair.is_fair(paths("497,11 -> 503,11\n494,9 -> 494,10\n506,9 -> 506,10"))
    assert not fair.is_fair(paths(scan))


def test_a_right_solver_passes_and_may_scribble_on_its_folder(run, folder):
    (folder / "input.txt").write_text(CASCADE.read_text().partition("\n")[2])
    (folder / "notes.txt").symlink_to(folder / "input.txt")
    scribble = "for name in 'input.txt', 'notes.txt', 'new.txt', '../up.txt': open(name, 'w')"
    status, text = run(command("notes.txt", scribble))
    assert (status, " ".join(text.split())) == (
        0,
        'Reading part 1 from the number after "Part 1:". '
        'Reading part 2 from the number after "Part 2:". '
        "The solver is right for part 1 and part 2 on 41 caves down to y=171, "
        "input.txt among them.",
    )


@pytest.mark.parametrize("source", ["-", "{}", "../inputs/14.txt"])
def test_each_way_of_reading_the_input(run, folder, few_caves, source):
    (folder.parent / "inputs").mkdir()
    shutil.copy(EXAMPLE, folder.parent / "inputs" / "14.txt")
    assert run(command(source), file="../inputs/14.txt")[0] == 0


def test_line_ends_are_kept_bulky_folders_linked_and_a_module_above_is_found(
    run, folder, few_caves
):
    (folder / "input.txt").write_bytes(b"\r\n".join(EXAMPLE.read_bytes().splitlines()))
    (folder / "node_modules" / "left-pad").mkdir(parents=True)
    (folder.parent / "shared.py").touch()
    checks = (
        "import os; assert os.path.islink('node_modules/left-pad')",
        "assert text.count('\\r\\n') == len(paths) - 1 == text.count('\\n')",
    )
    assert (
        run(f"PYTHONPATH=.. {PYTHON} -c 'import shared' && {command('input.txt', *checks)}")[0] == 0
    )


@pytest.mark.parametrize(
    ("printing", "readings"),
    [
        ("print(lowest, len(rock)); print(counts[0])", ["1 from the last number"]),
        ("print(*range(1, counts[1] + 1), sep='\\n')", ["2 from the last number"]),
        ("print(24); print(f'{counts[1]:,} in 3 ms')", ["2 from the last number"]),
        ("print(f'p1={counts[0]}'); sys.exit(3)", ['1 from the number after "p1="']),
        ("print(counts, file=sys.stderr)", ["1 from the number after", "2 from the number after"]),
    ],
)
def test_the_answers_are_found_among_other_numbers(run, few_caves, printing, readings):
    status, text = run(command("input.txt", printing, "counts = []"))
    assert (status, text.count("Reading")) == (0, len(readings)), text
    assert all(reading in text for reading in readings)


@pytest.mark.parametrize(
    ("printing", "failure"),
    [
        ("print(f'p1={a} p2={b - 1}')", "expected 93, got 92"),
        ("print(a, b + b // 5)", "expected 93, got 111"),
        ("print('in the set:', b); print('Part 2:', b - 1)", "expected 93, got 92"),
        ("print('Part 1:', a); print('Part 2:', a)", "expected 93, got 24"),
        ("print('Part 1:', a); print('Part 2: 93')", "got 93"),
    ],
)
def test_a_wrong_answer_is_not_overlooked(run, few_caves, printing, failure):
    status, text = run(command("input.txt", "a, b = counts", printing, "counts = []"))
    assert (status, failure in text) == (1, True), text


def test_a_part_that_is_not_found_is_named(run, few_caves):
    assert "Part 2 was not checked" in run(command("input.txt", "counts.pop()"))[1]


def test_a_wrong_count_shrinks_to_a_small_cave_and_names_the_mistake(run):
    bug = "lowest = max([y for x1, y1, x2, y2 in segments if x1 == x2 for y in (y1, y2)])"
    faulty = command("input.txt", bug, "counts[1] = count(rock, lowest, 2)")
    status, text = run(faulty)
    cave = sandtui.parse(scan_in(text))
    assert (status, len(scan_in(text).splitlines())) == (1, 2)
    assert f"Part 2: expected {sandtui.count(cave, 2)}, got " in text
    assert text.partition("Every run is consistent with:")[2].count("Part 2:") == 1
    assert "depth taken from vertical segments alone" in text
    assert run(faulty) == (status, text)


@pytest.mark.parametrize(
    ("bug", "words"),
    [
        ("counts[1] -= 1", ["wrong on the example", "expected 93, got 92", "source not counted"]),
        ("counts = [0]", ["Part 1: expected 24, got 0"]),
        ("counts[1] = 7 * counts[1]", ["Part 2: expected 93, got 651"]),
        ("counts[0] = min(counts[0], 999)", ["pile is large: with 961", "after 999 grains"]),
        ("([0] * 40)[lowest]", ["below y=39", "IndexError"]),
        ("print('Part 1:', counts[0]); 1 / 0", ["crashes on the example", "ZeroDivisionError"]),
        ("counts = counts if lowest < 30 else []", ["below y=29", "it printed no answer"]),
        ("raise ValueError('[b]\\x1b[2J')", ["| ValueError: [b]\n"]),
    ],
)
def test_each_way_of_failing(run, bug, words):
    status, text = run(command("input.txt", bug))
    assert (status, [word for word in words if word not in text]) == (1, []), text


FLOOD = "print(('x' * 99 + '\\n') * 40_000, file=sys.{})"


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_flood_of_output_does_not_excuse_a_wrong_answer(run, few_caves, stream):
    status, text = run(command("input.txt", FLOOD.format(stream), "counts[1] -= 1"))
    assert (status, "expected 93, got 92" in text) == (1, True)


def test_an_answer_that_is_lost_in_a_flood_is_not_judged(run, few_caves):
    flood = f"lowest == 12 and {FLOOD.format('stdout')}"
    solver = command("input.txt", flood, "print(counts[0])", flood, "print(counts[1]); counts = []")
    status, text = run(solver)
    assert (status, "too much output: 1 more cave" in text) == (0, True), text


@pytest.mark.parametrize("mark", ",.")
def test_a_wrong_answer_with_a_thousands_mark_is_quoted_whole(run, mark):
    bug = f"counts = [f'{{min(n, 1200):_}}'.replace('_', '{mark}') for n in counts]"
    assert "got 1200." in run(command("input.txt", bug))[1]


def test_a_wrong_trace_gets_the_finding_of_compare(run, few_caves):
    bug = "print('500,8', '501,8', sep='\\n'); counts = [counts[0] + 3]"
    assert "the trace first differs at grain 2" in run(command("input.txt", bug))[1]


def running_solvers(folder):
    return [p for p in psutil.process_iter(["cmdline"]) if str(folder) in (p.info["cmdline"] or ())]


def test_a_hang_with_a_flood_of_output_is_ended_with_all_its_children(run, folder, monkeypatch):
    monkeypatch.setattr(solver, "_LEAST_PATIENCE", 1.5)
    monkeypatch.setattr("sandtui.check.trials.shrinking._MOST_HANGS", 0)
    child = f"[sys.executable, '-c', 'import time; time.sleep(99)', {str(folder)!r}]"
    spawn = f"import subprocess; lowest == 12 and subprocess.Popen({child}, start_new_session=True)"
    status, text = run(command("input.txt", spawn, "while lowest == 12: print('x' * 9999)"))
    assert (status, "The solver hangs on this cave" in text, len(text) < 3000) == (1, True, True)
    assert not psutil.wait_procs(running_solvers(folder), timeout=10)[1]


def test_slow_is_not_wrong(run):
    status, text = run(
        command("input.txt", "import time; lowest > 11 and time.sleep(99)"), "--timeout", 3
    )
    assert (status, "Not checked, for lack of time" in text) == (0, True), text
    status, text = run(command("input.txt", "import time; time.sleep(99)"), "--timeout", 1)
    assert (status, "raise --timeout" in text) == (2, True)


@pytest.mark.parametrize(
    ("line", "options", "cause"),
    [
        ("no-such-solver", [], "the command cannot be run"),
        (command("other.txt"), [], "is input.txt the file that it reads?"),
        (f"{PYTHON} -c 'import missing'", [], "No module named"),
        (command(shlex.quote(str(EXAMPLE))), [], "prints the same for every cave"),
        (command("input.txt", "counts = []; print('took 0.5 s')"), [], "no number in its output"),
        (command("input.txt", "counts.pop()"), ["--part", 2], "follows part 2's count"),
        (command("input.txt", "assert counts[0] == 24"), [], "fails on every made-up cave"),
        (command(), ["--floor", 3], "--floor cannot be used with --test"),
    ],
)
def test_what_cannot_be_judged_exits_2_and_says_what_to_do(run, few_caves, line, options, cause):
    status, text = run(line, *options)
    assert (status, cause in text) == (2, True), text


def test_a_vast_folder_is_refused(run, monkeypatch):
    monkeypatch.setattr(project, "MOST_FILES", 1)
    assert "past the limit of 1 files" in run(command())[1]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_solver_and_leaves_no_scratch_folder(folder, tmp_path, number):
    before = contents(tmp_path)
    bug = f"import os, time; os.kill(int(os.environ['TESTER']), {number:d}); time.sleep(99)"
    line = f"TESTER=$PPID {command('input.txt', bug, 'exit')} {shlex.quote(str(folder))}"
    done = subprocess.run(
        [sys.executable, "-m", "sandtui", "input.txt", "--test", line], timeout=60
    )
    assert (done.returncode, contents(tmp_path)) == (128 + number, before)
    assert not psutil.wait_procs(running_solvers(folder), timeout=10)[1]
