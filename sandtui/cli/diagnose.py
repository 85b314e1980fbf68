"""`--diagnose`: say whether a count is right, and then which known mistakes would give it."""

from sandtui.check.diagnose import THOROUGH, Causes, Claim, find_causes
from sandtui.check.report import describe_causes, describe_number, next_step
from sandtui.cli.checks import RIGHT, WRONG, print_block, say, trying_mistakes
from sandtui.cli.options import Options
from sandtui.cli.remarks import progress
from sandtui.core.cave import Cave
from sandtui.core.count import ending_of


def run(cave: Cave, options: Options) -> int:
    claimed = options.diagnose
    puzzles = options.puzzles(cave)
    with progress(lambda: "Counting"):
        counts = {puzzle.part: ending_of(puzzle).grains for puzzle in puzzles}
    say(describe_number(claimed, counts))
    if claimed in counts.values():
        return RIGHT

    claims = [Claim(puzzle, claimed) for puzzle in puzzles]
    with trying_mistakes():
        causes = find_causes(claims, work=THOROUGH)
    say(describe_causes(causes))
    if not _is_conclusive(causes):
        say(next_step(claimed, causes, options.has_standard_rules))
        print_block(f"  {command}" for command in _commands_to_try(options))
    return WRONG


def _is_conclusive(causes: Causes) -> bool:
    """Whether just one mistake fits, and that could not be a matter of chance."""
    return len(causes.suspects) == 1 and not causes.suspects[0].odds


def _commands_to_try(options: Options) -> list[str]:
    """The best check that is open to the user. `--test` takes no changed rules."""
    if options.has_standard_rules:
        return [options.command("--test", "python day14.py")]
    return ["your-solver > out.txt", options.command("--compare", "out.txt")]
