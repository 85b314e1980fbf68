"""Facts about the two parts that all of the checks need."""

EXAMPLE_COUNTS = 24, 93
"""The answers to the puzzle's example, which many solvers print or assert."""


def other_part(part: int) -> int:
    return 2 if part == 1 else 1
