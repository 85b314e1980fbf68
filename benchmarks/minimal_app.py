"""The baseline for the app: Textual updating one line at 60 Hz."""

from itertools import count

from textual.app import App, ComposeResult
from textual.widgets import Static


class Minimal(App[None]):
    def compose(self) -> ComposeResult:
        line = Static("ticks")
        ticks = count()
        self.set_interval(1 / 60, lambda: line.update(f"{next(ticks)} ticks", layout=False))
        yield line


if __name__ == "__main__":
    Minimal().run()
