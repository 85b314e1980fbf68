"""The manual's worked examples print what the manual says."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.caves import ROOT

MANUAL = "".join(page.read_text(encoding="utf-8") for page in sorted(ROOT.glob("docs/*.md")))
EXAMPLES = re.findall(r"```console\n\$ (.*?)\n(.*?)```", MANUAL, re.DOTALL)


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize(("command", "output"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_a_console_example(command, output):
    env = os.environ | {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT),
    }
    done = subprocess.run(
        command, shell=True, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60
    )
    assert done.stdout == output
