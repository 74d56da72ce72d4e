"""Killing Chromium while flags are being placed."""

from contextlib import contextmanager, suppress

import psutil
from playwright.sync_api import Error

from tests.rigs.browser import Tab, launch_options


def kill_in_play(playwright, host, profile, chooser):
    """The flags that had been announced, and those that are there when the browser is back."""
    with _tab(playwright, host, profile) as tab:
        tab.play("?mode=expert")
        tab.type("new")
        for _ in range(chooser.randint(1, 25)):
            tab.press("f", "ArrowRight")
        processes = _processes(profile)
        tab.page.keyboard.press("f")
        heard = tab.page.evaluate("rig.reply.flags")  # with this one, if it has been announced
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
    with _tab(playwright, host, profile) as tab:
        tab.play("?mode=expert")
        return heard, tab.reply["flags"]


@contextmanager
def _tab(playwright, host, profile):
    options = launch_options() | {"service_workers": "block", "locale": "en-GB"}
    context = playwright.chromium.launch_persistent_context(profile, **options)
    try:
        yield Tab(context.pages[0], host)
    finally:
        with suppress(Error):
            context.close()


def _processes(profile):
    """The browser that this process started with that profile, and all that it started."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if f"--user-data-dir={profile}" in " ".join(process.cmdline()):
                return [process, *process.children(recursive=True)]
    raise LookupError(profile)
