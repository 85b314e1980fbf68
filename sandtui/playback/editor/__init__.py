"""Drawing rock: a stroke, the scan that results, its history, and its file."""
