import tempfile
from functools import cache
from typing import NamedTuple

import pytest

from sandtui.check.trials import caves, fair
from tests.check.trials.pretend import PretendRunner

_caves = cache(caves.made_up)


class Report(NamedTuple):
    status: int
    text: str
    """On one line."""
    scan: str
    """The cave that it shows."""
    caves: list[bytes]
    """All that the solver was handed."""


@pytest.fixture
def put_to_test(cli, tmp_path, monkeypatch):
    """`--test` on a function. Unless FILE is given, it is a cave 60 rows deep."""
    monkeypatch.chdir(tmp_path)
    # The deepest caves are slow to count, and few faults need them.
    monkeypatch.setattr(caves, "made_up", lambda with_real_size: _caves(False)[:-2])
    usual = fair.text_of(caves.random_cave(60, seed=1)).encode() + b"\n"

    def run(solver, *options, file=usual, folder=()):
        (tmp_path / "input.txt").write_bytes(file)
        runner = PretendRunner(solver, folder)
        monkeypatch.setattr("sandtui.cli.trials.ShellRunner", lambda *_: runner)
        status, out, err = cli("input.txt", "--test", "solver", *options)
        scan = "\n".join(line for line in out.splitlines() if "->" in line and line[0].isdigit())
        return Report(status, " ".join((out + err).split()), scan, runner.caves)

    return run


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The user's working folder, `aoc/day 14`. Scratch copies go into `tmp`, beside `aoc`."""
    folder = tmp_path.resolve() / "aoc" / "day 14"
    folder.mkdir(parents=True)
    (folder / "input.txt").write_text("the user's cave")
    (tmp_path / "tmp").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "tmp"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    monkeypatch.setenv("CARGO_HOME", str(tmp_path / "cargo"))
    for variable in "CARGO_TARGET_DIR", "VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT":
        monkeypatch.delenv(variable, raising=False)
    return folder
