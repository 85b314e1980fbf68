"""Drawing rock: the scan that a stroke gives, its history, and its file."""
