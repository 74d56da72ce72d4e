"""Play by touch in Chromium's phone emulation: the activations that a win takes, and, on a
processor four times as slow, how soon a tap is answered and a repeat visit is ready.

Chromium's own throttle leaves workers alone, and the game runs in one. So the whole browser is
stopped for three milliseconds in every four, and a loop in the worker checks how slow that made it.
"""

import os
import signal
import statistics
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.rigs.browser import Host, Tab, build_site, launch_options
from tests.web.finger import Finger
from tests.web.phone import PHONE

SLOWDOWN = 4
VISITS = 5
_RUNNING_SECONDS = 0.001

TIME_TAPS = """() => {
  window.waits = [];
  let tapped;
  addEventListener("click", () => (tapped = performance.now()), true);
  new MutationObserver(() => waits.push(performance.now() - tapped))
    .observe(document.getElementById("announcement"), { childList: true });
}"""
TIME_GREETING = """
addEventListener("load", () => document.querySelector("#ways button:not([hidden])").click());
new MutationObserver(() => {
  if (document.body?.dataset.screen === "game") window.ready ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
"""
SPIN = """() => {
  const start = performance.now();
  for (let turn = 0, sum = 0; turn < 2e7; turn++) self.sum = sum += Math.sqrt(turn);
  return performance.now() - start;
}"""


@contextmanager
def slowed(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    (group,) = (process["id"] for process in processes if process["type"] == "browser")
    assert os.getpgid(group) == group, "the browser leads a process group of its own"
    done = threading.Event()

    def stutter():
        while not done.wait(_RUNNING_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(_RUNNING_SECONDS * (SLOWDOWN - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def activations_to_win(tab, seed):
    """From the first square on. None if the board needs more than single clues and pairs."""
    tab.play(f"?mode=classic&seed={seed}")
    tab.page.evaluate(TIME_TAPS)
    finger = Finger(tab)
    finger.reveal(5, 5)
    return finger.activations if finger.play_on() else None


def report_activations(tab, boards):
    counts = [activations_to_win(tab, seed) for seed in range(boards)]
    won = [count for count in counts if count]
    print(f"Classic: {len(won)} of {boards} won, in a median of {statistics.median(won):g} taps")


def report_speed(browser, tab, first_seed):
    def spin():
        return min(tab.page.workers[0].evaluate(SPIN) for _ in range(3))

    unhindered, waits = spin(), []
    with slowed(browser):
        print(f"The worker is slowed {spin() / unhindered:.1f} times")
        for seed in range(first_seed, first_seed + VISITS):
            activations_to_win(tab, seed)
            waits += tab.page.evaluate("waits")
        median, p95 = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
        print(f"A tap is answered in {median:.0f} ms, and {p95:.0f} at p95, of {len(waits)}")
        tab.page.add_init_script(TIME_GREETING)
        ready = [
            tab.visit().page.wait_for_function("() => window.ready", polling=250).json_value()
            for _ in range(VISITS)
        ]
    print(f"A repeat visit is ready in {statistics.median(ready) / 1000:.1f} s, median of {VISITS}")


def main(boards):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Host(build_site(Path(folder, "site")))) as host,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
    ):
        tab = Tab(browser.new_context(locale="en-GB", **PHONE).new_page(), host)
        report_activations(tab, boards)
        report_speed(browser, tab, boards)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
