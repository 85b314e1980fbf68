"""The package as a whole: its public names, and the direction of its imports."""

import ast
import doctest
import re
import sys
import tomllib
from graphlib import TopologicalSorter

import pytest

import sandtui
from tests.caves import ROOT

PACKAGE = ROOT / "sandtui"
MAY_IMPORT = {
    "core": {"webencodings"},
    "draw": {"core", "PIL"},
    "check": {"core", "psutil"},
    "playback": {"core", "draw"},
    "ui": {"core", "draw", "playback", "textual", "rich"},
    "cli": {"core", "draw", "check", "playback", "ui", "sandtui", "rich"},
}


def modules_imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def imports_of(layer):
    """The other layers and the third-party packages that a layer imports."""
    packages = set()
    for file in (PACKAGE / layer).rglob("*.py"):
        for module in modules_imported_by(file):
            packages.add(module.removeprefix("sandtui.").split(".")[0])
    return packages - sys.stdlib_module_names - {layer}


@pytest.mark.parametrize("layer", [path.parent.name for path in PACKAGE.glob("*/__init__.py")])
def test_imports_point_one_way(layer):
    assert imports_of(layer) == MAY_IMPORT[layer]


def neighbours_imported_by(part):
    """The modules and folders beside a module or a folder that it imports."""
    prefix = f"sandtui.{part.parent.name}."
    files = part.rglob("*.py") if part.is_dir() else [part]
    modules = {module for file in files for module in modules_imported_by(file)}
    within = {module.removeprefix(prefix) for module in modules if module.startswith(prefix)}
    return {module.split(".")[0] for module in within} - {part.stem}


@pytest.mark.parametrize("layer", ["core", "draw", "playback", "ui"])
def test_imports_within_a_layer_never_go_round_in_a_circle(layer):
    parts = [*(PACKAGE / layer).glob("*.py"), *(PACKAGE / layer).glob("*/")]
    imports = {part.stem: neighbours_imported_by(part) for part in parts}
    TopologicalSorter(imports).prepare()  # It raises `CycleError`, which names the circle.


def test_each_dependency_has_a_pin_and_no_pin_has_an_address():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    requirements = project["dependencies"] + project["optional-dependencies"]["dev"]
    needed = {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}
    pins = (ROOT / "constraints.txt").read_text()
    assert needed <= set(re.findall(r"^([\w-]+)==", pins, re.MULTILINE))
    assert "://" not in pins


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
    results = doctest.testmod(sandtui)
    assert results.attempted == 3
    assert results.failed == 0
