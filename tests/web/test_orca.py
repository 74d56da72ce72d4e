"""Real Orca reading the page, from the first screen to a win."""

import pytest

from tests.rigs import browser_windows, eventually
from tests.rigs.orca import orca_rig
from tests.web.winning import Mirror, winning_keys


@pytest.mark.parametrize("browser", [browser_windows.chromium, browser_windows.firefox])
def test_each_key_is_heard_once_with_nothing_else(browser, host, speech, tmp_path):
    def times_heard(text):
        return sum(text in said for said in speech.said)

    def goes_to_the_top():
        orca.press("ctrl+Home", until="Minespeak", seconds=5)
        return speech.said[-1].startswith("Minespeak") and "frame" not in speech.said[-1]

    address, mirror = f"{host.address}?mode=fixed", Mirror()
    with (
        orca_rig(speech) as orca,
        browser_windows.window_on(address, browser, tmp_path / "profile", orca.environment),
    ):
        # The service worker is asked for once the game has loaded.
        eventually(lambda: any("service-worker" in path for path in host.asked), 180)
        # Orca reads a page that has loaded, unless the machine is busy enough for it to miss that.
        eventually(goes_to_the_top, 120)
        assert "Play with a screen reader" in " ".join(orca.press("b", until="Play with a screen"))
        orca.press("Return", until="Welcome")
        opening = mirror.press("space").speech
        assert orca.press("space", until=opening)[-1] == opening  # after the greeting
        for key, reply in winning_keys(mirror):
            assert orca.press(key, until=reply.speech, echoed=True) == [reply.speech], key
        assert times_heard("Welcome") == 1
