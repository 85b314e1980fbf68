"""A scratch copy of the user's project, in which a solver can be handed any cave.

1. Each path has its twin in the copy, so relative paths lead where they did. Absolute ones are
   changed to match: in text files, in the command and in the environment.
2. A built file with such a path in it cannot be changed, so the sources are made newer than it.
3. The tools that would write through a link, or to a folder that projects share, are told not to.
"""

import os
import re
import shutil
import sys
import time
import tomllib
from contextlib import suppress
from pathlib import Path

from sandtui.check.trials.running.project import Project


class Scratch:
    """One copy of a project, under the folder `top`."""

    def __init__(self, project: Project, top: Path) -> None:
        self.top, self._project = top, project
        self.folder, self.file = self._twin(Path.cwd()), self._twin(project.file)
        self._shared_builds = _cargos_shared_folders()
        roots = project.root, project.file, *self._shared_builds.values()
        self._roots = [os.fsencode(root) for root in roots]
        spelled = b"|".join(map(re.escape, self._roots))
        self._absolute = re.compile(rb"(?<![\w.])(?:" + spelled + rb")(?![\w.-])")
        self._names_for_the_file = {self.file}
        self._sources: list[Path] = []
        self._is_built_for_the_original = False
        for folder in self.folder, self.file.parent:
            folder.mkdir(parents=True, exist_ok=True)
        for path in project.paths:
            with suppress(PermissionError, FileExistsError, FileNotFoundError):
                self._copy(path)
        if self._is_built_for_the_original:
            now = time.time()
            for source in self._sources:
                os.utime(source, (now, now))
        self.environment = self._environment()

    def put(self, cave: bytes) -> None:
        for path in self._names_for_the_file:
            path.unlink(missing_ok=True)  # Never write through what the last run left there.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(cave)

    def redirected(self, text: str) -> str:
        return os.fsdecode(self._redirected(os.fsencode(text)))

    def _redirected(self, text: bytes) -> bytes:
        if not any(root in text for root in self._roots):  # Far quicker than the pattern.
            return text
        return self._absolute.sub(lambda p: os.fsencode(self._twin(Path(os.fsdecode(p[0])))), text)

    def _environment(self) -> dict[str, str]:
        env = {name: self.redirected(value) for name, value in os.environ.items()}
        env |= {name: str(self._twin(folder)) for name, folder in self._shared_builds.items()}
        env |= {"PWD": str(self.folder), "PYTHONDONTWRITEBYTECODE": "1", "GIT_OPTIONAL_LOCKS": "0"}
        env |= {"PIP_DRY_RUN": "1", "npm_config_dry_run": "true"}
        venvs = self._project.virtual_environments
        if venvs or "UV_PROJECT_ENVIRONMENT" in env:
            env["UV_NO_SYNC"] = "1"
        # An editable install would import the original, which may read the input beside it.
        lists = (pth for venv in venvs for pth in _path_files(venv))
        lines = (Path(os.fsdecode(line)) for pth in lists for line in pth.read_bytes().splitlines())
        sources = [str(self._twin(p)) for p in lines if p.is_relative_to(self._project.root)]
        if sources:
            env["PYTHONPATH"] = os.pathsep.join(filter(None, [env.get("PYTHONPATH"), *sources]))
        return env

    def _copy(self, path: Path) -> None:
        twin = self._twin(path)
        twin.parent.mkdir(parents=True, exist_ok=True)
        if self._project.is_linked(path):
            _link(twin, path)
        elif path.is_dir():
            twin.mkdir()
        elif path.samefile(self._project.file):
            self._names_for_the_file.add(twin)
        else:
            self._copy_file(path, twin)

    def _copy_file(self, path: Path, twin: Path) -> None:
        content = path.read_bytes()
        names_the_project = os.fsencode(self._project.root) in content
        is_text = b"\0" not in content
        twin.write_bytes(self._redirected(content) if is_text else content)
        shutil.copystat(path, twin)  # With its time, so that a build is not done again.
        if not is_text:
            self._is_built_for_the_original |= names_the_project
        elif path in self._project.sources:
            self._sources.append(twin)

    def _twin(self, path: Path) -> Path:
        return self.top / path.relative_to(path.anchor)


def _path_files(venv: Path) -> list[Path]:
    return [*venv.glob("lib/*/site-packages/*.pth"), *venv.glob("Lib/site-packages/*.pth")]


def _cargos_shared_folders() -> dict[str, Path]:
    """Where cargo has been told to build, by the name of the variable that overrules it."""
    variables = {"target-dir": "CARGO_TARGET_DIR", "build-dir": "CARGO_BUILD_BUILD_DIR"}
    home = Path(os.environ.get("CARGO_HOME") or os.path.expanduser("~/.cargo"))
    folders: dict[str, Path] = {}
    for config in home, *(p / ".cargo" for p in reversed([Path.cwd(), *Path.cwd().parents])):
        for name in "config.toml", "config":
            with suppress(OSError, ValueError):
                build = tomllib.loads((config / name).read_text("utf-8")).get("build", {})
                folders |= {variables[k]: config.parent / build[k] for k in variables if k in build}
    for key, variable in variables.items():
        long_name = f"CARGO_BUILD_{key.upper().replace('-', '_')}"
        if value := os.environ.get(variable) or os.environ.get(long_name):
            folders[variable] = Path(value)
    return {variable: Path(os.path.abspath(folder)) for variable, folder in folders.items()}


def _link(link: Path, folder: Path) -> None:
    if sys.platform == "win32":  # There a symbolic link takes special rights.
        import _winapi

        with suppress(OSError):
            _winapi.CreateJunction(str(folder), str(link))
    else:
        link.symlink_to(folder)
