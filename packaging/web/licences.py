"""The site's licences.txt."""

import json

from web import MODULES, PROJECT

_TYPEFACE = "@fontsource-variable/atkinson-hyperlegible-next"
# The package on npm holds no licence file.
_PYODIDE = """Pyodide {version} runs the game. It is under the Mozilla Public License 2.0,
https://mozilla.org/MPL/2.0/, and its source is at https://github.com/pyodide/pyodide.

It contains Python {python}, copyright 2001 Python Software Foundation, all rights reserved, under
the Python Software Foundation License Version 2. That licence, and those of the libraries in
Python, are at https://docs.python.org/3/license.html. The only change made here is that the
standard library is cut down to what the game uses, and compiled.

It was built with Emscripten, which is under the MIT licence and includes parts of musl, under the
same: https://github.com/emscripten-core/emscripten/blob/main/LICENSE."""


def text() -> str:
    pyodide = json.loads((MODULES / "pyodide/package.json").read_text("utf-8"))
    lock = json.loads((MODULES / "pyodide/pyodide-lock.json").read_text("utf-8"))
    parts = {
        "Minespeak": (PROJECT / "LICENSE").read_text("utf-8"),
        "Pyodide": _PYODIDE.format(version=pyodide["version"], python=lock["info"]["python"]),
        "idb": (MODULES / "idb/LICENSE").read_text("utf-8"),
        "Atkinson Hyperlegible Next": (MODULES / _TYPEFACE / "LICENSE").read_text("utf-8"),
    }
    return "\n\n".join(f"{name}\n\n{licence.strip()}\n" for name, licence in parts.items())
