"""The app, in a pseudo-terminal. Each group is handed the file of a real-size cave."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import monotonic

import sandtui
from benchmarks import caves
from benchmarks.report import Row, medians, ms
from benchmarks.terminal import FRAME_END, RECEIPT_QUERY, SANDTUI, Terminal
from benchmarks.usage import (
    Command,
    Frames,
    cpu_percent,
    frames_once_played,
    milliseconds_to_pause,
    peak_megabytes,
    seconds_to_show,
    watch_frames,
)

_MINIMAL = sys.executable, str(Path(__file__).with_name("minimal_app.py"))
_RULER = "╷5"  # Drawn with the cave, so a frame that has it is no empty one.
_USUAL_SIZE = 120, 40
_LARGE_SIZE = 200, 50
_SECONDS_TO_GET_GOING = 11  # At auto speed.
_TIME_LAPSE_TARGET = 0.7  # Up to a quarter of its ticks change nothing, and write no frame.


def opening(real: Path) -> Iterator[Row]:
    deep = _deep(real)
    minimal, usual, vast = medians(
        9,
        lambda: seconds_to_show("ticks", _MINIMAL),
        lambda: seconds_to_show(_RULER, _app(real)),
        lambda: seconds_to_show(_RULER, _app(deep, "--part 2")),
    )
    yield Row("first frame", ms(usual), f"minimal app {ms(minimal)}", usual / minimal, "x", 1.5)
    yield Row("first frame, 1,700 deep", ms(vast), f"real size {ms(usual)}", vast / usual, "x", 2)


def frames(real: Path) -> Iterator[Row]:
    """Frames a second: at `auto` speed with no key pressed, and then at the fixed zooms."""
    for size, exact_target in (_USUAL_SIZE, 0.85), (_LARGE_SIZE, 0.75):
        minimal = _minimal_frames(size).rate
        baseline = f"minimal {minimal:.0f}/s"
        for spell, rate in _frame_rates(real, size):
            work = f"frames at {_named(size)}, {spell}"
            target = exact_target if spell == "part 1" else _TIME_LAPSE_TARGET
            yield Row(work, f"{rate:.0f}/s", baseline, rate / minimal, "x", at_least=target)


def _frame_rates(real: Path, size: tuple[int, int]) -> Iterator[tuple[str, float]]:
    for part, spells in (1, ["part 1"]), (2, ["pulling back", "whole pyramid"]):
        with Terminal(_app(real, f"--part {part}"), size) as terminal:
            terminal.wait_for("Pouring")
            terminal.watch(_SECONDS_TO_GET_GOING)
            for spell in spells:
                yield spell, watch_frames(terminal).rate
    if size == _USUAL_SIZE:
        for zoom in "tiles", "half", "fit":
            command = _app(real, f"--part 2 --zoom {zoom} --at 10000 --speed 1500")
            yield f"`{zoom}`", frames_once_played(Terminal(command, size)).rate


def costs(real: Path) -> Iterator[Row]:
    """Processor time a frame, which the frame rate hides for as long as it stays at 60."""
    cases = [
        ("part 1", _LARGE_SIZE, "--part 1 --speed 30 --at 50"),
        ("part 2 in `half`", _USUAL_SIZE, "--part 2 --speed 2000 --at 5000 --zoom half"),
        ("part 2 in `fit`", _USUAL_SIZE, "--part 2 --speed 2000 --at 5000 --zoom fit"),
    ]
    for name, size, options in cases:
        minimal, ours = _costs_in_turn(_app(real, options), size)
        work = f"CPU a frame at {_named(size)}, {name}"
        yield Row(work, ms(ours), f"minimal {ms(minimal)}", ours / minimal, "x", 3)


def _costs_in_turn(command: Command, size: tuple[int, int]) -> list[float]:
    """The cost of a frame of the minimal app, and of one of this command."""
    return medians(
        3,
        lambda: _minimal_frames(size, seconds=4).cost,
        lambda: frames_once_played(Terminal(command, size)).cost,
    )


def pixels(real: Path) -> Iterator[Row]:
    """Part 2 whole, against a terminal that takes each picture at once.

    The last row is for a terminal that is asked about pixels, and never answers.
    """
    command = _app(real, "--part 2 --zoom fit --at 10000 --speed 1500")
    for size in (80, 24), (160, 50):
        half_blocks = frames_once_played(Terminal(command, size)).cost
        baseline = f"half blocks {ms(half_blocks)}"
        for protocol in "kitty", "sixel":
            terminal = Terminal(command, size, pixels=protocol)
            rate, cost = frames_once_played(terminal, frame_end=RECEIPT_QUERY)
            work = f"{protocol} at {_named(size)}"
            yield Row(f"frames, {work}", "", "", rate, "/s", at_least=30)
            yield Row(f"CPU a frame, {work}", ms(cost), baseline, cost / half_blocks, "x", 2)
    for protocol in "kitty", "sixel":
        with Terminal(command, (160, 50), pixels=protocol) as terminal:
            terminal.wait_for("Paused")
            yield _figure(f"CPU, paused, {protocol}", cpu_percent(terminal), "%", 1)
            terminal.wait_for("Pouring", keys=" ")
            yield _figure(f"key to screen, {protocol}", milliseconds_to_pause(terminal), " ms", 50)

    plain, asked = medians(
        9,
        lambda: seconds_to_show(_RULER, _app(real, "--pixels off")),
        lambda: seconds_to_show(_RULER, _app(real), is_silent=True),
    )
    baseline = f"not asking {ms(plain)}"
    yield Row("first frame, with no answer", ms(asked), baseline, asked / plain, "x", 1.1)


def editing(real: Path) -> Iterator[Row]:
    """Each stroke draws or erases one tile inside the finished pile."""
    with _editing_at_the_end(real) as (terminal, total):
        piles = [total - 1, total] * 10
        waits = [terminal.wait_for(f" {pile} / {pile} grains", keys="x") for pile in piles]
        yield _figure("stroke to new pile, paused", median(waits) * 1000, " ms", 100)
        terminal.press(" ")
        waits = [terminal.wait_for(f"Part 2: {pile}", keys="x") for pile in piles]
        yield _figure("stroke to new counts, running", median(waits) * 1000, " ms", 100)

    with _editing_at_the_end(_deep(real)) as (terminal, _):
        terminal.wait_for("Seeking", keys="x")
        moves = [("500,4", "j"), ("500,3", "k")] * 5
        waits = [terminal.wait_for(tile, keys=key) for tile, key in moves]
        yield _figure(
            "key to screen while 1,700 deep pours again", median(waits) * 1000, " ms", 100
        )


def stream(real: Path) -> Iterator[Row]:
    """The editor's stream over a full pile, beside a pour whose grains fall just as fast."""
    pour = frames_once_played(Terminal(_app(real, "--speed 10 --at 0 --zoom tiles"))).rate
    with Terminal(_app(real, "--edit --at 99999")) as terminal:
        terminal.wait_for("Paused")
        terminal.wait_for("Pouring", keys=" ")
        rate = watch_frames(terminal).rate
        baseline = f"a pour {pour:.0f}/s"
        yield Row(
            "frames, the editor's stream",
            f"{rate:.0f}/s",
            baseline,
            rate / pour,
            "x",
            at_least=0.85,
        )
        terminal.wait_for("Paused", keys=" ")
        yield _figure("CPU, paused in the editor", cpu_percent(terminal), "%", 1)


def keys(real: Path) -> Iterator[Row]:
    """Mostly on the deep cave, since top speed empties a real-size one before a key is pressed."""
    with Terminal(_app(real, "--part 2 --at 99999")) as terminal:
        terminal.wait_for("Finished")
        waits = []
        for key in "]]][[[" * 3:
            terminal.watch(0.2)
            waits.append(terminal.wait_for(FRAME_END.decode(), keys=key))
        yield _figure("zoom key to screen, real size", median(waits) * 1000, " ms", 50)

    with Terminal(_app(_deep(real), "--part 2 --speed 1000000")) as terminal:
        terminal.wait_for("Pouring")
        yield _figure("key to screen at top speed", milliseconds_to_pause(terminal), " ms", 50)
        terminal.wait_for("Paused", keys=" ")
        yield _figure("CPU, paused", cpu_percent(terminal), "%", 1)

    with Terminal(_app(_deep(real), "--part 2 --paused")) as terminal:
        terminal.wait_for(_RULER)
        start = monotonic()
        terminal.wait_for("Seeking", keys="e")
        keys_and_hints = [("+", "Auto speed"), ("a", "Restart")] * 4
        waits = [terminal.wait_for(hint, keys=key) for key, hint in keys_and_hints]
        terminal.wait_for("Finished")
        yield _figure("jump to the end, 1,700 deep", monotonic() - start, " s", 10)
        yield _figure("key to screen meanwhile", median(waits) * 1000, " ms", 100)
        yield _figure("CPU, finished", cpu_percent(terminal), "%", 1)
        yield _figure("memory by then", peak_megabytes(terminal), " MB", 300)


def _figure(work: str, result: float, unit: str, at_most: float) -> Row:
    """A row for a figure that has no baseline."""
    return Row(work, "", "", result, unit, at_most)


def _app(scan: Path, options: str = "") -> Command:
    return [*SANDTUI, scan, *options.split()]


def _named(size: tuple[int, int]) -> str:
    columns, rows = size
    return f"{columns}x{rows}"


def _minimal_frames(size: tuple[int, int], seconds: float = 8) -> Frames:
    with Terminal(_MINIMAL, size) as terminal:
        terminal.wait_for("ticks")
        terminal.watch(0.5)
        return watch_frames(terminal, seconds)


@contextmanager
def _editing_at_the_end(scan: Path) -> Iterator[tuple[Terminal, int]]:
    """The editor, paused on part 2's whole pile, and the grains in that."""
    total = sandtui.count(sandtui.load(scan), 2)
    with Terminal(_app(scan, f"--part 2 --edit --at {total}")) as terminal:
        terminal.wait_for(f" {total} / {total} grains", timeout=60)
        terminal.watch(1)
        yield terminal, total


def _deep(real: Path) -> Path:
    """Write a cave 1,700 rows deep beside the real-size one."""
    path = real.with_name("deep-1700.txt")
    path.write_text(caves.deep(1700))
    return path
