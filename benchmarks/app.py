"""The app, in a pseudo-terminal. CPU time and memory are read from Linux's /proc."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import monotonic

import sandtui
from benchmarks import caves
from benchmarks.report import Row, medians, ms
from benchmarks.terminal import FRAME_END, RECEIPT_QUERY, SANDTUI, Terminal

_MINIMAL = sys.executable, str(Path(__file__).with_name("minimal_app.py"))
_RULER = "╷5"  # Drawn with the cave, so a frame that has it is no empty one.


def opening(real: Path) -> Iterator[Row]:
    deep = _deep(real)
    minimal, usual, vast = medians(
        9,
        lambda: _first_frame(_MINIMAL, "ticks"),
        lambda: _first_frame([*SANDTUI, real], _RULER),
        lambda: _first_frame([*SANDTUI, deep, "--part", "2"], _RULER),
    )
    yield Row("first frame", ms(usual), f"minimal app {ms(minimal)}", usual / minimal, "x", 1.5)
    yield Row("first frame, 1,700 deep", ms(vast), f"real size {ms(usual)}", vast / usual, "x", 2)


def frames(real: Path) -> Iterator[Row]:
    """With no key pressed, from when `auto` speed has got going. Then at the fixed zooms."""
    for size, target in ((120, 40), 0.85), ((200, 50), 0.75):
        with Terminal(_MINIMAL, size) as terminal:
            terminal.wait_for("ticks")
            minimal = _frame_rate(terminal)
        rates: dict[str, float] = {}
        for part, spells in ("1", ["part 1"]), ("2", ["pulling back", "whole pyramid"]):
            with Terminal([*SANDTUI, real, "--part", part], size) as terminal:
                terminal.wait_for("Pouring")
                terminal.watch(11)
                rates |= {spell: _frame_rate(terminal) for spell in spells}
        for zoom in ("tiles", "half", "fit") if size == (120, 40) else ():
            options = f"--part 2 --zoom {zoom} --at 10000 --speed 1500"
            with Terminal([*SANDTUI, real, *options.split()], size) as terminal:
                terminal.wait_for("Paused")
                terminal.wait_for("Pouring", keys=" ")
                rates[f"`{zoom}`"] = _frame_rate(terminal)
        for spell, rate in rates.items():
            work = "frames at {}x{}, ".format(*size) + spell
            baseline = f"minimal {minimal:.0f}/s"
            yield Row(work, f"{rate:.0f}/s", baseline, rate / minimal, "x", at_least=target)


def pixels(real: Path) -> Iterator[Row]:
    """Part 2 whole, against a terminal that takes each picture at once."""
    command = [*SANDTUI, str(real), "--part=2", "--zoom=fit", "--at=10000", "--speed=1500"]
    for size in (80, 24), (160, 50):
        _, half_blocks = _pouring(Terminal(command, size), FRAME_END)
        for protocol in "kitty", "sixel":
            rate, cost = _pouring(Terminal(command, size, pixels=protocol), RECEIPT_QUERY)
            work = "{} at {}x{}".format(protocol, *size)
            baseline = f"half blocks {ms(half_blocks)}"
            yield Row(f"frames, {work}", "", "", rate, "/s", at_least=30)
            yield Row(f"CPU a frame, {work}", ms(cost), baseline, cost / half_blocks, "x", 2)
    for protocol in "kitty", "sixel":
        with Terminal(command, (160, 50), pixels=protocol) as terminal:
            terminal.wait_for("Paused")
            yield Row(f"CPU, paused, {protocol}", "", "", _cpu_percent(terminal), "%", 1)
            terminal.wait_for("Pouring", keys=" ")
            yield Row(f"key to screen, {protocol}", "", "", _pause_key(terminal), " ms", 50)

    plain, asked = medians(
        9,
        lambda: _first_frame([*SANDTUI, real, "--pixels", "off"], _RULER),
        lambda: _first_frame([*SANDTUI, real], _RULER, is_silent=True),
    )
    baseline = f"not asking {ms(plain)}"
    yield Row("first frame, with no answer", ms(asked), baseline, asked / plain, "x", 1.1)


def editing(real: Path) -> Iterator[Row]:
    """Each stroke draws or erases one tile inside the finished pile."""
    with _editing_at_the_end(real) as (terminal, total):
        piles = [total - 1, total] * 10
        waits = [terminal.wait_for(f" {n} / {n} grains", keys="x") for n in piles]
        yield Row("stroke to new pile, real size", "", "", median(waits) * 1000, " ms", 100)

    with _editing_at_the_end(_deep(real)) as (terminal, _):
        terminal.wait_for("Seeking", keys="x")
        moves = [("500,4", "j"), ("500,3", "k")] * 5
        waits = [terminal.wait_for(tile, keys=key) for tile, key in moves]
        work = "key to screen while 1,700 deep pours again"
        yield Row(work, "", "", median(waits) * 1000, " ms", 100)


def keys(real: Path) -> Iterator[Row]:
    """Mostly on the deep cave, since top speed empties a real-size one before a key is pressed."""
    with Terminal([*SANDTUI, real, "--part", "2", "--at", "99999"]) as terminal:
        terminal.wait_for("Finished")
        waits = []
        for key in "]]][[[" * 3:
            terminal.watch(0.2)
            waits.append(terminal.wait_for(FRAME_END.decode(), keys=key))
        yield Row("zoom key to screen, real size", "", "", median(waits) * 1000, " ms", 50)

    with Terminal([*SANDTUI, _deep(real), "--part", "2", "--speed", "1000000"]) as terminal:
        terminal.wait_for("Pouring")
        yield Row("key to screen at top speed", "", "", _pause_key(terminal), " ms", 50)
        terminal.wait_for("Paused", keys=" ")
        yield Row("CPU, paused", "", "", _cpu_percent(terminal), "%", 1)

    with Terminal([*SANDTUI, _deep(real), "--part", "2", "--paused"]) as terminal:
        terminal.wait_for(_RULER)
        start = monotonic()
        terminal.wait_for("Seeking", keys="e")
        waits = [
            terminal.wait_for(speed, keys=key)
            for key, speed in [("+", "Auto speed"), ("a", "Restart")] * 4
        ]
        terminal.wait_for("Finished")
        yield Row("jump to the end, 1,700 deep", "", "", monotonic() - start, " s", 10)
        yield Row("key to screen meanwhile", "", "", median(waits) * 1000, " ms", 100)
        yield Row("CPU, finished", "", "", _cpu_percent(terminal), "%", 1)
        peak = re.findall(r"VmHWM:\s*(\d+)", _proc(terminal, "status"))[0]
        yield Row("memory by then", "", "", int(peak) / 1024, " MB", 300)


@contextmanager
def _editing_at_the_end(scan: Path) -> Iterator[tuple[Terminal, int]]:
    total = sandtui.count(sandtui.load(scan), 2)
    with Terminal([*SANDTUI, scan, "--part", "2", "--edit", "--at", str(total)]) as terminal:
        terminal.wait_for(f" {total} / {total} grains", timeout=60)
        terminal.watch(1)
        yield terminal, total


def _deep(real: Path) -> Path:
    path = real.with_name("deep-1700.txt")
    path.write_text(caves.deep(1700))
    return path


def _first_frame(command: Sequence[str | Path], text: str, is_silent: bool = False) -> float:
    start = monotonic()
    with Terminal(command) as terminal:
        if is_silent:
            del terminal.replies[RECEIPT_QUERY]
        terminal.wait_for(text)
        return monotonic() - start


def _frame_rate(terminal: Terminal, seconds: float = 8) -> float:
    return terminal.watch(seconds).count(FRAME_END) / seconds


def _pouring(terminal: Terminal, frame_end: bytes, seconds: float = 6) -> tuple[float, float]:
    """Frames a second, and the CPU time of each."""
    with terminal:
        terminal.wait_for("Paused")
        terminal.watch(1)
        terminal.wait_for("Pouring", keys=" ")
        before = _cpu_seconds(terminal)
        frames = terminal.watch(seconds).count(frame_end)
        return frames / seconds, (_cpu_seconds(terminal) - before) / frames


def _pause_key(terminal: Terminal) -> float:
    """In milliseconds."""
    waits = []
    for n in range(21):
        terminal.watch(0.1 + n / 1000)
        waits.append(terminal.wait_for("Paused", keys=" "))
        terminal.wait_for("Pouring", keys=" ")
    return median(waits) * 1000


def _cpu_percent(terminal: Terminal, seconds: float = 5) -> float:
    terminal.watch(1)
    before = _cpu_seconds(terminal)
    terminal.watch(seconds)
    return 100 * (_cpu_seconds(terminal) - before) / seconds


def _cpu_seconds(terminal: Terminal) -> float:
    user, system = _proc(terminal, "stat").rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _proc(terminal: Terminal, name: str) -> str:
    return Path(f"/proc/{terminal.process.pid}/{name}").read_text()
