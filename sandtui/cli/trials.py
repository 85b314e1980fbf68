"""`--test`: run the search, print its verdict, and open the app on a cave that fails."""

import os
from collections.abc import Sequence
from pathlib import Path

from sandtui.check.compare import report as sand_report
from sandtui.check.diagnose import Causes
from sandtui.check.report import describe_causes
from sandtui.check.trials import fault_report, report
from sandtui.check.trials.running.project import TooMuchToCopyError
from sandtui.check.trials.running.runner import ShellRunner
from sandtui.check.trials.search import put_to_the_test
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.trial import Origin
from sandtui.check.trials.verdicts import Caught, Passed, Untestable, Verdict
from sandtui.cli.checks import CANNOT_JUDGE, RIGHT, WRONG, print_block, say
from sandtui.cli.options import Options
from sandtui.cli.remarks import progress, tell
from sandtui.cli.signals import on_suspension, unwinding_on_signals
from sandtui.core.files import name_of, read_bytes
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
    solver, runner = _solver_for(scan, options)
    name = name_of(options.file)
    try:
        verdict = _test(solver, runner)
        status = _print_verdict(verdict, runner.left_out, options)
    finally:  # Also if the test was interrupted.
        if solver.progress and not solver.has_ended_on_own_cave:
            tell(report.last_run_not_whole(name))
    if isinstance(verdict, Caught) and options.may_open_app:
        return _debug(verdict, name, options) or status
    return status


def _solver_for(scan: Scan, options: Options) -> tuple[Solver, ShellRunner]:
    """Raises `InputError` if no test can be made."""
    file = Path(str(options.file))
    if not os.path.isfile(file):
        raise InputError(report.not_a_regular_file(name_of(options.file)))
    for part in PARTS:  # Both are counted, whichever is asked for. Refuse one past a limit now.
        Puzzle.of(scan.cave, part)
    try:
        runner = ShellRunner(options.test, file)
    except TooMuchToCopyError as error:
        raise InputError(report.too_much_to_copy(error)) from None
    except OSError as error:
        raise InputError(report.no_scratch_folder(error)) from None
    return Solver(runner, scan, read_bytes(file), options.part, options.timeout), runner


def _test(solver: Solver, runner: ShellRunner) -> Verdict:
    try:
        with (
            unwinding_on_signals(runner.close),
            on_suspension(runner.paused),
            progress(lambda: report.doing(solver.progress)),
        ):
            return put_to_the_test(solver)
    except OSError as error:
        raise InputError(report.no_scratch_folder(error)) from None


def _print_verdict(verdict: Verdict, left_out: Sequence[Path], options: Options) -> int:
    """Print the report, and return the exit status that goes with it."""
    name = name_of(options.file)
    match verdict:
        case Untestable():
            if verdict.own.right_parts:
                say([f"The solver {report.how_right(verdict.own, name)}"])
            cause = report.untestable(verdict, name, options.part, options.timeout)
            tell("\n".join(cause + report.left_out(verdict, left_out)))
            return CANNOT_JUDGE
        case Passed():
            say(report.passed(verdict, name, options.part))
            say(report.readings(verdict.answers))
            return RIGHT
        case Caught():
            _print_fault(verdict, name)
            return WRONG


def _print_fault(caught: Caught, name: str) -> None:
    say(fault_report.opening(caught, name))
    for line in fault_report.evidence(caught):
        print(line)
    if caught.origin is not Origin.OWN:
        _print_scan(caught.scan)
    _print_the_sand(caught)
    _print_dependence(caught)
    say(describe_causes(Causes(caught.suspects), "Every answer to that part is consistent with:"))
    say(fault_report.if_unwritten(caught))


def _print_scan(scan: Scan) -> None:
    print_block(printable(line) for line in scan.text.rstrip().splitlines())


def _print_the_sand(caught: Caught) -> None:
    """Show where the solver's sand is wrong, or else the true pile, unless sand is not at fault."""
    if caught.wrong_sand:
        print()
        say(sand_report.of_sand(caught.wrong_sand))
        print_block(sand_report.excerpt(caught.wrong_sand))
        return
    puzzle = Puzzle.of(caught.scan.cave, caught.failure.part)
    if _passes_with_the_same_rock(caught) or puzzle.cave.box.bottom >= _TALLEST_PICTURE:
        return
    timeline = Timeline(puzzle)
    if timeline.box.width <= _WIDEST_PICTURE:
        print_block([f"By the rules, part {puzzle.part} ends like this:"])
        print_block(f"  {row}" for row in as_text(timeline, timeline.total))


def _print_dependence(caught: Caught) -> None:
    """Show the nearest cave that passes, unless it would look just like the one that fails."""
    sentence = fault_report.dependence(caught)
    contrast = caught.contrast
    print()
    if contrast is None or contrast.passed.text.split() == caught.scan.text.split():
        say([f"{sentence}."])
    else:
        say([f"{sentence}:"])
        _print_scan(contrast.passed)
    say(fault_report.sizes(caught))
    if _passes_with_the_same_rock(caught):
        say(["", fault_report.SAME_ROCK])


def _passes_with_the_same_rock(caught: Caught) -> bool:
    return caught.contrast is not None and caught.contrast.passed.cave == caught.scan.cave


def _debug(caught: Caught, name: str, options: Options) -> int:
    """Open the app on the failing cave, and return the app's exit status."""
    from sandtui.cli import findings, launch

    if caught.origin is not Origin.OWN:  # Saving it must not overwrite FILE.
        options = options._replace(file=_NAME_TO_SAVE)
    title = "the example" if caught.origin is Origin.EXAMPLE else None
    return launch.debug(caught.scan, [findings.of_a_fault(caught, name)], options, title)
