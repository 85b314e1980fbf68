"""`--diagnose` and `--compare`."""

import shlex
from collections.abc import Iterable, Sequence
from textwrap import fill

from sandtui.check.compare import compare
from sandtui.check.diagnose import diagnose
from sandtui.check.finding import Difference, Suspect
from sandtui.cli.options import Mode, Options
from sandtui.core.cave import Cave
from sandtui.core.files import STDIN, name_of, read_text
from sandtui.core.timeline import Timeline
from sandtui.draw.ink import Mark, glyph
from sandtui.draw.scene import Scene, differences
from sandtui.draw.text import excerpt

RIGHT, WRONG = 0, 1
_WIDTH = 79


def run(cave: Cave, options: Options) -> int:
    return _diagnose(cave, options) if options.mode is Mode.DIAGNOSE else _compare(cave, options)


def _diagnose(cave: Cave, options: Options) -> int:
    diagnosis = diagnose(options.puzzles(cave), options.diagnose)
    _print_lines(diagnosis.lines)
    if diagnosis.is_right:
        return RIGHT
    _print_suspects(diagnosis.suspects)
    if not diagnosis.suspects:
        scan = "input.txt" if options.file == STDIN else shlex.quote(name_of(options.file))
        print(
            f"\nNo known mistake gives {options.diagnose} on this scan. To find the first wrong\n"
            "grain, have your solver print each resting position, or the final cave:\n\n"
            f"  your-solver > out.txt\n  sandtui {scan} --compare out.txt"
        )
    return WRONG


def _compare(cave: Cave, options: Options) -> int:
    finding = compare(options.puzzles(cave), read_text(options.compare), name_of(options.compare))
    _print_lines(finding.lines)
    if not finding.difference:
        _print_suspects(finding.suspects, "But if that is all of your sand, it is consistent with:")
        return RIGHT
    _print_excerpt(finding.timeline, finding.difference)
    _print_suspects(finding.suspects)
    if options.may_open_app:
        from sandtui.cli import watch

        return watch.debug(finding, options) or WRONG
    return WRONG


def _print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        print(fill(line, _WIDTH, break_on_hyphens=False))


def _print_excerpt(timeline: Timeline, difference: Difference) -> None:
    marks = differences(difference.extra, difference.missing)
    scene = Scene(difference.moment, timeline.fall(difference.moment + 1), marks=marks)
    picture = "\n".join(excerpt(timeline, scene, difference.tile))
    legend = {Mark.EXTRA: "only in yours", Mark.MISSING: "missing from yours"}
    shown = [f"  {glyph(mark)} {text}" for mark, text in legend.items() if glyph(mark) in picture]
    print(f"\n{picture}\n{''.join(shown)}")


def _print_suspects(suspects: Sequence[Suspect], heading: str = "This is consistent with:") -> None:
    if suspects:
        print(f"\n{heading}")
    for name, advice, parts in suspects:
        print(f"\n  Part {' or '.join(map(str, parts))}: {name}")
        print(fill(advice, _WIDTH, initial_indent="    ", subsequent_indent="    "))
