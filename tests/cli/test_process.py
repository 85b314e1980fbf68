"""What only a real process shows: its streams, its signals and its imports."""

import os
import socket
import subprocess
import sys

import pytest

from tests.caves import EXAMPLE, SCANS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's devices and signals")

SANDTUI = sys.executable, "-m", "sandtui"
BUFFERED = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}


def shell(line):
    command = ["bash", "-o", "pipefail", "-c", line, "bash", *SANDTUI]
    env = BUFFERED | {"EXAMPLE": str(EXAMPLE), "DEEP": str(SCANS / "deep-shelf.txt")}
    done = subprocess.run(
        command, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30
    )
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    "line", ['cat "$EXAMPLE" | "$@"', '"$@" < "$EXAMPLE"', '"$@" - < "$EXAMPLE"']
)
def test_the_scan_can_come_from_standard_input(line):
    assert shell(line) == (0, "Part 1: 24\nPart 2: 93\n", "")


@pytest.mark.parametrize("line", ['"$@" --part 1', '"$@" --part 1 <&-'])
def test_with_no_scan_the_built_in_cave_is_counted(line):
    assert shell(line) == (0, "738\n", "sandtui: no scan given, so this is the built-in cave\n")


@pytest.mark.parametrize(("scan", "count"), [(EXAMPLE.read_bytes(), b"24\n"), (b"", b"738\n")])
def test_a_socket_is_read_and_an_idle_one_is_not_waited_for(scan, count):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        if scan:
            ours.sendall(scan)
            ours.shutdown(socket.SHUT_WR)
        assert subprocess.check_output([*SANDTUI, "--part", "1"], stdin=theirs, timeout=30) == count


def test_a_name_that_the_output_cannot_encode_is_escaped(saved):
    scan = saved(EXAMPLE.read_text(), "пещера.txt")
    status, out, err = shell(f'PYTHONIOENCODING=cp1252 "$@" {scan} --diagnose 5000')
    assert (status, "\\u043f" in out, err) == (1, True, "")


def test_a_solver_can_be_piped_to_compare():
    assert shell('"$@" "$EXAMPLE" --trace | "$@" "$EXAMPLE" --compare -')[0] == 0
    assert "cannot both be standard input" in shell('echo | "$@" --compare -')[2]


def test_endless_input_is_refused():
    assert shell('"$@" < <(yes)') == (2, "", "sandtui: <stdin>: larger than the limit of 16 MB\n")


def test_head_ends_a_long_trace_quietly():
    assert shell('"$@" "$DEEP" --part 2 --trace | head -1') == (141, "500,2999\n", "")


@pytest.mark.parametrize("mode", ["--no-ui", "--trace", "--diagnose 5", "--help"])
def test_a_full_disk_is_an_error(mode):
    message = "sandtui: cannot write the output: No space left on device\n"
    assert shell(f'"$@" "$EXAMPLE" {mode} > /dev/full') == (2, "", message)


@pytest.mark.parametrize("redirect", ["2> /dev/full", "2>&-"])
def test_a_warning_that_cannot_be_written_does_not_spoil_the_result(redirect):
    assert shell(f'"$@" --part 1 {redirect}') == (0, "738\n", "")


def test_ctrl_c_ends_a_long_trace_quietly():
    command = [*SANDTUI, SCANS / "deep-shelf.txt", "--part", "2", "--trace"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(2)
        assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 130)


@pytest.mark.parametrize("mode", ["--no-ui", "--json", "--trace", "--show", "--diagnose 5"])
def test_headless_modes_import_no_third_party_package(mode):
    log = shell(f'PYTHONPROFILEIMPORTTIME=1 "$@" "$EXAMPLE" {mode}')[2]
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    assert "sandtui" in imported
    assert not imported & {"textual", "rich", "PIL"}


def test_the_app_starts_without_pillow():
    code = "import sys, sandtui.cli.watch, sandtui.ui.app; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
