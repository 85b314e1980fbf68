"""The exit statuses with which any mode can fail. Those of a check's verdict are in `checks`."""

BAD_INPUT = 2
CRASHED = 70  # A fault in sandtui itself: EX_SOFTWARE.
INTERRUPTED = 130  # What a shell reports for a command that SIGINT ended.
PIPE_CLOSED = 141  # And for one that SIGPIPE ended.
