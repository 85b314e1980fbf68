"""Running a solver's command where it can do no harm. `runner` is the place to start."""
