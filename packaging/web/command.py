"""The command line of packaging/build-web."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from web import PROJECT, site

# A browser keeps saved games by port, so the same one is used whenever it is free.
_USUAL_PORT = 8642


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        """A screen reader would read out each request."""


def main() -> None:
    parser = argparse.ArgumentParser("build-web", description="Write the web page to dist/web.")
    parser.add_argument("--serve", action="store_true", help="then serve it on loopback")
    parser.add_argument("--output", type=Path, metavar="FOLDER", help="a new folder to write to")
    options = parser.parse_args()
    if options.output and options.output.exists():
        parser.error(f"{options.output} already exists")
    folder = options.output or PROJECT / "dist/web"
    with tempfile.TemporaryDirectory() as scratch:
        try:
            site.build(draft := Path(scratch, "site"))
        except subprocess.CalledProcessError as error:
            sys.exit(f"build-web: {Path(error.cmd[0]).name} failed")
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(draft, folder)
    if options.serve:
        _serve(folder)
    else:
        print(f"The site is in {folder}")


def _serve(folder: Path) -> None:
    handler = partial(_QuietHandler, directory=str(folder))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", _USUAL_PORT), handler)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    print(f"Serving at http://127.0.0.1:{server.server_port}/", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
