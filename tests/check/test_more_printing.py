"""Whatever else a solver prints, a verdict may turn into a doubt, but never into its opposite."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from sandtui import Rules, pour
from sandtui.check.compare import compare
from sandtui.check.trials import accusing, caves
from sandtui.check.trials.fair import text_of
from sandtui.check.trials.search import put_to_the_test
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.verdicts import Passed
from sandtui.core.rules import Puzzle
from sandtui.core.scan import Scan, parse
from sandtui.core.timeline import Timeline
from sandtui.draw.scene import as_text
from tests.check.trials.pretend import PretendRunner

SMALL_CAVES = caves.made_up()[:5]
FILE = text_of(caves.random_cave(15, seed=7))

ANSWERS = [
    "{count}",
    "Part {part}: {count}",
    "star {part} -> {count}",
    "== Part {part} ==\n{count}",
    "The answer is {count}.",
    "total = {count}",
    "{count} grains came to rest",
    "done after {count}",
]
BEFORE = ["Solution 14", "AoC 2022", "{scan}", "{width}", "x {left} to {right}", "rocks {rocks}"]
EACH_GRAIN = ["{x},{y}", "grain {n}", "sand: {n}", "Part {part}: {n}", "#{n} lands on ({x}, {y})"]
AFTER = ["{picture}", "{frame}", "depth {lowest}", "took 17 ms", "{blocked} blocked", "status 0"]


@cache
def facts_of(scan, part):
    cave = parse(scan)
    timeline = Timeline(Puzzle.of(cave, part))
    return {
        "scan": scan,
        "part": part,
        "count": timeline.total,
        "width": cave.box.width,
        "left": cave.box.left,
        "right": cave.box.right,
        "lowest": cave.box.bottom,
        "rocks": cave.tiles,
        "blocked": cave.tiles + timeline.total,
        "picture": "\n".join(as_text(timeline, timeline.total)),
        "frame": "\n".join(as_text(timeline, timeline.total // 2)),
    }


@cache
def grain_lines(scan, part, form):
    rests = enumerate(pour(parse(scan), part), start=1)
    return "\n".join(form.format(part=part, n=n, x=x, y=y) for n, (x, y) in rests)


class ChattySolver:
    """Pours rightly, may miscount one part, and prints some things that were chosen by chance."""

    def __init__(self, seed):
        random = Random(seed)
        self.parts = random.choice([[1], [2], [1, 2]])
        self.is_wrong = seed % 2 == 1
        self.errors = {random.choice(self.parts): random.choice([-1, 1, 2])} if seed % 2 else {}
        self.answer = random.choice(ANSWERS)
        self.before = random.sample(BEFORE, random.randint(0, 2))
        self.each_grain = random.sample(EACH_GRAIN, random.randint(0, 1))
        self.after = random.sample(AFTER, random.randint(0, 2))

    def output(self, scan):
        lines = [form.format(**facts_of(scan, 1)) for form in self.before]
        for part in self.parts:
            facts = facts_of(scan, part)
            count = facts["count"] + self.errors.get(part, 0)
            lines += [grain_lines(scan, part, form) for form in self.each_grain]
            lines.append(self.answer.format(part=part, count=count))
            lines += [form.format(**facts) + "\n" for form in self.after]
        return "\n".join(lines)


def by_compare(solver):
    comparison = compare(parse(FILE), Rules(), None, solver.output(FILE))
    if comparison.faults:
        return "wrong"
    return "right" if comparison.is_right else "doubt"


def by_test(solver):
    runner = PretendRunner(lambda job: job.print(solver.output(job.text)))
    verdict = put_to_the_test(Solver(runner, Scan(parse(FILE), FILE), FILE.encode(), None, 60))
    if isinstance(verdict, Passed):
        return "right"
    return "wrong" if verdict == "wrong" else "doubt"


@pytest.mark.parametrize(
    ("check", "seeds", "least_judged"), [(by_compare, 300, 0.4), (by_test, 60, 0.8)]
)
def test_more_printing_never_turns_a_verdict_into_its_opposite(
    check, seeds, least_judged, monkeypatch
):
    monkeypatch.setattr(caves, "made_up", lambda: SMALL_CAVES)
    monkeypatch.setattr("sandtui.check.trials.search.SAMPLES", len(SMALL_CAVES))
    monkeypatch.setattr(accusing, "accusation", lambda solver, fault: "wrong")
    verdicts = Counter()
    for seed in range(seeds):
        solver = ChattySolver(seed)
        verdict = check(solver)
        assert verdict != ("right" if solver.is_wrong else "wrong"), (seed, vars(solver))
        verdicts[verdict] += 1
    assert verdicts["doubt"] <= (1 - least_judged) * seeds  # Doubting all would never be false.
