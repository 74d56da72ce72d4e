"""A game in Firefox and in WebKitGTK, with keys from the X server, and a reload in the middle."""

import shutil

import pytest

from tests.rigs import browser_windows, eventually
from tests.web.winning import Mirror, winning_keys
from tests.window.desk import desk_rig

# Added to the page's script, since neither browser has a driver here.
REPORT = """
const region = document.getElementById("announcement");
const report = (body) => fetch("heard", { method: "POST", body });
new MutationObserver(() => report(region.textContent)).observe(region, { childList: true });
addEventListener("error", (event) => report(`error: ${event.message}`));
document.querySelector("[data-way=silent]").focus();
report("first screen");
"""


@pytest.mark.parametrize("browser", [browser_windows.firefox, browser_windows.webkit])
def test_the_fixed_board_is_won(browser, host, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    with next(host.folder.glob("*/main.js")).open("a") as script:
        script.write(REPORT)

    def hears(text):
        eventually(lambda: any(text in heard for heard in host.posted))
        host.posted.clear()

    address, mirror = f"{host.address}?mode=fixed", Mirror()
    with (
        desk_rig() as desk,
        browser_windows.window_on(address, browser, tmp_path / "profile", desk.environment),
    ):
        hears("first screen")
        eventually(lambda: desk.title)
        desk.press("Return")
        hears("Welcome")
        desk.press("space")
        hears(mirror.press("space").speech)
        desk.press("F5")
        hears("first screen")
        desk.press("Return")
        hears("esum")
        for key, reply in winning_keys(mirror):
            desk.press(key)
            hears(reply.speech)
