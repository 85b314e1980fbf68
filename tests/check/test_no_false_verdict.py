"""However a pile is printed, a right one is never called wrong, nor a wrong one right."""

from collections import Counter
from random import Random

import sandtui
from sandtui.check.compare import compare
from tests import plain

NOISE = ["Day 14", "494 503 0 9", "-" * 12, "", "elapsed: 0.003 s", "500 1\n500 2", "== done =="]
LEGENDS = [
    "#o.+",
    "█O +",
    "#*.+",
    "XO_S",
    "1200",
    "🪨🟡⬛⬛",
    "@%-v",
    "=:  ",
    "#0..",
    "▓░·▼",
    "RS..",
]
LABELS = ["{row}", "{row}", "{y} {row}", "{y:03} {row}", "{y:>3}: {row}", "{row} {y}", "|{row}|"]
FORMS = ["{x},{y}", "({x}, {y})", "{n} {x} {y}", "sand #{n} at x={x} y={y}", "row {y} col {x}"]


def random_scan(random):
    """A cup under the source, and a few more below it. None is wide enough to block it."""
    paths, x, y = [], 500, 4
    for _ in range(random.randint(1, 4)):
        left, right, y = (
            x - random.randint(2, 5),
            x + random.randint(2, 6),
            y + random.randint(5, 8),
        )
        rims = y - random.randint(1, 3), y - random.randint(1, 3)
        paths.append(f"{left},{rims[0]} -> {left},{y} -> {right},{y} -> {right},{rims[1]}")
        x = random.choice([left - 1, right + 1])
    return "\n".join(paths)


class Printer:
    """One solver's way of printing."""

    def __init__(self, random, scan):
        self.random, self.rock = random, plain.rock_of(scan)
        self.lowest = max(y for _, y in self.rock)
        self.legend, self.label = random.choice(LEGENDS), random.choice(LABELS)
        self.join = random.choice(["".join, "".join, " ".join, ",".join, str])
        self.colour = random.choice(["{}", "\x1b[33m{}\x1b[0m"])
        self.margin, self.has_floor = random.randint(0, 3), random.random() < 0.7
        self.form = random.choice(FORMS) if random.random() < 0.25 else None

    def pour(self, part, sand, pile):
        if self.form:
            return [self.form.format(n=n, x=x, y=y) for n, (x, y) in enumerate(sand, start=1)]
        moments = sorted(self.random.choices(range(len(pile) - 2), k=self.random.choice([0, 1, 3])))
        between = self.random.choice(["", "frame", "\x1b[2J\x1b[H"])
        frames = [[*self.picture(part, pile[:at], pile), between] for at in moments]
        return [line for lines in [*frames, self.picture(part, sand, pile)] for line in lines]

    def picture(self, part, sand, pile):
        rock, grain, air, source = self.legend
        xs = [x for x, _ in [*self.rock, *pile]]
        columns = range(min(xs) - self.margin, max(xs) + self.margin + 1)
        tiles = {(500, 0): source} | dict.fromkeys(sand, grain) | dict.fromkeys(self.rock, rock)
        rows = [[tiles.get((x, y), air) for x in columns] for y in range(self.lowest + part)]
        rows += [[rock] * len(columns)] if part == 2 and self.has_floor else []
        lines = (self.label.format(y=y, row=self.join(row)) for y, row in enumerate(rows))
        return [self.colour.format(line) for line in lines]


def spoiled(random, pile, is_trace):
    """One grain lost or, in a trace, moved. The last is spared: the source's mark may hide it."""
    n = random.randrange(len(pile) - 1)
    moved = [(pile[n][0], pile[n][1] - 1)] if is_trace and random.random() < 0.5 else []
    return pile[:n] + moved + pile[n + 1 :]


def printed(seed):
    random = Random(seed)
    scan = random_scan(random)
    printer, parts = Printer(random, scan), random.choice([[1], [2], [1, 2]])
    wrong_part = random.choice([None, random.choice(parts)])
    lines = []
    for part in parts:
        pile = [path[-1] for path in plain.falls(scan, part, sandtui.Rules())[0]]
        sand = spoiled(random, pile, printer.form) if part == wrong_part else pile
        lines += [*random.choices(NOISE, k=random.randint(0, 2)), f"Part {part}"]
        lines += printer.pour(part, sand, pile)
    return scan, "\n".join([*lines, *random.choices(NOISE, k=2)]), wrong_part is not None


def test_right_never_exits_1_and_wrong_never_exits_0():
    outcomes = Counter()
    for seed in range(400):
        scan, output, is_wrong = printed(seed)
        comparison = compare(sandtui.parse(scan), sandtui.Rules(), None, output)
        assert not (comparison.is_right if is_wrong else comparison.faults), (seed, output)
        outcomes[bool(comparison.is_right or comparison.faults)] += 1
    assert outcomes[True] > 9 * outcomes[False]  # Refusing everything would be no false verdict.
