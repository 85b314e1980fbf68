"""What goes into the copy of a project, and that nothing in the copy leads back to the original."""

import os
import sys
from pathlib import Path

import pytest

from sandtui.check.trials.running import project
from sandtui.check.trials.running.project import Project
from sandtui.check.trials.running.scratch import Scratch
from sandtui.core.limits import InputError

LONG_AGO = 1_000_000_000


@pytest.fixture
def copy(folder, tmp_path):
    """Add files to the user's folder, as of long ago, and make a scratch copy of it."""

    def make(files=(), command="", file="input.txt"):
        for name, content in dict(files).items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(os.fsencode(content))
            os.utime(path, (LONG_AGO, LONG_AGO))
        return Scratch(Project(folder, Path(file), command), tmp_path.resolve() / "tmp")

    return make


@pytest.fixture
def folder_links(tmp_path_factory):
    """On Windows these are junctions, which take no privilege, but which Wine lacks."""
    if sys.platform == "win32":
        import _winapi

        target, beside = tmp_path_factory.mktemp("target"), tmp_path_factory.mktemp("links")
        try:
            _winapi.CreateJunction(str(target), str(beside / "link"))
        except OSError:
            pytest.skip("junctions cannot be made here")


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


@pytest.mark.parametrize("program", ["day14", "day14.exe"])
def test_a_large_build_starts_empty_but_for_the_program_that_is_run(copy, monkeypatch, program):
    monkeypatch.setattr(project, "MOST_FILES", 5)
    files = {f"target/{name}": "" for name in (program, "a.o", "b.o", "c.o", "d.o")}
    scratch = copy(files, command="target/day14 input.txt")
    assert os.listdir(scratch.folder / "target") == [program]


def test_a_vast_folder_is_refused(copy, monkeypatch):
    monkeypatch.setattr(project, "MOST_FILES", 2)
    with pytest.raises(InputError, match="past the limit of 2 files"):
        copy({"a.py": "", "b.py": ""})


@pytest.mark.usefixtures("folder_links")
def test_installed_packages_are_linked_but_not_the_caches_beside_them(copy, folder):
    names = "node_modules/pad/index.js", "node_modules/.cache/compiled", ".venv/pyvenv.cfg"
    scratch = copy(dict.fromkeys(names, ""))
    linked = [name for name in names if (scratch.folder / name).samefile(folder / name)]
    assert linked == ["node_modules/pad/index.js", ".venv/pyvenv.cfg"]


@pytest.mark.parametrize("mark", ["pyvenv.cfg", "conda-meta/history"])
def test_tools_are_told_not_to_write_to_a_virtual_environment(copy, mark):
    environment = copy({f".venv/{mark}": ""}).environment
    assert environment["UV_NO_SYNC"] == "1"
    assert environment["PYTHONDONTWRITEBYTECODE"] == "1"


def test_an_editable_install_is_imported_from_the_copy(copy, folder):
    listing = ".venv/lib/python3.11/site-packages/aoc.pth"
    scratch = copy({".venv/pyvenv.cfg": "", listing: folder / "src"})
    assert str(scratch.folder / "src") in scratch.environment["PYTHONPATH"].split(os.pathsep)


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
    paths = os.fsdecode((scratch.folder / "paths.txt").read_bytes())
    assert paths.splitlines() == [str(scratch.folder / "out.txt"), f"{folder}0"]
    assert scratch.environment["AOC"] == str(scratch.folder)
    assert scratch.redirected(f"cd {folder}") == f"cd {scratch.folder}"


def test_file_may_lie_outside_the_project(copy, folder):
    scratch = copy({"../inputs/14.txt": "mine"}, file="../inputs/14.txt")
    scratch.put(b"made up")
    assert (scratch.folder / "../inputs/14.txt").read_text() == "made up"
    assert (folder / "../inputs/14.txt").read_text() == "mine"
    assert scratch.redirected(str(folder.parent / "inputs" / "14.txt")) == str(scratch.file)


@pytest.mark.usefixtures("symbolic_links")
def test_a_link_to_file_gets_the_cave_too(copy, folder):
    (folder / "today.txt").symlink_to(folder / "input.txt")
    scratch = copy()
    scratch.put(b"made up")
    assert (scratch.folder / "today.txt").read_text() == "made up"
    assert (folder / "input.txt").read_text() == "the user's cave"


@pytest.mark.usefixtures("symbolic_links")
def test_nothing_is_written_through_a_link(copy, folder):
    (folder / "shared").symlink_to(folder.parent)
    scratch = copy({"../notes.txt": "mine"})
    (scratch.folder / "shared/notes.txt").write_text("scribbled")
    scratch.file.symlink_to(folder / "input.txt")
    scratch.put(b"made up")
    assert (folder / "../notes.txt").read_text() == "mine"
    assert (folder / "input.txt").read_text() == "the user's cave"
