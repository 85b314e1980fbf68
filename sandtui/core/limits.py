"""What input is refused. Each limit is checked before the work that it guards."""

FILE_MEGABYTES = 16
FILE_BYTES = FILE_MEGABYTES * 1024 * 1024
COORDINATE = 1_000_000
DEPTH = 200_000
ROCK_TILES = 2_000_000
SKIPPED_LINES = 100_000
BOX_TILES = 25_000_000

PAST_COORDINATE = f"a coordinate is past the limit of {COORDINATE:,} either side of zero"


class InputError(ValueError):
    """Bad input. The message is written for the user and is safe to print."""
