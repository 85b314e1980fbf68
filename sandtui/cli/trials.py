"""`--test`."""

import os
from pathlib import Path

from sandtui.check.compare import report as sand_report
from sandtui.check.diagnose import Causes
from sandtui.check.report import describe_causes
from sandtui.check.trials import report
from sandtui.check.trials.running.runner import ShellRunner
from sandtui.check.trials.search import put_to_the_test
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.verdicts import (
    Caught,
    Origin,
    Passed,
    ProjectChangedError,
    TooMuchToCopyError,
    Untestable,
)
from sandtui.cli.checks import CANNOT_JUDGE, RIGHT, WRONG, say
from sandtui.cli.options import Options
from sandtui.cli.process import progress, tell
from sandtui.cli.signals import on_suspension, unwinding_on_signals
from sandtui.core.files import name_of
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.core.scan import Scan
from sandtui.core.timeline import Timeline
from sandtui.draw.scene import as_text

_WIDEST_PICTURE, _TALLEST_PICTURE = 76, 30
_NAME_TO_SAVE = "failing-cave.txt"


def run(scan: Scan, options: Options) -> int:
    name, file = name_of(options.file), Path(str(options.file))
    if not os.path.isfile(file):
        raise InputError(f"{name}: --test needs a regular file, in whose place to put its caves")
    options._replace(part=None).puzzles(scan.cave)  # Refuse a cave that is past a limit.
    try:
        runner = ShellRunner(options.test, file)
        with unwinding_on_signals(runner.close), on_suspension(runner.paused):
            solver = Solver(runner, scan, file.read_bytes(), options.part, options.timeout)
            with progress(lambda: solver.doing):
                verdict = put_to_the_test(solver)
    except TooMuchToCopyError as error:
        raise InputError(report.too_much_to_copy(error)) from None
    except ProjectChangedError as error:
        raise InputError(report.project_changed(error)) from None
    except OSError as error:
        raise InputError(f"cannot use a scratch folder: {error.strerror or error}") from None
    if isinstance(verdict, Untestable):
        cause = report.untestable(verdict, name, options.part, options.timeout)
        tell("\n".join([*cause, *report.left_out(verdict, runner.left_out)]))
        return CANNOT_JUDGE
    if isinstance(verdict, Passed):
        say(report.readings(verdict.answers))
        say(report.passed(verdict, name, options.part))
        return RIGHT
    _report(verdict, name)
    status = _debug(verdict, name, options) if options.may_open_app else 0
    return status or WRONG


def _report(caught: Caught, name: str) -> None:
    cave = caught.scan.cave
    if not caught.crashes_everywhere:
        say(report.readings(caught.answers))
    say([report.caught(caught, name)])
    if caught.origin is not Origin.OWN:
        print("", *caught.scan.text.splitlines(), sep="\n")
    if cave.box.bottom < _TALLEST_PICTURE:
        timeline = Timeline(Puzzle.of(cave, caught.failure.part))
        if timeline.box.width <= _WIDEST_PICTURE:
            print("", *(f"  {row}" for row in as_text(timeline, timeline.total)), sep="\n")
    print("", *report.failure(caught.failure), sep="\n", flush=True)
    say(report.remarks(caught, name))
    if wrong := caught.wrong_sand:
        say(["", *sand_report.judgement(wrong)])
        print("", *sand_report.excerpt(wrong.diff), sep="\n")
    say(describe_causes(Causes(caught.suspects), report.FITS_EVERY_RUN))


def _debug(caught: Caught, name: str, options: Options) -> int:
    from sandtui.cli import watch
    from sandtui.playback.finding import Finding

    if caught.origin is not Origin.OWN:
        options = options._replace(file=_NAME_TO_SAVE)
    puzzle = Puzzle.of(caught.scan.cave, caught.failure.part)
    failure, hints = report.failure(caught.failure), [*report.remarks(caught, name)]
    finding = Finding(puzzle, failure, caught.wrong_sand, caught.suspects, hints)
    return watch.debug(caught.scan, [finding], options)
