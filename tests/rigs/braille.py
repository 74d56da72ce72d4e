"""Real BRLTTY, with its virtual driver connected to this process in place of a display."""

import os
import re
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.rigs import Daemon, clean_environment, eventually, require, skip

_FIRST_PORT = 4101


class BrailleRig:
    def __init__(self, folder, cells, rows):
        self.cells, self.rows, self._link, self._received = cells, rows, None, b""
        self._server = socket.create_server(str(folder / "display"), family=socket.AF_UNIX)
        self._server.settimeout(15)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        (folder / "key").write_text("a key")
        host, auth = f"127.0.0.1:{self._port - _FIRST_PORT}", f"keyfile:{folder}/key"
        self.environment = {"BRLAPI_HOST": host, "BRLAPI_AUTH": auth}
        self.daemon = Daemon(
            [*_brltty(folder), "-n", "-q", "-A", f"host={host},auth={auth}"],
            clean_environment(folder),
        )

    def start(self):
        self.daemon.start()
        if self._link:
            self._link.close()
        self._link, self._received = self._server.accept()[0], b""
        self._link.setblocking(False)
        self.command(f"cells {self.cells} {self.rows}")
        eventually(lambda: self.text)

    def stop(self):
        self.daemon.kill()
        for connection in filter(None, (self._link, self._server)):
            connection.close()

    def command(self, line):
        self._link.sendall(f"{line}\n".encode())

    @property
    def text(self):
        return re.sub(r"\\(.)", r"\1", self._latest("Visual")).rstrip()

    @property
    def cursor(self):
        """The cell that has dots 7 and 8 raised."""
        return next((index for index, dots in enumerate(self.dots) if "78" in dots), None)

    @property
    def dots(self):
        """The raised dots of each cell, such as "124", row after row."""
        return [cell.strip() for cell in self._latest("Braille").split("|")]

    def shows(self, text):
        try:
            eventually(lambda: self.text.startswith(text))
        except AssertionError:
            raise AssertionError(f"never showed {text!r}, but {self.text!r}") from None
        return self.text

    def _latest(self, kind):
        with suppress(BlockingIOError, ConnectionError):
            while chunk := self._link.recv(65536):
                self._received = self._received[-32768:] + chunk
        lines = re.findall(rf'^{kind} "(.*)"\r?\n', self._received.decode(errors="replace"), re.M)
        return lines[-1] if lines else ""


def _brltty(folder, driver="vr"):
    return [
        *(require("brltty"), "-e", "-f", os.devnull, "-t", "en-nabcc"),
        *("-b", driver, "-d", f"client:{folder}/display", "-x", "no", "-s", "no"),
        *("-P", folder / "pid", "-W", folder, "-U", folder),
    ]


def require_driver(folder, driver="vr"):
    """With --verify, BRLTTY loads its drivers, reports on them and exits."""
    command = [*_brltty(folder, driver), "--verify", "--no-api"]
    report = subprocess.run(command, env=clean_environment(folder), capture_output=True, text=True)
    if f"Braille Driver: {driver}" not in report.stderr:
        skip("this BRLTTY has no virtual braille driver, which version 6.9 removed")


@contextmanager
def braille_rig(cells, rows=1):
    with tempfile.TemporaryDirectory(prefix="rig") as folder:
        require_driver(Path(folder))
        rig = BrailleRig(Path(folder), cells, rows)
        try:
            rig.start()
            yield rig
        finally:
            rig.stop()
