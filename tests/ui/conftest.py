import pytest
from textual.css.stylesheet import Stylesheet


@pytest.fixture(autouse=True, scope="session")
def style_sheets_parsed_once():
    """Each test's app would parse the same style sheets again, in a tenth of the test's time."""
    parse = Stylesheet._parse_rules  # noqa: SLF001
    parsed = {}

    def parse_once(sheet, *arguments, **options):
        key = arguments, *options.items(), *sheet._variables.items()  # noqa: SLF001
        if key not in parsed:
            parsed[key] = parse(sheet, *arguments, **options)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "_parse_rules", parse_once)
        yield


@pytest.fixture(autouse=True)
def full_colour(monkeypatch):
    # On Windows, Rich would ask the console and not the environment, and a test has no console.
    monkeypatch.setattr("rich.console.WINDOWS", False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in "NO_COLOR", "TERM_PROGRAM":
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def unicode_screen(monkeypatch):
    """The app would go by pytest's own output, which on Windows is not UTF-8 if it is a pipe."""
    monkeypatch.setattr("sandtui.ui.charset._SCREEN", None)
