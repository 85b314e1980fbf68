"""What a command in a pseudo-terminal uses. Processor time and memory come from Linux's /proc."""

import re
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from time import monotonic
from typing import NamedTuple

import psutil

from benchmarks.terminal import FRAME_END, RECEIPT_QUERY, Terminal

Command = Sequence[str | Path]


class Frames(NamedTuple):
    rate: float
    """Frames a second."""
    cost: float
    """Seconds of processor time for each."""


def watch_frames(terminal: Terminal, seconds: float = 8, frame_end: bytes = FRAME_END) -> Frames:
    before = _cpu_seconds(terminal)
    count = terminal.watch(seconds).count(frame_end)
    return Frames(rate=count / seconds, cost=(_cpu_seconds(terminal) - before) / count)


def frames_once_played(terminal: Terminal, frame_end: bytes = FRAME_END) -> Frames:
    """Play an app that has opened paused, watch it, and end it."""
    with terminal:
        terminal.wait_for("Paused")
        terminal.watch(1)
        terminal.wait_for("Pouring", keys=" ")
        return watch_frames(terminal, 6, frame_end)


def seconds_to_show(text: str, command: Command, is_silent: bool = False) -> float:
    """From the start of a command. A terminal that `is_silent` does not say what it can show."""
    start = monotonic()
    with Terminal(command) as terminal:
        if is_silent:
            del terminal.replies[RECEIPT_QUERY]
        terminal.wait_for(text)
        return monotonic() - start


def milliseconds_to_pause(terminal: Terminal) -> float:
    """From the key until a pouring app says that it is paused."""
    waits = []
    for attempt in range(21):
        terminal.watch(0.1 + attempt / 1000)  # So that the key comes at every point of a frame.
        waits.append(terminal.wait_for("Paused", keys=" "))
        terminal.wait_for("Pouring", keys=" ")
    return median(waits) * 1000


def cpu_percent(terminal: Terminal, seconds: float = 5) -> float:
    terminal.watch(1)
    before = _cpu_seconds(terminal)
    terminal.watch(seconds)
    return 100 * (_cpu_seconds(terminal) - before) / seconds


def peak_megabytes(terminal: Terminal) -> float:
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    kilobytes = re.findall(r"VmHWM:\s*(\d+)", status)[0]
    return int(kilobytes) / 1024


def _cpu_seconds(terminal: Terminal) -> float:
    times = psutil.Process(terminal.process.pid).cpu_times()
    return times.user + times.system
