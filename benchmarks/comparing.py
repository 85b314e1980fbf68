"""`--compare` on large outputs."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import caves
from benchmarks.headless import Command
from benchmarks.report import Row, medians, ms


def comparing(real: Path) -> Iterator[Row]:
    commands: list[Command] = []

    def saved(text: str) -> Path:
        path = real.with_name(f"compare-{len(commands)}-{len(text)}.txt")
        path.write_text(text)
        return path

    def compare(scan: Path, output: str, status: int) -> Command:
        commands.append(Command("-m", "sandtui", scan, "--compare", saved(output), status=status))
        return commands[-1]

    def of_picture(scan: Path, is_holed: bool = False) -> Command:
        show = [sys.executable, "-m", "sandtui", str(scan), "--show", "--part", "2"]
        picture = subprocess.check_output(show, text=True)
        if is_holed:
            picture = ".o".join(picture.rsplit("oo", 1))
        return compare(scan, picture, status=int(is_holed))

    deep = saved(caves.deep(1700))
    for name, scan in ("real size", real), ("1,700 deep", deep):
        right, wrong = medians(3, of_picture(scan).seconds, of_picture(scan, is_holed=True).seconds)
        yield Row(
            f"a wrong picture, {name}", ms(wrong), f"right {ms(right)}", wrong / right, "x", 3
        )

    pairs = {
        "a picture 1,700 deep": [of_picture(saved(caves.deep(538))), of_picture(deep)],
        "1,000 tall posts": [of_picture(saved(caves.posts(n))) for n in (316, 1000)],
        "400,000 short lines": [compare(real, "#o\no#\n" * n, 2) for n in (20_000, 200_000)],
    }
    for name, (tenth, whole) in pairs.items():
        small, large = medians(3, tenth.seconds, whole.seconds)
        yield Row(f"compare {name}", ms(large), f"a tenth {ms(small)}", large / small, "x", 13)
    yield Row("the most memory of these", "", "", max(c.megabytes for c in commands), " MB", 300)
