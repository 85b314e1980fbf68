"""What build tools keep for a project, often outside it. Only this module runs a tool."""

import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sandtui.check.trials.running.redirecting import real

_SECONDS_TO_ANSWER = 20
_CARGO_VARIABLES = {"target-dir": "CARGO_TARGET_DIR", "build-dir": "CARGO_BUILD_BUILD_DIR"}


class Toolchain(NamedTuple):
    """What the tools would use if the solver ran in the real folder."""

    folders: dict[str, Path]
    """Environments and shared build folders, each by the variable that can name another."""
    environments: list[Path]
    """The virtual environments that may serve the project from outside it."""
    stores: list[str]
    """The variables that say where a tool makes new environments."""
    overruled: list[str]
    """The variables that would make a tool pass over the environment that it is given."""


class _Manager(NamedTuple):
    """A tool that names a project's environment after its path, and so has none for a copy."""

    question: tuple[str, ...]
    """The command that prints where the project's environment is."""
    store: str
    """The variable that says where it makes new environments."""
    overruled: tuple[str, ...]
    """The variables that would make it pass over the environment that it is given."""


_POETRY = _Manager(
    ("poetry", "env", "info", "--path"), "POETRY_VIRTUALENVS_PATH", ("CONDA_DEFAULT_ENV",)
)
_PIPENV = _Manager(
    ("pipenv", "--venv"), "WORKON_HOME", ("PIPENV_ACTIVE", "PIPENV_IGNORE_VIRTUALENVS")
)


def is_a_virtual_environment(path: Path) -> bool:
    return os.path.isfile(path / "pyvenv.cfg")


def find_toolchain() -> Toolchain:
    """Find the toolchain from the working folder and the variables, and by asking the tools."""
    toolchain = Toolchain(_cargos_shared_folders(), environments=[], stores=[], overruled=[])
    for variable in "VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT":
        folder = Path(os.environ.get(variable, ""))
        if folder.is_absolute():
            _add_environment(toolchain, variable, folder)
    for manager in _managers():
        toolchain.stores.append(manager.store)
        folder = Path(_ask(*manager.question).strip())
        if folder.is_absolute() and is_a_virtual_environment(folder):
            _add_environment(toolchain, "VIRTUAL_ENV", folder)
            toolchain.overruled.extend(manager.overruled)
    return toolchain


def _add_environment(toolchain: Toolchain, variable: str, folder: Path) -> None:
    toolchain.folders[variable] = real(folder)
    if is_a_virtual_environment(folder):
        toolchain.environments.append(real(folder))


def _managers() -> list[_Manager]:
    """The managers that the nearest project file, in the working folder or above, calls for."""
    for folder in Path.cwd(), *Path.cwd().parents:
        if os.path.isfile(folder / "Pipfile"):
            return [_PIPENV]
        try:
            settings = (folder / "pyproject.toml").read_bytes()
        except OSError:
            continue
        uses_poetry = b"poetry" in settings or os.path.exists(folder / "poetry.lock")
        return [_POETRY] if uses_poetry else []
    return []


def _cargos_shared_folders() -> dict[str, Path]:
    """Where cargo has been told to build, by the name of the variable that overrules it."""
    folders = {}
    for settings in _cargos_settings():
        with suppress(OSError, ValueError):
            build = tomllib.loads(settings.read_text("utf-8")).get("build", {})
            for key in _CARGO_VARIABLES.keys() & build:
                folders[_CARGO_VARIABLES[key]] = settings.parent.parent / build[key]
    for key, variable in _CARGO_VARIABLES.items():
        long_name = f"CARGO_BUILD_{key.upper().replace('-', '_')}"
        value = os.environ.get(variable) or os.environ.get(long_name)
        if value:
            folders[variable] = Path(value)
    return {variable: real(folder) for variable, folder in folders.items()}


def _cargos_settings() -> list[Path]:
    """The files that cargo would read. A later one overrules an earlier."""
    home = Path(os.environ.get("CARGO_HOME") or os.path.expanduser("~/.cargo"))
    downwards = reversed([Path.cwd(), *Path.cwd().parents])
    folders = [home, *(folder / ".cargo" for folder in downwards)]
    files = []
    for folder in folders:
        files += [folder / "config.toml", folder / "config"]
    return files


def ignored_by_git(root: Path) -> set[Path]:
    """The files and the outermost folders that git ignores."""
    options = "-z", "--others", "--ignored", "--exclude-standard", "--directory"
    listing = _ask_git(root, "ls-files", *options)
    return {root / name for name in listing.split("\0") if name}


def gits_outside_folder(root: Path) -> Path | None:
    """For a worktree or a submodule, the folder in which git really keeps it."""
    if not os.path.isfile(root / ".git"):
        return None
    folder = _ask_git(root, "rev-parse", "--git-common-dir").strip()
    return real(root / folder) if folder else None


def _ask_git(root: Path, *question: str) -> str:
    return _ask("git", "-C", str(root), "-c", "core.fsmonitor=false", *question)


def _ask(tool: str, *question: str) -> str:
    """What a tool prints. Nothing if it is not installed, or fails."""
    program = shutil.which(tool)
    if not program:
        return ""
    # A tool in Python would answer in Windows' code page, though paths there are in UTF-8.
    encoding = sys.getfilesystemencoding()
    variables = {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONIOENCODING": f"{encoding}:surrogateescape"}
    try:
        answer = subprocess.check_output(
            [program, *question],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | variables,
            timeout=_SECONDS_TO_ANSWER,
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return answer.decode(encoding, "surrogateescape")
