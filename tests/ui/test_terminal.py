"""The real command in a real pseudo-terminal."""

import os
import signal
import subprocess
import sys
from random import Random

import pytest

import sandtui
from tests.caves import CASCADE, EXAMPLE

if sys.platform != "linux":
    pytest.skip("drives Linux's pseudo-terminals", allow_module_level=True)

from benchmarks.terminal import SANDTUI, Terminal


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def after_the_app(terminal):
    return terminal.output.rpartition(b"\x1b[?1004l")[2].decode().replace("\r", "")


def test_piped_input_pours_takes_keys_and_leaves_the_counts():
    with (
        subprocess.Popen(["cat", EXAMPLE], stdout=subprocess.PIPE) as cat,
        Terminal([*SANDTUI, "--speed", "500"], stdin=cat.stdout) as terminal,
    ):
        terminal.wait_for("Next, part 2")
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


@pytest.mark.parametrize(
    "burst",
    [
        "sdoc.txt\rq",
        "sxoq\x7fc.txt\x1b[H\x1b[3~d\rq",  # With backspace, home and delete.
        "s\x1b[200~doc.txt\x1b[201~\rq",  # Pasted.
        "qsinput.txt\r\x1b[27u\x15doc.txt\r",  # Through three dialogs.
    ],
)
def test_keys_in_a_burst_keep_their_order_into_and_out_of_dialogs(saved, burst):
    scan = saved(EXAMPLE.read_text(), "input.txt")
    with Terminal([*SANDTUI, "input.txt", "--edit"]) as terminal:
        terminal.wait_for("Editing")
        terminal.press(f"x{burst}")
        assert terminal.exit_status(timeout=10) == 0
    assert {path.name for path in scan.parent.iterdir()} == {"input.txt", "doc.txt"}


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT])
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


@pytest.mark.parametrize(("size", "term"), [((100, 30), "dumb"), ((0, 0), "xterm-256color")])
def test_a_terminal_that_misreports_its_size_works_and_quits(size, term):
    with Terminal([*SANDTUI, EXAMPLE, "--paused"], size, env={"TERM": term}) as terminal:
        terminal.wait_for("Paused")
        terminal.wait_for("abyss", keys="e")
        terminal.press("q")
        assert terminal.exit_status() == 0


def click(x, y):
    return f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"


def test_a_dialog_is_dismissed_once():
    with Terminal([*SANDTUI, EXAMPLE, "--paused"]) as terminal:
        terminal.wait_for("Paused")
        terminal.wait_for("Grain 5", keys="g5\r\r")
        terminal.wait_for("esc closes", keys="?")
        terminal.wait_for("Grain 5", keys=click(60, 20) * 2)
        terminal.press("q")
        assert terminal.exit_status() == 0


def test_odd_bytes_do_no_harm_and_odd_keys_work():
    with Terminal([*SANDTUI, EXAMPLE, "--paused"]) as terminal:
        terminal.wait_for("Paused")
        for keys, effect in [
            (b"\x1b[57413u", "4 grains/s"),  # The keypad, under the kitty protocol.
            (b"\x1b[57412u", "2 grains/s"),
            (b"\x1b[57409u", "after 1 move"),
            (b"E", "abyss"),
            (b"\xffr", "0 / 24 grains"),
            (b"\x1b[101;65;69u", "abyss"),  # The same E, under the kitty protocol.
            (b"\xe9r", "0 / 24 grains"),
            (b"\x1b[MC\x84%2", "93 grains"),  # An old-style mouse report past column 95.
        ]:
            terminal.wait_for(effect, keys=keys)


@pytest.mark.parametrize(("keys", "message"), [("\x1b[99999999u", b"Error"), ("r", b"Traceback")])
def test_a_crash_does_not_exit_0(keys, message):
    broken = (
        "import sandtui.cli, sandtui.playback.playback as p; p.Playback.restart = None;"
        "raise SystemExit(sandtui.cli.main())"
    )
    with Terminal([sys.executable, "-c", broken, EXAMPLE, "--paused"]) as terminal:
        terminal.wait_for("Paused")
        terminal.press(keys)
        assert terminal.exit_status() == 70
        assert terminal.is_restored
        assert message in terminal.output


def test_ctrl_z_suspends_the_whole_job_and_fg_redraws():
    shell = ["bash", "--norc", "--noediting", "-i"]
    env = {"PS1": "ready>", "HISTFILE": os.devnull}
    with Terminal(shell, env=env) as terminal:
        terminal.wait_for("ready>")
        wrapped = f"sh -c '{' '.join(SANDTUI)} {EXAMPLE} --paused; echo status $?'\n"
        terminal.wait_for("Paused", keys=wrapped)
        for resume in "fg\n", "bg; wait; fg\n":
            terminal.wait_for("ready>", keys="\x1a")
            assert terminal.is_restored
            terminal.wait_for("Paused", keys=resume)
        terminal.wait_for("abyss", keys="e")
        terminal.wait_for("status 0", keys="q")
        assert terminal.is_restored


@pytest.mark.parametrize("first", ["", "bg; wait;"])
def test_kill_ends_a_suspended_app_and_its_edits_are_rescued(saved, first):
    scan = saved(EXAMPLE.read_text(), "input.txt")
    shell = ["bash", "--norc", "--noediting", "-i"]
    with Terminal(shell, env={"PS1": "ready>", "HISTFILE": os.devnull}) as terminal:
        terminal.wait_for("ready>")
        terminal.wait_for("Editing", keys=f"{' '.join(SANDTUI)} input.txt --edit\n")
        terminal.wait_for("Faster", keys="xc")
        terminal.wait_for("ready>", keys="\x1a")
        until_it_is_gone = "while kill -0 %1; do sleep 0.05; done"
        terminal.wait_for("Exit 143", keys=f"{first} kill %1; {until_it_is_gone}\n")
        assert terminal.is_restored
    assert scan.with_name("input-edited.txt").read_text().endswith("500,3 -> 500,3\n")


@pytest.mark.parametrize(("stream", "locale"), [("latin-1", "UTF-8"), ("utf-8", "ISO-8859-1")])
def test_a_latin_1_terminal_gets_a_readable_screen(saved, stream, locale):
    scan = saved(CASCADE.read_text(), "пещера.txt")
    in_locale = (
        f"import locale, sandtui.cli; locale.getencoding = lambda: {locale!r};"
        "raise SystemExit(sandtui.cli.main())"
    )
    command = [sys.executable, "-c", in_locale, scan, "--zoom", "fit", "--at", "9999"]
    with Terminal(command, env={"PYTHONIOENCODING": stream}) as terminal:
        terminal.wait_for("abyss")
        terminal.press("q")
        assert terminal.exit_status() == 0
        assert terminal.output.isascii()
        assert b"\\u" not in terminal.output


@pytest.mark.parametrize("seed", range(2))
def test_bursts_of_keys_clicks_and_resizes_leave_the_app_running(saved, seed):
    saved([EXAMPLE, CASCADE][seed % 2].read_text(), "scan.txt")
    random = Random(seed)
    keys = [*"  +-a12rehjklfzmt.,npgdoib?cxvuy\r\r", "\x1b[27u", "\x1b[6~"]

    def event():
        x, y = random.randint(1, 130), random.randint(1, 20)  # Never on the key bar's Quit.
        mouse = [click(x, y) * 2, *(f"\x1b[<{button};{x};{y}M" for button in (0, 32, 64, 65))]
        return random.choice(mouse if random.random() < 0.3 else keys)

    with Terminal([*SANDTUI, "scan.txt"]) as terminal:
        terminal.wait_for("Pouring")
        for _ in range(12):
            terminal.press("".join(event() for _ in range(random.randint(2, 12))))
            terminal.resize(random.randint(1, 130), random.randint(22, 45))
            terminal.watch(0.05)
        terminal.resize(100, 30)
        for _ in range(50):  # One escape may only lead from one dialog to another.
            terminal.press("\x1b[27u?")
            if b"esc closes" in terminal.watch(0.3):
                break
        assert terminal.process.poll() is None, terminal.output[-3000:]
        terminal.press("\x03")
        assert terminal.exit_status() == 0, terminal.output[-3000:]


@pytest.mark.parametrize("ending", ["ctrl+c", "signal", "closed terminal"])
def test_unsaved_work_goes_to_a_new_file(saved, ending):
    scan = saved(EXAMPLE.read_text(), "input.txt")
    with Terminal([*SANDTUI, scan, "--edit", "--at", "99"]) as terminal:
        terminal.wait_for("Editing")
        terminal.wait_for("(was 24)", keys="jx")
        {
            "ctrl+c": lambda: terminal.press("\x03"),
            "signal": terminal.process.terminate,
            "closed terminal": terminal.close,
        }[ending]()
        terminal.exit_status()
    rescued = scan.with_name("input-edited.txt")
    assert rescued.read_text() == scan.read_text() + "500,4 -> 500,4\n"
    if ending != "closed terminal":
        assert after_the_app(terminal).endswith(f"is in {rescued}\nPart 1: 24\n")


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_rescues_the_edits_from_a_terminal_that_has_stopped_reading(saved, number):
    scan = saved(EXAMPLE.read_text(), "input.txt")
    stalling = (
        "import os, sandtui.cli, sandtui.ui.terminal as terminal, sandtui.ui.main_screen as ui;"
        "terminal._SECONDS_TO_END = 0.1;"
        "ui.MainScreen.action_help = lambda _: [os.write(2, b'stalled') for _ in range(10**7)];"
        "raise SystemExit(sandtui.cli.main())"
    )
    with Terminal([sys.executable, "-c", stalling, scan, "--edit"]) as terminal:
        terminal.wait_for("Editing")
        terminal.wait_for("stalled", keys="x?")
        terminal.process.send_signal(number)
        assert terminal.process.wait(30) == 128 + number
    assert scan.with_name("input-edited.txt").read_text().endswith("500,3 -> 500,3\n")


def test_on_a_full_disk_unsaved_work_is_printed():
    command = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *SANDTUI, "new.txt", "--edit"]
    with Terminal(command) as terminal:
        terminal.wait_for("Editing")
        terminal.wait_for("Part 1", keys="x")
        terminal.press("\x03")
        assert terminal.exit_status() == 0
        assert after_the_app(terminal).endswith("The unsaved cave is:\n500,3 -> 500,3\n")


def test_a_scan_from_a_process_is_offered_an_ordinary_name():
    with Terminal(["bash", "-c", f'"$@" <(cat {EXAMPLE})', "bash", *SANDTUI]) as terminal:
        terminal.wait_for("Pouring")
        terminal.wait_for("Saved cave.txt", keys="cxs\r")


@pytest.mark.parametrize(("ending", "status"), [("q", 0), ("signal", 128 + signal.SIGTERM)])
def test_the_app_ends_without_waiting_for_a_picture_and_leaves_no_file(saved, ending, status):
    scan = saved(EXAMPLE.read_text(), "input.txt")
    stalled = (
        "import time, sandtui.cli, sandtui.draw.image_files as image_files;"
        "image_files.write_gif = lambda *_: time.sleep(999);"
        "raise SystemExit(sandtui.cli.main())"
    )
    with Terminal([sys.executable, "-c", stalled, "input.txt", "--at", "9"]) as terminal:
        terminal.wait_for("Paused")
        terminal.wait_for("Drawing input.gif: grain", keys="s\r")
        if ending == "q":
            terminal.press("q")
        else:
            terminal.process.terminate()
        assert terminal.exit_status() == status
        assert terminal.is_restored
    assert list(scan.parent.iterdir()) == [scan]


def test_a_caught_solver_opens_the_debugger_where_s_saves_the_cave(saved):
    scan = saved(EXAMPLE.read_text(), "input.txt")
    with Terminal([*SANDTUI, scan, "--test", "grep -c '>' input.txt"]) as terminal:
        terminal.wait_for("s saves this cave")
        terminal.wait_for("Saved failing-cave.txt", keys="s\r")
        terminal.press("q")
        assert terminal.exit_status() == 1
    assert sandtui.load("failing-cave.txt") == sandtui.load(scan)


def test_a_difference_opens_the_debugger_and_still_exits_1(saved):
    with Terminal([*SANDTUI, EXAMPLE, "--compare", saved("500,8\n501,8\n")]) as terminal:
        terminal.wait_for("Grain 2")
        terminal.press("q")
        assert terminal.exit_status() == 1


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_long_export_shows_progress_and_a_signal_keeps_the_earlier_file(saved, number):
    earlier = saved("earlier", "cave.png")
    stalled = (
        "import time, sandtui.cli, sandtui.draw.image_files as image_files;"
        "image_files.write_png = lambda *_: [time.sleep(0.01) for _ in range(9999)];"
        "raise SystemExit(sandtui.cli.main())"
    )
    with Terminal([sys.executable, "-c", stalled, EXAMPLE, "--export", earlier]) as terminal:
        terminal.wait_for("Drawing")
        terminal.process.send_signal(number)
        assert terminal.exit_status() == 128 + number
    assert {path: path.read_text() for path in earlier.parent.iterdir()} == {earlier: "earlier"}
