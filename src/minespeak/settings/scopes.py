"""Where a command or a setting applies."""

from enum import Flag, auto


class Scope(Flag):
    TERMINAL = auto()  # or a pipe, or a program
    WINDOW = auto()
    PAGE = auto()  # the web page, laid out for a keyboard
    TOUCH = auto()  # the same, laid out for a finger

    DESKTOP = TERMINAL | WINDOW
    KEYBOARD = DESKTOP | PAGE
    ANYWHERE = KEYBOARD | TOUCH


# The views that are whole front ends. The others are a terminal's, which the view setting chooses.
FRONT_ENDS = {"window": Scope.WINDOW, "page": Scope.PAGE, "touch": Scope.TOUCH}
