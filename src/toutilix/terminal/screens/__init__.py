"""Three ways to show a game and to read a line: plain lines, JSON lines, or drawn cards."""

import sys

from toutilix.terminal.output import can_draw
from toutilix.terminal.screens.plain import JsonScreen, Screen


def open_screen(lang: str, *, json: bool) -> Screen:
    if json:
        return JsonScreen(lang)
    if not (can_draw(sys.stdout) and sys.stdin.isatty()):
        return Screen(lang)
    from toutilix.terminal.screens.drawn import DrawnScreen

    return DrawnScreen(lang)
