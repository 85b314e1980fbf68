"""Small solvers with real bugs in them, written without any of sandtui's code.

Each takes a scan's text and a part, and gives a `Run`. The sound pieces come first. A faulty
solver swaps one of them for its own, and a comment marks the bug.
"""

from collections import namedtuple
from itertools import pairwise

SOURCE = (500, 0)

# `sand` is in the order of resting, if the solver drops grains. Part 1's `floor` is None.
Run = namedtuple("Run", "count sand rock floor")


# The sound pieces


def read_point(text):
    x, y = text.split(",")
    return int(x), int(y)


def segments(scan):
    for line in scan.splitlines():
        if line.strip():
            yield from pairwise(read_point(point) for point in line.split("->"))


def span(a, b):
    return range(min(a, b), max(a, b) + 1)


def step_towards(a, b):
    if a == b:
        return a
    return a + 1 if a < b else a - 1


def draw_line(x1, y1, x2, y2):
    return [(x, y) for x in span(x1, x2) for y in span(y1, y2)]


def read_rock(scan, draw=draw_line):
    rock = set()
    for (x1, y1), (x2, y2) in segments(scan):
        rock.update(draw(x1, y1, x2, y2))
    return rock


def depth(scan):
    return max(max(y1, y2) for (_, y1), (_, y2) in segments(scan))


def fall(taken, x, y, bottom):
    """Drop a grain until it rests or reaches row `bottom`."""
    while y < bottom:
        for dx in (0, -1, 1):
            if (x + dx, y + 1) not in taken:
                x, y = x + dx, y + 1
                break
        else:
            break
    return x, y


def pour(rock, lowest, part, fall=fall, source=SOURCE):
    taken = set(rock)
    sand = []
    while source not in taken:
        x, y = fall(taken, *source, lowest + 1)
        if part == 1 and y > lowest:
            break
        taken.add((x, y))
        sand.append((x, y))
    return Run(len(sand), sand, rock, lowest + 2 if part == 2 else None)


def sound(scan, part, draw=draw_line, **pieces):
    return pour(read_rock(scan, draw), depth(scan), part, **pieces)


# Too little room


def pour_in_grid(scan, left, right):
    rock = read_rock(scan)
    floor = depth(scan) + 2
    grid = [[(x, y) in rock for x in range(left, right + 1)] for y in range(floor)]
    grid.append([True] * len(grid[0]))
    sand = []
    while not grid[0][500 - left]:
        column = 500 - left
        y = 0
        while True:
            if not grid[y + 1][column]:
                pass
            elif column > 0 and not grid[y + 1][column - 1]:  # The bounds check makes a wall.
                column -= 1
            elif column < right - left and not grid[y + 1][column + 1]:  # So does this one.
                column += 1
            else:
                break
            y += 1
        grid[y][column] = True
        sand.append((column + left, y))
    return Run(len(sand), sand, rock, floor)


def narrow_grid(scan, part, spare):
    columns = [x for x, _ in read_rock(scan)]
    return pour_in_grid(scan, min(columns) - spare, max(columns) + spare)


def grid_from_column_zero(scan, part, spare):
    return pour_in_grid(scan, 0, max(x for x, _ in read_rock(scan)) + spare)


def grid_around_the_source(scan, part, spare):
    reach = max(abs(x - 500) for x, _ in read_rock(scan)) + spare
    return pour_in_grid(scan, 500 - reach, 500 + reach)


def fixed_grid(scan, part, left=0, right=999):
    return pour_in_grid(scan, left, right)


def grid_as_wide_as_the_rock(scan, part):
    rock = read_rock(scan)
    lowest = depth(scan)
    left = min(x for x, _ in rock)
    right = max(x for x, _ in rock)
    outside = {(x, y) for x in (left - 1, right + 1) for y in range(lowest + 1)}  # Never free.
    return pour(rock | outside, lowest, part)._replace(rock=rock)


def bottom_row_holds(scan, part):
    rock = read_rock(scan)
    lowest = depth(scan)
    sand = []
    columns = span(min(x for x, _ in rock), max(x for x, _ in rock))
    while True:
        x, y = fall(rock.union(sand), *SOURCE, lowest)
        if x not in columns:  # Only the sides end the pour. A grain on the last row rests there.
            return Run(len(sand), sand, rock, None)
        sand.append((x, y))


def short_floor(scan, part, spare):
    rock = read_rock(scan)
    floor = depth(scan) + 2
    columns = [x for x, _ in rock]
    # The floor is one more rock path, for part 1's loop, and "long enough" is a guess.
    rock.update(draw_line(min(columns) - spare, floor, max(columns) + spare, floor))
    return pour(rock, floor, part=1)


def floor_from_column_zero(scan, part):
    rock = read_rock(scan)
    floor = depth(scan) + 2
    rock.update(draw_line(0, floor, max(x for x, _ in rock), floor))  # As wide as the grid.
    return pour(rock, floor, part=1)


# Drawing the rock


def drops_leftward(scan, part):
    def draw(x1, y1, x2, y2):
        if x1 == x2:
            return [(x1, y) for y in span(y1, y2)]
        return [(x, y1) for x in range(x1, x2 + 1)]  # Empty if x2 < x1.

    return sound(scan, part, draw)


def drops_upward(scan, part):
    def draw(x1, y1, x2, y2):
        if y1 == y2:
            return [(x, y1) for x in span(x1, x2)]
        return [(x1, y) for y in range(y1, y2 + 1)]  # Empty if y2 < y1.

    return sound(scan, part, draw)


def drops_leftward_and_upward(scan, part):
    def draw(x1, y1, x2, y2):
        return [(x, y) for x in range(x1, x2 + 1) for y in range(y1, y2 + 1)]  # Ends not sorted.

    return sound(scan, part, draw)


def omits_larger_end(scan, part):
    def draw(x1, y1, x2, y2):
        if x1 == x2:
            return [(x1, y) for y in range(min(y1, y2), max(y1, y2))]  # No + 1.
        return [(x, y1) for x in range(min(x1, x2), max(x1, x2))]  # Nor here.

    return sound(scan, part, draw)


def omits_last_tile(scan, part):
    def draw(x, y, x2, y2):
        while (x, y) != (x2, y2):  # Ends before it draws x2,y2.
            yield x, y
            x, y = step_towards(x, x2), step_towards(y, y2)

    return sound(scan, part, draw)


def omits_last_tile_of_uprights(scan, part):
    def draw(x1, y1, x2, y2):
        if y1 == y2:
            return [(x, y1) for x in span(x1, x2)]
        return [(x1, y) for y in range(y1, y2, 1 if y1 < y2 else -1)]  # Stops before y2.

    return sound(scan, part, draw)


def omits_larger_end_of_levels(scan, part):
    def draw(x1, y1, x2, y2):
        if x1 == x2:
            return [(x1, y) for y in span(y1, y2)]
        return [(x, y1) for x in range(min(x1, x2), max(x1, x2))]  # No + 1.

    return sound(scan, part, draw)


def omits_first_tile(scan, part):
    def draw(x, y, x2, y2):
        while (x, y) != (x2, y2):
            x, y = step_towards(x, x2), step_towards(y, y2)  # Steps before it draws.
            yield x, y

    return sound(scan, part, draw)


def draws_only_corners(scan, part):
    def draw(x1, y1, x2, y2):
        return [(x, y) for x in (x1, x2) for y in (y1, y2)]  # Tuples, where ranges were meant.

    return sound(scan, part, draw)


def keeps_only_some_ends(scan, part):
    def draw(x1, y1, x2, y2):
        between = [(x, y1) for x in range(x2, x1)] + [(x1, y) for y in range(y1, y2)]  # Unsorted.
        return [(x1, y1), *between, (x2, y2)]

    return sound(scan, part, draw)


def omits_smaller_end(scan, part):
    return sound(scan, part, lambda *segment: draw_line(*segment)[1:])  # Off by one.


def fixed_depth(scan, part):
    return pour(read_rock(scan), 40, part)  # The depth of another cave.


def depth_from_verticals(scan, part):
    rock = set()
    lowest = 0
    for (x1, y1), (x2, y2) in segments(scan):
        if x1 == x2:
            rock.update((x1, y) for y in span(y1, y2))
            lowest = max(lowest, y1, y2)  # Missing from the other branch.
        else:
            rock.update((x, y1) for x in span(x1, x2))
    return pour(rock, lowest, part)


# Moving a grain


def tries_right_first(scan, part):
    def fall(taken, x, y, bottom):
        while y < bottom:
            free = [x + dx for dx in (0, 1, -1) if (x + dx, y + 1) not in taken]  # 1 before -1.
            if not free:
                break
            x, y = free[0], y + 1
        return x, y

    return sound(scan, part, fall=fall)


def stops_after_first_slide(scan, part):
    def fall(taken, x, y, bottom):
        while y < bottom:
            if (x, y + 1) not in taken:
                y += 1
            else:
                if (x - 1, y + 1) not in taken:
                    x, y = x - 1, y + 1
                elif (x + 1, y + 1) not in taken:
                    x, y = x + 1, y + 1
                break  # Belongs in an else of its own.
        return x, y

    return sound(scan, part, fall=fall)


def will_not_pass_a_corner(scan, part):
    def fall(taken, x, y, bottom):
        while y < bottom:
            for dx in (0, -1, 1):
                if (x + dx, y + 1) not in taken and (x + dx, y) not in taken:  # One test too many.
                    x, y = x + dx, y + 1
                    break
            else:
                break
        return x, y

    return sound(scan, part, fall=fall)


def source_too_far_left(scan, part):
    return sound(scan, part, source=(500 - 1, 0))  # Takes columns to count from 1.


def source_too_far_right(scan, part):
    return sound(scan, part, source=(500 + 1, 0))  # Allows for padding that the rock lacks.


def source_too_low(scan, part):
    return sound(scan, part, source=(500, 1))  # Starts under the + in the picture.


# Stopping and counting


def floor_too_high(scan, part):
    return pour(read_rock(scan), depth(scan) - 1, part)  # The floor is the last row of air.


def floor_too_low(scan, part):
    height = depth(scan) + 1
    return pour(read_rock(scan), height, part)  # A number of rows, taken for the last row's y.


def skips_source_grain(scan, part):
    rock = read_rock(scan)
    floor = depth(scan) + 2
    taken = set(rock)
    sand = []
    while True:
        tile = fall(taken, *SOURCE, floor - 1)
        if tile == SOURCE:  # Stops before it counts.
            return Run(len(sand), sand, rock, floor)
        taken.add(tile)
        sand.append(tile)


def counts_lost_grain(scan, part):
    rock = read_rock(scan)
    lowest = depth(scan)
    taken = set(rock)
    sand = []
    y = 0
    while y <= lowest:  # Tested only after the grain is counted.
        x, y = fall(taken, *SOURCE, lowest + 1)
        taken.add((x, y))
        sand.append((x, y))
    return Run(len(sand), sand, rock, None)


def counts_source_twice(scan, part):
    run = sound(scan, part)
    return Run(run.count + 1, [*run.sand, SOURCE], run.rock, run.floor)  # It was counted already.


def capped(scan, part):
    run = sound(scan, part)
    return Run(500, run.sand[:500], run.rock, run.floor)  # As `for _ in range(500)` would.


def keeps_first_pile(scan, part):
    cave = read_rock(scan)
    cave.update(pour(cave, depth(scan), part=1).sand)
    return pour(cave, depth(scan), part=2)  # The cave still holds part 1's sand.


def flood_fill(scan, part):
    rock = read_rock(scan)
    lowest = depth(scan)
    sand = set()
    stack = [SOURCE]
    while stack:
        x, y = stack.pop()
        if y <= lowest and (x, y) not in rock and (x, y) not in sand:  # Reached is not resting.
            sand.add((x, y))
            stack += [(x + dx, y + 1) for dx in (0, -1, 1)]
    return Run(len(sand), sand, rock, None)


def triangle_less_rock(scan, part):
    rock = read_rock(scan)
    floor = depth(scan) + 2
    triangle = {(x, y) for y in range(floor) for x in span(500 - y, 500 + y)}
    sand = triangle - rock  # The air under a ledge stays air.
    return Run(len(sand), sand, rock, floor)


def answers_other_part(scan, part):
    return sound(scan, 1 if part == 2 else 2)  # The flag is the wrong way round.


def reads_example(scan, part):
    scan = "498,4 -> 498,6 -> 496,6\n503,4 -> 502,4 -> 502,9 -> 494,9"  # Left in from testing.
    return sound(scan, part)


# Printing

TRACE_STYLES = {
    "comma": "{},{}".format,
    "space": "{} {}".format,
    "tuple": lambda x, y: str((x, y)),
    "list": lambda x, y: str([x, y]),
    "complex": lambda x, y: str(complex(x, y)),
}

PICTURE_STYLES = {
    "plain": {},
    "blocks": {"glyphs": "█O ", "margin": 3},
    "numbered": {"numbered": True, "mark_source": True},
    "titled": {"glyphs": "#O.", "margin": 1, "titled": True},
    "floorless": {"glyphs": "#o ", "draw_floor": False},
}


def trace(run, style):
    return "".join(TRACE_STYLES[style](x, y) + "\n" for x, y in run.sand)


def picture(run, style):
    return render(run, **PICTURE_STYLES[style])


def render(
    run, glyphs="#o.", margin=0, numbered=False, titled=False, mark_source=False, draw_floor=True
):
    rock, sand, air = glyphs
    tiles = dict.fromkeys(run.rock, rock) | dict.fromkeys(run.sand, sand)
    if mark_source:
        tiles[SOURCE] = "+"
    xs, ys = zip(SOURCE, *tiles, strict=True)
    columns = span(min(xs) - margin, max(xs) + margin)
    if run.floor and draw_floor:
        tiles |= {(x, run.floor): rock for x in columns}
        ys += (run.floor,)
    rows = ["".join(tiles.get((x, y), air) for x in columns) for y in span(0, max(ys))]
    if numbered:
        rows = [f"{y:3} {row}" for y, row in enumerate(rows)]
    if titled:
        rows = ["Final state:", *rows, "", f"Answer: {run.count}"]
    return "\n".join(rows) + "\n"
