"""`--diagnose` and `--compare`. Each prints its verdict first, and then looks for causes."""

from collections.abc import Iterable, Sequence
from textwrap import fill

from sandtui.check.compare import compare, report
from sandtui.check.compare.verdicts import Right, Wrong
from sandtui.check.diagnose import THOROUGH, Causes, Claim, find_causes
from sandtui.check.report import describe_causes, describe_number, next_step
from sandtui.cli.options import Options
from sandtui.cli.process import progress, tell
from sandtui.core.count import ending_of
from sandtui.core.files import name_of, read_text
from sandtui.core.scan import Scan

RIGHT, WRONG, CANNOT_JUDGE = 0, 1, 2
_WIDTH = 79
_SEARCHING = "Trying the known mistakes"


def diagnose(scan: Scan, options: Options) -> int:
    puzzles, claimed = options.puzzles(scan.cave), options.diagnose
    with progress(lambda: "Counting"):
        counts = {puzzle.part: ending_of(puzzle).grains for puzzle in puzzles}
    say(describe_number(claimed, counts))
    if claimed in counts.values():
        return RIGHT
    with progress(lambda: _SEARCHING):
        causes = find_causes([Claim(puzzle, claimed) for puzzle in puzzles], work=THOROUGH)
    say(describe_causes(causes))
    if len(causes.suspects) != 1 or causes.suspects[0].odds:
        say(next_step(claimed, causes, options.has_standard_rules))
        if options.has_standard_rules:
            print(f"\n  {options.command('--test', 'python day14.py')}")
        else:
            print(f"\n  your-solver > out.txt\n  {options.command('--compare', 'out.txt')}")
    return WRONG


def check_output(scan: Scan, options: Options) -> int:
    output = read_text(options.compare)
    with progress(lambda: "Comparing"):
        comparison = compare(scan.cave, options.rules, options.part, output)
    for judgement in comparison.judgements:
        say(report.judgement(judgement))
        if isinstance(judgement, Wrong):
            print("", *report.excerpt(judgement.diff), "", sep="\n")
    if comparison.judgements:
        say(report.what_was_read(comparison))
    for unsure in comparison.doubts:
        tell(f"{name_of(options.compare)}: cannot judge: {report.doubt(unsure)}")
    if not comparison.faults:
        for crop in (one for one in comparison.judgements if isinstance(one, Right)):
            if (causes := _causes_of(comparison.claims_of(crop))).suspects:
                say(describe_causes(causes, report.IF_NOT_CROPPED))
        return RIGHT if comparison.is_right else CANNOT_JUDGE
    explained = [(fault, _causes_of(comparison.claims_of(fault))) for fault in comparison.faults]
    for _, causes in explained:
        say(describe_causes(causes))
    wrongs = [(fault, causes) for fault, causes in explained if isinstance(fault, Wrong)]
    if wrongs and options.may_open_app:
        from sandtui.cli import watch
        from sandtui.playback.finding import Finding

        findings = [
            Finding(wrong.diff.truth.puzzle, wrong=wrong, suspects=causes.suspects)
            for wrong, causes in wrongs
        ]
        return watch.debug(scan, findings, options) or WRONG
    return WRONG


def _causes_of(claims: Sequence[Claim]) -> Causes:
    with progress(lambda: _SEARCHING):
        return find_causes(claims)


def say(lines: Iterable[str]) -> None:
    """Print at once, with each line wrapped under its own indent."""
    for line in lines:
        indent = " " * (len(line) - len(line.lstrip()))
        print(fill(line, _WIDTH, subsequent_indent=indent, break_on_hyphens=False), flush=True)
