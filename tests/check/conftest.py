import pytest

from tests.caves import EXAMPLE


@pytest.fixture
def compare(cli, saved):
    """Hand text, or its lines, to `--compare`. Gives the status, and the report on one line."""

    def run(text, *options, scan=EXAMPLE):
        text = text if isinstance(text, str) else "\n".join(text)
        status, out, err = cli(scan, "--compare", saved(text), *options)
        return status, " ".join((out + err).split())

    return run


@pytest.fixture
def show(cli):
    return lambda *options, scan=EXAMPLE: cli(scan, "--show", *options).out.splitlines()


@pytest.fixture
def trace(cli):
    return cli(EXAMPLE, "--trace").out.splitlines()


@pytest.fixture
def picture(show):
    return show()
