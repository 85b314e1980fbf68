"""The words for an answer that is in doubt."""

from sandtui.check.answers.judging import Doubt, UnsureCount
from sandtui.check.parts import other_part
from sandtui.core.text import quote

_DOUBTS = {
    Doubt.MAY_BE_NO_ANSWER: "a number below would be wrong for part {}, but may be no answer.",
    Doubt.RIVALS: "each of these may be part {}'s answer, and only some are right.",
    Doubt.MISSING: "part {}'s answer is not where it stands for other caves.",
    Doubt.ONLY_NAMED: "the output names part {}, but no number was found to be its answer.",
}


def unsure_count(count: UnsureCount, asked: int | None) -> list[str]:
    """Say why a count cannot be judged and what to print, and then quote the lines in doubt."""
    part = count.part
    advice = f'Print the answer last, as "Part {part}: N"'
    if not asked:
        advice += f", or give --part {other_part(part)} if it has none"
    lines = {number.line: number.text for number in count.numbers}
    quoted = [f"  line {line} | {quote(text)}" for line, text in lines.items()]
    return [f"{_DOUBTS[count.doubt].format(part)} {advice}.", *quoted]
