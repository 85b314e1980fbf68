"""Every key, declared once. The bindings, the key bar and the help screen are built from these."""

from collections.abc import Callable
from typing import NamedTuple

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.style import Style

from sandtui.playback.view_state import ViewState


class Key(NamedTuple):
    names: str
    """Its names in Textual, with commas between. A letter's capital works too."""
    label: str
    """For the key bar."""
    does: Callable[[ViewState], object] | str
    """A change to the state or, where that takes Textual, an action of the main screen."""
    shown_as: str = ""

    def labelled(self, label: str) -> "Key":
        return self._replace(label=label)

    def hint(self) -> Content:
        """The key and what it does. A click on it presses the key."""
        text = Content.assemble((str(self), "bold $text-accent"), " ", self.label)
        key = self.names.partition(",")[0]
        return text.stylize(Style.from_meta({"@click": f"app.simulate_key({key!r})"}))

    def __str__(self) -> str:
        return self.shown_as or self.names


PAUSE = Key("space", "Pause", ViewState.toggle_pause)
FASTER = Key("plus,equals_sign,add", "Faster", lambda state: state.playback.faster(), "+")
SLOWER = Key("minus,subtract", "Slower", lambda state: state.playback.slower(), "-")
AUTO_SPEED = Key("a", "Auto speed", lambda state: state.playback.use_auto_speed())
PARTS = {
    1: Key("1", "Part 1", lambda state: state.set_part(1)),
    2: Key("2", "Part 2", lambda state: state.set_part(2)),
}
RESTART = Key("r", "Restart", ViewState.restart)
END = Key("e", "End", lambda state: state.seek(1))

ARROWS = (
    Key("left,h", "Left", lambda state: state.move(-1, 0), "←"),
    Key("down,j", "Down", lambda state: state.move(0, 1), "↓"),
    Key("up,k", "Up", lambda state: state.move(0, -1), "↑"),
    Key("right,l", "Right", lambda state: state.move(1, 0), "→"),
)
PAGES = (
    Key("pageup", "Page", lambda state: state.move(0, -1, by_pages=True), "pgup"),
    Key("pagedown", "Page", lambda state: state.move(0, 1, by_pages=True), "pgdn"),
)
SIDE_PAGES = (
    Key("home", "Page", lambda state: state.move(-1, 0, by_pages=True)),
    Key("end", "Page", lambda state: state.move(1, 0, by_pages=True)),
)
FOLLOW = Key("f", "Follow sand", lambda state: state.camera.toggle_following())
ZOOM_IN = Key("right_square_bracket", "Zoom in", lambda state: state.zoom_by(-1), "]")
ZOOM_OUT = Key("left_square_bracket", "Zoom out", lambda state: state.zoom_by(1), "[")
AUTO_ZOOM = Key("z", "Auto zoom", ViewState.use_auto_zoom)
OVERVIEW = Key("m", "Overview", lambda state: state.panels.toggle_overview())
THEME = Key("t", "Theme", "app.toggle_dark")

STEP = Key("full_stop,decimal", "Step", lambda state: state.step_move(1), ".")
BACK = Key("comma,separator", "Step back", lambda state: state.step_move(-1), ",")
NEXT = Key("n", "Next grain", lambda state: state.step_grain(1))
PREVIOUS = Key("p", "Previous grain", lambda state: state.step_grain(-1))
END_OF_FALL = Key("enter", "End of fall", ViewState.accept)
GO_TO = Key("g", "Go to grain", "go_to")
RULES = Key("d", "Rules", ViewState.toggle_rules)
ORDER = Key("o", "Swap left and right", lambda state: state.playback.swap_sides())
FINDING = Key("w", "What is wrong", ViewState.toggle_finding)

INSPECT = Key("i", "Inspect", ViewState.toggle_inspecting)
BREAKPOINT = Key("b", "Breakpoint", ViewState.toggle_breakpoint)
ITS_GRAIN = END_OF_FALL.labelled("Go to its grain")
CLOSE = Key("escape", "Close", ViewState.close, "esc")

EDIT = Key("c", "Edit", ViewState.toggle_editing)
DRAW = Key("x", "Draw", ViewState.draw)
ERASER = Key("backspace,delete", "Eraser", ViewState.toggle_eraser, "del")
LINE = Key("v", "Line", ViewState.toggle_line)
UNDO = Key("u,ctrl+z", "Undo", lambda state: state.editor.undo(), "u")
REDO = Key("y,ctrl+y", "Redo", lambda state: state.editor.redo(), "y")
SAVE = Key("s,ctrl+s", "Save", "save", "s")

HELP = Key("question_mark,f1", "Help", "help", "?")
QUIT = Key("q", "Quit", "app.quit")

Group = dict[str, tuple[Key, ...]]
"""For the help screen: what is done, and by which keys."""

ESSENTIALS: Group = {
    "pause the sand, or play it": (PAUSE,),
    "pour faster or slower": (FASTER, SLOWER),
    "zoom in or out": (ZOOM_IN, ZOOM_OUT),
    "part 1, or part 2 with its floor": (PARTS[1], PARTS[2]),
    "draw rock of your own": (EDIT,),
    "quit": (QUIT,),
}
GROUPS: dict[str, Group] = {
    "Pour": {
        "start over": (RESTART,),
        "jump to the end": (END,),
        "automatic speed": (AUTO_SPEED,),
        "swap left and right": (ORDER,),
        "save picture or cave": (SAVE,),
    },
    "Draw": {
        "draw, or just drag": (DRAW,),
        "start a line": (LINE,),
        "eraser on or off": (ERASER,),
        "undo, redo": (UNDO, REDO),
    },
    "Look": {
        "scroll, or drag": ARROWS,
        "a page up, down": PAGES,
        "a page sideways": SIDE_PAGES,
        "automatic zoom": (AUTO_ZOOM,),
        "follow the sand": (FOLLOW,),
        "show the overview": (OVERVIEW,),
    },
    "App": {"dark or light": (THEME,), "close a panel": (CLOSE,), "this help": (HELP,)},
    "Step": {
        "step on, or back": (STEP, BACK),
        "next/prev. grain": (NEXT, PREVIOUS),
        "end of this fall": (END_OF_FALL,),
        "go to a grain": (GO_TO,),
        "explain each move": (RULES,),
        "a check's finding": (FINDING,),
    },
    "Inspect": {
        "ask about a tile": (INSPECT,),
        "go to its grain": (ITS_GRAIN,),
        "set a breakpoint": (BREAKPOINT,),
    },
}
KEYS = {
    key.names: key
    for group in (ESSENTIALS, *GROUPS.values())
    for keys in group.values()
    for key in keys
}


def _with_capitals(names: str) -> str:
    """The names, and the capital of each that is a letter, so that Caps Lock does no harm."""
    letters = [name for name in names.split(",") if len(name) == 1 and name.isalpha()]
    return ",".join([names, *map(str.upper, letters)])


# Priority keeps quickly typed keys in order.
BINDINGS: list[BindingType] = [
    Binding(_with_capitals(names), f"press({names!r})", priority=True) for names in KEYS
]
