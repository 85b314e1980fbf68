import pytest


@pytest.fixture(autouse=True)
def full_colour(monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in "NO_COLOR", "TERM_PROGRAM":
        monkeypatch.delenv(name, raising=False)
