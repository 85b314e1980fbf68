"""A picture of the pour that is drawn in the background. Importing this loads Pillow."""

from collections.abc import Iterator
from pathlib import Path
from threading import Thread

from sandtui.core.geometry import Box
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.core.saving import replacing
from sandtui.core.timeline import Timeline
from sandtui.draw import image_files
from sandtui.draw.scene import Scene
from sandtui.playback import film


class _CancelledError(Exception):
    pass


class Export:
    """Owns a thread that draws one PNG or GIF, from a pour of its own.

    The thread only draws into memory. So the app can end at any time without waiting for it, and
    leaves no part of a file.
    """

    def __init__(self, path: Path, puzzle: Puzzle, moment: int, close_up: Box | None) -> None:
        """Start to draw the pour up to a moment: these tiles of it, or else the whole cave."""
        self.path = path
        self.moment = moment
        self._timeline = Timeline(puzzle)
        self._close_up = close_up
        self._is_cancelled = False
        self._result: bytes | InputError = InputError("the picture could not be drawn")
        self._thread = Thread(target=self._draw, daemon=True)
        self._thread.start()

    @property
    def grains_drawn(self) -> int:
        return min(self._timeline.recorded, self.moment)

    @property
    def is_done(self) -> bool:
        return not self._thread.is_alive()

    def cancel(self) -> None:
        self._is_cancelled = True

    def save(self) -> None:
        """Write the picture, once it is done. Raises `InputError`, with the cause."""
        if isinstance(self._result, InputError):
            raise self._result
        with replacing(self.path) as file:
            file.write(self._result)

    def _draw(self) -> None:
        try:
            self._result = image_files.drawn(
                self.path, self._timeline, self.moment, self._scenes(), self._close_up
            )
        except InputError as error:
            self._result = error
        except _CancelledError:
            pass

    def _scenes(self) -> Iterator[Scene]:
        if self._close_up:
            scenes = film.close_up(self._timeline, self.moment, self._close_up)
        else:
            scenes = film.scenes(self._timeline, self.moment)
        for scene in scenes:
            if self._is_cancelled:
                raise _CancelledError
            yield scene
