"""What of the user's project goes into a scratch copy.

1. The sources go in, or there is no test. What a link leads to goes in too, wherever that is.
2. Builds, caches and whatever git ignores go in if they fit, the smallest first.
3. The solver's installed packages have a limit of their own; those of other folders count as
   builds. A virtual environment that is past it goes in without its packages, which Python then
   imports from where they are.
4. Git's objects stay out, since git can read them from where they are.
"""

import os
import re
import stat
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sandtui.check.trials.running import tools
from sandtui.check.trials.running.redirecting import real
from sandtui.check.trials.running.stamps import is_a_link

_MEGABYTE = 1024 * 1024


class Limit(NamedTuple):
    """How much may be copied."""

    files: int
    megabytes: float

    @property
    def size(self) -> float:
        """The limit in bytes."""
        return self.megabytes * _MEGABYTE

    def less(self, files: int, size: int) -> "Limit":
        """What is left after so many files, of so many bytes in all."""
        return Limit(self.files - files, self.megabytes - size / _MEGABYTE)


class TooMuchToCopyError(Exception):
    """The project's sources are past the limit. `offender` takes the most room."""

    def __init__(self, limit: Limit, offender: Path) -> None:
        self.limit = limit
        self.offender = offender


PROJECT_LIMIT = Limit(files=10_000, megabytes=200)
PACKAGES_LIMIT = Limit(files=100_000, megabytes=1000)
_MOST_TO_SURVEY = 30_000  # Files. Well past the limit, so as to find what takes the most room.

_BUILDS = re.compile(
    r"target|[._]?build|cmake-build.*|dist(-newstyle)?|out|bin|obj|zig-out|.*cache_*"
    r"|\.(gradle|stack-work|tox|hg)|lfs"
)


class EntryKind(Enum):
    FILE = auto()
    FOLDER = auto()
    LINK = auto()


class Entry(NamedTuple):
    """One thing to copy. None of the folders in its path is a link."""

    path: Path
    kind: EntryKind
    size: int = 0


class Project:
    """Owns the list of what to copy. Raises `TooMuchToCopyError` if the sources do not fit."""

    def __init__(
        self, root: Path, file: Path, command: str, environments: Iterable[Path] = ()
    ) -> None:
        """`root` is a real path. `environments` serve the project, and may lie outside it."""
        self.root = root
        self.file = Path(os.path.abspath(file))
        self.sources: list[Entry] = []
        self.builds: list[Entry] = []
        self.packages: list[Entry] = []
        self.borrowed_packages: list[Path] = []
        """The `site-packages` folders that were too large to copy."""
        self.left_out: list[Path] = []
        """The builds and packages that were too large to copy, and cannot be borrowed."""
        self._taken: set[Path] = set()
        self._ignored = tools.ignored_by_git(root)

        extras = self._add_sources()
        named = _paths_in(command)
        in_use = [Path.cwd(), real(self.file), *named]
        installed = [
            path for path in extras if _holds_packages(path) and self._serves(path, in_use)
        ]
        for folder in dict.fromkeys([*environments, *installed]):
            self._add_packages(folder)
        self._add_builds([path for path in extras if path not in installed], named)

    @property
    def entries(self) -> list[Entry]:
        return [*self.sources, *self.builds, *self.packages]

    @property
    def places(self) -> set[Path]:
        """What the copy stands in for: the root, FILE, and the top of each tree taken elsewhere."""
        inside = {self.root, *self._taken}
        outermost = {path for path in self._taken if path.parent not in inside}
        return {self.root, real(self.file), *outermost}

    def _add_sources(self) -> list[Path]:
        """Add all but the extras, which are returned: builds, ignored files and packages."""
        extras = []

        def is_put_off(path: Path) -> bool:
            is_extra = self._is_extra(path)
            if is_extra:
                extras.append(path)
            return is_extra

        gits_folder = tools.gits_outside_folder(self.root)
        starts = [gits_folder, self.root] if gits_folder else [self.root]
        entries = list(islice(self._walk(starts, is_put_off), _MOST_TO_SURVEY))
        if not _fits(PROJECT_LIMIT, entries):
            raise TooMuchToCopyError(PROJECT_LIMIT, _largest_offender(entries, self.root))
        self._take(entries, self.sources)
        return extras

    def _is_extra(self, path: Path) -> bool:
        """Whether a path is no source. What holds the working folder always is one."""
        if path.is_symlink():
            return False
        is_a_build = bool(_BUILDS.fullmatch(path.name)) and os.path.isdir(path)
        could_be_left_out = is_a_build or path in self._ignored or _holds_packages(path)
        return could_be_left_out and not Path.cwd().is_relative_to(path)

    def _serves(self, packages: Path, in_use: Iterable[Path]) -> bool:
        """Whether a folder of packages is the solver's, and not that of some other program.

        It is if its parent holds a path that is in use, or if a link leads out of the root to it.
        """
        is_linked = not packages.is_relative_to(self.root)
        return is_linked or any(path.is_relative_to(packages.parent) for path in in_use)

    def _add_builds(self, builds: Iterable[Path], named: Iterable[Path]) -> None:
        """Add the builds that fit, the working folder's first. `named` are the command's paths."""
        found = {build: _up_to(PROJECT_LIMIT, self._walk([build])) for build in builds}

        def rank(build: Path) -> tuple[bool, float]:
            is_elsewhere = not build.is_relative_to(Path.cwd())
            return is_elsewhere, _share_of(PROJECT_LIMIT, found[build])

        room = PROJECT_LIMIT.less(len(self.sources), _size_of(self.sources))
        for build in sorted(found, key=rank):
            entries = found[build]
            if not _fits(room, entries):
                self.left_out.append(build)
                entries = self._emptied(build, named, room)
            self._take(entries, self.builds)
            room = room.less(len(entries), _size_of(entries))

    def _emptied(self, build: Path, named: Iterable[Path], room: Limit) -> list[Entry]:
        """A build's folder with nothing in it but any program that the command runs."""
        programs = [path for path in named if build in path.parents]
        entries = _up_to(room, self._walk(programs))
        if build.is_dir():
            entries.append(Entry(build, EntryKind.FOLDER))
        return entries

    def _add_packages(self, folder: Path) -> None:
        room = PACKAGES_LIMIT.less(len(self.packages), _size_of(self.packages))
        entries = _up_to(room, self._walk([folder]))
        if _fits(room, entries):
            self._take(entries, self.packages)
        elif tools.is_a_virtual_environment(folder):
            entries = _up_to(room, self._walk([folder], _is_bulk_of_an_environment))
            self._take(entries, self.packages)
            self.borrowed_packages += [e.path for e in entries if e.path.name == "site-packages"]
        else:
            self.left_out.append(folder)

    def _take(self, entries: Iterable[Entry], into: list[Entry]) -> None:
        for entry in entries:
            if entry.path not in self._taken:
                self._taken.add(entry.path)
                into.append(entry)

    def _walk(
        self, starts: Iterable[Path], is_skipped: Callable[[Path], bool] = lambda path: False
    ) -> Iterator[Entry]:
        """All under these paths that is not taken yet, and what their links lead to outside."""
        pending = list(starts)
        seen = set()
        while pending:
            path = pending.pop()
            if path in seen or path in self._taken:
                continue
            seen.add(path)
            entry = _entry_at(path)
            if entry is None or is_skipped(path):
                continue
            yield entry
            if entry.kind is EntryKind.FOLDER and not holds_git_objects(path):
                pending += _children(path)
            elif entry.kind is EntryKind.LINK and not is_an_interpreter(path):
                target = real(path)
                if not target.is_relative_to(self.root):
                    pending.append(target)


def holds_git_objects(folder: Path) -> bool:
    return folder.name == "objects" and os.path.isfile(folder.parent / "HEAD")


def is_an_interpreter(link: Path) -> bool:
    """Whether a link is that of a virtual environment to the Python which it was made with."""
    leads_where_python_does = real(link) == real(link.with_name("python"))
    return leads_where_python_does and tools.is_a_virtual_environment(link.parent.parent)


def _holds_packages(path: Path) -> bool:
    is_for_node = path.name == "node_modules"
    return is_for_node or tools.is_a_virtual_environment(path) or os.path.isdir(path / "conda-meta")


def _is_bulk_of_an_environment(path: Path) -> bool:
    """Whether an environment can start without this path. It needs its scripts and `.pth` files."""
    if path.parent.name == "site-packages":
        return path.suffix not in (".pth", ".py", ".egg-link")
    return path.lstat().st_size > PROJECT_LIMIT.size


def _paths_in(command: str) -> list[Path]:
    """The paths that a command's words would be, if they are paths."""
    words = re.split(r"[\s\"'=;]+", command)
    programs = [f"{word}.exe" for word in words]  # Windows lets a command leave that out.
    return [real(Path(os.path.expanduser(word))) for word in words + programs]


def _entry_at(path: Path) -> Entry | None:
    """The entry for a path, or None if that cannot be copied, as a socket cannot."""
    with suppress(OSError):
        status = path.lstat()
        if is_a_link(status):
            return Entry(path, EntryKind.LINK)
        if stat.S_ISDIR(status.st_mode):
            return Entry(path, EntryKind.FOLDER)
        if stat.S_ISREG(status.st_mode):
            return Entry(path, EntryKind.FILE, status.st_size)
    return None


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


# Holding entries against a limit.


def _size_of(entries: Iterable[Entry]) -> int:
    return sum(entry.size for entry in entries)


def _fits(limit: Limit, entries: list[Entry]) -> bool:
    return len(entries) <= limit.files and _size_of(entries) <= limit.size


def _share_of(limit: Limit, entries: list[Entry]) -> float:
    return max(len(entries) / limit.files, _size_of(entries) / limit.size)


def _up_to(limit: Limit, entries: Iterable[Entry]) -> list[Entry]:
    """The entries up to and including the first that is past the limit, so that `_fits` fails."""
    kept = []
    size = 0
    for entry in entries:
        kept.append(entry)
        size += entry.size
        if len(kept) > limit.files or size > limit.size:
            break
    return kept


def _largest_offender(entries: list[Entry], root: Path) -> Path:
    """The file or folder that takes the most room, or the root if none stands out."""
    has_too_many = len(entries) > PROJECT_LIMIT.files
    weights = Counter[Path]()
    for entry in entries:
        for path in entry.path, *entry.path.parents:
            weights[path] += 1 if has_too_many else entry.size
    for path in root, *root.parents:
        del weights[path]
    heaviest = max(weights.values(), default=0)
    if heaviest <= 1:  # The files lie loose in the root.
        return root
    # A folder that holds little but one heap is not itself the trouble. So name the deepest path
    # in the heaviest one that still has over half of its weight.
    heavy = [path for path, weight in weights.items() if 2 * weight > heaviest]
    outermost = max(heavy, key=lambda path: weights[path])
    within = [path for path in heavy if path.is_relative_to(outermost)]
    return max(within, key=lambda path: len(path.parts))
