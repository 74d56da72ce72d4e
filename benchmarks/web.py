"""The web page in headless Chromium: its start against stock Pyodide's, its size, and a key."""

import argparse
import gzip
import random
import shutil
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import milliseconds, ratio
from tests.rigs import ROOT
from tests.rigs.browser import Host, Tab, build_site, launch_options

STOCK_PAGE = """<!doctype html><script>
window.ready = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""
STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
# Play is pressed as soon as it can be. Each time runs to the change of the live region.
WATCH = """addEventListener("DOMContentLoaded", () => {
  let pressedAt, greeted;
  window.ready = new Promise((resolve) => (greeted = resolve));
  window.latencies = [];
  addEventListener("keydown", (event) => (pressedAt = event.timeStamp), true);
  new MutationObserver(() => {
    if (rig.reply) greeted(performance.now());
    if (pressedAt) latencies.push((performance.now() - pressedAt) / 1000);
    pressedAt = undefined;
  }).observe(document.getElementById("announcement"), { childList: true });
  document.querySelector("[data-way=reader]").click();
})"""
# GitHub Pages gzips only the types that mime-db calls compressible: no .zip, .wav or .png.
COMPRESSED = (".bin", ".css", ".html", ".js", ".json", ".svg", ".txt", ".wasm")
KEYS = ("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp", "j", "d", "j", "d")


def stock_site(folder):
    shutil.copytree(ROOT / "web/node_modules/pyodide", folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.js").write_text(STOCK_WORKER)
    return folder


def starts(browser, host, script):
    """Seconds until ready, on a first visit and on a second."""
    with browser.new_context() as context:
        for _ in range(2):
            tab = Tab(context.new_page(), host)
            tab.page.add_init_script(script)
            yield tab.visit().page.evaluate("ready") / 1000
            if script:
                tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            tab.page.close()


def key_latencies(browser, host, count):
    chooser = random.Random(0)
    with browser.new_context(service_workers="block") as context:
        tab = Tab(context.new_page(), host)
        tab.page.add_init_script(WATCH)
        tab.visit("?mode=expert&seed=1").page.evaluate("ready")
        for _ in range(count):
            if tab.reply and tab.reply["phase"] in ("won", "lost"):
                tab.press("n")
            stuck = tab.reply is None or tab.reply["phase"] == "ready" or chooser.random() < 0.02
            for key in ("u", "Space") if stuck else [chooser.choice(KEYS)]:
                tab.page.keyboard.press(key)
                time.sleep(0.03)  # as fast as a held key repeats
                tab.settle()
        return tab.page.evaluate("latencies")


def megabytes(files):
    return sum(len(as_served(file)) for file in files if file.is_file()) / 1e6


def as_served(file):
    content = file.read_bytes()
    return gzip.compress(content, 5) if file.suffix in COMPRESSED else content


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--keys", type=int, default=1000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = build_site(Path(scratch, "site"))
        first_game = megabytes([*site.glob("*.*"), *site.glob("build-*/**/*")])
        whole = megabytes(site.rglob("*"))
        print(f"As served: {first_game:.2f} MB for a first game, {whole:.2f} with the manual")
        browser = playwright.chromium.launch(**launch_options())
        with closing(Host(site)) as host, closing(Host(stock_site(Path(scratch, "0")))) as stock:
            rounds = [
                (*starts(browser, host, WATCH), *starts(browser, stock, ""))
                for _ in range(options.starts)
            ]
            for visit, name in enumerate(("first", "second")):
                ours, theirs = ([times[at] for times in rounds] for at in (visit, 2 + visit))
                seconds = f"{statistics.median(ours):.2f} s"
                print(f"Ready on a {name} visit: {seconds}, {ratio(ours, theirs)}")
            latencies = key_latencies(browser, host, options.keys)
            print(f"Key to announcement on Expert, save included: {milliseconds(latencies)}")


if __name__ == "__main__":
    main()
