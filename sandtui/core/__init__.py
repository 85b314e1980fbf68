"""The puzzle itself: scan, cave, rules, pour, count and timeline.

Standard library only, and no printing. Counting has to start fast, so these modules use named
tuples where `dataclasses`, a slow import, would otherwise serve.
"""
