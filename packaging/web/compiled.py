"""Writes the game, and the part of the standard library that it uses, as zips of bytecode.

Compiling is most of what a stock Pyodide spends on starting. This runs in Pyodide itself, so that
the bytecode is of the right version. The zips are not compressed: a host's gzip is faster to undo.
They are named .bin because hosts such as GitHub Pages would not gzip a .zip.
"""

import sys

sys.dont_write_bytecode = True
_SOURCE, _OUTPUT = sys.argv[-2:]
sys.path.insert(0, _SOURCE)

# These are imported on first use, from inside the library or from C.
_IMPORTED_LATE = (
    *("_strptime", "copy", "locale", "traceback", "linecache", "warnings", "heapq"),
    *("encodings.utf_8_sig", "encodings.ascii", "encodings.latin_1", "encodings.cp437"),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
)
# Pyodide starts an event loop and a package loader, and the game uses neither. Each is replaced
# by the little that Pyodide's start asks of it. Check these when Pyodide is upgraded.
_REPLACED = {
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        "import pathlib\nSITE_PACKAGES = DSO_DIR = pathlib.Path('/lib')\n"
        "def init_loaded_packages(): pass"
    ),
}
# What only they imported is forgotten, so that it is shipped only if the game imports it too.
_FORGOTTEN = (
    *("asyncio", "concurrent", "logging", "selectors", "socket", "ssl", "_ssl", "subprocess"),
    *("base64", "bz2", "compression", "lzma", "shutil", "tempfile", "threading", "zipfile"),
)
# Python runs this first. Nothing that the start makes is garbage, so the worker turns collection
# on afterwards. zipimport would read each module twice, the first time only to learn its name.
_AT_THE_START = """
import functools, gc, zipimport
gc.disable()
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)
"""

for _name in [name for name in sys.modules if name.partition(".")[0] in _FORGOTTEN]:
    del sys.modules[_name]
for _name in ("minespeak.web.visit", *_IMPORTED_LATE):
    __import__(_name)
_USED = [path for module in sys.modules.values() if (path := getattr(module, "__file__", None))]

# Only now, so that what this file needs is not shipped.
import importlib.util  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from pathlib import Path  # noqa: E402

_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
_NOT_DATA = (".py", ".pyc", ".po", ".pot", ".typed")


def _bytecode(name: str, source: bytes, optimize: int) -> tuple[str, bytes]:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _used_under(folder: str) -> list[str]:
    return [path.removeprefix(f"{folder}/") for path in _USED if path.startswith(f"{folder}/")]


def _write(name: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(Path(_OUTPUT, name), "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])  # undated, so builds repeat


def _library() -> dict[str, bytes]:
    with zipfile.ZipFile(_LIBRARY) as stock:
        sources = {name: stock.read(name) for name in _used_under(_LIBRARY)}
    own = _REPLACED | {"sitecustomize.py": _AT_THE_START}
    sources |= {name: source.encode() for name, source in own.items()}
    return dict(_bytecode(name, source, 2) for name, source in sources.items())


def _game() -> dict[str, bytes]:
    modules = _used_under(_SOURCE)
    files = dict(_bytecode(name, Path(_SOURCE, name).read_bytes(), 0) for name in modules)
    for package in {Path(_SOURCE, name).parent for name in modules}:
        for path in package.iterdir():
            if path.is_file() and path.suffix not in _NOT_DATA:
                files[path.relative_to(_SOURCE).as_posix()] = path.read_bytes()
    return files


_write("library.bin", _library())
_write("minespeak.bin", _game())
