"""However a pile is printed, a right one is never called wrong, nor a wrong one right."""

from collections import namedtuple
from random import Random

import sandtui
from sandtui.check.compare import compare
from tests import plain

NOISE = ["Day 14", "494 503 0 9", "-" * 12, "", "elapsed: 0.003 s", "500 1\n500 2", "== done =="]
# Each has the symbols for rock, sand, air and the source.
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

Printed = namedtuple("Printed", "scan output is_wrong")


def random_scan(random):
    """A cup under the source, and a few more below it. None is wide enough to block it."""
    paths = []
    x, y = 500, 4
    for _ in range(random.randint(1, 4)):
        left = x - random.randint(2, 5)
        right = x + random.randint(2, 6)
        y += random.randint(5, 8)
        left_rim = y - random.randint(1, 3)
        right_rim = y - random.randint(1, 3)
        paths.append(f"{left},{left_rim} -> {left},{y} -> {right},{y} -> {right},{right_rim}")
        x = random.choice([left - 1, right + 1])
    return "\n".join(paths)


class Printer:
    """One solver's way of printing, chosen at random: a trace in some form, or else pictures."""

    def __init__(self, random, scan):
        self.random = random
        self.rock = plain.rock_of(scan)
        self.lowest = max(y for _, y in self.rock)
        self.legend = random.choice(LEGENDS)
        self.label = random.choice(LABELS)
        self.join = random.choice(["".join, "".join, " ".join, ",".join, str])
        self.colour = random.choice(["{}", "\x1b[33m{}\x1b[0m"])
        self.margin = random.randint(0, 3)
        self.has_floor = random.random() < 0.7
        self.form = random.choice(FORMS) if random.random() < 0.25 else None

    def pour(self, part, sand, pile):
        """The lines for a pour that ends with `sand`. Earlier frames show the true `pile`."""
        if self.form:
            return [self.form.format(n=n, x=x, y=y) for n, (x, y) in enumerate(sand, start=1)]
        frames = self.random.choice([0, 1, 3])
        moments = sorted(self.random.choices(range(len(pile) - 2), k=frames))
        between = self.random.choice(["", "frame", "\x1b[2J\x1b[H"])
        lines = []
        for moment in moments:
            lines += self.picture(part, pile[:moment], pile)
            lines.append(between)
        return lines + self.picture(part, sand, pile)

    def picture(self, part, sand, pile):
        """The lines of one picture, which is wide enough for the whole `pile`."""
        rock, grain, air, source = self.legend
        xs = [x for x, _ in [*self.rock, *pile]]
        columns = range(min(xs) - self.margin, max(xs) + self.margin + 1)
        tiles = {(500, 0): source} | dict.fromkeys(sand, grain) | dict.fromkeys(self.rock, rock)
        height = self.lowest + (2 if part == 2 else 1)
        rows = [[tiles.get((x, y), air) for x in columns] for y in range(height)]
        if part == 2 and self.has_floor:
            rows.append([rock] * len(columns))
        lines = (self.label.format(y=y, row=self.join(row)) for y, row in enumerate(rows))
        return [self.colour.format(line) for line in lines]


def spoiled(random, pile, is_trace):
    """The pile with one grain lost or, in a trace, added above another.

    The last grain is spared, since the source's mark may hide it.
    """
    sand = list(pile)
    index = random.randrange(len(pile) - 1)
    if is_trace and random.random() < 0.5:
        x, y = pile[index]
        sand.insert(index, (x, y - 1))
    else:
        del sand[index]
    return sand


def printed(seed):
    random = Random(seed)
    scan = random_scan(random)
    printer = Printer(random, scan)
    parts = random.choice([[1], [2], [1, 2]])
    wrong_part = random.choice([None, random.choice(parts)])
    lines = []
    for part in parts:
        pile = list(sandtui.pour(sandtui.parse(scan), part))
        sand = spoiled(random, pile, printer.form) if part == wrong_part else pile
        lines += random.choices(NOISE, k=random.randint(0, 2))
        lines.append(f"Part {part}")
        lines += printer.pour(part, sand, pile)
    lines += random.choices(NOISE, k=2)
    return Printed(scan, "\n".join(lines), is_wrong=wrong_part is not None)


def test_right_never_exits_1_and_wrong_never_exits_0():
    seeds = range(400)
    refusals = 0
    for seed in seeds:
        scan, output, is_wrong = printed(seed)
        comparison = compare(sandtui.parse(scan), sandtui.Rules(), None, output)
        if is_wrong:
            assert not comparison.is_right, (seed, output)
        else:
            assert not comparison.faults, (seed, output)
        if not (comparison.is_right or comparison.faults):
            refusals += 1
    assert refusals < len(seeds) / 10  # Refusing everything would be no false verdict.
