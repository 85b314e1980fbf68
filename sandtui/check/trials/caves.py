"""The made-up caves that a solver is tried on. All are fair, and they are the same in every test.

They are drawn with seeded random numbers, so any change to the order of the draws changes them.
"""

from itertools import cycle
from random import Random
from typing import NamedTuple

from sandtui.check.trials import fair
from sandtui.check.trials.fair import SMALL, SOURCE, Paths, RockPath, Side
from sandtui.core.geometry import Point

REAL_DEPTH = 180
"""The depth of the deeper puzzle inputs."""
LEAST_REACH = 3
"""How far the narrowest shelf reaches to either side of the source."""
LEAST_DEPTH = 11
"""The depth of the narrowest shelf. A wider one lies deeper, to leave room for its pile."""

_SMALL_DEPTHS = [*range(12, SMALL + 1), *range(12, SMALL + 1), *range(14, 22)]
_WAYS_OUT = [None, Side.LEFT, None, Side.RIGHT]  # Of the lost grain, in turn, in the small caves.
_LARGER_DEPTHS = [32, 48, 72, 110]
_WIDE_REACH = 33  # Such a shelf holds over 1,000 grains in part 1, which no random cave does.

# The rock of a real cave may end 8 columns from the source on one side, and 60 on the other.
_NEAR_REACH = 5  # Of a shelf, whose posts stand 3 columns further out.
_FAR_LEDGE = 50, 60

_FIRST_ROCK = 13  # The row in which the rock of a real cave begins.
_ROWS_FOR_A_SHAPE = 4  # If fewer would be left under a shape, it goes to the bottom itself.
_CHANCE_OF_REVERSAL = 0.5
_CHANCE_OF_A_REPEAT = 0.2


def made_up() -> list[Paths]:
    """The caves in the order in which to try them: many small ones, and then ever deeper ones."""
    small = zip(_SMALL_DEPTHS, cycle(_WAYS_OUT))
    larger = [(depth, None) for depth in _LARGER_DEPTHS]
    plans = enumerate([*small, *larger])
    caves = [random_cave(depth, seed, way_out) for seed, (depth, way_out) in plans]
    after_the_first_larger_cave = len(_SMALL_DEPTHS) + 1
    caves.insert(after_the_first_larger_cave, shelf(_WIDE_REACH))
    return [*caves, lopsided(Side.RIGHT), lopsided(Side.LEFT)]


def lopsided(side: Side) -> Paths:
    """A cave of real depth whose rock lies off to one side, so that the pile far outgrows it."""
    direction = -1 if side is Side.LEFT else 1
    ledge = tuple(Point(SOURCE.x + direction * columns, REAL_DEPTH) for columns in _FAR_LEDGE)
    return (*shelf(_NEAR_REACH), ledge)


def shelf(reach: int, depth: int = 0) -> Paths:
    """The plainest of caves: one shelf under the source, at `depth` or as much lower as is fair."""
    y = max(depth, LEAST_DEPTH + reach - LEAST_REACH)
    rock = Point(SOURCE.x - reach, y), Point(SOURCE.x + reach, y)
    return fair.fenced((rock,))


def random_cave(depth: int, seed: int, way_out: Side | None = None) -> Paths:
    """A fair cave whose lowest rock is at `depth`. The same seed gives the same cave.

    Its lost grain passes the outermost rock on the side `way_out`, or else falls between the rock.
    """
    random = Random(seed)
    closed_sides = [side for side in Side if side is not way_out]
    while True:
        paths = fair.fenced(_cascade(random, depth) + _outposts(depth), closed_sides)
        paths = _jumbled(random, paths)
        has_that_way_out = fair.way_out(fair.cave_of(paths)) is way_out
        if has_that_way_out and fair.is_fair(paths) and fair.has_room_for_posts(paths):
            return paths


class _Room(NamedTuple):
    """The space for one shape of rock, which stands on the row `base`."""

    left: int
    right: int
    base: int
    height: int

    def random_top(self, random: Random) -> int:
        return self.base - random.randint(1, self.height)


def _cascade(random: Random, depth: int) -> Paths:
    """Shapes of rock down to `depth`, each set under the stream that spills from those above."""
    paths: Paths = ()
    stream = SOURCE.x
    top = min(depth // 2 + 1, _FIRST_ROCK)
    while top < depth:
        room = _random_room(random, stream, top, depth)
        shape = random.choice([_ledge, _ledge, _cup, _comb, _table])
        paths += (shape(random, room),)
        escape = fair.part_one_of(fair.cave_of(paths)).escape
        if escape:
            stream = escape[-1]
        top = room.base + random.randint(2, 4)
    return paths


def _random_room(random: Random, stream: int, top: int, depth: int) -> _Room:
    """Room around the column `stream`, from the row `top` down. Deeper caves get larger shapes."""
    tallest = 3 + depth // 25
    farthest = 4 + depth // 30
    height = min(random.randint(2, tallest), depth - top)
    base = top + height
    if depth - base < _ROWS_FOR_A_SHAPE:
        base = depth
    left = stream - random.randint(1, farthest)
    right = stream + random.randint(1, farthest)
    return _Room(left, right, base, height)


def _ledge(random: Random, room: _Room) -> RockPath:
    return Point(room.left, room.base), Point(room.right, room.base)


def _cup(random: Random, room: _Room) -> RockPath:
    """A ledge with a wall at each end."""
    left_rim = Point(room.left, room.random_top(random))
    right_rim = Point(room.right, room.random_top(random))
    return left_rim, Point(room.left, room.base), Point(room.right, room.base), right_rim


def _comb(random: Random, room: _Room) -> RockPath:
    """A ledge with a tooth in every other column. As in a real scan, each is drawn up and down."""
    points = []
    for x in range(room.left, room.right + 2, 2):
        root = Point(x, room.base)
        tip = Point(x, room.random_top(random))
        points += [root, tip, root]
    return tuple(points)


def _table(random: Random, room: _Room) -> RockPath:
    """A ledge on one leg. At the bottom of a cave, it makes the lowest rock an upright."""
    top = room.random_top(random)
    return Point(room.left, top), Point(room.right, top), Point(room.right, room.base)


def _outposts(depth: int) -> Paths:
    """Two posts that make a larger cave about a third as wide as it is deep, as a real one is."""
    if depth <= SMALL:
        return ()
    spread = depth // 6 + 1
    top = depth // 2
    columns = SOURCE.x - spread, SOURCE.x + spread
    return tuple((Point(x, top), Point(x, top + 2)) for x in columns)


def _jumbled(random: Random, paths: Paths) -> Paths:
    """The same rock, with its lines in any order and either direction, and some of them twice."""
    lines = [path[::-1] if random.random() < _CHANCE_OF_REVERSAL else path for path in paths]
    repeats = [line for line in lines if random.random() < _CHANCE_OF_A_REPEAT]
    lines += repeats
    random.shuffle(lines)
    return tuple(lines)
