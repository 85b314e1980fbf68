"""Running a solver's command in a copy of its project. `runner` is the place to start."""
