"""The package as a whole: its public names, and the direction of its imports."""

import ast
import doctest
import sys

import pytest

import sandtui
from tests.caves import ROOT

PACKAGE = ROOT / "sandtui"
MAY_IMPORT = {
    "core": {"webencodings"},
    "draw": {"core", "PIL"},
    "check": {"core", "psutil"},
    "playback": {"core", "draw", "check"},
    "ui": {"core", "draw", "playback", "textual", "rich"},
    "cli": {"core", "draw", "check", "playback", "ui", "sandtui", "rich"},
}


def imports(*paths):
    """The layers and third-party packages that these files import."""
    names = []
    for node in (node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names.append(node.module)
    return {name.removeprefix("sandtui.").split(".")[0] for name in names} - sys.stdlib_module_names


@pytest.mark.parametrize("layer", [path.parent.name for path in PACKAGE.glob("*/__init__.py")])
def test_imports_point_one_way(layer):
    assert imports(*(PACKAGE / layer).rglob("*.py")) - {layer} == MAY_IMPORT[layer]


def test_the_public_names():
    assert set(sandtui.__all__) == {
        "load",
        "parse",
        "count",
        "pour",
        "Cave",
        "Point",
        "Rules",
        "ScanError",
    }


def test_the_packages_own_example_runs():
    assert doctest.testmod(sandtui) == (0, 3)
