"""The page as a way in to the game: its address, its languages, its files and its failures."""

import pytest

from minespeak.wording.page import WORDS
from tests.rigs import eventually
from tests.rigs.browser import SUB_PATH, download


def failure(tab):
    words = tab.page.locator("#failure-words")
    words.wait_for()
    return words.text_content()


def test_a_visit_asks_only_its_own_host_and_its_recording_passes_check(tab, run):
    asked = []
    tab.page.context.on("request", lambda request: asked.append(request.url))
    tab.play("?mode=practice")
    tab.press("ArrowRight", "Space", "j", "h", "Escape", "ArrowDown", "Escape")
    tab.type("set language de")
    assert tab.page.get_attribute("html", "lang") == "de"
    assert asked and [url for url in asked if not url.startswith(tab.host.address)] == []
    assert all(path.startswith(SUB_PATH) for path in tab.host.asked)
    tab.page.click("#open-options")
    recording = download(tab, lambda: tab.page.click("#save-recording"))
    assert "press h\n" in recording.read_text("utf-8")
    assert run("check", recording).returncode == 0


def test_the_browser_s_language_is_used_and_a_mistake_in_the_address_is_said_in_it(new_tab):
    tab = new_tab(locale="es-MX").visit("?mode=<img src=x>&seed=7")
    assert tab.page.get_attribute("html", "lang") == "es"
    assert "<img src=x>" in tab.start()
    assert tab.press("ArrowRight").startswith("fila 1 columna 2")
    assert tab.page.locator("img").count() == 0


def test_the_manual_opens_in_the_game_s_language(tab):
    tab.play("?language=PT-br")
    with tab.page.expect_popup() as opening:
        tab.type("manual")
    assert opening.value.get_attribute("html", "lang") == "pt-BR"


def test_a_slow_input_is_answered_once_after_a_sign_of_life(tab):
    tab.page.add_init_script("""
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...given) {
        window.soundedWhileWaiting ||= rig.pending > 0;
        start.apply(this, given);
      };""")
    tab.play("?mode=fixed")
    tab.page.workers[0].evaluate("""() => {
      const { onmessage } = self;
      self.onmessage = (event) => { self.release = () => onmessage(event) };
    }""")
    tab.page.keyboard.press("ArrowRight")
    eventually(lambda: tab.page.evaluate("window.soundedWhileWaiting"))
    tab.page.workers[0].evaluate("release()")
    assert tab.settle() == "row 1 column 2, covered"


@pytest.mark.parametrize("missing", ["worker.js", ".wasm", "library.bin", "minespeak.bin"])
def test_a_failed_download_is_put_into_words(tab, missing):
    tab.host.missing = (missing,)
    assert failure(tab.visit()) == str(WORDS["failed_download"])


@pytest.mark.parametrize(
    ("lack", "word"), [("WebAssembly", "failed_no_webassembly"), ("Worker", "failed_old_browser")]
)
def test_a_browser_that_cannot_run_the_game_says_so(tab, lack, word):
    tab.page.add_init_script(f"delete window.{lack}")
    assert failure(tab.visit()) == str(WORDS[word])


def test_the_first_screen_is_readable_with_no_script(new_tab):
    text = new_tab(java_script_enabled=False).visit().page.inner_text("main")
    assert str(WORDS["needs_script"]) in text and "Play with a screen reader" in text


def test_a_crash_is_put_into_words_and_leaves_a_recording_and_the_game(tab):
    tab.play("?mode=fixed")
    tab.press("f")
    tab.page.evaluate("rig.worker.postMessage({ type: 'input', now: 0, input: {} })")
    assert failure(tab) == str(WORDS["failed_crash"])
    recording = download(tab, lambda: tab.page.click("#failure-recording"))
    assert "press f\n" in recording.read_text("utf-8")
    with tab.page.expect_navigation():
        tab.page.click("#reload")
    tab.start()
    assert tab.reply["flags"] == 1


def test_the_policy_lets_no_text_become_markup_or_code(tab):
    page = tab.visit().page
    for attempt in ("document.body.innerHTML = '<b>'", "new Worker('x.js')", "fetch('data:,')"):
        with pytest.raises(Exception, match="TypeError"):
            page.evaluate(f"async () => {{ await ({attempt}) }}")
    tab.errors.clear()
