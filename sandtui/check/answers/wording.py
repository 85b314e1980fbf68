"""The words and notations that solvers print around their answers."""

import re

EITHER_PART = 0
"""The label of `Result: 24`, which is an answer but names no part."""

_PART = r"(?:part|star|task|puzzle|problem|challenge|solution|answer|result|\bp)[ _#-]*"
_PART_NAME = re.compile(
    rf"""(?: (?P<one> {_PART}(?:1|one|a|i) | \bsilver | \bfirst[ ]part )
           | {_PART}(?:2|two|b|ii) | \bgold | \bsecond[ ]part )
         \b (?![,.]\d)  # `Result 1,024` names no part.
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(
    r"""(?<![a-z\d]) (?<!\d[.])
        (?: (?<!\d,) (?P<in_groups> [1-9]\d{0,2} (?:[,._'\u00a0\u202f]\d{3})+ ) (?!\d)
          | (?: (?<![\w:-])- )? \d{1,18}+ (?:[.]0+)?+ (?![.]?\d)  # Not the dash of `Part 1:-24`.
        )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_TIME = re.compile(
    r"""(?: \b(?:in|took|time|elapsed) [ :=]*+ )*+
        (?<![\d.,]) \d[\d.,]*+ [ ]? (?: [nµμum]?s | [a-z]*sec(?:ond)?s? ) \b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DAY = re.compile(r"\bday[ _]?\d+", re.IGNORECASE)
_ROCK_PATH = re.compile(r"\d,\d+ ?-> ?\d+,\d")
_WORD = re.compile(r"[^\W\d_]+")

_FOR_AN_ANSWER = {"answer", "ans", "result", "solution"}
_FOR_SAND = {"total", "count", "sand", "units", "grains", "pieces"}
_SMALL_WORDS = {"solve", "the", "my", "final", "to", "for", "of", "is"}
_HARMLESS = _FOR_AN_ANSWER | _FOR_SAND | _SMALL_WORDS
"""The words that may stand before a labelled number. Any other may make it something else."""


def without_noise(line: str) -> str:
    """A line without a time or the day, as in `Day 14 in 3 ms`. Empty if it echoes the scan."""
    if _ROCK_PATH.search(line):
        return ""
    return _DAY.sub("", _TIME.sub("", line))


def parts_named(text: str) -> list[int]:
    return [1 if name["one"] else 2 for name in _PART_NAME.finditer(text)]


def numbers_in(line: str) -> list[re.Match[str]]:
    """The whole numbers on a line, apart from those in the name of a part."""
    without_names = _PART_NAME.sub(lambda name: " " * len(name[0]), line)
    return list(_NUMBER.finditer(without_names))


def value_of(number: re.Match[str]) -> int:
    if number["in_groups"]:
        return int("".join(filter(str.isdigit, number[0])))
    whole, _, _ = number[0].partition(".")
    return int(whole)


def has_words(text: str) -> bool:
    return bool(_WORD.search(text))


def reads_like_a_count(shape: str) -> bool:
    """Whether a line, with a 0 for each number, is just a number or has a word of an answer."""
    words = set(_WORD.findall(shape.lower()))
    return shape == "0" or bool(words & {"part", *_FOR_AN_ANSWER, *_FOR_SAND})


def label_between(before: str, after: str) -> int | None:
    """The part that these texts make a number the answer to, or `EITHER_PART`, or None."""
    words = set(_WORD.findall(_PART_NAME.sub(" ", before).lower()))
    if not (words <= _HARMLESS and _ends_an_answer(after)):
        return None
    since_the_name = _PART_NAME.split(before)[-1]
    if numbers_in(since_the_name):
        return None
    named = parts_named(before)
    if named:
        return named[-1]
    is_announced = "is" in words or ":" in before or "=" in before  # Not so in `Solution 14`.
    return EITHER_PART if words & _FOR_AN_ANSWER and is_announced else None


def _ends_an_answer(after: str) -> bool:
    """Whether no other number follows before the next part's name, nor a unit but one of sand."""
    rest = _PART_NAME.split(after)[0].lower()
    unit = _WORD.search(rest)
    return not re.search(r"[\d%]", rest) and (unit is None or unit[0] in _FOR_SAND)
