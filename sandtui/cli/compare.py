"""`--compare`: print the verdicts on a solver's output, then their causes, and open the app."""

from collections.abc import Sequence
from typing import NamedTuple

from sandtui.check.compare import compare, report
from sandtui.check.compare.verdicts import Comparison, Miscount, Right, Wrong
from sandtui.check.diagnose import Causes, Claim, find_causes, together
from sandtui.check.report import describe_causes
from sandtui.cli.checks import CANNOT_JUDGE, RIGHT, WRONG, print_block, say, trying_mistakes
from sandtui.cli.options import Options
from sandtui.cli.remarks import progress, tell
from sandtui.core.files import name_of, read_text
from sandtui.core.scan import Scan


class _Explained(NamedTuple):
    """A fault, and the known mistakes that would give it."""

    fault: Wrong | Miscount
    causes: Causes


def run(scan: Scan, options: Options) -> int:
    output = read_text(options.compare)
    with progress(lambda: "Comparing"):
        comparison = compare(scan.cave, options.rules, options.part, output)
    _print_verdicts(comparison, options.part)
    _tell_of_doubts(comparison, options)
    if not comparison.faults:
        _warn_of_small_grids(comparison)
        return RIGHT if comparison.is_right else CANNOT_JUDGE

    explained = [
        _Explained(fault, _causes_of(comparison.claims_of(fault))) for fault in comparison.faults
    ]
    say(describe_causes(together([one.causes for one in explained])))
    has_sand_to_show = any(isinstance(fault, Wrong) for fault in comparison.faults)
    if has_sand_to_show and options.may_open_app:
        app_status = _debug(scan, explained, options)
        return app_status or WRONG
    return WRONG


def _print_verdicts(comparison: Comparison, asked: int | None) -> None:
    for judgement in comparison.judgements:
        say(report.judgement(judgement))
        if isinstance(judgement, Wrong):
            print_block(report.excerpt(judgement.diff))
            print()
    for fault in comparison.faults:
        if isinstance(fault, Miscount):
            say(report.judgement(fault))
            if not asked:
                say(report.if_unwritten(fault))
    if comparison.judgements or comparison.faults:
        say(report.what_was_read(comparison))


def _tell_of_doubts(comparison: Comparison, options: Options) -> None:
    """Tell of each doubt, but for one about a count whose sand is known to be wrong."""
    cannot_judge = f"{name_of(options.compare)}: cannot judge: "
    for unsure in comparison.doubts:
        tell(cannot_judge + report.doubt(unsure))
    wrong_parts = {wrong.diff.truth.part for wrong in comparison.wrong_sand}
    for count in comparison.unsure_counts:
        if count.part not in wrong_parts:
            tell(cannot_judge + "\n".join(report.unsure_count(count, options.part)))


def _warn_of_small_grids(comparison: Comparison) -> None:
    """Name any mistake that would print a right but cropped picture, as too small a grid does."""
    for judgement in comparison.judgements:
        if isinstance(judgement, Right):
            causes = _causes_of(comparison.claims_of(judgement))
            if causes.suspects:
                say(describe_causes(causes, report.IF_NOT_CROPPED))


def _causes_of(claims: Sequence[Claim]) -> Causes:
    with trying_mistakes():
        return find_causes(claims)


def _debug(scan: Scan, explained: Sequence[_Explained], options: Options) -> int:
    """Open the app on each wrong picture or trace, and return the app's exit status."""
    from sandtui.cli import findings, launch

    found = [
        findings.of_wrong_sand(fault, causes.suspects)
        for fault, causes in explained
        if isinstance(fault, Wrong)
    ]
    return launch.debug(scan, found, options)
