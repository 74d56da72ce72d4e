"""The built site on a loopback server, and real Chromium playing it."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.rigs import ROOT, require

SUB_PATH = "/games/minespeak/"
PATIENCE = 120_000  # milliseconds; it only ends a test that has already failed
# Chromium otherwise calls its maker at every start.
QUIET = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)

# Counts what the worker has yet to answer, and keeps each reply, by listening as the page does.
LISTEN_IN = """
window.rig = { pending: 0, replies: [] };
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.type === "failed") rig.failed = data.detail;
      if (data.type !== "answer") return;
      rig.pending -= 1;
      if (data.answer?.reply) rig.replies.push(data.answer.reply);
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
  return rig.failed ?? (rig.pending ? "no answer" : null);
}"""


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
            super().do_GET()

    def log_message(self, *_):
        pass


class Host:
    """A static host with the site under a sub-path. Change its fields at any time."""

    def __init__(self, folder):
        self.folder, self.down, self.missing, self.asked = folder, False, (), []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # a browser that was closed while fetching
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        self.address = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def close(self):
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def chromium():
    path = require("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


class Tab:
    """A Playwright page, as a player uses it. What returns a string returns what was announced."""

    def __init__(self, page, host):
        self.page, self.host, self.errors = page, host, []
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

    def settle(self):
        """Waits until every input has been answered."""
        failed = self.page.evaluate(_SETTLED, PATIENCE)
        assert failed is None, failed
        return self.heard

    @property
    def heard(self):
        return self.page.text_content("#announcement").replace("\u00a0", " ").strip()

    @property
    def reply(self):
        """The latest, with the fields of --json."""
        return self.page.evaluate("rig.replies.at(-1)")
