"""The options, and which of them each mode can use."""

import argparse
import os
from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import Any, NamedTuple, NoReturn

from sandtui import __version__
from sandtui.cli import values
from sandtui.cli.loading import BUILT_IN, stdin_has_data
from sandtui.cli.terminal import has_terminal
from sandtui.core.cave import Cave
from sandtui.core.files import STDIN, File, for_the_shell, name_of
from sandtui.core.geometry import Point
from sandtui.core.rules import PARTS, Puzzle, Rules, changes
from sandtui.core.text import printable

_EXAMPLES = """\
examples:
  sandtui input.txt
  sandtui input.txt --no-ui
  sandtui input.txt --test "python day14.py"

exit status:
  0  fine
  1  your solver is wrong
  2  bad input or usage, or a check cannot judge
  70 a fault in sandtui itself"""


class Mode(Enum):
    """What to do. Each value is how messages name the mode: by its option, if it has one."""

    APP = "the app"
    COUNTS = "--no-ui"
    JSON = "--json"
    TRACE = "--trace"
    SHOW = "--show"
    EXPORT = "--export"
    DIAGNOSE = "--diagnose"
    COMPARE = "--compare"
    TEST = "--test"


_ZOOMS = "auto", "tiles", "half", "fit"
_PIXELS = "auto", "kitty", "sixel", "off"
_APP_OPTIONS = {"speed", "paused", "break", "zoom", "pixels"}
_USABLE = {
    Mode.APP: {*_APP_OPTIONS, "at", "edit"},
    Mode.TRACE: {"at"},
    Mode.SHOW: {"at"},
    Mode.EXPORT: {"at", "scale", "caption"},
    Mode.COMPARE: _APP_OPTIONS,
    Mode.TEST: {*_APP_OPTIONS, "timeout"},
}
"""What each mode takes, beside the options that they all do."""
_NOT_FOR_EVERY_MODE = sorted(set().union(*_USABLE.values()))
_MODES_WITH_THE_APP = Mode.APP, Mode.COMPARE, Mode.TEST
_MODES_WITH_THE_BUILT_IN_CAVE = Mode.APP, Mode.EXPORT
"""In any other mode, a script could take that cave's results for those of its own scan."""
_LONGEST_ERROR = 300  # Characters. An error may quote an argument of any length.

_Given = dict[str, Any]
"""The values on the command line, by the name of the option. One that was not given is absent."""


class Options(NamedTuple):
    """A command line that has been checked. Most fields are named after their options."""

    mode: Mode
    file: File
    rules: Rules
    may_open_app: bool
    part: int | None = None
    at: int | None = None
    speed: float | None = None
    paused: bool = False
    breakpoints: Sequence[Point] = ()
    zoom: str = "auto"
    pixels: str = "auto"
    edit: bool = False
    export: str = ""
    scale: int | None = None
    caption: bool = False
    diagnose: int = 0
    compare: File = STDIN
    test: str = ""
    timeout: float = 60

    @property
    def has_standard_rules(self) -> bool:
        return self.rules == Rules()

    def command(self, *words: str) -> str:
        """A command to suggest, for the same scan, part and rules."""
        rules = [f"--{name}={value}" for name, value in changes(self.rules).items()]
        scan = "input.txt" if self.file == STDIN else name_of(self.file)
        part = [f"--part={self.part}"] if self.part else []
        return for_the_shell("sandtui", scan, *part, *rules, *words)

    def puzzle(self, cave: Cave) -> Puzzle:
        """The puzzle of the part that was asked for, or else of part 1."""
        return Puzzle.of(cave, self.part or 1, self.rules)

    def puzzles(self, cave: Cave) -> list[Puzzle]:
        """The puzzle of the part that was asked for, or else those of both parts."""
        parts = [self.part] if self.part else PARTS
        return [Puzzle.of(cave, part, self.rules) for part in parts]


def parse_options(argv: Sequence[str] | None) -> Options:
    """Read a command line. Exits after `--help` or `--version`, and with status 2 on bad usage."""
    parser = _parser()
    known, unknown = parser.parse_known_args(argv)
    given = vars(known)
    if unknown:
        hint = ". Put the command in quotes." if "test" in given else ""
        parser.error(f"unrecognized arguments: {' '.join(unknown)}{hint}")
    try:
        return _options_from(given)
    except _UsageError as error:
        parser.error(str(error))


class _UsageError(Exception):
    """The options are each sound, but cannot be used together, or here."""


def _options_from(given: _Given) -> Options:
    mode = _mode_asked_for(given)
    _refuse_unusable_options(mode, given)
    if mode is Mode.TEST:
        _refuse_what_cannot_be_tested(given)

    may_open_app = mode in _MODES_WITH_THE_APP and "no_ui" not in given and has_terminal()
    if "edit" in given and not may_open_app:
        raise _UsageError("--edit needs a terminal")
    if mode is Mode.APP and not may_open_app:
        mode = Mode.COUNTS
    file = _scan_file(mode, given)
    pixels = given.get("pixels") or os.environ.get("SANDTUI_PIXELS") or "auto"
    if may_open_app and pixels not in _PIXELS:
        raise _UsageError(f"SANDTUI_PIXELS must be one of {', '.join(_PIXELS)}")

    changed_rules = {name: given[name] for name in Rules._fields if name in given}
    fields = {name: given[name] for name in Options._fields if name in given}
    fields.update(
        mode=mode,
        file=file,
        rules=Rules(**changed_rules),
        may_open_app=may_open_app,
        breakpoints=given.get("break", ()),
        pixels=pixels,
    )
    return Options(**fields)


def _mode_asked_for(given: _Given) -> Mode:
    """The mode whose option was given. `--no-ui` goes with any, and is a mode only on its own."""
    exclusive = [mode for mode in Mode if mode not in (Mode.APP, Mode.COUNTS)]
    modes = [mode for mode in exclusive if mode.value.removeprefix("--") in given]
    if len(modes) > 1:
        raise _UsageError(f"{modes[1].value} is not allowed with {modes[0].value}")
    if modes:
        return modes[0]
    return Mode.COUNTS if "no_ui" in given else Mode.APP


def _refuse_unusable_options(mode: Mode, given: _Given) -> None:
    for name in _NOT_FOR_EVERY_MODE:
        if name not in given:
            continue
        if name not in _USABLE.get(mode, ()):
            hint = ""
            if mode is Mode.APP:  # No mode was asked for, so say which one to add.
                needed = next(other for other in _USABLE if name in _USABLE[other])
                hint = f": it needs {needed.value}"
            raise _UsageError(f"--{name} cannot be used with {mode.value}{hint}")
        if name in _APP_OPTIONS and "no_ui" in given:
            raise _UsageError(f"--{name} cannot be used with --no-ui")


def _refuse_what_cannot_be_tested(given: _Given) -> None:
    if "file" not in given or given["file"] == "-":
        raise _UsageError("--test needs FILE: the file that your solver reads")
    changed_rules = given.keys() & Rules._fields
    if changed_rules:
        raise _UsageError(f"--{min(changed_rules)} cannot be used with --test")


def _scan_file(mode: Mode, given: _Given) -> File:
    """FILE, or else standard input if that has data, or else the built-in cave if it may serve."""
    if "file" in given:
        file = values.file(given["file"])
    elif stdin_has_data():
        file = STDIN
    elif mode in _MODES_WITH_THE_BUILT_IN_CAVE:
        file = BUILT_IN
    else:
        raise _UsageError("no scan given: name its file, as in 'sandtui input.txt', or pipe it in")
    if file == STDIN and given.get("compare") == STDIN:
        raise _UsageError(
            "the scan and --compare cannot both be standard input: name the scan's file"
        )
    return file


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Exit with the message alone, made safe to print, and without the long usage text."""
        self.exit(2, f"sandtui: {printable(message[:_LONGEST_ERROR])}\nSee sandtui --help.\n")


def _parser() -> _Parser:
    parser = _Parser(
        prog="sandtui",
        usage="%(prog)s [FILE] [options]",
        description="Watch, step through and check the sand of Advent of Code 2022, day 14.",
        epilog=_EXAMPLES,
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=79),
        add_help=False,
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,  # An abbreviation in a script would break when options are added.
    )
    # Every option goes into a group. For one outside a group, argparse sets up its help formatter,
    # whose imports slow a count: `shutil`, and in Python 3.14 `dataclasses`.
    _add_general_options(parser)
    _add_pouring_options(parser)
    _add_watching_options(parser)
    _add_printing_options(parser)
    _add_checking_options(parser)
    _add_rule_options(parser)
    return parser


def _add_general_options(parser: _Parser) -> None:
    add = parser.add_argument_group("options").add_argument
    add("-h", "--help", action="help", help="show this help message and exit")
    add("--version", action="version", version=f"sandtui {__version__}")


def _add_pouring_options(parser: _Parser) -> None:
    add = parser.add_argument_group("what to pour").add_argument
    add("file", metavar="FILE", nargs="?", help="a scan, or - (the app has a built-in cave)")
    add("--part", type=int, choices=PARTS, help="default: both, but 1 for a trace or a picture")
    add(
        "--at",
        type=values.number,
        metavar="N",
        help="stop after N grains; the app opens there, paused",
    )


def _add_watching_options(parser: _Parser) -> None:
    add = parser.add_argument_group("watch").add_argument
    add("--speed", type=values.speed, metavar="N", help="grains per second, or auto (the default)")
    add("--zoom", choices=_ZOOMS, metavar="ZOOM", help="auto (the default), tiles, half or fit")
    add(
        "--pixels",
        choices=_PIXELS,
        metavar="HOW",
        help="true pixels: auto (default), kitty, sixel or off",
    )
    add("--paused", action="store_true", help="open paused")
    add("--break", type=values.tile, action="append", metavar="X,Y", help="pause at this tile")
    add("--edit", action="store_true", help="draw rock; FILE may be a new one")


def _add_printing_options(parser: _Parser) -> None:
    add = parser.add_argument_group("print or export").add_argument
    add("--no-ui", action="store_true", help="the counts")
    add("--json", action="store_true", help="the counts, as JSON")
    add("--trace", action="store_true", help="where each grain rests")
    add("--show", action="store_true", help="the cave, as text")
    add("--export", metavar="FILE", help="a .png of one moment or a .gif of the pour,")
    add("--scale", type=values.positive, metavar="N", help="with N pixels a tile")
    add("--caption", action="store_true", help="with a margin and the count")


def _add_checking_options(parser: _Parser) -> None:
    add = parser.add_argument_group("check your solver").add_argument
    add("--test", metavar="COMMAND", help="run it, and find a small cave that it gets wrong,")
    add("--timeout", type=values.seconds, metavar="N", help="within N seconds (default: 60)")
    add("--compare", type=values.file, metavar="FILE", help="judge the trace or picture it printed")
    add(
        "--diagnose",
        type=values.number,
        metavar="N",
        help="name the mistakes that give the count N",
    )


def _add_rule_options(parser: _Parser) -> None:
    add = parser.add_argument_group("change the rules").add_argument
    add("--source", type=values.tile, metavar="X,Y", help="where sand enters (default: 500,0)")
    add("--order", type=values.order, metavar="A,B,C", help="the moves (default: down,left,right)")
    add("--floor", type=values.positive, metavar="N", help="rows from rock to floor (default: 2)")
