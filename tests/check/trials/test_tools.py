"""Asking build tools about a project."""

import sys

from sandtui.check.trials.running.tools import _ask


def test_a_tool_in_python_names_a_folder_with_an_accent_rightly(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As a pipe has on Windows.
    assert _ask(sys.executable, "-S", "-c", r"print('Ren\xe9', end='')") == "René"


def test_an_answer_in_no_encoding_raises_nothing():
    assert _ask(sys.executable, "-S", "-c", r"import os; os.write(1, b'Ren\xe9')").startswith("Ren")
