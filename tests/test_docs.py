"""The manual's worked examples print what it says, and its links lead somewhere."""

import os
import re
import subprocess
import sys
import sysconfig

import pytest

from sandtui.ui.keys import KEYS
from tests.caves import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
MANUAL = "".join(page.read_text(encoding="utf-8") for page in PAGES)
EXAMPLES = re.findall(r"```console\n\$ (.*?)\n(.*?)```", MANUAL, re.DOTALL)


@pytest.mark.parametrize(("command", "output"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_a_console_example_prints_what_the_manual_says(command, output):
    if sys.platform == "win32" and "'" in command:
        pytest.skip("cmd.exe has no single quotes")
    env = os.environ | {
        "PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"],
        "PYTHONPATH": str(ROOT),
    }
    done = subprocess.run(
        command, shell=True, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60
    )
    assert done.stdout == output


def test_each_key_that_is_a_letter_or_a_digit_is_in_the_manual():
    names = ",".join(KEYS).split(",")
    assert [name for name in names if len(name) == 1 and f"`{name}`" not in MANUAL] == []


def anchors_in(page):
    """The names by which a link can lead to a page's headings, as GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_within_the_manual_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https:)(.*?)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.is_file()
        if anchor:
            assert anchor in anchors_in(target)
