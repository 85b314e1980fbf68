"""What only a real process shows: its streams, its signals and its imports."""

import os
import re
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
NO_SCAN = (
    "sandtui: no scan given: name its file, as in 'sandtui input.txt', or pipe it in\n"
    "See sandtui --help.\n"
)
WORDS = {
    "sandtui": for_the_shell(*SANDTUI),
    "example": for_the_shell(str(EXAMPLE)),
    "titled": for_the_shell(str(SCANS / "title-and-answers.txt")),
    "cat": "type" if sys.platform == "win32" else "cat",
}

needs_closing = pytest.mark.skipif(sys.platform == "win32", reason="cmd.exe cannot close a stream")
needs_full_disk = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")


def shell(line, **variables):
    """Run a line in this system's shell, with `WORDS` filled in."""
    return subprocess.run(
        line.format(**WORDS),
        shell=True,
        env=BUFFERED | variables,
        stdin=DEVNULL,
        capture_output=True,
        text=True,
        timeout=30,
    )


def assert_ended(done, status=0, out="", err=""):
    assert done.stderr == err
    assert done.stdout == out
    assert done.returncode == status


@pytest.mark.parametrize(
    "line", ["{cat} {example} | {sandtui}", "{sandtui} < {example}", "{sandtui} - < {example}"]
)
def test_the_scan_can_come_from_standard_input(line):
    assert_ended(shell(line), out="Part 1: 24\nPart 2: 93\n")


@pytest.mark.parametrize("redirect", ["", pytest.param("<&-", marks=needs_closing)])
def test_with_no_scan_and_no_terminal_nothing_is_counted(redirect):
    assert_ended(shell("{sandtui} " + redirect), status=2, err=NO_SCAN)


@pytest.mark.skipif(sys.platform == "win32", reason="on Windows a socket is no file descriptor")
@pytest.mark.parametrize(("scan", "count"), [(EXAMPLE.read_bytes(), b"24\n"), (b"", b"")])
def test_a_socket_is_read_and_an_idle_one_is_not_waited_for(scan, count):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        if scan:
            ours.sendall(scan)
            ours.shutdown(socket.SHUT_WR)
        done = subprocess.run([*SANDTUI, "--part", "1"], stdin=theirs, stdout=PIPE, timeout=30)
    assert done.stdout == count


def test_a_name_that_the_output_cannot_encode_is_escaped(saved):
    scan = for_the_shell(str(saved(EXAMPLE.read_text(), "пещера.txt")))
    done = shell("{sandtui} --diagnose 5000 " + scan, PYTHONIOENCODING="cp1252")
    assert done.returncode == 1
    assert done.stderr == ""
    assert "\\u043f" in done.stdout


def test_a_solver_can_be_piped_to_compare():
    done = shell("{sandtui} {example} --trace | {sandtui} {example} --compare -")
    assert done.returncode == 0
    assert done.stderr == ""


def test_the_scan_and_the_output_to_compare_cannot_share_a_pipe():
    assert "cannot both be standard input" in shell("echo 24 | {sandtui} --compare -").stderr


def test_endless_input_is_refused():
    yes = sys.executable, "-c", "while True: print('y' * 999)"
    with subprocess.Popen(yes, stdout=PIPE, stderr=DEVNULL) as endless:
        done = subprocess.run(
            SANDTUI, stdin=endless.stdout, capture_output=True, text=True, timeout=30
        )
    assert_ended(done, status=2, err="sandtui: <stdin>: larger than the limit of 16 MB\n")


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
    assert_ended(shell("{sandtui} {example} > /dev/full " + mode), status=2, err=message)


@pytest.mark.parametrize(
    "redirect",
    [
        pytest.param("2> /dev/full", marks=needs_full_disk),
        pytest.param("2>&-", marks=needs_closing),
    ],
)
def test_a_warning_that_cannot_be_written_does_not_spoil_the_result(redirect):
    assert_ended(shell("{sandtui} {titled} --part 1 " + redirect), out="24\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_ends_a_long_trace_quietly():
    with subprocess.Popen(LONG_TRACE, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, err = process.communicate(timeout=30)
    assert err == b""
    assert process.returncode == 130


def packages_imported_by(mode):
    """From Python's log of imports, whose lines end in `| package.module`."""
    log = shell("{sandtui} {example} " + mode, PYTHONPROFILEIMPORTTIME="1").stderr
    return set(re.findall(r"\| +(\w+)[\w.]*$", log, re.MULTILINE))


@pytest.mark.parametrize("mode", ["--no-ui", "--json", "--trace", "--show", "--diagnose 5"])
def test_headless_modes_import_no_third_party_package(mode):
    imported = packages_imported_by(mode)
    assert "sandtui" in imported
    assert not imported & {"textual", "rich", "PIL"}


def test_a_plain_count_imports_none_of_the_slow_standard_modules():
    assert not packages_imported_by("--no-ui") & {"dataclasses", "json", "shutil"}


def test_the_app_starts_without_pillow_or_the_checks():
    code = "import sys, sandtui.cli.launch, sandtui.ui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sandtui.ui.app" in loaded
    assert "PIL" not in loaded
    assert "sandtui.check" not in loaded
