"""`--test`."""

import os
from pathlib import Path

from sandtui.check.compare import compare
from sandtui.check.compare import report as words
from sandtui.check.compare.verdicts import Wrong
from sandtui.check.diagnose import describe_causes, find_causes
from sandtui.check.trials import report
from sandtui.check.trials.search import put_to_the_test
from sandtui.check.trials.verdicts import Caught, Origin, Passed, Untestable, WrongCount
from sandtui.cli.options import Options
from sandtui.cli.process import tell, unwinding_on_signals
from sandtui.cli.progress import Progress
from sandtui.cli.verdicts import CANNOT_JUDGE, RIGHT, WRONG, say
from sandtui.core.files import name_of
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.core.scan import Scan
from sandtui.core.timeline import Timeline
from sandtui.draw.scene import as_text

_LARGEST_PICTURE = 76, 30
_NAME_TO_SAVE = "failing-cave.txt"


def run(scan: Scan, options: Options) -> int:
    name = name_of(options.file)
    if not os.path.isfile(options.file):
        raise InputError(f"{name}: --test needs a regular file, in whose place to put its caves")
    options.puzzles(scan.cave)  # Refuse a cave that is past a limit before anything is run.
    caves: list[Scan] = []

    def doing() -> str:
        depth = caves[-1].cave.box.bottom if caves else 0
        return f"Run {len(caves)}, on a cave {depth} rows deep" if caves else "Copying the folder"

    try:
        with unwinding_on_signals(), Progress(doing):
            file, seconds = Path(str(options.file)), options.timeout
            verdict = put_to_the_test(options.test, file, scan, options.part, seconds, caves.append)
    except OSError as error:
        raise InputError(f"cannot use a scratch folder: {error.strerror or error}") from None
    match verdict:
        case Untestable():
            tell("\n".join(report.untestable(verdict, name, options.part)))
            return CANNOT_JUDGE
        case Passed():
            say(report.passed(verdict, name, options.part))
            return RIGHT
        case Caught():
            return _report(verdict, name, options) or WRONG


def _report(caught: Caught, name: str, options: Options) -> int:
    cave, part = caught.scan.cave, caught.failure.part
    say(report.caught(caught, name))
    if caught.origin is not Origin.OWN:
        print("", *caught.scan.text.splitlines(), sep="\n")
    timeline = Timeline(Puzzle.of(cave, part)) if cave.box.bottom < _LARGEST_PICTURE[1] else None
    if timeline and timeline.box.width <= _LARGEST_PICTURE[0]:
        print("", *(f"  {row}" for row in as_text(timeline, timeline.total)), sep="\n")
    print("", *report.failure(caught.failure), sep="\n", flush=True)

    wrong = _difference(caught, part, options)
    if wrong:
        say(["", *words.finding(wrong)])
        print("", *words.excerpt(wrong.diff), sep="\n")
    causes = find_causes(caught.claims[:1], confirmed_by=caught.claims[1:])
    say(describe_causes(causes._replace(is_complete=True), report.FITS_EVERY_RUN))
    if isinstance(caught.failure, WrongCount) and not (wrong or causes.suspects):
        say(["", report.PRINT_MORE])
    if not options.may_open_app:
        return 0
    from sandtui.cli import watch

    if caught.origin is not Origin.OWN:
        options = options._replace(file=_NAME_TO_SAVE)
    state = watch.state_for(caught.scan, options, part)
    if wrong:
        state.debug(wrong, causes.suspects)
    else:
        state.seek(1)
    state.notice = f"{report.failure(caught.failure)[0]} Press s to save this cave."
    return watch.open_app(state)


def _difference(caught: Caught, part: int, options: Options) -> Wrong | None:
    """What `--compare` makes of the output, if that holds a picture or a trace."""
    if not isinstance(caught.failure, WrongCount):
        return None  # A run that was cut short leaves mere frames.
    try:
        faults = compare(caught.scan.cave, options.rules, part, caught.output).faults
        return next((fault for fault in faults if isinstance(fault, Wrong)), None)
    except InputError:
        return None
