"""The built site on a loopback server, and real Chromium playing it."""

import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.rigs import ROOT, require

SUB_PATH = "/games/minespeak/"
PATIENCE = 120_000  # milliseconds; it only ends a test that has already failed
# Chromium otherwise calls its maker at every start.
QUIET = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)

# Listens to the worker as the page does, for the latest reply and the count of those to come.
LISTEN_IN = """
window.rig = { pending: 0 };
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    rig.worker = this;
    this.addEventListener("message", ({ data }) => {
      if (data.type === "failed") rig.failed = data.detail;
      if (data.type === "answer") rig.pending -= 1;
      rig.reply = data.answer?.reply ?? rig.reply;
    });
  }
  postMessage(request) {
    if ("now" in request) rig.pending += 1;
    super.postMessage(request);
  }
};
"""
_SETTLED = """async (patience) => {
  const deadline = Date.now() + patience;
  while (rig.pending && rig.failed === undefined && Date.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve));
  const heard = document.getElementById("announcement").textContent;
  return [rig.failed ?? (rig.pending ? "no answer" : null), heard, rig.reply];
}"""
_FILL = """([version, rows]) => new Promise((resolve) => {
  const request = indexedDB.open("minespeak", version);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("rows");
    for (const [key, text] of Object.entries(rows)) store.put(text, key);
    request.result.createObjectStore("stamps").put(0.5, "latest");
  };
  request.onsuccess = () => resolve(request.result.close());
})"""
_KEYS = {
    **{name: f"Arrow{name.title()}" for name in ("up", "down", "left", "right")},
    **{name: name.title() for name in ("home", "end", "enter", "space", "escape", "f1")},
    "pageup": "PageUp",
    "pagedown": "PageDown",
    "backspace": "Backspace",
    "delete": "Delete",
}


def key_of(name):
    """Playwright's name for one of the game's keys. None if the page leaves it to the browser."""
    return name if len(name) == 1 and name.isascii() else _KEYS.get(name)


def build_site(folder):
    require("node", "npm")
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    subprocess.run([ROOT / "packaging/build-web", "--output", folder], env=environment, check=True)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        self._host.asked.append(self.path)
        if self._host.down:
            self.close_connection = True
        elif not self.path.startswith(SUB_PATH) or self.path.endswith(self._host.missing):
            self.send_error(404)
        else:
            self.path = "/" + self.path.removeprefix(SUB_PATH)
            del self.headers["If-Modified-Since"]  # two builds may be made within a second
            super().do_GET()

    def do_POST(self):
        self._host.posted.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.send_response(204)
        self.end_headers()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()

    def log_message(self, *_):
        pass


class Host:
    """A static host with the site under a sub-path. Change its fields at any time."""

    def __init__(self, folder):
        self.folder, self.down, self.missing = folder, False, ()
        self.asked, self.posted = [], []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # a browser that was closed while fetching
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        self.address = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def launch_options():
    return {"executable_path": require("chromium"), "args": QUIET}


class Tab:
    """A Playwright page, as a player uses it. What returns a string returns what was announced."""

    def __init__(self, page, host):
        self.page, self.host, self.errors = page, host, []
        self.reply = None  # the latest when it last settled, with the fields of --json
        page.set_default_timeout(PATIENCE)
        page.add_init_script(LISTEN_IN)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note_policy_violation)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def visit(self, address=""):
        """`address` follows the site's own, as "?mode=fixed" does."""
        self.page.goto(self.host.address + address)
        return self

    def start(self, way="reader"):
        """From the first screen. On a later visit only the way chosen before is on show."""
        self.page.click(f"[data-way={way}]")
        return self.settle()

    def play(self, address="", way="reader"):
        return self.visit(address).start(way)

    def press(self, *keys):
        """Keys as Playwright names them, such as "ArrowRight"."""
        for key in keys:
            self.page.keyboard.press(key)
            heard = self.settle()
        return heard

    def type(self, line):
        """Into the command box. The keyboard then goes back to the board."""
        self.page.fill("#command-line", line)
        heard = self.press("Enter")
        self.page.evaluate("document.getElementById('key-cell').focus()")
        return heard

    def fill_storage(self, version, rows):
        """Before the first visit, as a release with that version of the database left it."""
        self.visit("licences.txt").page.evaluate(_FILL, [version, rows])

    def settle(self):
        """Waits until every input has been answered."""
        failed, heard, self.reply = self.page.evaluate(_SETTLED, PATIENCE)
        assert failed is None, failed
        return heard.replace("\u00a0", " ").strip()

    @property
    def heard(self):
        return self.settle()


def download(tab, action):
    """The path of the file that `action` makes the page download."""
    with tab.page.expect_download() as arriving:
        action()
    return arriving.value.path()
