"""Settings for the whole suite, and the fixtures that several packages' tests share."""

import gc
import signal
from compileall import compile_dir
from contextlib import suppress
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import sandtui
from sandtui.cli import main
from tests.caves import EXAMPLE, ROOT


class Result(NamedTuple):
    """How a command ended, and what it printed."""

    status: int
    out: str
    err: str


settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Under `&` or `nohup` pytest ignores a signal, and so would every process that a test sends it to.
# A handler that does nothing is not inherited.
for number in signal.Signals:
    if number.name in ("SIGINT", "SIGHUP") and signal.getsignal(number) is signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


def pytest_configure():
    """Spare each process two kinds of work that it would do again and again."""
    compile_dir(ROOT / "sandtui", quiet=2)  # Under PYTHONDONTWRITEBYTECODE, nothing else would.
    gc.set_threshold(100_000)  # The collector goes through every module.


def pytest_collection_finish():
    """All that has been imported stays to the end, so the collector need not look at it again."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """Use one worker more than there are cores, since a test in a terminal often waits."""
    cores = yield
    return cores + 1


@pytest.fixture
def example():
    return sandtui.load(EXAMPLE)


@pytest.fixture
def cli(capsys):
    """Run the command line in this process, where there is no terminal."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr()
        return Result(status, printed.out, printed.err)

    return run


@pytest.fixture
def saved(tmp_path):
    """Save text in a file, and give its path."""

    def save(text, name="out.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


@pytest.fixture(scope="session")
def symbolic_links(tmp_path_factory):
    """Skip where none can be made. Windows asks for a privilege, and Wine only pretends."""
    link = tmp_path_factory.mktemp("links") / "link"
    with suppress(OSError):
        link.symlink_to(EXAMPLE)
    if not link.is_symlink():
        pytest.skip("symbolic links cannot be made here")
