"""Real Orca reading a real GNOME Terminal on a virtual screen, and speaking to the speech rig."""

import fcntl
import json
import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress

from tests.rigs import Daemon, eventually, require, skip

_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
_TERMINAL_SERVER = "/usr/libexec/gnome-terminal-server"
# Orca names these keys itself, as its key echo setting asks.
_KEY_ECHO = {"space", "return", "escape", "tab", "backspace", "left shift"}
# Orca reads a page aloud once it has loaded. On a busy machine it can miss that the reading has
# stopped, and while it believes itself to be reading, it never hands the arrows to the page.
_SETTINGS = {
    "general": {"sayAllOnLoad": False},
    "profiles": {"default": {"profile": ["Default", "default"]}},
    "pronunciations": {},
    "keybindings": {},
}


class OrcaRig:
    def __init__(self, speech, environment):
        self._speech, self.environment = speech, environment
        self._given = 0  # how many utterances `press` has returned or passed over

    def run(self, *command):
        subprocess.run(command, env=self.environment, check=True, capture_output=True, timeout=30)

    def press(self, key, until, echoed=False, seconds=60):
        """Waits to hear the text `until`, and gives all that is new since the last key's answer.

        So a stray or doubled utterance cannot be missed: a late one comes with the next key.
        Key echo is left out. In a browser every character is `echoed` too.
        """
        before = len(self._speech.said)
        self.run("xdotool", "key", key)
        with suppress(AssertionError):  # the caller's comparison says more
            eventually(lambda: any(until in text for text in self._speech.said[before:]), seconds)
        new = self._speech.said[self._given :]
        self._given += len(new)
        echo = {*_KEY_ECHO, key, "'"} if echoed else _KEY_ECHO
        return [text for text in new if text not in echo]


@contextmanager
def orca_rig(speech):
    """Orca allows each user only one, so tests that run side by side take turns."""
    with open(os.path.join(tempfile.gettempdir(), f"minespeak-orca-{os.getuid()}"), "a") as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        with _desktop_with_orca(speech) as rig:
            yield rig


@contextmanager
def _desktop_with_orca(speech):
    require("orca", "Xvfb", "dbus-daemon", "openbox", "xdotool", _LAUNCHER, _TERMINAL_SERVER)
    if subprocess.run(["pgrep", "-xu", str(os.getuid()), "orca"], capture_output=True).stdout:
        skip("you are running Orca, and it allows each user only one")
    bus, managing = speech.folder / "bus", speech.folder / "managing"
    environment = speech.environment | {
        "PATH": "/usr/bin:/bin",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={bus}",
        "GSETTINGS_BACKEND": "memory",
        "GTK_MODULES": "gail:atk-bridge",
        "BRLAPI_HOST": ":absent",
    }
    rig = OrcaRig(speech, environment)
    (preferences := speech.folder / "orca").mkdir()
    (preferences / "user-settings.conf").write_text(json.dumps(_SETTINGS))

    def on_bus(name):
        command = ["dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
        command.append("org.freedesktop.DBus.ListNames")
        return name in subprocess.run(command, env=environment, capture_output=True).stdout

    with ExitStack() as stack:

        def start(command, ready=lambda: True):
            daemon = Daemon(command, environment, ready)
            stack.callback(daemon.kill)
            daemon.start()

        # By default it resets when its last client leaves, and turns the next one away.
        screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        stack.enter_context(screen)
        stack.callback(screen.terminate)
        environment["DISPLAY"] = f":{int(screen.stdout.readline())}"
        start(["dbus-daemon", "--session", f"--address=unix:path={bus}"], bus.exists)
        start([_LAUNCHER, "--launch-immediately", "--a11y=1"], lambda: on_bus(b"org.a11y.Bus"))
        # A window that opens before Openbox is ready never gets the focus, and Orca ignores it.
        start(["openbox", "--startup", f"touch {managing}"], managing.exists)
        start(["orca", "--user-prefs", str(preferences)], lambda: speech.said)
        start([_TERMINAL_SERVER], lambda: on_bus(b"org.gnome.Terminal"))
        yield rig
