"""The puzzle itself: scan, cave, rules, pour, count and timeline.

Nothing here prints. Counting has to start fast, so these modules use named tuples where
`dataclasses`, a slow import, would otherwise serve.
"""
