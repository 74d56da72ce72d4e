"""The window's labels, and what is said when it cannot open, or fails."""

import sys

from minespeak.base.errors import printable
from minespeak.base.messages import Message, msg, msg_in
from minespeak.rules.board import Phase

BUTTONS = {
    "menu": msg_in("page", "Menu"),
    "new": msg_in("page", "New game"),
    "help": msg_in("page", "Help"),
}
MINES_LEFT, TIME = msg_in("page", "Mines left"), msg_in("page", "Time")
VERDICTS = {Phase.WON: msg("You won"), Phase.LOST: msg("You lost")}

_TKINTER_PACKAGES = {"darwin": "python-tk (Homebrew)", "win32": "tcl/tk and IDLE (Python Setup)"}


def no_tkinter() -> Message:
    package = _TKINTER_PACKAGES.get(sys.platform, "python3-tk (Debian), python3-tkinter (Fedora)")
    return msg("The window needs Python's tkinter. Install the package {package}", package=package)


def cannot_open(cause: str) -> Message:
    """`cause` is Tk's, in English."""
    return msg(
        "The window cannot open: {cause}. It needs a desktop, with Xwayland installed on Wayland. "
        "To play in a terminal, run minespeak without --window",
        cause=printable(cause.strip().partition("\n")[0]),
    )


def crashed(cause: str, report: str | None) -> Message:
    cause = printable(cause)[:200]
    if report is None:
        return msg("Minespeak stopped because of a fault: {cause}", cause=cause)
    return msg(
        "Minespeak stopped because of a fault: {cause}. The details are in {report}",
        cause=cause,
        report=printable(report),
    )
