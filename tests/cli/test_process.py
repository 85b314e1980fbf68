"""What only a real process shows: its streams, its signals and its imports."""

import os
import signal
import socket
import subprocess
import sys
from subprocess import DEVNULL, PIPE

import pytest

from sandtui.core.files import for_the_shell
from tests.caves import EXAMPLE, SCANS

SANDTUI = sys.executable, "-m", "sandtui"
LONG_TRACE = *SANDTUI, SCANS / "deep-shelf.txt", "--part", "2", "--trace"
BUFFERED = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
BUILT_IN = "sandtui: no scan given, so this is the built-in cave\n"
WORDS = {
    "sandtui": for_the_shell(*SANDTUI),
    "example": for_the_shell(str(EXAMPLE)),
    "cat": "type" if sys.platform == "win32" else "cat",
}

needs_closing = pytest.mark.skipif(sys.platform == "win32", reason="cmd.exe cannot close a stream")
needs_full_disk = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")


def shell(line, **variables):
    """Run a line in this system's shell, with `WORDS` filled in."""
    done = subprocess.run(
        line.format(**WORDS),
        shell=True,
        env=BUFFERED | variables,
        stdin=DEVNULL,
        capture_output=True,
        text=True,
        timeout=30,
    )
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    "line", ["{cat} {example} | {sandtui}", "{sandtui} < {example}", "{sandtui} - < {example}"]
)
def test_the_scan_can_come_from_standard_input(line):
    assert shell(line) == (0, "Part 1: 24\nPart 2: 93\n", "")


@pytest.mark.parametrize("redirect", ["", pytest.param("<&-", marks=needs_closing)])
def test_with_no_scan_the_built_in_cave_is_counted(redirect):
    assert shell("{sandtui} --part 1 " + redirect) == (0, "738\n", BUILT_IN)


@pytest.mark.skipif(sys.platform == "win32", reason="on Windows a socket is no file descriptor")
@pytest.mark.parametrize(("scan", "count"), [(EXAMPLE.read_bytes(), b"24\n"), (b"", b"738\n")])
def test_a_socket_is_read_and_an_idle_one_is_not_waited_for(scan, count):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        if scan:
            ours.sendall(scan)
            ours.shutdown(socket.SHUT_WR)
        assert subprocess.check_output([*SANDTUI, "--part", "1"], stdin=theirs, timeout=30) == count


def test_a_name_that_the_output_cannot_encode_is_escaped(saved):
    scan = for_the_shell(str(saved(EXAMPLE.read_text(), "пещера.txt")))
    status, out, err = shell("{sandtui} --diagnose 5000 " + scan, PYTHONIOENCODING="cp1252")
    assert (status, err) == (1, "")
    assert "\\u043f" in out


def test_a_solver_can_be_piped_to_compare():
    status, _, err = shell("{sandtui} {example} --trace | {sandtui} {example} --compare -")
    assert (status, err) == (0, "")
    assert "cannot both be standard input" in shell("echo 24 | {sandtui} --compare -")[2]


def test_endless_input_is_refused():
    yes = sys.executable, "-c", "while True: print('y' * 999)"
    with subprocess.Popen(yes, stdout=PIPE, stderr=DEVNULL) as endless:
        done = subprocess.run(
            SANDTUI, stdin=endless.stdout, capture_output=True, text=True, timeout=30
        )
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "sandtui: <stdin>: larger than the limit of 16 MB\n"


def test_a_reader_that_stops_ends_a_long_trace_quietly():
    with subprocess.Popen(LONG_TRACE, env=BUFFERED, stdout=PIPE, stderr=PIPE, text=True) as process:
        assert process.stdout.readline() == "500,2999\n"
        process.stdout.close()
        assert process.wait(timeout=30) == 141
        assert process.stderr.read() == ""


@needs_full_disk
@pytest.mark.parametrize("mode", ["--no-ui", "--trace", "--diagnose 5", "--help"])
def test_a_full_disk_is_an_error(mode):
    message = "sandtui: cannot write the output: No space left on device\n"
    assert shell("{sandtui} {example} > /dev/full " + mode) == (2, "", message)


@pytest.mark.parametrize(
    "redirect",
    [
        pytest.param("2> /dev/full", marks=needs_full_disk),
        pytest.param("2>&-", marks=needs_closing),
    ],
)
def test_a_warning_that_cannot_be_written_does_not_spoil_the_result(redirect):
    assert shell("{sandtui} --part 1 " + redirect) == (0, "738\n", "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_ends_a_long_trace_quietly():
    with subprocess.Popen(LONG_TRACE, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 130)


@pytest.mark.parametrize("mode", ["--no-ui", "--json", "--trace", "--show", "--diagnose 5"])
def test_headless_modes_import_no_third_party_package(mode):
    log = shell("{sandtui} {example} " + mode, PYTHONPROFILEIMPORTTIME="1")[2]
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    assert "sandtui" in imported
    assert not imported & {"textual", "rich", "PIL"}


def test_the_app_starts_without_pillow():
    code = "import sys, sandtui.cli.watch, sandtui.ui.app; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
