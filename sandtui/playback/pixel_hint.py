"""The remark that tells why a shrunk cave is in half blocks, and not in true pixels."""

from sandtui.playback.camera.camera import Camera

_SECONDS = 10


class PixelHint:
    """Owns the remark. It shows for the first few seconds in which the cave is shrunk.

    It goes by itself, since a watcher presses no key.
    """

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._text = ""
        self._seconds_shown = 0.0

    def offer(self, text: str) -> None:
        self._text = text

    @property
    def shown(self) -> str:
        is_due = self._camera.view.scale.is_shrunk and self._seconds_shown < _SECONDS
        return self._text if is_due else ""

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        if self.shown:
            self._seconds_shown += seconds
