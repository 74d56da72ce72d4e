"""The static site. Every address in it is relative, so it works under any path.

All that the page loads is in one folder named after its content. So no cache, the browser's or the
host's, can join one build's script to another's game.
"""

import hashlib
import json
import re
import shutil
import subprocess
from html import escape
from pathlib import Path

import html_manual

from minespeak.settings.kinds import SHIPPED
from minespeak.wording.languages import find_language
from minespeak.wording.page import WORDS
from web import MODULES, PROJECT, SOURCE, licences

# No script but our own, nothing sent to anyone, and no way to turn text into markup.
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "connect-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types minespeak"
)
_HEAD = """<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="referrer" content="no-referrer">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="stylesheet" href="{folder}/style.css">
<script src="{folder}/first-look.js"></script>
<script defer src="{folder}/main.js"></script>"""
_EMPTY_WITH_A_WORD = re.compile(r'(<[^<>]*\bdata-word="(\w+)"[^<>]*>)\s*(?=</)')
_ICON_SIZES = (192, 512)
# Stands for the folder, whose name is known only when all else is written.
_UNNAMED = "build-unnamed"


def build(site: Path) -> None:
    _install_packages()
    shutil.copytree(SOURCE / "static", site)
    own = site / _UNNAMED
    shutil.copytree(PROJECT / "sounds", own / "sounds", ignore=shutil.ignore_patterns("*.py", "_*"))
    _write_python(own)
    words = _words()
    _write_scripts(own, words)
    for size in _ICON_SIZES:
        _run("node", SOURCE / "draw-icon.js", site / "icon.svg", site / f"icon-{size}.png", size)
    (site / "manifest.json").write_text(json.dumps(_manifest(), indent=1))
    (site / "index.html").write_text(_page(words["en"]), "utf-8")
    html_manual.write(PROJECT, site / "manual")
    (site / "licences.txt").write_text(licences.text(), "utf-8")
    _write_service_worker(site, _name_build(site))


def _install_packages() -> None:
    installed = MODULES / ".package-lock.json"
    wanted = SOURCE / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
        _run("npm", "ci", "--no-audit", "--no-fund", "--loglevel=error")


def _write_python(own: Path) -> None:
    pyodide = MODULES / "pyodide"
    shutil.copyfile(pyodide / "pyodide.asm.wasm", own / "pyodide.asm.wasm")
    lock = json.loads((pyodide / "pyodide-lock.json").read_text("utf-8"))
    (own / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
    compiler = Path(__file__).with_name("compiled.py")
    _run("node", SOURCE / "in-pyodide.js", compiler, PROJECT / "src", own)


def _words() -> dict[str, dict[str, str]]:
    """By language, as the web names it, then by ID."""
    return {
        language.code.replace("_", "-"): {name: language.say(word) for name, word in WORDS.items()}
        for language in filter(None, map(find_language, SHIPPED))
    }


def _write_scripts(own: Path, words: dict[str, dict[str, str]]) -> None:
    to_load = sum(path.stat().st_size for path in own.iterdir() if path.is_file())
    worker = SOURCE / "src/engine/worker/main.ts"
    _bundle(worker, own / "worker.js", "--format=esm", BYTES_TO_LOAD=to_load)
    # Old syntax, so that a browser too old for the game can still say so.
    page = SOURCE / "src/main.ts"
    _bundle(page, own / "main.js", "--target=es2017", BUILD_FOLDER=_UNNAMED, WORDS=words)
    _bundle(SOURCE / "src/first-look.ts", own / "first-look.js", "--target=es2017")
    # The target has nested rules written out, for the oldest browser that can run the game.
    styles = SOURCE / "src/style.css"
    _bundle(styles, own / "style.css", "--loader:.woff2=file", "--target=safari16.4")


def _bundle(entry: Path, output: Path, *options: str, **constants: object) -> None:
    _run(
        MODULES / ".bin/esbuild",
        entry,
        *("--bundle", "--minify", "--charset=utf8", "--log-level=warning", f"--outfile={output}"),
        *("--external:node:*", "--external:ws"),  # Pyodide imports these only under Node
        *(f"--define:{n}={json.dumps(text, ensure_ascii=False)}" for n, text in constants.items()),
        *options,
    )


def _manifest() -> dict[str, object]:
    return {
        "name": "Minespeak",
        "start_url": ".",
        "display": "standalone",
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
            for size in _ICON_SIZES
        ],
    }


def _page(english: dict[str, str]) -> str:
    """It can be read before any script has run."""
    page = (SOURCE / "index.html").read_text("utf-8")
    page = _EMPTY_WITH_A_WORD.sub(lambda match: match[1] + escape(english[match[2]]), page)
    return page.replace("<!-- engine -->", _HEAD.format(policy=_POLICY, folder=_UNNAMED))


def _name_build(site: Path) -> str:
    digest = hashlib.sha256()
    for name in _files(site):
        digest.update(name.encode() + (site / name).read_bytes())
    folder = f"build-{digest.hexdigest()[:12]}"
    for path in (site / "index.html", site / _UNNAMED / "main.js"):
        path.write_bytes(path.read_bytes().replace(_UNNAMED.encode(), folder.encode()))
    (site / _UNNAMED).rename(site / folder)
    return folder


def _write_service_worker(site: Path, folder: str) -> None:
    files = [name for name in _files(site) if name != "index.html"]
    entry = SOURCE / "src/engine/worker/service.ts"
    _bundle(entry, site / "service-worker.js", BUILD_FOLDER=folder, FILES=files)


def _files(site: Path) -> list[str]:
    return sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())


def _run(*command: object) -> None:
    subprocess.run([str(word) for word in command], cwd=SOURCE, check=True)
