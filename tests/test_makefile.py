"""What `make` does to a user's folder. A script stands in for Python, so nothing is installed."""

import shutil
import subprocess
import sys

import pytest

from tests.caves import ROOT

if sys.platform == "win32" or not shutil.which("make"):
    pytest.skip("needs make and a POSIX shell", allow_module_level=True)

ECHO = 'echo "$@"'
PYTHON_3_9 = f'exec "{sys.executable}" -c "import sys; sys.version_info = 3, 9; $2"'


@pytest.fixture(autouse=True)
def clone(tmp_path, monkeypatch):
    for name in "Makefile", "pyproject.toml", "constraints.txt":
        shutil.copy(ROOT / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    # An outer `make test PINS=` exports its variables, both by name and among its flags.
    for name in "MAKEFLAGS", "PINS", "ARGS":
        monkeypatch.delenv(name, raising=False)
    return tmp_path


def write_script(path, line):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)


def make(*arguments):
    command = ["make", "--no-print-directory", f"PYTHON={sys.executable}", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_a_venv_of_the_users_own_is_kept(clone):
    for name in "python", "sandtui", "their-tool":
        write_script(clone / ".venv/bin" / name, ECHO)
    assert make("run").returncode == 0
    assert (clone / ".venv/bin/their-tool").exists()


@pytest.mark.parametrize(("given", "passed"), [("", "inputs/cascade.txt"), ("my.txt", "my.txt")])
def test_run_always_names_a_scan_so_that_it_needs_no_terminal(clone, given, passed):
    for name in "python", "sandtui":
        write_script(clone / ".venv/bin" / name, ECHO)
    assert make("run", f"ARGS={given}").stdout.splitlines()[-1] == passed


def test_a_venv_without_pip_is_given_it_first(clone):
    write_script(clone / ".venv/bin/python", 'echo "$2" >> modules.log; [ "$2" != "import pip" ]')
    make(".venv/.run")
    modules = (clone / "modules.log").read_text().splitlines()
    assert modules.index("ensurepip") < modules.index("pip")


def test_an_old_python_gets_advice_that_needs_no_newer_one(clone):
    write_script(clone / "old", PYTHON_3_9)
    assert "uv run sandtui" in make("run", "PYTHON=./old").stderr
    assert not (clone / ".venv").exists()


def test_a_venv_with_an_old_python_is_refused_and_left_alone(clone):
    write_script(clone / ".venv/bin/python", PYTHON_3_9)
    assert "Move .venv away" in make("run").stderr
    assert [path.name for path in clone.glob(".venv/**/*")] == ["bin", "python"]


def test_a_venv_whose_python_is_gone_is_refused(clone):
    (clone / ".venv/bin").mkdir(parents=True)
    (clone / ".venv/bin/python").symlink_to("gone")
    assert "The Python that made .venv is gone" in make("run").stderr


@pytest.mark.parametrize(("variables", "is_pinned"), [([], True), (["PINS="], False)])
def test_the_tested_versions_are_installed_unless_the_pins_are_left_out(
    clone, variables, is_pinned
):
    write_script(clone / ".venv/bin/python", ECHO)
    commands = make(".venv/.dev", *variables).stdout.splitlines()
    installs = [command for command in commands if "pip install" in command]
    assert ["--constraint constraints.txt" in install for install in installs] == [is_pinned] * 2
