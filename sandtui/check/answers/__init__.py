"""Finding a solver's answers in what it printed, for `--test` and `--compare` alike.

`printout` reads the numbers with the help of `wording`, `finding` tells which part each speaks for,
and `judging` gives the verdicts. docs/checking.md has the rules as users know them.
"""
