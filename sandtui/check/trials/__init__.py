"""`--test`: running a solver on many caves. `search` has the rules, and is the place to start."""
