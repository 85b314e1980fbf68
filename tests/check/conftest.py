from collections import namedtuple

import pytest

from tests.caves import EXAMPLE

Outcome = namedtuple("Outcome", "status text")


@pytest.fixture
def compare(cli, saved):
    """Hand text, or its lines, to `--compare`. Gives the status, and the report on one line."""

    def run(text, *options, scan=EXAMPLE):
        text = text if isinstance(text, str) else "\n".join(text)
        status, out, err = cli(scan, "--compare", saved(text), *options)
        return Outcome(status, " ".join((out + err).split()))

    return run


@pytest.fixture
def show(cli):
    """Give the rows of a right picture, as `--show` prints it with these options."""

    def rows(*options, scan=EXAMPLE):
        return cli(scan, "--show", *options).out.splitlines()

    return rows


@pytest.fixture
def trace(cli):
    """The 24 lines of the example's trace in part 1."""
    return cli(EXAMPLE, "--trace").out.splitlines()


@pytest.fixture
def trace_of_part_two(cli):
    """The 93 lines of the example's trace in part 2."""
    return cli(EXAMPLE, "--trace", "--part", 2).out.splitlines()


@pytest.fixture
def picture(show):
    """The 10 rows of the example at the end of part 1, from x=494 to 503."""
    return show()
