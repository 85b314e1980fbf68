"""The words for a wrong number and its causes.

Each function gives lines with their indents, which the caller wraps.
"""

from collections.abc import Iterator, Mapping

from sandtui.check.diagnose import Causes, Suspect

_FAIR_ODDS = 100  # A match is weak evidence unless at most one number in so many fits by chance.


def describe_number(claimed: int, counts: Mapping[int, int]) -> list[str]:
    """Say which parts a number is right for, or else how far off each it is, nearest first."""
    right_parts = [f"part {part}" for part in counts if counts[part] == claimed]
    if right_parts:
        return [f"{claimed} is right for {' and '.join(right_parts)}."]
    nearest_first = sorted(counts, key=lambda part: abs(claimed - counts[part]))
    return [_how_far_off(claimed, part, counts[part]) for part in nearest_first]


def _how_far_off(claimed: int, part: int, count: int) -> str:
    direction = "high" if claimed > count else "low"
    return f"{claimed} is {abs(claimed - count)} too {direction} for part {part}, which is {count}."


def describe_causes(found: Causes, heading: str = "This is consistent with:") -> Iterator[str]:
    """List the suspects, each piece of advice once, and say so if the search was cut short."""
    if found.suspects:
        yield ""
        yield heading
    for advice in dict.fromkeys(suspect.advice for suspect in found.suspects):
        yield ""
        for suspect in found.suspects:
            if suspect.advice == advice:
                yield from _describe_suspect(suspect)
        yield f"    {advice}"
    if not found.is_complete:
        yield ""
        yield "This cave is too large to try every known mistake on it."


def _describe_suspect(suspect: Suspect) -> Iterator[str]:
    parts = " or ".join(str(part) for part in sorted(suspect.parts))
    yield f"  Part {parts}: {suspect.name}"
    if suspect.odds:
        weight = "Fair" if suspect.odds >= _FAIR_ODDS else "Weak"
        chance = f"about 1 in {suspect.odds} numbers near yours fits it by chance"
        yield f"    {weight} evidence: {chance}."


def next_step(claimed: int, found: Causes, can_test: bool) -> list[str]:
    """Say what to try when a number was not enough. The caller prints the command after it."""
    lead = "To be sure," if found.suspects else f"No known mistake gives {claimed}. Instead,"
    if can_test:
        step = "let sandtui run your solver, and find a small cave that it gets wrong:"
    else:
        step = "have your solver print(x, y) as each grain rests, or print the final cave:"
    return ["", f"{lead} {step}"]
