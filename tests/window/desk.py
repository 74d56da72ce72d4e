"""A virtual screen with a window manager, worked through xdotool as a player's hands would."""

import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tests.rigs import COMMAND, Daemon, clean_environment, eventually, require, require_module


class Desk:
    def __init__(self, environment, stack):
        self.environment, self._stack = environment, stack
        self.display = environment["DISPLAY"]

    def run(self, *command, **options):
        words = [require(command[0]), *map(str, command[1:])]
        options = {"capture_output": True, "text": True, "timeout": 30} | options
        return (subprocess.run(words, env=self.environment, **options).stdout or "").strip()

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def press(self, keys):
        self.xdotool("key", "--delay", "25", *keys.split())

    def command(self, line):
        self.xdotool("type", "--delay", "25", f":{line}\r")

    def click(self, x, y, button=1):
        self.xdotool("mousemove", "--window", self.active, x, y, "click", button)

    def resize(self, width, height):
        self.xdotool("windowsize", "--sync", self.active, width, height)

    @property
    def active(self):
        return self.xdotool("getactivewindow")

    @property
    def title(self):
        return self.xdotool("getactivewindow", "getwindowname")

    @property
    def clipboard(self):
        return self.run("xclip", "-selection", "clipboard", "-out")

    @property
    def size(self):
        lines = self.xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
        found = dict(line.split("=") for line in lines)
        return int(found["WIDTH"]), int(found["HEIGHT"])

    def has_focused_other_than(self, window):
        active = self.active
        return active not in ("", window) and self.xdotool("getwindowfocus") == active

    def open(self, command, environment, title="Minespeak"):
        """Starts a program, and waits until its window has the focus."""
        before = self.title and self.active  # the ID of a closed window lingers, and is reused
        process = subprocess.Popen(
            [str(word) for word in command],
            env=environment | {"DISPLAY": self.display},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self._stack.callback(_end, process)
        eventually(lambda: self.active != before and title in self.title)
        return process

    def play(self, *arguments, environment):
        return self.open([COMMAND, *arguments, "--window", "--braille", "none"], environment)


def _end(process):
    with suppress(ProcessLookupError):
        process.kill()
    process.wait()


@contextmanager
def virtual_screen(size="1280x800", dpi=96):
    require("Xvfb")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-dpi",
        str(dpi),
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def desk_rig(size="1280x800", dpi=96):
    require("openbox", "xdotool")
    require_module("tkinter")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        display = stack.enter_context(virtual_screen(size, dpi))
        environment = clean_environment(folder) | {"DISPLAY": display}
        # A window that opens before Openbox is ready never gets the focus.
        managing = folder / "managing"
        manager = Daemon(
            ["openbox", "--startup", f"touch {managing}"], environment, managing.exists
        )
        stack.callback(manager.kill)
        manager.start()
        yield Desk(environment, stack)
