"""The words and notations that solvers print around their answers, as regular expressions.

Plain strings are pieces for the compiled patterns. Case is ignored throughout. A possessive
quantifier (`*+`) is there to keep a long line from making the match backtrack.
"""

import re


def _any_of(*choices: str) -> str:
    return f"(?:{'|'.join(choices)})"


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


# Unlike `\b`, these part a word from a digit or an underscore, and find the `Part` in `solvePart1`.
_AFTER_NO_LETTER = r"(?<![a-z])"
_AT_AN_INNER_CAPITAL = r"(?-i:(?<=[a-z])(?=[A-Z]))"
_WORD_START = _any_of(_AFTER_NO_LETTER, _AT_AN_INNER_CAPITAL)
_WORD_END = r"(?![a-z])"


# Times.

_TIMING = _any_of("(?:run)?time", "took", "elapsed") + _WORD_END
_BEFORE_A_DURATION = rf"\b(?:{_TIMING}|in)[ :=]*+"
_UNIT = _any_of("[nµμum]?s", "(?:nano|micro|milli)?sec(?:ond)?s?")

DURATION = _compiled(rf"(?:{_BEFORE_A_DURATION})*+\d[\d.,]*+ ?{_UNIT}\b")
"""As in `3ms`, `in 0.2 s` or `time elapsed: 3 ms`."""


# The names of the parts.

_PART_WORD = _any_of(
    rf"{_WORD_START}(?:part|star|task|puzzle|problem|solution|answer|result)",
    r"part(?=\d)",  # As in `solvepart1`.
    r"\bp",
)
_PART_ONE = _any_of(
    rf"{_PART_WORD}[ _#-]*(?:1|one|a|i)\b", r"\bsilver\b", rf"\bfirst {_PART_WORD}{_WORD_END}"
)
_PART_TWO = _any_of(
    rf"{_PART_WORD}[ _#-]*(?:2|two|b|ii)\b", r"\bgold\b", rf"\bsecond {_PART_WORD}{_WORD_END}"
)
_NO_THOUSANDS_FOLLOW = r"(?![,.]\d{3})"  # `Result 1,024` names no part.
_PART_NAME = rf"(?:(?P<one>{_PART_ONE})|{_PART_TWO}){_NO_THOUSANDS_FOLLOW}"

PART_NAME = _compiled(_PART_NAME)
"""As in `Part 1`, `p2` or `second star`. The group `one` matches if it is part 1."""

HEADING = _compiled(_any_of(".*:", rf"\W*{_PART_NAME}\W*"))
"""A whole line that may label the number under it, such as `Result:` or `== Part 1 ==`."""


# Numbers.

_NOT_IN_A_WORD_OR_FRACTION = r"(?<![a-z\d])(?<!\d\.)"
_THOUSANDS_MARK = r"[,._'\u00a0\u202f]"  # A plain space parts two numbers.
_NOT_IN_A_LIST = r"(?<!\d,)"  # In `14,2,983`, no comma marks thousands.
_IN_GROUPS = (
    _NOT_IN_A_LIST
    + rf"[1-9]\d{{0,2}}(?P<mark>{_THOUSANDS_MARK})\d{{3}}(?:(?P=mark)\d{{3}})*+(?!\d)"
)
_MINUS = r"(?<![\w:-])-"  # Not the dash in `3-4`, `---4` or `Part 1:-4`.
_UNGROUPED = rf"(?:{_MINUS})?\d{{1,18}}+(?:\.\d+)?"
_NUMBER = _NOT_IN_A_WORD_OR_FRACTION + _any_of(_IN_GROUPS, _UNGROUPED)

PART_NAME_OR_NUMBER = _compiled(rf"{_PART_NAME}|(?P<number>{_NUMBER})")
"""The groups are `one` as in `PART_NAME`, `number`, and `mark` for the comma in `31,706`."""

ROCK_PATH = _compiled(r"\d,\d+ ?-> ?\d+,\d")
"""Found in a line of the scan, which many solvers print as they read it."""


# The words around an answer.

_ANSWER = _any_of("answer", "result", "solution")
_AMOUNT = _any_of("total", "count", "of sand", "sand", "units?", "grains", "(?:at )?rest")
_AMOUNT_IN_ANY_FORM = _any_of("sand", rf"{_AMOUNT}(?:s|ed|ing)?{_WORD_END}")
_SMALL_WORD = _any_of("the", "my", "final", "last", "latest", "is")
_ASIDE = r"\([^)\d]*\)"  # As in `Part 1 (abyss): 24`.
_PUNCTUATION = r"[^\w/(]|_"

ANNOUNCES_THE_ANSWER = _compiled(rf"{_ANSWER}.*(?:[:=>]|\bis\b)")
"""Found in `Result:` and `the answer is`, but not in a title such as `Solution 14`."""

FILLER = _compiled(_any_of(_ASIDE, _PUNCTUATION, _ANSWER, _AMOUNT, _SMALL_WORD) + "*+")
"""Text that does not make a number anything but the count, such as `: the total is`."""

COUNT_WORD = _compiled(_WORD_START + _any_of(_ANSWER, _AMOUNT_IN_ANY_FORM))
"""A word for an answer, or for an amount of sand."""

THE_WORD_PART = _compiled(rf"{_WORD_START}part{_WORD_END}")

_OF_THE_EXAMPLE = _any_of("example", "sample", "test")

NOT_THE_ANSWER = _compiled(_WORD_START + _any_of(_OF_THE_EXAMPLE, "expect", _TIMING, rf"{_UNIT}\)"))
"""A word which shows that the next number is something else."""

SOMETHING_OF = _compiled(rf"\b(?!{_ANSWER}|{_AMOUNT})[a-z]+ (?:for|in|of) (?:the )?$")
"""As before the part's name in `Floor for part 2`, but not in `Answer for part 2`."""

_NUMBER_GOES_ON = _any_of(
    r"[%:]|[,-] ?\d",  # As in `100%`, `12:30` or `500,0`.
    r" ?/| [-+*] \d",  # As in `1/2` or `24 + 69 = 93`.
    rf" \({_OF_THE_EXAMPLE}",
)
_MAY_COME_NEXT = _any_of("$", r"\W", _AMOUNT_IN_ANY_FORM, r"in\b", _TIMING, _PART_NAME)

AFTER_AN_ANSWER = _compiled(rf"(?!{_NUMBER_GOES_ON})\s*+{_MAY_COME_NEXT}")
"""What may follow an answer: not the rest of a position, a time or a share, nor "rocks"."""
