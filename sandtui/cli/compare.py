"""`--compare`: print the verdicts on a solver's output, then their causes, and open the app."""

from collections.abc import Mapping, Sequence

from sandtui.check.answers.report import unsure_count
from sandtui.check.compare import compare, report
from sandtui.check.compare.assigning import Diff
from sandtui.check.compare.judging import Comparison, Sand
from sandtui.check.diagnose import Causes, Claim, find_causes, together
from sandtui.check.report import describe_causes
from sandtui.cli.checks import CANNOT_JUDGE, RIGHT, WRONG, print_block, say, trying_mistakes
from sandtui.cli.options import Options
from sandtui.cli.remarks import progress, tell
from sandtui.core.files import name_of, read_text
from sandtui.core.rules import Puzzle
from sandtui.core.scan import Scan


def run(scan: Scan, options: Options) -> int:
    output = read_text(options.compare)
    with progress(lambda: "Comparing"):
        comparison = compare(scan.cave, options.rules, options.part, output)
    _print_verdicts(comparison, options.part)
    if not comparison.faults:
        _tell_of_doubts(comparison, options)
        return RIGHT if comparison.is_right else CANNOT_JUDGE

    of_sand = {diff: _causes_of(diff.claims()) for diff in comparison.wrong_sand}
    of_counts = [_causes_of([claim]) for claim in _claims_of_counts(comparison, scan, options)]
    say(describe_causes(together([*of_sand.values(), *of_counts])))
    if of_sand and options.may_open_app:
        app_status = _debug(scan, of_sand, options)
        return app_status or WRONG
    return WRONG


def _print_verdicts(comparison: Comparison, asked: int | None) -> None:
    for diff, verdict in comparison.sand.items():
        if verdict is Sand.RIGHT:
            say(report.of_right_sand(diff))
        elif verdict not in (Sand.NONE_DRAWN, Sand.UNKNOWN_SYMBOL):
            say(report.of_sand(diff))
            if diff.faults:
                print_block(report.excerpt(diff))
                print()
    for miscount in comparison.miscounts:
        say(report.of_a_miscount(miscount, comparison))
    say(report.what_was_read(comparison, asked))


def _tell_of_doubts(comparison: Comparison, options: Options) -> None:
    cannot_judge = f"{name_of(options.compare)}: cannot judge: "
    for doubt in report.doubts_of_sand(comparison):
        tell(cannot_judge + doubt)
    for count in comparison.unsure_counts:
        tell(cannot_judge + "\n".join(unsure_count(count, options.part)))


def _claims_of_counts(comparison: Comparison, scan: Scan, options: Options) -> list[Claim]:
    """The wrong counts, unless there is sand, which a mistake that gives them might not leave."""
    if comparison.sand:
        return []
    return [
        Claim(Puzzle.of(scan.cave, part, options.rules), number.value)
        for part, _, number in comparison.miscounts
        if number
    ]


def _causes_of(claims: Sequence[Claim]) -> Causes:
    with trying_mistakes():
        return find_causes(claims)


def _debug(scan: Scan, causes: Mapping[Diff, Causes], options: Options) -> int:
    """Open the app on each wrong picture or trace, and return the app's exit status."""
    from sandtui.cli import findings, launch

    found = [findings.of_wrong_sand(diff, causes[diff].suspects) for diff in causes]
    return launch.debug(scan, found, options)
