"""Windows Python under Wine, with a stand-in for NVDA. build.sh makes what it needs."""

import fcntl
import os
import subprocess
import zipfile
from contextlib import contextmanager
from pathlib import Path

from tests.rigs import PATIENCE, Daemon, clean_environment, require, skip

WINE, _SERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"
_SWITCHED_OFF = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv,winepulse.drv"
_SWITCHED_OFF += ",_wmi.pyd"  # Wine 8 aborts inside it


class WindowsRig:
    def __init__(self, built, folder):
        self.folder = folder
        self.python = str(built / "python/python.exe")
        self.environment = clean_environment(folder) | {
            "WINEPREFIX": str(built / "prefix"),
            "WINEPATH": f"Z:{built}/python/Library/bin",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{_SWITCHED_OFF}=",
            "PYTHONPATH": f"Z:{folder}/installed",
        }
        command = ["env", f"--chdir={folder}", WINE, built / "nvda.exe"]
        self.nvda = Daemon(command, self.environment, lambda: self.heard("ready"))

    def heard(self, call):
        log = self.folder / "heard"
        lines = log.read_text("utf-8").splitlines() if log.exists() else []
        return [line.partition(" ")[2] for line in lines if line.startswith(call)]

    def run(self, *command):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.run(command, env=self.environment, timeout=PATIENCE, **nowhere).returncode

    def printed(self, program):
        """What a Python program prints, or None if it fails."""
        out = self.folder / "printed"
        redirected = f"import sys; sys.stdout = open(sys.argv[1], 'w')\n{program}"
        failed = self.run(WINE, self.python, "-c", redirected, f"Z:{out}")
        return None if failed else out.read_text()


@contextmanager
def windows_rig(wheel, folder, display=None):
    """Tests take turns, because a Wine prefix has room for one NVDA."""
    require(WINE)
    built = Path(os.environ.get("MINESPEAK_TEST_WINDOWS", ""))
    if not (built / "nvda.exe").exists():
        skip("MINESPEAK_TEST_WINDOWS does not name a folder made by tests/rigs/windows/build.sh")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "installed")
    rig = WindowsRig(built, folder)
    if display:
        rig.environment["DISPLAY"] = display
    with open(built / "turn", "w") as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        yield from _running(rig)


def _running(rig):
    try:
        # Wine's services would otherwise inherit the game's pty, and hold it open.
        rig.run(_SERVER, "--persistent")
        rig.run(WINE, "wineboot")
        rig.run(WINE, "net", "start", "rpcss")
        rig.nvda.start()
        yield rig
    finally:
        rig.run(_SERVER, "--kill")
        rig.nvda.kill()
