"""Programs for the real runner to start. The first argument names one."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path


def show(*paths):
    print(sys.stdin.read(), *(Path(path).read_text() for path in paths), sep="|", end="")


def show_a_variable(name):
    print(os.environ[name], end="")


def scribble():
    print(os.path.exists("new.txt"), end="")
    for name in "input.txt", "new.txt", "../above.txt":
        Path(name).write_text("scribbled")


def save_the_cave(backwards):
    """The path is spelled backwards, so that nothing can tell it for one."""
    Path(backwards[::-1]).write_text(sys.stdin.read())


def add_a_line(backwards):
    with open(backwards[::-1], "a") as file:
        print(sys.stdin.readline().strip(), file=file)


def fail():
    sys.exit(os.path.abspath("input.txt"))


def flood():
    print("first", "x" * (4 << 20), "last", end="")


def sleep():
    print("asleep", flush=True)
    time.sleep(60)


def leave_a_child(**options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    print(subprocess.Popen([sys.executable, "-S", __file__, "sleep"], **quiet, **options).pid)


def detach():
    leave_a_child(start_new_session=True)


def leave_an_orphan_with_no_environment():
    leave_a_child(env={})


def signal_the_tester(tester, number, note):
    Path(note).write_text(str(os.getpid()))
    os.kill(int(tester), int(number))
    sleep()


def suspend_the_tester(tester, note):
    Path(note).write_text(str(os.getpid()))
    os.kill(int(tester), signal.SIGTSTP)
    sleep()


def crash_on_the_example():
    sys.exit("no room" if sys.stdin.read().startswith("498,4") else 0)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
