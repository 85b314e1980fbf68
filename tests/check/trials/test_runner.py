"""The runner, with real processes."""

import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from sandtui.check.trials import caves
from sandtui.check.trials.running import project
from sandtui.check.trials.running.project import Limit
from sandtui.check.trials.running.runner import ShellRunner
from sandtui.cli.signals import unwinding_on_signals
from sandtui.core.files import for_the_shell
from tests.caves import EXAMPLE
from tests.check.trials.conftest import QUICK_CAVES

PROGRAMS = Path(__file__).with_name("programs.py")
AMPLE_SECONDS = 30


def command(program, *arguments):
    """The command line for one of `programs`. The arguments are not quoted."""
    return " ".join([for_the_shell(sys.executable, "-S", str(PROGRAMS), program), *arguments])


def runner_of(program, *arguments):
    return closing(ShellRunner(command(program, *arguments), Path("input.txt")))


def run_once(program, *arguments, seconds=AMPLE_SECONDS):
    with runner_of(program, *arguments) as runner:
        return runner.run(b"cave", seconds)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def dies(pid):
    """Whether a process ends soon. A zombie counts, since nothing may reap a killed orphan."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        deadline = time.monotonic() + 10
        while process.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                process.kill()
                return False
            time.sleep(0.01)
    return True


@pytest.fixture
def few_runs(monkeypatch):
    """Have a whole test start only a few processes."""
    monkeypatch.setattr(caves, "made_up", lambda: QUICK_CAVES[:2])
    monkeypatch.setattr("sandtui.check.trials.search.SAMPLES", 3)
    monkeypatch.setattr("sandtui.check.trials.contrasting.MOST_RUNS", 0)


def test_the_cave_is_on_stdin_in_files_place_and_at_the_braces(folder):
    run = run_once("show", "input.txt", "{}")
    assert run.out == "cave|cave|cave"
    assert run.status == 0


def test_a_solver_scribbles_on_its_copy_alone_until_that_is_renewed(folder, tmp_path):
    before = contents(tmp_path)
    with runner_of("scribble") as runner:
        assert runner.run(b"cave", AMPLE_SECONDS).out == "False"
        assert runner.run(b"cave", AMPLE_SECONDS).out == "True"
        runner.renew()
        assert runner.run(b"cave", AMPLE_SECONDS).out == "False"
    assert contents(tmp_path) == before


def test_the_copy_is_of_the_whole_repository(folder):
    (folder.parent / ".git").mkdir()
    (folder.parent / "shared.txt").write_text("shared")
    assert run_once("show", "../shared.txt").out == "cave|shared"


def test_without_a_repository_the_copy_can_be_widened(folder):
    (folder.parent / "shared.txt").write_text("shared")
    with runner_of("show", "../shared.txt") as runner:
        assert runner.run(b"cave", AMPLE_SECONDS).has_crashed
        assert runner.widen()
        assert runner.run(b"cave", AMPLE_SECONDS).out == "cave|shared"


def test_the_copy_is_widened_by_three_folders_at_most(folder, monkeypatch):
    deep = folder / "a" / "b" / "c"
    deep.mkdir(parents=True)
    monkeypatch.chdir(deep)
    with runner_of("show") as runner:
        assert [runner.widen() for _ in range(4)] == [True, True, True, False]


def test_the_copy_is_not_widened_past_the_limit(folder, monkeypatch):
    monkeypatch.setattr(project, "PROJECT_LIMIT", Limit(files=2, megabytes=1))
    with runner_of("show") as runner:
        assert not runner.widen()


def test_an_error_names_the_users_paths_and_not_the_copys(folder):
    run = run_once("fail")
    assert run.has_crashed
    assert str(folder / "input.txt").endswith(run.err.strip())


def test_a_flood_keeps_its_start_and_its_end(folder):
    run = run_once("flood")
    assert run.is_cut
    assert run.out.startswith("first x")
    assert run.out.endswith("x last")
    assert len(run.out) < 4 << 20


def test_a_run_that_is_stopped_has_no_status(folder):
    assert run_once("sleep", seconds=0.05).status is None


def test_a_run_is_timed_by_the_runners_clock(folder):
    with runner_of("show") as runner:
        start = runner.clock()
        run = runner.run(b"cave", AMPLE_SECONDS)
        assert 0 <= run.seconds <= runner.clock() - start


def test_the_output_of_python_is_unbuffered_so_that_a_hang_shows_it(folder, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    assert run_once("show_a_variable", "PYTHONUNBUFFERED").out == "1"


def test_a_detached_child_is_ended(folder):
    assert dies(int(run_once("detach").out))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot kill a process group")
def test_an_orphan_is_ended_by_its_group(folder):
    assert dies(int(run_once("leave_an_orphan_with_no_environment").out))


@pytest.mark.usefixtures("few_runs")
def test_a_whole_test_leaves_nothing_behind(cli, folder, tmp_path):
    (folder / "input.txt").write_bytes(EXAMPLE.read_bytes())
    before = contents(tmp_path)
    result = cli("input.txt", "--test", command("crash_on_the_example"))
    assert result.status == 1
    assert "| no room" in result.out
    assert contents(tmp_path) == before


@pytest.mark.usefixtures("few_runs")
def test_what_a_solver_writes_elsewhere_ends_as_an_ordinary_run_leaves_it(cli, folder, tmp_path):
    (folder / "input.txt").write_text("497,11 -> 503,11")
    elsewhere = tmp_path / "desktop.txt"
    line = command("save_the_cave", for_the_shell(str(elsewhere)[::-1]))
    assert cli("input.txt", "--test", line).status == 2
    assert elsewhere.read_text() == "497,11 -> 503,11"


def test_a_file_that_grows_in_the_real_project_ends_the_test_on_file(cli, folder):
    (folder / "input.txt").write_text("497,11 -> 503,11")
    notes = folder / "notes.txt"
    result = cli("input.txt", "--test", command("add_a_line", for_the_shell(str(notes)[::-1])))
    assert result.status == 2
    assert "notes.txt in your real project grew" in result.err
    assert notes.read_text().splitlines()[2:] == ["497,11 -> 503,11"]


@pytest.mark.parametrize(("second", "has_grown"), [(b"caves", True), (b"cav", False)])
def test_a_file_must_grow_in_both_runs(folder, second, has_grown):
    saved = folder / "saved.txt"
    with runner_of("save_the_cave", for_the_shell(str(saved)[::-1])) as runner:
        runner.run(b"cave", AMPLE_SECONDS)
        assert runner.grown_file is None
        runner.run(second, AMPLE_SECONDS)
        assert runner.grown_file == (saved if has_grown else None)


def test_a_copy_that_lies_in_the_project_is_not_watched(folder, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    with runner_of("show") as runner:
        for cave in b"cave", b"larger cave":
            runner.run(cave, AMPLE_SECONDS)
        assert runner.grown_file is None


def test_a_working_folder_that_the_system_refuses_is_a_clear_error(cli, folder, monkeypatch):
    def refuse(*_):
        raise NotADirectoryError(267, "The directory name is invalid")  # Windows, for a long one.

    monkeypatch.setattr("sandtui.check.trials.running.processes.Job.start", refuse)
    (folder / "input.txt").write_bytes(EXAMPLE.read_bytes())
    result = cli("input.txt", "--test", "solver")
    assert result.status == 2
    assert "Set TMPDIR to a folder" in result.err


def test_the_home_folder_is_never_taken_for_the_project(folder, monkeypatch):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(folder.parent))
    (folder.parent / ".git").mkdir()
    (folder.parent / "shared.txt").write_text("shared")
    with runner_of("show", "../shared.txt") as runner:
        assert runner.run(b"cave", AMPLE_SECONDS).has_crashed
        assert not runner.widen()


@pytest.mark.parametrize("ending", ["", " || exit 1"], ids=["as it is", "with cmd.exe's status"])
def test_the_shell_tells_of_an_unknown_command(cli, folder, ending):
    (folder / "input.txt").write_bytes(EXAMPLE.read_bytes())
    result = cli("input.txt", "--test", f"no-such-solver{ending}")
    assert result.status == 2
    assert "the command cannot be run" in result.err


def test_a_command_of_the_shells_own_is_not_unknown(folder):
    with closing(ShellRunner(f"cd . && {command('fail')}", Path("input.txt"))) as runner:
        assert not runner.run(b"cave", AMPLE_SECONDS).is_unknown_command


@pytest.mark.skipif(sys.platform == "win32", reason="on Windows, os.kill cannot be caught")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_solver_and_leaves_no_copy(folder, tmp_path, number):
    (folder / "input.txt").write_bytes(EXAMPLE.read_bytes())
    note = tmp_path / "pid.txt"
    line = command("signal_the_tester", "$PPID", f"{number:d}", for_the_shell(str(note)))
    tester = [sys.executable, "-m", "sandtui", "input.txt", "--test", line]
    ended = subprocess.run(tester, timeout=AMPLE_SECONDS, capture_output=True, text=True)
    assert ended.returncode == 128 + number
    assert "did not end with a whole run on input.txt" in ended.stderr
    assert dies(int(note.read_text()))
    assert contents(tmp_path / "tmp") == {}


def test_a_solver_is_ended_though_a_signal_comes_while_it_starts(folder, monkeypatch):
    start = subprocess.Popen
    started = []

    def start_and_interrupt(*arguments, **options):
        started.append(start(*arguments, **options))
        started[0].stdout.readline()
        raise KeyboardInterrupt

    with runner_of("sleep") as runner, suppress(KeyboardInterrupt):
        monkeypatch.setattr(subprocess, "Popen", start_and_interrupt)
        runner.run(b"cave", AMPLE_SECONDS)
    assert dies(started[0].pid)


def comes_to(process, is_stopped):
    """Whether a process is soon stopped, or soon running."""
    deadline = time.monotonic() + AMPLE_SECONDS
    while (process.status() == psutil.STATUS_STOPPED) != is_stopped:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot suspend a job")
def test_ctrl_z_stops_the_solver_too_until_the_test_goes_on(folder, tmp_path):
    (folder / "input.txt").write_bytes(EXAMPLE.read_bytes())
    note = tmp_path / "pid.txt"
    line = command("suspend_the_tester", "$PPID", for_the_shell(str(note)))
    # With less time, the solver would be killed while this waits, and so no longer be stopped.
    arguments = [sys.executable, "-m", "sandtui", "input.txt", "--test", line, "--timeout", "600"]
    with psutil.Popen(arguments, process_group=0) as tester:
        try:
            assert comes_to(tester, is_stopped=True)
            solver = psutil.Process(int(note.read_text()))
            assert comes_to(solver, is_stopped=True)
            tester.resume()
            assert comes_to(solver, is_stopped=False)
        finally:
            tester.terminate()
            tester.resume()


def test_the_time_of_a_pause_is_not_counted(folder, monkeypatch):
    readings = iter([10, 70, 71])
    monkeypatch.setattr("sandtui.check.trials.running.runner.monotonic", lambda: next(readings))
    with runner_of("sleep") as runner:
        with runner.paused():
            pass
        assert runner.clock() == 11


@pytest.mark.parametrize("interrupts_the_run", [False, True])
def test_ctrl_c_does_not_cut_the_cleaning_up_short(interrupts_the_run):
    steps = []

    def clean_up():
        signal.raise_signal(signal.SIGINT)
        steps.append("cleaned up")

    with suppress(SystemExit), unwinding_on_signals(clean_up):
        if interrupts_the_run:
            signal.raise_signal(signal.SIGINT)
        steps.append("ran")
    assert steps == (["cleaned up"] if interrupts_the_run else ["ran", "cleaned up"])


def test_a_process_whose_environment_cannot_be_read_is_passed_over(folder, monkeypatch):
    def environ(_process):
        raise SystemError("returned a result with an exception set")

    monkeypatch.setattr(psutil.Process, "environ", environ)
    assert run_once("sleep", seconds=0.05).status is None
