"""Which part of the cave is shown, and how large. `camera` opens with the rules."""
