"""Real Orca reading the page, from the first screen to a win."""

import pytest

from tests.rigs import browser_windows, eventually
from tests.rigs.orca import orca_rig
from tests.web.winning import Mirror, winning_keys


@pytest.mark.parametrize("browser", [browser_windows.chromium, browser_windows.firefox])
def test_each_key_is_heard_once_with_nothing_else(browser, host, speech, tmp_path):
    def times_heard(text):
        return sum(text in said for said in speech.said)

    def has_met_the_page():
        """On a busy machine Orca can miss the loading, and then it never enters the page."""
        if not times_heard("Finished loading"):
            orca.press("F5", until="Finished loading", seconds=30)
        return times_heard("Finished loading")

    def rests_at_the_top():
        """A whole round with nothing else said, so Orca has finished with the page's loading."""
        heard = orca.press("ctrl+Home", until="Minespeak", seconds=5)
        heard = [text for text in heard if text != "left control"]
        return heard and all(text.startswith("Minespeak") and "frame" not in text for text in heard)

    address, mirror = f"{host.address}?mode=fixed", Mirror()
    with (
        orca_rig(speech) as orca,
        browser_windows.window_on(address, browser, tmp_path / "profile", orca.environment),
    ):
        # The service worker is asked for once the game has loaded.
        eventually(lambda: any("service-worker" in path for path in host.asked))
        eventually(has_met_the_page)
        eventually(rests_at_the_top)
        assert "Play with a screen reader" in " ".join(orca.press("b", until="Play with a screen"))
        orca.press("Return", until="Welcome", seconds=40)
        if not times_heard("Welcome"):  # Orca names the button before it has the focus
            orca.press("Return", until="Welcome")
        eventually(lambda: times_heard("Focus mode"))
        opening = mirror.press("space").speech
        assert orca.press("space", until=opening)[-1] == opening  # after the greeting
        for key, reply in winning_keys(mirror):
            assert orca.press(key, until=reply.speech, echoed=True) == [reply.speech], key
        assert times_heard("Welcome") == 1
