"""The real command in a real pseudo-terminal."""

import signal
import subprocess
import sys

import pytest

from tests.caves import EXAMPLE

if sys.platform != "linux":
    pytest.skip("drives Linux's pseudo-terminals", allow_module_level=True)

from benchmarks.terminal import SANDTUI, Terminal


def after_the_app(terminal):
    return terminal.output.rpartition(b"\x1b[?1004l")[2].decode().replace("\r", "")


def test_piped_input_pours_takes_keys_and_leaves_the_counts():
    with (
        subprocess.Popen(["cat", EXAMPLE], stdout=subprocess.PIPE) as cat,
        Terminal([*SANDTUI, "--speed", "500"], stdin=cat.stdout) as terminal,
    ):
        terminal.wait_for("abyss")
        terminal.wait_for("blocked", keys="2")
        terminal.press("q")
        assert terminal.exit_status() == 0
        assert terminal.is_restored
        assert after_the_app(terminal).endswith("Part 1: 24\nPart 2: 93\n")


def test_keys_typed_in_a_burst_all_reach_the_go_to_prompt():
    with Terminal([*SANDTUI, EXAMPLE, "--paused"]) as terminal:
        terminal.wait_for("Paused")
        terminal.wait_for("Grain 21", keys="g21\r", timeout=10)
        terminal.press("\x03")
        assert terminal.exit_status() == 0
        assert terminal.is_restored
        assert "Part" not in after_the_app(terminal)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_restores_the_terminal(number):
    with Terminal([*SANDTUI, EXAMPLE]) as terminal:
        terminal.wait_for("Pouring")
        terminal.process.send_signal(number)
        assert terminal.exit_status() == 128 + number
        assert terminal.is_restored
        assert b"Traceback" not in terminal.output


@pytest.mark.parametrize("controlling", [True, False])
def test_closing_the_terminal_ends_the_app(controlling):
    with Terminal([*SANDTUI, EXAMPLE], controlling=controlling) as terminal:
        terminal.wait_for("Pouring")
        terminal.close()
        assert terminal.exit_status() in (-signal.SIGHUP, 128 + signal.SIGHUP)


def test_a_difference_opens_the_debugger_and_still_exits_1(saved):
    with Terminal([*SANDTUI, EXAMPLE, "--compare", saved("500,8\n501,8\n")]) as terminal:
        terminal.wait_for("Grain 2")
        terminal.press("q")
        assert terminal.exit_status() == 1


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_long_export_shows_progress_and_a_signal_keeps_the_earlier_file(saved, number):
    earlier = saved("earlier", "cave.png")
    stalled = (
        "import time, sandtui.cli, sandtui.draw.images as images;"
        "images.write_png = lambda *_: [time.sleep(0.01) for _ in range(9999)];"
        "raise SystemExit(sandtui.cli.main())"
    )
    with Terminal([sys.executable, "-c", stalled, EXAMPLE, "--export", earlier]) as terminal:
        terminal.wait_for("Drawing")
        terminal.process.send_signal(number)
        assert terminal.exit_status() == 128 + number
    assert {path: path.read_text() for path in earlier.parent.iterdir()} == {earlier: "earlier"}
