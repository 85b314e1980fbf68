"""What goes into the copy of a project, and that nothing in the copy leads back to the original."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

from sandtui.check.trials.running import project, tools
from sandtui.check.trials.running.project import Limit, Project
from sandtui.check.trials.running.scratch import Scratch
from tests.caves import EXAMPLE

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")

SITE_PACKAGES = ".venv/lib/python3.11/site-packages"
LONG_AGO = 1_000_000_000


@pytest.fixture
def add(folder):
    """Add files to the user's folder, as of long ago."""

    def write(files):
        for name, content in dict(files).items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(os.fsencode(content))
            os.utime(path, (LONG_AGO, LONG_AGO))

    return write


@pytest.fixture
def copy(folder, add, tmp_path):
    """Add files to the user's folder, and make a scratch copy of it."""

    def make(files=(), command="", file="input.txt"):
        add(files)
        toolchain = tools.find_toolchain()
        to_copy = Project(folder, Path(file), command, toolchain.environments)
        return Scratch(to_copy, toolchain, tmp_path / "tmp")

    return make


@pytest.fixture
def five_files_at_most(monkeypatch):
    monkeypatch.setattr(project, "PROJECT_LIMIT", Limit(files=5, megabytes=1))


def heap(name, files=9):
    """So many empty files in a folder."""
    return {f"{name}/{number}": "" for number in range(files)}


def git(folder, *words):
    author = "-c", "user.name=test", "-c", "user.email=test@example.com"
    return subprocess.check_output(["git", *author, *words], cwd=folder, text=True)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_build_is_copied_with_its_times(copy, folder):
    scratch = copy({"main.c": "source", "target/debug/day14": "old"})
    built = scratch.folder / "target/debug/day14"
    assert built.stat().st_mtime == LONG_AGO
    assert (scratch.folder / "main.c").stat().st_mtime == LONG_AGO
    built.write_text("new")
    assert (folder / "target/debug/day14").read_text() == "old"


def test_a_build_that_has_the_projects_path_in_it_is_out_of_date(copy, folder):
    scratch = copy({"src/main.rs": "source", "target/day14": f"\0{folder / 'input.txt'}\0"})
    assert (scratch.folder / "target/day14").stat().st_mtime == LONG_AGO
    assert (scratch.folder / "src/main.rs").stat().st_mtime > LONG_AGO
    assert (folder / "src/main.rs").stat().st_mtime == LONG_AGO


@pytest.mark.parametrize("name", ["__pycache__/day14.pyc", "node_modules/pad/pad.node"])
def test_a_path_in_bytecode_or_a_package_calls_for_no_new_build(copy, folder, name):
    scratch = copy({"day14.py": "source", name: f"\0{folder}\0"})
    assert (scratch.folder / "day14.py").stat().st_mtime == LONG_AGO


@pytest.mark.usefixtures("five_files_at_most")
@pytest.mark.parametrize("program", ["day14", "day14.exe"])
def test_a_large_build_starts_empty_but_for_the_program_that_is_run(copy, program):
    scratch = copy(heap("target") | {f"target/{program}": ""}, command="target/day14 input.txt")
    assert os.listdir(scratch.folder / "target") == [program]


@pytest.mark.usefixtures("five_files_at_most")
def test_a_small_build_is_not_crowded_out_by_a_larger_one(copy):
    scratch = copy(heap("bin", 1) | heap("build", 2) | heap("out", 2))
    assert os.listdir(scratch.folder / "bin") == ["0"]
    assert os.listdir(scratch.folder / "build") == []


@pytest.mark.usefixtures("five_files_at_most")
@pytest.mark.parametrize(
    ("files", "advice"),
    [
        (heap("src", 3) | heap("data/dumps") | heap("work", 4), f"is {Path('data/dumps')}: move"),
        (heap("frames", 7) | heap("logs"), "is logs: move it"),
        (heap("src", 1) | {"pour.mp4": "x" * 2_000_000}, "is pour.mp4: move it"),
        (heap("."), "Give the solver a folder of its own."),
    ],
)
def test_a_vast_folder_is_refused_and_its_largest_part_named(cli, add, files, advice):
    add(files | {"input.txt": EXAMPLE.read_text()})
    result = cli("input.txt", "--test", "solver")
    assert result.status == 2
    assert "past the limit of 5 files" in result.err
    assert advice in result.err


@pytest.mark.usefixtures("five_files_at_most")
def test_a_project_that_is_just_at_the_limit_is_copied(copy):
    scratch = copy(heap(".", 3))  # With FILE and the folder itself, these make five.
    assert sorted(os.listdir(scratch.folder)) == ["0", "1", "2"]


@needs_git
def test_what_git_ignores_is_copied_only_if_it_fits(copy, folder, monkeypatch):
    monkeypatch.setattr(project, "PROJECT_LIMIT", Limit(files=60, megabytes=1))
    git(folder, "init", "--template=")
    scratch = copy({".gitignore": "dumps\n.env", ".env": "DAY=14"} | heap("dumps", 60))
    assert (scratch.folder / ".env").read_text() == "DAY=14"
    assert os.listdir(scratch.folder / "dumps") == []


@pytest.mark.usefixtures("five_files_at_most")
def test_a_solver_that_cannot_start_is_told_what_was_left_out(cli, add):
    add(heap("target") | {"input.txt": EXAMPLE.read_text()})
    result = cli("input.txt", "--test", "no-such-solver")
    assert "Too large to copy, and so not there for the solver: target." in result.err


@needs_git
@pytest.mark.parametrize("is_a_worktree", [False, True])
def test_git_in_the_copy_reads_the_history_and_writes_to_its_own(copy, folder, is_a_worktree):
    repository = folder.parent / "main" if is_a_worktree else folder
    git(folder.parent, "init", "--template=", repository)
    git(repository, "commit", "--allow-empty", "-m", "first")
    if is_a_worktree:
        (folder / "input.txt").unlink()
        git(repository, "worktree", "add", "--detach", folder)
    before = contents(folder.parent)
    scratch = copy()
    git(scratch.folder, "commit", "--allow-empty", "-m", "second")
    git(scratch.folder, "gc")
    assert git(scratch.folder, "log", "--format=%s").split() == ["second", "first"]
    assert contents(folder.parent) == before


@pytest.mark.usefixtures("five_files_at_most")
@pytest.mark.parametrize(
    "mark", ["node_modules/.bin", ".venv/pyvenv.cfg", "env/conda-meta/history"]
)
def test_installed_packages_are_copied_whatever_the_projects_limit(copy, folder, mark):
    packages = Path(mark).parts[0]
    scratch = copy({mark: ""} | heap(packages))
    assert (scratch.folder / packages / "8").is_file()
    assert not (scratch.folder / packages / "8").samefile(folder / packages / "8")


@pytest.mark.usefixtures("five_files_at_most")
def test_of_many_folders_with_packages_only_the_solvers_gets_the_larger_limit(copy):
    files = heap("day13/node_modules") | heap("day14/node_modules")
    scratch = copy(files, command="cd day14 && npm start")
    assert len(os.listdir(scratch.folder / "day14/node_modules")) == 9
    assert os.listdir(scratch.folder / "day13/node_modules") == []


def test_an_editable_install_is_imported_from_the_copy(copy, folder):
    listing = f"{SITE_PACKAGES}/aoc.pth"
    scratch = copy({".venv/pyvenv.cfg": "", listing: folder / "src"})
    assert Path((scratch.folder / listing).read_text()) == scratch.folder / "src"


@pytest.mark.skipif(sys.platform == "win32", reason="its environments are laid out differently")
def test_any_link_to_an_environments_python_leads_to_that_python_itself(copy, folder):
    venv.create(folder / ".venv", symlinks=True)
    (folder / ".venv/bin/snake").symlink_to("python")
    assert (copy().folder / ".venv/bin/snake").samefile(sys.executable)


@pytest.mark.skipif(sys.platform == "win32", reason="its environments are laid out differently")
@pytest.mark.parametrize(("megabytes", "is_copied"), [(1, True), (0.1, False)])
def test_an_environment_serves_from_the_copy_even_if_its_packages_are_too_large(
    copy, folder, monkeypatch, megabytes, is_copied
):
    monkeypatch.setattr(project, "PACKAGES_LIMIT", Limit(files=100, megabytes=megabytes))
    venv.create(folder / ".venv", symlinks=True)
    (packages,) = folder.glob(".venv/lib/*/site-packages")
    scratch = copy({packages / "vast/__init__.py": "#" * 200_000})
    program = "import sys, vast; print(sys.prefix, vast.__file__, sep='\\n')"
    python = [".venv/bin/python", "-c", program]
    printed = subprocess.check_output(python, cwd=scratch.folder, env=scratch.environment)
    prefix, package = map(Path, printed.decode().splitlines())
    assert prefix == scratch.folder / ".venv"
    assert package.is_relative_to(scratch.top) == is_copied
    assert not list(packages.rglob("*.pyc"))


def test_an_active_environment_outside_the_project_is_copied_too(copy, folder, monkeypatch):
    outside = folder.parent / "env"
    monkeypatch.setenv("VIRTUAL_ENV", str(outside))
    monkeypatch.setenv("PATH", f"{outside / 'bin'}{os.pathsep}{os.defpath}")
    scratch = copy({"../env/pyvenv.cfg": "", "../env/aoc.pth": folder})
    environment = Path(scratch.environment["VIRTUAL_ENV"])
    assert Path((environment / "aoc.pth").read_text()) == scratch.folder
    assert Path(scratch.environment["PATH"].split(os.pathsep)[0]) == environment / "bin"


@pytest.mark.parametrize(
    ("tool", "files", "store", "obstacle"),
    [
        (
            "poetry",
            {"pyproject.toml": "[tool.poetry]"},
            "POETRY_VIRTUALENVS_PATH",
            "CONDA_DEFAULT_ENV",
        ),
        ("pipenv", {"../Pipfile": ""}, "WORKON_HOME", "PIPENV_ACTIVE"),
    ],
)
def test_a_tool_that_keeps_the_environment_elsewhere_is_given_a_copy_of_it(
    copy, folder, monkeypatch, tool, files, store, obstacle
):
    answers = {tool: f"{folder.parent / 'env'}\n"}
    monkeypatch.setattr(tools, "_ask", lambda asked, *_: answers.get(asked, ""))
    monkeypatch.setenv(obstacle, "base")
    scratch = copy(files | {"../env/pyvenv.cfg": "", "../env/six.py": ""})
    assert Path(scratch.environment["VIRTUAL_ENV"]) == scratch.folder.parent / "env"
    assert (scratch.folder.parent / "env/six.py").is_file()
    assert Path(scratch.environment[store]).is_relative_to(scratch.top)
    assert obstacle not in scratch.environment


def test_temporary_files_go_into_the_copy(copy):
    scratch = copy()
    temporary = Path(scratch.environment["TMPDIR"])
    assert temporary.is_dir()
    assert temporary.is_relative_to(scratch.top)


def test_renewing_undoes_all_that_the_solver_did(copy):
    scratch = copy({"a.py": "a", "lib/b.py": "b", "node_modules/c.js": "c"})
    before = contents(scratch.top)
    (scratch.folder / "a.py").write_text("z")
    shutil.rmtree(scratch.folder / "lib")
    (scratch.folder / "lib").write_text("a file now")
    (scratch.folder / "node_modules/.cache").mkdir()
    (scratch.folder / "node_modules/.cache/answer").write_text("24")
    scratch.renew()
    assert contents(scratch.top) == before


def test_renewing_removes_a_folder_that_the_solver_made(copy):
    scratch = copy()
    (scratch.folder / "frames").mkdir()
    scratch.renew()
    assert not (scratch.folder / "frames").exists()


def test_renewing_sees_a_change_that_kept_the_files_time(copy):
    scratch = copy({"a.py": "a"})
    (scratch.folder / "a.py").write_text("longer")
    os.utime(scratch.folder / "a.py", (LONG_AGO, LONG_AGO))
    scratch.renew()
    assert (scratch.folder / "a.py").read_text() == "a"


def test_renewing_keeps_the_files_that_the_solver_left_alone(copy, folder):
    scratch = copy({"a.py": "as copied"})
    (folder / "a.py").write_text("edited since")
    scratch.renew()
    assert (scratch.folder / "a.py").read_text() == "as copied"


def test_cargo_gets_a_twin_of_the_folder_that_its_variable_names(copy, tmp_path, monkeypatch):
    monkeypatch.setenv("CARGO_TARGET_DIR", str(tmp_path / "builds"))
    scratch = copy()
    assert Path(scratch.environment["CARGO_TARGET_DIR"]).is_relative_to(scratch.top)


def test_cargo_gets_a_twin_of_the_folder_that_its_settings_name(copy, tmp_path):
    scratch = copy({".cargo/config.toml": f"build.target-dir = '{tmp_path / 'builds'}'"})
    assert Path(scratch.environment["CARGO_TARGET_DIR"]).is_relative_to(scratch.top)


def test_absolute_paths_into_the_project_lead_into_the_copy(copy, folder, monkeypatch):
    monkeypatch.setenv("AOC", str(folder))
    scratch = copy({"paths.txt": f"{folder / 'out.txt'}\n{folder}0"})
    inside, beside = os.fsdecode((scratch.folder / "paths.txt").read_bytes()).splitlines()
    assert Path(inside) == scratch.folder / "out.txt"
    assert beside == f"{folder}0"
    assert Path(scratch.environment["AOC"]) == scratch.folder


@pytest.mark.skipif(sys.platform == "win32", reason="these are a POSIX shell's spellings")
@pytest.mark.parametrize(
    "spelling",
    [
        '~/aoc/"day 14"/s.py',
        r"~/aoc/day\ 14/s.py",
        "~/aoc/'day 14/s.py'",
        '"$HOME/aoc/day 14/s.py"',
        '"${HOME}"/aoc/./day\\ 14//s.py',
        "~/aoc/../aoc/day\\ 14/s.py",
        "~/link/day\\ 14/s.py",
        '"$HOME"/link/"day 14"/s.py',
        '"{home}/link/day 14/s.py"',
        '"$HOME/script"',
    ],
)
def test_a_path_counts_by_where_it_leads(copy, folder, monkeypatch, spelling):
    home = folder.parent.parent
    monkeypatch.setenv("HOME", str(home))
    (home / "link").symlink_to(folder.parent)
    (home / "script").symlink_to(folder / "s.py")
    scratch = copy({"s.py": ""})
    command = scratch.redirected(f"printf %s {spelling.replace('{home}', str(home))}")
    path = Path(subprocess.check_output(command, shell=True, text=True))
    assert path.samefile(scratch.folder / "s.py")


@pytest.mark.parametrize(
    "text", ["{folder} (old)/s.py", "{parent}/notes", "x{folder}", "$PWD/s.py"]
)
def test_a_path_that_leads_elsewhere_is_left_alone(copy, folder, monkeypatch, text):
    monkeypatch.setenv("PWD", str(folder))
    scratch = copy({"../day 14 (old)/s.py": "", "../notes": ""})
    text = text.format(folder=folder, parent=folder.parent)
    assert scratch.redirected(text) == text


@pytest.fixture
def home_is_the_project(folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("USERPROFILE", str(folder))


@pytest.mark.usefixtures("home_is_the_project")
@pytest.mark.parametrize("source", ["FALLING = '~'", "$line =~ /(\\d+)/", "free = ~(rock | sand)"])
def test_a_tilde_in_the_sources_of_a_project_at_home_is_left_alone(copy, source):
    scratch = copy({"day14": source})
    assert (scratch.folder / "day14").read_text() == source


@pytest.mark.skipif(sys.platform == "win32", reason="cmd.exe does not know the tilde")
@pytest.mark.usefixtures("home_is_the_project")
def test_a_tilde_leads_into_the_copy_of_a_project_at_home(copy):
    scratch = copy()
    command = scratch.redirected("printf %s ~/input.txt")
    path = subprocess.check_output(command, shell=True, text=True, env=scratch.environment)
    assert Path(path) == scratch.file


@pytest.mark.skipif(sys.platform != "win32", reason="these are Windows's spellings")
@pytest.mark.parametrize("respell", [str.upper, str.lower, lambda path: repr(path)[1:-1]])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_windows_spells_a_path_in_many_ways(copy, folder, respell, slash):
    scratch = copy({"s.py": ""})
    spelled = respell(str(folder / "s.py").replace("\\", slash))
    assert Path(scratch.redirected(spelled)).samefile(scratch.folder / "s.py")


def test_file_may_lie_outside_the_project(copy, folder):
    scratch = copy({"../inputs/14.txt": "mine"}, file="../inputs/14.txt")
    scratch.put(b"made up")
    assert (scratch.folder / "../inputs/14.txt").read_text() == "made up"
    assert (folder / "../inputs/14.txt").read_text() == "mine"
    assert Path(scratch.redirected(str(folder.parent / "inputs" / "14.txt"))) == scratch.file


@pytest.mark.usefixtures("symbolic_links")
@pytest.mark.parametrize("make_a_link", [os.symlink, os.link])
@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_link_to_file_gets_the_cave_too(copy, folder, monkeypatch, make_a_link, platform):
    system = SimpleNamespace(platform=platform)
    monkeypatch.setattr("sandtui.check.trials.running.scratch.sys", system)
    make_a_link(folder / "input.txt", folder / "today.txt")
    scratch = copy()
    scratch.put(b"made up")
    assert (scratch.folder / "today.txt").read_text() == "made up"
    assert (folder / "input.txt").read_text() == "the user's cave"


def test_file_itself_is_never_copied_since_it_may_be_read_only(copy):
    assert not copy().file.exists()


@pytest.mark.usefixtures("symbolic_links")
def test_what_a_link_leads_to_outside_the_project_is_copied(copy, add, folder):
    add({"../lib/grid.py": "shared"})
    (folder / "lib").symlink_to(folder.parent / "lib")
    assert (copy().folder / "lib/grid.py").read_text() == "shared"


@pytest.mark.usefixtures("symbolic_links")
def test_nothing_is_written_through_a_link(copy, folder):
    (folder / "shared").symlink_to(folder.parent)
    scratch = copy({"../notes.txt": "mine"})
    (scratch.folder / "shared/notes.txt").write_text("scribbled")
    scratch.file.symlink_to(folder / "input.txt")
    scratch.put(b"made up")
    assert (folder / "../notes.txt").read_text() == "mine"
    assert (folder / "input.txt").read_text() == "the user's cave"


@pytest.mark.usefixtures("symbolic_links")
def test_a_workspaces_link_leads_to_the_copy_of_its_package(copy, add, folder):
    add({"solver/index.js": "", "node_modules/.package-lock.json": ""})
    (folder / "node_modules/solver").symlink_to(folder / "solver")
    scratch = copy()
    assert (scratch.folder / "node_modules/solver").samefile(scratch.folder / "solver")


@pytest.mark.usefixtures("symbolic_links")
def test_what_file_is_a_link_to_gets_the_cave_too(copy, add, folder):
    add({"../inputs/14.txt": "mine"})
    (folder / "today.txt").symlink_to(folder.parent / "inputs/14.txt")
    scratch = copy(file="today.txt")
    scratch.put(b"made up")
    assert (scratch.folder / "today.txt").read_text() == "made up"
    assert (scratch.folder / "../inputs/14.txt").read_text() == "made up"
    assert (folder / "today.txt").read_text() == "mine"
