"""`python -m benchmarks [GROUP ...]` prints the table, and exits 1 if a target is missed."""

import sys
from argparse import ArgumentParser
from compileall import compile_dir
from pathlib import Path
from tempfile import TemporaryDirectory

import sandtui
from benchmarks import app, caves, comparing, headless
from benchmarks.report import HEADER

GROUPS = {
    group.__name__: group
    for group in (
        headless.processes,
        headless.in_process,
        comparing.comparing,
        app.opening,
        app.frames,
        app.costs,
        app.keys,
        app.pixels,
        app.editing,
        app.stream,
    )
}
_SEED = 25  # Of the cave of real size, which every group is handed.


def _chosen_groups() -> list[str]:
    """The groups that the command line names, or else all of them."""
    parser = ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    names = parser.parse_args().groups or list(GROUPS)
    unknown = set(names) - set(GROUPS)
    if unknown:
        parser.error(f"no such group: {', '.join(unknown)}")
    return names


def main() -> int:
    names = _chosen_groups()
    compile_dir(Path(sandtui.__file__).parent, quiet=1)  # As installing the package does.
    all_reached = True
    print(HEADER)
    with TemporaryDirectory() as folder:
        real = Path(folder, "real.txt")
        real.write_text(caves.real_size(_SEED))
        for name in names:
            for row in GROUPS[name](real):
                print(row, flush=True)
                all_reached &= row.is_reached
    return 0 if all_reached else 1


sys.exit(main())
