"""`--no-ui` and `--json`: print how many grains come to rest."""

from collections.abc import Mapping

from sandtui.cli.options import Mode, Options
from sandtui.core.cave import Cave
from sandtui.core.count import Ending, ending_of


def run(cave: Cave, options: Options) -> int:
    endings = {puzzle.part: ending_of(puzzle) for puzzle in options.puzzles(cave)}
    if options.mode is Mode.JSON:
        _print_json(endings)
    elif options.part:
        print(endings[options.part].grains)
    else:
        print_counts({part: ending.grains for part, ending in endings.items()})
    return 0


def print_counts(counts: Mapping[int, int]) -> None:
    for part in sorted(counts):
        print(f"Part {part}: {counts[part]}")


def _print_json(endings: Mapping[int, Ending]) -> None:
    import json  # Here, so that a plain count does not wait for it.

    parts = {}
    for part, ending in endings.items():
        parts[f"part{part}"] = {"grains": ending.grains, "end": ending.end}
    print(json.dumps(parts))
