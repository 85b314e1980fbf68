"""`--test`: run the search, print its verdict, and open the app on a cave that fails."""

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
    InDoubt,
    Origin,
    Passed,
    TooMuchToCopyError,
    Untestable,
    Verdict,
)
from sandtui.cli.checks import CANNOT_JUDGE, RIGHT, WRONG, print_block, say
from sandtui.cli.options import Options
from sandtui.cli.process import progress, tell
from sandtui.cli.signals import on_suspension, unwinding_on_signals
from sandtui.core.files import name_of
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Puzzle
from sandtui.core.scan import Scan
from sandtui.core.text import printable
from sandtui.core.timeline import Timeline
from sandtui.draw.scene import as_text

# A picture of the failing cave is printed only if it fits a terminal.
_WIDEST_PICTURE = 76
_TALLEST_PICTURE = 30
_NAME_TO_SAVE = "failing-cave.txt"


def run(scan: Scan, options: Options) -> int:
    name = name_of(options.file)
    verdict, left_out = _test(scan, options)
    match verdict:
        case Untestable():
            cause = report.untestable(verdict, name, options.part, options.timeout)
            tell("\n".join(cause + report.left_out(verdict, left_out)))
            return CANNOT_JUDGE
        case InDoubt():
            tell("\n".join(report.in_doubt(verdict, name, options.part)))
            return CANNOT_JUDGE
        case Passed():
            say(report.readings(verdict.answers))
            say(report.passed(verdict, name, options.part))
            return RIGHT
        case Caught():
            _print_fault(verdict, name)
            if options.may_open_app:
                app_status = _debug(verdict, name, options)
                return app_status or WRONG
            return WRONG


def _test(scan: Scan, options: Options) -> tuple[Verdict, list[Path]]:
    """The verdict, and what was too large to copy. Raises `InputError` if no test can be made."""
    file = Path(str(options.file))
    if not os.path.isfile(file):
        raise InputError(report.not_a_regular_file(name_of(options.file)))
    for part in PARTS:  # Both are counted, whichever is asked for. Refuse one past a limit now.
        Puzzle.of(scan.cave, part)
    try:
        runner = ShellRunner(options.test, file)
        with unwinding_on_signals(runner.close), on_suspension(runner.paused):
            solver = Solver(runner, scan, file.read_bytes(), options.part, options.timeout)
            verdict = _watched_test(solver, name_of(options.file))
    except TooMuchToCopyError as error:
        raise InputError(report.too_much_to_copy(error)) from None
    except OSError as error:
        raise InputError(report.no_scratch_folder(error)) from None
    return verdict, runner.left_out


def _watched_test(solver: Solver, name: str) -> Verdict:
    """Test with a progress line. However that ends, warn if FILE's run was not the last."""
    try:
        with progress(lambda: report.doing(solver.progress)):
            return put_to_the_test(solver)
    finally:
        if solver.progress and not solver.has_ended_on_own_cave:
            tell(report.last_run_not_whole(name))


def _print_fault(caught: Caught, name: str) -> None:
    if not caught.crashes_everywhere:
        say(report.readings(caught.answers))
    say([report.caught(caught, name)])
    if caught.origin is not Origin.OWN:
        print_block(printable(line) for line in caught.scan.text.splitlines())
    _print_picture_if_it_fits(_puzzle_of(caught))
    print_block(report.failure(caught.failure))
    say(report.remarks(caught, name))
    if caught.wrong_sand:
        print()
        say(sand_report.judgement(caught.wrong_sand))
        print_block(sand_report.excerpt(caught.wrong_sand.diff))
    say(describe_causes(Causes(caught.suspects), report.FITS_EVERY_RUN))


def _print_picture_if_it_fits(puzzle: Puzzle) -> None:
    if puzzle.cave.box.bottom >= _TALLEST_PICTURE:
        return
    timeline = Timeline(puzzle)
    if timeline.box.width <= _WIDEST_PICTURE:
        print_block(f"  {row}" for row in as_text(timeline, timeline.total))


def _debug(caught: Caught, name: str, options: Options) -> int:
    """Open the app on the failing cave, and return the app's exit status."""
    from sandtui.cli import launch
    from sandtui.playback.finding import Finding

    if caught.origin is not Origin.OWN:  # Saving it must not overwrite FILE.
        options = options._replace(file=_NAME_TO_SAVE)
    finding = Finding(
        _puzzle_of(caught),
        failure=report.failure(caught.failure),
        wrong=caught.wrong_sand,
        suspects=caught.suspects,
        hints=list(report.remarks(caught, name)),
    )
    return launch.debug(caught.scan, [finding], options)


def _puzzle_of(caught: Caught) -> Puzzle:
    return Puzzle.of(caught.scan.cave, caught.failure.part)
