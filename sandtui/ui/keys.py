"""Every key, declared once. The key bar and the help screen are built from this table."""

from textual.binding import Binding


def _key(
    keys: str, action: str, label: str, help: str, shown_as: str = "", priority: bool = False
) -> Binding:
    return Binding(
        keys, action, label, tooltip=help, key_display=shown_as or keys, priority=priority
    )


GROUPS = {
    "Pour": [
        _key("space", "pause", "Pause", "pause, play"),
        _key("plus,equals_sign", "faster", "Faster", "double the speed", "+"),
        _key("minus", "slower", "Slower", "halve the speed", "-"),
        _key("a", "auto_speed", "Auto", "back to auto speed"),
        _key("1", "part(1)", "Part 1", "part 1, part 2"),
        _key("2", "part(2)", "Part 2", "part 1, part 2"),
        _key("r", "restart", "Restart", "restart"),
        _key("e", "end", "End", "jump to the end"),
    ],
    "Look": [
        _key("left,h", "move(-1, 0)", "Move", "scroll (or hjkl, drag)", "←"),
        _key("down,j", "move(0, 1)", "Move", "scroll (or hjkl, drag)", "↓"),
        _key("up,k", "move(0, -1)", "Move", "scroll (or hjkl, drag)", "↑"),
        _key("right,l", "move(1, 0)", "Move", "scroll (or hjkl, drag)", "→"),
        _key("pageup", "page(0, -1)", "Page", "a page up, down", "pgup"),
        _key("pagedown", "page(0, 1)", "Page", "a page up, down", "pgdn"),
        _key("home", "page(-1, 0)", "Page", "a page left, right"),
        _key("end", "page(1, 0)", "Page", "a page left, right"),
        _key("f", "follow", "Follow", "follow the sand, or not"),
        _key("z", "zoom", "Zoom", "zoom: tiles, half, fit"),
        _key("m", "overview", "Map", "overview on, off"),
        _key("t", "theme", "Theme", "dark or light theme"),
    ],
    "Step": [
        _key("full_stop", "step_move(1)", "Step", "one move forward, back", "."),
        _key("comma", "step_move(-1)", "Back", "one move forward, back", ","),
        _key("n", "step_grain(1)", "Grain", "one grain forward, back"),
        _key("p", "step_grain(-1)", "Previous", "one grain forward, back"),
        # Without priority, digits typed right after it would pass the prompt by.
        _key("g", "go_to", "Go to", "go to a grain (or the bar)", priority=True),
        _key("d", "explain", "Rules", "rule panel on, off"),
        _key("o", "next_order", "Order", "next order of moves"),
    ],
    "Inspect": [
        _key("i", "inspect", "Inspect", "inspect a tile (or click)"),
        _key("b", "breakpoint", "Breakpoint", "breakpoint at the cursor"),
        _key("enter", "go_to_filler", "Its grain", "go to the tile's grain"),
        _key("escape", "dismiss", "Close", "close cursor or panel", "esc"),
    ],
    "App": [
        _key("question_mark", "help", "Help", "this help", "?"),
        _key("q", "quit", "Quit", "quit"),
        _key("ctrl+c", "quit", "Quit", "quit", priority=True),  # So that it works in dialogs.
    ],
}

BINDINGS = [binding for group in GROUPS.values() for binding in group]


def key_for(action: str) -> Binding:
    return next(binding for binding in BINDINGS if binding.action == action)
