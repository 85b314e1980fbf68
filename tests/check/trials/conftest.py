import re
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest

from sandtui.check.trials import caves, fair
from tests.check.trials.pretend import OWN_DEPTH, PretendRunner

# The four deepest caves are slow to count, and few faults need them.
QUICK_CAVES = caves.made_up()[:-4]
USUAL_FILE = fair.text_of(caves.random_cave(OWN_DEPTH, seed=1)).encode() + b"\n"
SCAN = re.compile(r"^\d+,\d+ ->", re.MULTILINE)


class Report(NamedTuple):
    """What came of a `--test`."""

    status: int
    printed: str
    """Both streams, as they were printed."""
    text: str
    """The same on one line, so that a phrase is found wherever it was wrapped."""
    scan: str
    """The failing cave that it shows."""
    passing_scan: str
    """The cave that it shows the solver to be right on, if there is one."""
    caves: list[bytes]
    """All that the solver was handed."""
    limits: list[float]
    """The seconds that it was given for each."""


@pytest.fixture
def put_to_test(cli, tmp_path, monkeypatch):
    """Run `--test` on a function. Unless FILE is given, it is a cave `OWN_DEPTH` rows deep."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(caves, "made_up", lambda: QUICK_CAVES)

    def run(solver, *options, file=USUAL_FILE, folder=()):
        (tmp_path / "input.txt").write_bytes(file)
        runner = PretendRunner(solver, folder)
        monkeypatch.setattr("sandtui.cli.trials.ShellRunner", lambda *_: runner)
        result = cli("input.txt", "--test", "solver", *options)
        printed = result.out + result.err
        scans = [block.strip() for block in result.out.split("\n\n") if SCAN.search(block)]
        failing, passing, *_ = *scans, "", ""
        return Report(
            status=result.status,
            printed=printed,
            text=" ".join(printed.split()),
            scan=failing,
            passing_scan=passing,
            caves=runner.caves,
            limits=runner.limits,
        )

    return run


@pytest.fixture
def tmp_path():
    """A folder with a far shorter path than pytest's own.

    A path in a scratch copy holds this one twice, and Windows allows 260 characters in all.
    """
    with tempfile.TemporaryDirectory(prefix="", ignore_cleanup_errors=True) as path:
        yield Path(path).resolve()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The user's working folder, `aoc/day 14`. Scratch copies go into `tmp`, beside `aoc`."""
    folder = tmp_path / "aoc" / "day 14"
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
