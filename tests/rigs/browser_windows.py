"""Each browser in a window on a virtual screen, with no driver, so that its keys are real."""

import json
import os
from contextlib import contextmanager
from pathlib import Path

from tests.rigs import Daemon, require
from tests.rigs.browser import QUIET

_FIREFOX_PREFERENCES = {
    # Or text has no bounds when Orca first asks, and it takes the page for one line.
    "accessibility.enable_all_cache_domains": True,
    "browser.aboutwelcome.enabled": False,
    "browser.newtab.preload": False,  # Orca would take that hidden page for ours
    "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.translations.enable": False,
    "termsofuse.bypassNotification": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
}


def chromium(address, profile):
    as_root = ("--no-sandbox", "--test-type") if os.geteuid() == 0 else ()
    own = ("--force-renderer-accessibility", f"--user-data-dir={profile}", f"--app={address}")
    return [require("chromium"), *QUIET, *as_root, *own]


def firefox(address, profile):
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in _FIREFOX_PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    return [require("firefox-esr"), "--no-remote", "--profile", profile, address]


def webkit(address, profile):
    """WebKitGTK's own small browser, which keeps its data under HOME."""
    found = Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")
    return [require(next(found, "MiniBrowser")), address]


@contextmanager
def window_on(address, browser, profile, environment):
    profile.mkdir()
    accessible = {"ACCESSIBILITY_ENABLED": "1", "GNOME_ACCESSIBILITY": "1"}
    running = Daemon(browser(address, profile), environment | accessible).start()
    try:
        yield
    finally:
        running.kill()
