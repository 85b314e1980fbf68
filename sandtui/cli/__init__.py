"""The command line: options in, one action out.

Each action imports its modules only when it runs. Counting must not wait for Textual to load.
"""

import errno
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from sandtui.cli import counts
from sandtui.cli.loading import load_scan
from sandtui.cli.options import Mode, Options, parse_options
from sandtui.cli.remarks import silence, tell
from sandtui.cli.statuses import BAD_INPUT, CRASHED, INTERRUPTED, PIPE_CLOSED
from sandtui.cli.terminal import STDOUT
from sandtui.core.limits import InputError

_CLOSED_PIPE_ERRNO = errno.EINVAL if sys.platform == "win32" else errno.EPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    if isinstance(sys.stdout, TextIOWrapper):  # A file's name may not exist in its encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(parse_options(argv))
        finally:
            print(end="", flush=True)  # A failed write must surface here, not at shutdown.
    except InputError as error:
        tell(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        silence(STDOUT)
        has_reader_left = isinstance(error, BrokenPipeError) or error.errno == _CLOSED_PIPE_ERRNO
        if has_reader_left:
            return PIPE_CLOSED
        tell(f"cannot write the output: {error.strerror}")
        return BAD_INPUT
    except Exception:  # Python would exit 1, which says that the user's solver is wrong.
        import traceback

        tell(f"this is a fault in sandtui itself:\n{traceback.format_exc().rstrip()}")
        return CRASHED


def _run(options: Options) -> int:
    scan = load_scan(options.file, may_be_new=options.edit)
    match options.mode:
        case Mode.COUNTS | Mode.JSON:
            return counts.run(scan.cave, options)
        case Mode.TRACE | Mode.SHOW:
            from sandtui.cli import listing

            return listing.run(scan.cave, options)
        case Mode.EXPORT:
            from sandtui.cli import export

            return export.run(scan.cave, options)
        case Mode.DIAGNOSE:
            from sandtui.cli import diagnose

            return diagnose.run(scan.cave, options)
        case Mode.COMPARE:
            from sandtui.cli import compare

            return compare.run(scan, options)
        case Mode.TEST:
            from sandtui.cli import trials

            return trials.run(scan, options)
        case Mode.APP:
            from sandtui.cli import launch

            return launch.run(scan, options)
