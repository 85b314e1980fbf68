"""A widget that costs nothing in the frames in which it has not changed."""

from typing import Any, Self

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class CachedWidget(Widget):
    """Keeps its finished lines. Textual would work out its styles anew whenever the cave moves."""

    _kept_lines: list[Strip] | None = None
    _kept_for: Region | None = None

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._kept_lines is None or crop != self._kept_for:
            self._kept_lines = super().render_lines(crop)
            self._kept_for = crop
        return self._kept_lines

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._kept_lines = None
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        self._kept_lines = None
        super().notify_style_update()
