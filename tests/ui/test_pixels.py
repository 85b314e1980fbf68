"""The real command, in a terminal that pretends to show pixels."""

import os
import re
import shlex
import signal
import sys

import pytest
from PIL import Image

from sandtui import Point
from tests.caves import CASCADE
from tests.draw.decoders import paint_sixel

if sys.platform != "linux":
    pytest.skip("drives Linux's pseudo-terminals", allow_module_level=True)

from benchmarks.terminal import (
    NAME_QUERY,
    NAMES,
    RECEIPT,
    RECEIPT_QUERY,
    SANDTUI,
    SIXEL_RECEIPT,
    Terminal,
)

PYRAMID = *SANDTUI, CASCADE, "--part=2", "--at=99999"
PICTURE = {"kitty": "\x1b_Ga=T", "sixel": "\x1bP0;1q"}
ERASE = b"\x1b_Ga=d,d=I"
LEAVE = b"\x1b[?1049l"
RECEIPT_ASKED = RECEIPT_QUERY.decode()


@pytest.mark.parametrize("ending", ["q", "signal", "crash"])
def test_kittys_picture_goes_before_the_app_does(ending):
    with Terminal(PYRAMID, pixels="kitty") as terminal:
        terminal.wait_for(PICTURE["kitty"])
        if ending == "signal":
            terminal.process.send_signal(signal.SIGTERM)
        else:
            terminal.press("q" if ending == "q" else "\x1b[99999999u")
        terminal.exit_status()
        output = terminal.output
        assert output.rfind(b"\x1b_Ga=T") < output.rfind(ERASE) < output.rfind(LEAVE)
        assert terminal.is_restored


def test_sixel_goes_round_a_panel_and_fills_its_place_when_it_closes():
    def painted_after(keys):
        start = len(terminal.output)
        terminal.wait_for(PICTURE["sixel"], keys=keys)
        terminal.watch(0.3)
        return paint_sixel(
            Image.new("RGB", (540, 288)), Point(9, 18), terminal.output[start:].decode()
        )

    with Terminal(PYRAMID, (60, 16), pixels="sixel") as terminal:
        corner = (4, 12)
        panel = (50, 3)
        assert painted_after("") & {corner, panel} == {corner}
        assert panel in painted_after("\x1b[27u")


@pytest.mark.parametrize(("protocol", "is_synchronised"), [("kitty", False), ("sixel", True)])
def test_kitty_gets_no_synchronised_updates_in_which_it_would_blink(protocol, is_synchronised):
    with Terminal(PYRAMID, pixels=protocol) as terminal:
        terminal.wait_for(PICTURE[protocol])
        start = len(terminal.output)
        terminal.wait_for("Paused", keys="r")
        assert (b"\x1b[?2026h" in terminal.output[start:]) == is_synchronised


def test_a_dialog_gets_half_blocks_and_the_picture_comes_back():
    with Terminal(PYRAMID, pixels="kitty") as terminal:
        terminal.wait_for(PICTURE["kitty"])
        terminal.wait_for("▄", keys="g")
        terminal.wait_for(PICTURE["kitty"], keys="\x1b[27u")


def test_a_slow_terminal_gets_no_more_pictures_until_it_has_answered():
    with Terminal([*PYRAMID, "--zoom=fit", "--speed=500"], pixels="kitty") as terminal:
        terminal.wait_for(PICTURE["kitty"])
        terminal.watch(0.1)
        del terminal.replies[RECEIPT_QUERY]
        start = len(terminal.output)
        terminal.wait_for(RECEIPT_ASKED, keys="r")
        terminal.wait_for("blocked", keys="e")
        assert terminal.output[start:].count(PICTURE["kitty"].encode()) == 1
        terminal.wait_for(PICTURE["kitty"], keys=RECEIPT)


def test_a_late_answer_is_no_key_and_brings_the_pixels():
    with Terminal(PYRAMID, env={"TERM": "xterm-kitty"}) as terminal:
        del terminal.replies[RECEIPT_QUERY]
        terminal.wait_for("blocked")
        terminal.wait_for(NAME_QUERY.decode(), keys=RECEIPT)
        terminal.wait_for(PICTURE["kitty"], keys=NAMES["kitty"] + RECEIPT)
        assert b"Editing" not in terminal.output


def test_an_answer_that_is_due_on_quitting_is_not_left_for_the_shell():
    command = ["sh", "-c", '"$@"; echo ready; read -r line; echo "got <$line>"', "sh", *PYRAMID]
    with Terminal(command, pixels="kitty") as terminal:
        terminal.wait_for(PICTURE["kitty"])
        terminal.watch(0.1)
        del terminal.replies[RECEIPT_QUERY]
        terminal.wait_for(RECEIPT_ASKED, keys="t")
        terminal.wait_for(ERASE.decode(), keys="q")
        terminal.watch(0.4)
        assert LEAVE not in terminal.output
        terminal.wait_for("ready", keys=RECEIPT)
        terminal.wait_for("got <>", keys="\n")


@pytest.mark.parametrize("answer", [b"", b"\x1bP>|kitty(?)\x1b\\\x1b[?9S" + RECEIPT])
def test_no_answer_or_a_wrong_one_leaves_half_blocks(answer):
    with Terminal(PYRAMID, env={"TERM": "xterm-kitty"}) as terminal:
        del terminal.replies[RECEIPT_QUERY]
        terminal.wait_for("blocked")
        terminal.wait_for(NAME_QUERY.decode(), keys=RECEIPT)
        terminal.wait_for("Paused", keys=answer + b"r")
        assert not re.search(rb"\x1b_G|\x1bP|Editing", terminal.output)


@pytest.mark.parametrize(
    "env", [{"NO_COLOR": "1"}, {"TMUX": os.devnull}, {"SANDTUI_PIXELS": "off"}]
)
def test_where_pixels_are_ruled_out_nothing_is_asked(env):
    with Terminal(PYRAMID, pixels="kitty", env=env) as terminal:
        terminal.wait_for("blocked")
        assert RECEIPT_QUERY not in terminal.output


def test_pixels_can_be_asked_for_on_a_terminal_that_is_not_known():
    with Terminal([*PYRAMID, "--pixels=sixel"], env={"SANDTUI_PIXELS": "off"}) as terminal:
        terminal.replies[RECEIPT_QUERY] = SIXEL_RECEIPT
        terminal.wait_for(PICTURE["sixel"])


def test_the_picture_is_erased_for_ctrl_z_and_drawn_again_after_it():
    shell = ["bash", "--norc", "--noediting", "-i"]
    env = {"PS1": "ready>", "HISTFILE": os.devnull}
    with Terminal(shell, env=env, pixels="kitty") as terminal:
        terminal.wait_for(PICTURE["kitty"], keys=f"{shlex.join(map(str, PYRAMID))}\n")
        terminal.wait_for("ready>", keys="\x1a")
        assert ERASE in terminal.output
        terminal.wait_for(PICTURE["kitty"], keys="fg\n")
        terminal.wait_for("ready>", keys="q")
