import pytest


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
