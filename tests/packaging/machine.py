"""A new Wine prefix with no Python, where other programs have left settings that could mislead."""

import os
import subprocess
import zipfile
from contextlib import chdir, contextmanager
from pathlib import Path
from unittest import mock

import psutil

from tests.rigs import eventually
from tests.rigs.windows import WINE, windows_rig

APPS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Minespeak"
_DECOY = "import os; os._exit(99)"


class Machine:
    def __init__(self, rig, desk):
        self.rig, self.desk = rig, desk
        self.drive = Path(rig.environment["WINEPREFIX"], "drive_c")
        (self.user,) = {path.parent for path in self.drive.glob("users/*/AppData")}
        self.menu = self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Minespeak"
        self.saves = self.user / "AppData/Local/minespeak"

    def path(self, path):
        return "C:\\" + str(path.relative_to(self.drive)).replace("/", "\\")

    def run(self, *command, lines=""):
        """The status and output. Wine's desktop inherits the pipe, and holds it open."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        program = subprocess.Popen([WINE, *command], env=self.rig.environment, **pipes)
        with program.stdin:
            program.stdin.write(lines.encode())
        with program.stdout:
            status = program.wait(120)
            os.set_blocking(program.stdout.fileno(), False)
            return status, (program.stdout.read() or b"").decode(errors="replace")

    def install(self, installer, folder=None):
        """NSIS wants /D without quotes, so each word is an argument."""
        where = f"/D={self.path(folder)}".split(" ") if folder else []
        return self.run(installer, "/S", *where)[0]

    def listed_in_apps(self):
        status, entry = self.run("reg", "query", APPS_KEY)
        return entry if status == 0 else None

    def is_running(self, name):
        """Wine's tasklist prints nothing, so Linux is asked."""
        prefix = self.rig.environment["WINEPREFIX"]
        return any(
            p.info["name"] == name and (p.info["environ"] or {}).get("WINEPREFIX") == prefix
            for p in psutil.process_iter(["name", "environ"])
        )

    def open(self, *command):
        """The program, once its window is in front, and the first thing that it said."""
        before = len(self.said)
        program = self.desk.open([WINE, *command], self.rig.environment)
        return program, eventually(lambda: self.said[before:])[0]

    def press(self, key):
        before = len(self.said)
        self.desk.press({" ": "space"}.get(key, key))
        return eventually(lambda: self.said[before:])[0]

    def close(self, program):
        self.desk.press("alt+F4")
        eventually(lambda: not self.is_running("Minespeak.exe"), 60)  # a shortcut is not waited for
        return program.wait(60)

    @property
    def said(self):
        return self.rig.heard("speak")


@contextmanager
def new_machine(folder, desk):
    (folder / "nvda.exe").symlink_to(Path(os.environ["MINESPEAK_TEST_WINDOWS"], "nvda.exe"))
    with zipfile.ZipFile(folder / "decoys.zip", "w") as decoys:  # the rig puts them on PYTHONPATH
        for name in "minespeak/__init__", "sitecustomize", "platformdirs", "encodings/__init__":
            decoys.writestr(f"{name}.py", _DECOY)
        decoys.writestr("init.tcl", "exit 99")
    settings = {"WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "WINEDEBUG": "-all"}
    settings |= {"WINEPREFIX": str(folder / "prefix"), "HOME": str(folder), "LANG": "C.UTF-8"}
    nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    subprocess.run([WINE, "winecfg", "-v", "win10"], env=settings, check=True, **nowhere)
    subprocess.run([Path(WINE).with_name("wineserver"), "--wait"], env=settings, check=True)
    with (
        mock.patch.dict(os.environ, MINESPEAK_TEST_WINDOWS=str(folder)),
        windows_rig(folder / "decoys.zip", folder, desk.display) as rig,
    ):
        del rig.environment["MINESPEAK_HOME"]
        for name in "PYTHONHOME", "TCL_LIBRARY", "TK_LIBRARY", "POCKETSPHINX_PATH":
            rig.environment[name] = rig.environment["PYTHONPATH"]
        with chdir(folder / "installed"):  # so the decoys are in the current folder too
            yield Machine(rig, desk)
