"""`--no-ui` and `--json`."""

from collections.abc import Mapping

from sandtui.cli.options import Mode, Options
from sandtui.core.cave import Cave
from sandtui.core.count import ending_of


def run(cave: Cave, options: Options) -> int:
    ends = {puzzle.part: ending_of(puzzle) for puzzle in options.puzzles(cave)}
    if options.mode is Mode.JSON:
        import json

        print(json.dumps({f"part{p}": {"grains": e.grains, "end": e.end} for p, e in ends.items()}))
    elif options.part:
        print(ends[options.part].grains)
    else:
        print_counts({part: end.grains for part, end in ends.items()})
    return 0


def print_counts(counts: Mapping[int, int]) -> None:
    for part in sorted(counts):
        print(f"Part {part}: {counts[part]}")
