"""The app, in a pseudo-terminal of 120x40. CPU time and memory are read from Linux's /proc."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from time import monotonic

from benchmarks import caves
from benchmarks.report import Row, medians, ms
from benchmarks.terminal import FRAME_END, SANDTUI, Terminal

_MINIMAL = sys.executable, str(Path(__file__).with_name("minimal_app.py"))
_RULER = "╷500"  # Drawn with the cave, so a frame that has it is no empty one.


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
    """From a third of the way in, at the speed at which `auto` cruises, with the overview open."""
    for zoom in "tiles", "half", "fit":
        pouring = [
            *SANDTUI,
            real,
            "--part",
            "2",
            "--zoom",
            zoom,
            "--at",
            "10000",
            "--speed",
            "1500",
        ]
        with Terminal(_MINIMAL) as terminal:
            terminal.wait_for("ticks")
            minimal = _frame_rate(terminal)
        with Terminal(pouring) as terminal:
            terminal.wait_for(_RULER[0])
            terminal.wait_for("Pouring", keys=" ")
            rate = _frame_rate(terminal)
        baseline = f"minimal app {minimal:.0f}/s"
        yield Row(
            f"frames, `{zoom}`", f"{rate:.0f}/s", baseline, rate / minimal, "x", at_least=0.75
        )


def keys(real: Path) -> Iterator[Row]:
    """On the deep cave, since top speed empties a real-size one before a key can be pressed."""
    with Terminal([*SANDTUI, _deep(real), "--part", "2", "--speed", "1000000"]) as terminal:
        terminal.wait_for("Pouring")
        waits = []
        for n in range(21):
            terminal.watch(0.1 + n / 1000)
            waits.append(terminal.wait_for("Paused", keys=" "))
            terminal.wait_for("Pouring", keys=" ")
        yield Row("key to screen at top speed", "", "", median(waits) * 1000, " ms", 50)
        terminal.wait_for("Paused", keys=" ")
        yield Row("CPU, paused", "", "", _cpu_percent(terminal), "%", 1)

    with Terminal([*SANDTUI, _deep(real), "--part", "2", "--paused"]) as terminal:
        terminal.wait_for(_RULER)
        start = monotonic()
        terminal.wait_for("Seeking", keys="e")
        waits = [
            terminal.wait_for(speed, keys=key)
            for key, speed in [("+", "grains/s"), ("a", "auto")] * 4
        ]
        terminal.wait_for("Finished")
        yield Row("jump to the end, 1,700 deep", "", "", monotonic() - start, " s", 10)
        yield Row("key to screen meanwhile", "", "", median(waits) * 1000, " ms", 100)
        yield Row("CPU, finished", "", "", _cpu_percent(terminal), "%", 1)
        peak = re.findall(r"VmHWM:\s*(\d+)", _proc(terminal, "status"))[0]
        yield Row("memory by then", "", "", int(peak) / 1024, " MB", 300)


def _deep(real: Path) -> Path:
    path = real.with_name("deep-1700.txt")
    path.write_text(caves.deep(1700))
    return path


def _first_frame(command: Sequence[str | Path], text: str) -> float:
    start = monotonic()
    with Terminal(command) as terminal:
        terminal.wait_for(text)
        return monotonic() - start


def _frame_rate(terminal: Terminal, seconds: float = 8) -> float:
    return terminal.watch(seconds).count(FRAME_END) / seconds


def _cpu_percent(terminal: Terminal, seconds: float = 5) -> float:
    def used() -> float:
        user, system = _proc(terminal, "stat").rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    terminal.watch(1)
    before = used()
    terminal.watch(seconds)
    return 100 * (used() - before) / seconds


def _proc(terminal: Terminal, name: str) -> str:
    return Path(f"/proc/{terminal.process.pid}/{name}").read_text()
