"""Running a solver on caves of our own, to find the smallest that it gets wrong."""
