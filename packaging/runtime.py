"""The program folder: the parts of Windows Python that the game uses, and the game's packages.

Files are left out, moved or compiled. None is changed.
"""

import compileall
import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path
from py_compile import PycInvalidationMode
from tempfile import TemporaryDirectory

PYTHON = f"python{sys.version_info.major}{sys.version_info.minor}"
PACKAGES = "Lib/site-packages"

_CONDA_PACKAGES = (
    *("python", "tk", "vc14_runtime"),
    *("bzip2", "libexpat", "libffi", "liblzma", "libmpdec", "libsqlite", "libzlib"),
)
# Windows 10 and later supply the rest of the C runtime.
_INTERPRETER = (
    *("python.exe", "pythonw.exe", "python3.dll", f"{PYTHON}.dll", "zlib.dll"),
    *("vcruntime140.dll", "vcruntime140_1.dll", "DLLs/*.pyd"),
)
# These go in Lib, where Tcl finds them with no variable that other programs would inherit.
_TCL_SCRIPTS = ("tcl8", "tcl8.6", "tk8.6")
# These go beside the modules that load them, where Windows looks before it looks at PATH.
_LIBRARIES = (
    *("ffi-*.dll", "libbz2.dll", "libexpat.dll", "liblzma.dll", "libmpdec-*.dll"),
    *("sqlite3.dll", "tcl86t.dll", "tk86t.dll", "zlib1.dll"),
)
_UNUSED_OF_PYTHON = (
    *("DLLs/*test*", "DLLs/xx*"),
    *("DLLs/_ssl.pyd", "DLLs/_hashlib.pyd"),  # with no network, OpenSSL is not needed
    *("Lib/tcl8.6/tzdata", "Lib/tk8.6/demos", "Lib/tk8.6/images"),
)
_UNUSED_OF_LIBRARY = (
    *("**/__pycache__", "site-packages", "test", "ensurepip", "venv"),
    *("idlelib", "turtledemo", "pydoc_data"),
)
_UNUSED_OF_PACKAGES = (
    *("bin", ".lock", "*/direct_url.json", "*/uv_cache.json"),  # they name the build's folders
    *("*sounddevice*", "pocketsphinx/model/en-us/en-us.lm.bin"),  # the game dictates nothing
    *("PyWin32.chm", "adodbapi", "isapi", "pythonwin", "win32comext", "comtypes/test"),
    *("win32/Demos", "win32/test", "win32/scripts", "win32/include", "win32/libs", "win32/*.exe"),
    *("win32com/demos", "win32com/test", "win32com/HTML", "win32com/include", "win32com/libs"),
    # Libraries for screen readers that the game does not drive, which come with no licence.
    *("accessible_output2/lib/[!n]*", "accessible_output2/lib/*32.dll"),
)


def conda_packages(environment: Path) -> dict[str, Path]:
    """Each one's folder, as published, by its name and version.

    The environment's own copies will not do: micromamba writes its path into _tkinter.pyd.
    """
    records = (json.loads(path.read_bytes()) for path in environment.glob("conda-meta/*.json"))
    return {
        f"{record['name']} {record['version']}": Path(record["extracted_package_dir"])
        for record in records
        if record["name"] in _CONDA_PACKAGES
    }


def assemble(conda: Iterable[Path], wheel: Path, start: Path, program: Path) -> None:
    with TemporaryDirectory() as scratch:
        python = Path(scratch)
        for package in conda:
            _copy(package, python)
        for path in _matching(python, _INTERPRETER):
            _copy(path, program / path.relative_to(python))
        for path in _matching(python / "Library/bin", _LIBRARIES):
            _copy(path, program / "DLLs" / path.name)
        for path in _matching(python / "Library/lib", _TCL_SCRIPTS):
            _copy(path, program / "Lib" / path.name)
        _zip_standard_library(python / "Lib", program / f"{PYTHON}.zip")
    _remove(_matching(program, _UNUSED_OF_PYTHON))
    _install(wheel, program / PACKAGES)
    for path in _matching(program / PACKAGES, ["pywin32_system32/*.dll"]):
        path.rename(program / path.name)  # where they are found without pywin32.pth
    _copy(start, program / start.name)
    # With this file Python ignores its environment variables, the registry and the current folder.
    # It has no "import site", which would run the .pth files of the player's own Python.
    folders = f"{PYTHON}.zip", "DLLs", PACKAGES, f"{PACKAGES}/win32", f"{PACKAGES}/win32/lib"
    (program / f"{PYTHON}._pth").write_text("\n".join(folders).replace("/", "\\") + "\n")


def _zip_standard_library(library: Path, target: Path) -> None:
    """One file unpacks and passes a virus scan far sooner than a thousand."""
    _remove(_matching(library, _UNUSED_OF_LIBRARY))
    _compile(library, legacy=True)
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(library.rglob("*.pyc")):
            archive.write(path, path.relative_to(library))


def _install(wheel: Path, packages: Path) -> None:
    command = ["uv", "pip", "install", "--quiet", "--python", sys.executable, "--link-mode", "copy"]
    command += ["--python-platform", "x86_64-pc-windows-msvc", "--target", str(packages)]
    subprocess.run([*command, "--refresh-package", "minespeak", f"{wheel}[voice]"], check=True)
    _remove(_matching(packages, _UNUSED_OF_PACKAGES))
    _compile(packages, legacy=False)


def _compile(folder: Path, legacy: bool) -> None:
    """Unchecked, because unpacking a zip changes the times of the sources."""
    mode = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(folder, ddir="", quiet=1, legacy=legacy, invalidation_mode=mode):
        sys.exit(f"Not all of {folder} compiles.")


def _matching(folder: Path, patterns: Iterable[str]) -> list[Path]:
    """A pattern that matches nothing means that a package has changed, and needs a look."""
    found: list[Path] = []
    for pattern in patterns:
        found += sorted(folder.glob(pattern)) or sys.exit(f"{folder} has no {pattern}.")
    return found


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, copy_function=shutil.copy, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
