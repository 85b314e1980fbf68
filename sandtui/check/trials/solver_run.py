"""What one run of a solver printed and how it ended, before any of that is judged."""

import re
from typing import NamedTuple

from sandtui.check.lines import lines_of

_ERROR = re.compile(r"error|exception|traceback|panic|fatal|fail|invalid|cannot|\bout of\b", re.I)
_ORDINARY_STATUSES = range(1, 128)  # Any other tells of a signal, or of an exception on Windows.

# An excerpt has both ends of a long error, since languages differ in which end names the cause.
_FIRST_LINES = 3
_LAST_LINES = 5
_LONGEST_EXCERPT = _FIRST_LINES + 1 + _LAST_LINES  # With a line of dots between them.


class SolverRun(NamedTuple):
    """One run of a solver's command. The defaults stand for a run that there was no time for."""

    out: str = ""
    err: str = ""
    status: int | None = None
    """None if it had to be stopped."""
    seconds: float = 0
    is_cut: bool = False
    """Whether the middle of its output was thrown away."""
    is_unknown_command: bool = False
    """Whether the shell found no program to run."""

    @property
    def was_stopped(self) -> bool:
        """Whether its time ran out before it ended."""
        return self.status is None

    @property
    def has_crashed(self) -> bool:
        """Whether it ended by a signal, or with a status and something on standard error.

        A status alone is no crash, since a `main` without a `return` gives any.
        """
        if not self.status:
            return False
        return bool(self.err.strip()) or self.status not in _ORDINARY_STATUSES

    @property
    def has_ended_well(self) -> bool:
        return not self.was_stopped and not self.has_crashed

    @property
    def excerpt(self) -> list[str]:
        """A few lines to quote: the start of any error, and the end of what it printed."""
        printed = self.err.strip() or self.out
        lines = [line for line in lines_of(printed) if line.strip()]
        error = _from_the_first_error(lines)
        if len(error) <= _LONGEST_EXCERPT:
            return lines[-_LONGEST_EXCERPT:]
        return [*error[:_FIRST_LINES], "...", *error[-_LAST_LINES:]]

    @property
    def output(self) -> str:
        """The text in which to look for answers. If the run failed, that is not standard error.

        Standard error comes first, so that progress which is logged there never has the last word.
        """
        if self.status or not self.err:
            return self.out
        return self.err.removesuffix("\n") + "\n" + self.out


def _from_the_first_error(lines: list[str]) -> list[str]:
    """The lines from the first that sounds like an error, or all of them if none does."""
    for index, line in enumerate(lines):
        if _ERROR.search(line):
            return lines[index:]
    return lines
