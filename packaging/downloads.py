"""Lays out the Windows download, and packs it as a zip and an installer. build-windows runs it."""

import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path, PureWindowsPath

import html_manual
import licences
import runtime

ROOT = Path(__file__).resolve().parents[1]
SOURCES = ROOT / "packaging/windows"
MANUAL = "program/share/doc/minespeak"  # where the game's manual command looks
# Each launcher, its subsystem, and what it asks of start.py.
LAUNCHERS = (
    ("Minespeak.exe", "windows", "window"),
    ("Play by voice.exe", "windows", "voice"),
    ("Tools/minespeak.exe", "console", "console"),
)
MOST_MEGABYTES = 70
_VOICE = re.compile("pocketsphinx|minespeak/listening/")


def build(work: Path) -> None:
    version = runpy.run_path(str(ROOT / "src/minespeak/base/release.py"))["VERSION"]
    folder, dist = work / "Minespeak", ROOT / "dist"
    shutil.rmtree(folder, ignore_errors=True)
    dist.mkdir(exist_ok=True)

    run("uv", "build", "--quiet", "--wheel", "--out-dir", work, ROOT)
    wheel = work / f"minespeak-{version}-py3-none-any.whl"
    conda = runtime.conda_packages(work / "windows-python")
    runtime.assemble(conda.values(), wheel, SOURCES / "start.py", folder / "program")
    licences.gather(conda, folder / "program", folder / "Licences")
    html_manual.write(ROOT, folder / MANUAL)
    html_manual.write_signpost(folder / "Read the manual.html", f"{MANUAL}/index.html")
    add_launchers(folder, version, work)
    add_jaws_key_maps(folder / "Tools/JAWS")

    portable = dist / f"minespeak-{version}-windows.zip"
    installer = dist / f"minespeak-{version}-setup.exe"
    shutil.make_archive(str(portable.with_suffix("")), "zip", work, folder.name)
    make_installer(folder, version, installer, work)
    report(portable, installer)


def add_launchers(folder: Path, version: str, work: Path) -> None:
    (folder / "Tools").mkdir()
    resources = work / "launcher.o"
    numbers = ",".join(version.split(".")[:3])
    defines = f"-DVERSION={version}", f"-DNUMBERS={numbers},0"
    run("x86_64-w64-mingw32-windres", *defines, "-I", SOURCES, SOURCES / "launcher.rc", resources)
    for name, subsystem, role in LAUNCHERS:
        up = r"..\\" * name.count("/")  # as a C string
        run(
            *("x86_64-w64-mingw32-gcc", "-Os", "-s", "-Wall", "-Werror", "-municode"),
            *(f"-m{subsystem}", f'-DROLE=L"{role}"', f'-DPROGRAM=L"{up}program"'),
            *(f'-DPYTHON_DLL=L"{runtime.PYTHON}.dll"', SOURCES / "launcher.c", resources),
            *("-lpathcch", "-o", folder / name),
        )
    for command in "doctor", "records":  # pause holds the console open, in the system's language
        script = f'@"%~dp0minespeak.exe" {command} %*\n@pause\n'
        (folder / f"Tools/{command.title()}.cmd").write_text(script, newline="\r\n")


def add_jaws_key_maps(folder: Path) -> None:
    """JAWS finds a key map by the name of the program that is in front."""
    folder.mkdir()
    key_map = (SOURCES / "Minespeak.jkm").read_text("ascii")
    for name, subsystem, _ in LAUNCHERS:
        if subsystem == "windows":
            (folder / name).with_suffix(".jkm").write_text(key_map, newline="\r\n")


def make_installer(folder: Path, version: str, installer: Path, work: Path) -> None:
    """The uninstaller names each file, so it cannot take a player's own with it."""
    removals = work / "removals.nsh"
    with removals.open("w", encoding="utf-8") as listing:
        for path in sorted(folder.rglob("*"), reverse=True):  # a folder follows its contents
            name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
            print("RMDir" if path.is_dir() else "Delete", f'"$INSTDIR\\{name}"', file=listing)
    values = {
        "VERSION": version,
        "FOLDER": folder,
        "KILOBYTES": sum(p.stat().st_size for p in folder.rglob("*") if p.is_file()) // 1024,
        "PYTHON_DLL": f"{runtime.PYTHON}.dll",
        "REMOVALS": removals,
        "INSTALLER": installer,
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, SOURCES / "installer.nsi")


def report(portable: Path, installer: Path) -> None:
    for download in portable, installer:
        megabytes = download.stat().st_size / 1e6
        print(f"{download.relative_to(ROOT)}: {megabytes:.1f} MB")
        if megabytes > MOST_MEGABYTES:
            sys.exit(f"That is over the limit of {MOST_MEGABYTES} MB.")
    with zipfile.ZipFile(portable) as archive:
        voice = sum(i.compress_size for i in archive.infolist() if _VOICE.search(i.filename))
    print(f"Voice commands are {voice / 1e6:.1f} MB of the zip.")


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
