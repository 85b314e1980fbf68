"""How a command line is read where there is a terminal, so that the app may open."""

import pytest

from sandtui.cli.loading import BUILT_IN
from sandtui.cli.options import Mode, parse_options


@pytest.fixture(autouse=True)
def terminal(monkeypatch):
    monkeypatch.setattr("sandtui.cli.options.has_terminal", lambda: True)
    monkeypatch.setattr("sandtui.cli.options.stdin_has_data", lambda: False)
    monkeypatch.delenv("SANDTUI_PIXELS", raising=False)


def parsed(options):
    return parse_options(["input.txt", *options.split()])


@pytest.mark.parametrize(
    ("options", "field", "value"),
    [
        ("", "mode", Mode.APP),
        ("--no-ui", "mode", Mode.COUNTS),
        ("--json --no-ui", "mode", Mode.JSON),
        ("--speed .5", "speed", 0.5),
        ("--speed 1", "speed", 1),
        ("--speed auto", "speed", None),
        ("--break 500,3 --break=-1000000,4", "breakpoints", [(500, 3), (-1_000_000, 4)]),
        ("--pixels sixel", "pixels", "sixel"),
        ("--edit", "edit", True),
        ("--test solver --timeout 2.5", "timeout", 2.5),
        ("--test solver --timeout 1e99", "timeout", 1e6),
    ],
)
def test_an_option_sets_its_field(options, field, value):
    assert getattr(parsed(options), field) == value


@pytest.mark.parametrize(
    ("options", "may_open_app"),
    [
        ("", True),
        ("--test solver", True),
        ("--compare out.txt", True),
        ("--compare out.txt --no-ui", False),
        ("--diagnose 5", False),
    ],
)
def test_a_check_may_open_the_app_unless_it_is_told_not_to(options, may_open_app):
    assert parsed(options).may_open_app == may_open_app


@pytest.mark.parametrize(("options", "pixels"), [("", "kitty"), ("--pixels off", "off")])
def test_a_variable_sets_the_default_for_pixels(monkeypatch, options, pixels):
    monkeypatch.setenv("SANDTUI_PIXELS", "kitty")
    assert parsed(options).pixels == pixels


def test_a_bad_default_for_pixels_is_refused(cli, monkeypatch):
    monkeypatch.setenv("SANDTUI_PIXELS", "many")
    assert "SANDTUI_PIXELS must be one of auto, kitty, sixel, off" in cli("input.txt").err


def test_a_bad_default_for_pixels_does_not_stop_a_count(monkeypatch):
    monkeypatch.setenv("SANDTUI_PIXELS", "many")
    assert parsed("--no-ui").mode is Mode.COUNTS


@pytest.mark.parametrize("options", ["", "--edit", "--export cave.gif"])
def test_with_no_scan_the_app_and_an_export_show_the_built_in_cave(options):
    assert parse_options(options.split()).file == BUILT_IN


@pytest.mark.parametrize(
    "options", ["--no-ui", "--json", "--trace", "--show", "--diagnose 738", "--compare out.txt"]
)
def test_every_other_mode_needs_a_scan(cli, options):
    status, out, err = cli(*options.split())
    assert status == 2
    assert out == ""
    assert "no scan given: name its file" in err


@pytest.mark.parametrize("file", [[], ["-"]])
def test_a_test_needs_a_named_file(cli, file):
    assert "--test needs FILE" in cli(*file, "--test", "solver").err
