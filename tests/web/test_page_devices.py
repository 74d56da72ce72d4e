"""Voices, sound, braille and copying as other browsers have them, through stand-ins."""

import json

import pytest

from tests.web.phone import PHONE, button, choose

VOICES = """
window.SpeechSynthesisUtterance = class {};
speechSynthesis.getVoices = () => %s.map(([name, lang, chosen]) =>
  ({ name, voiceURI: name, lang, localService: true, default: chosen }));
speechSynthesis.speak = ({ voice, lang, rate }) => (self.said = [voice?.name ?? null, lang, rate]);
"""
# As Chrome's translator does: each text that it may touch is replaced, inside new elements.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  const open = texts.filter((text) => text.parentElement.translate && text.data.trim());
  const shown = open.filter((text) => text.parentElement.checkVisibility());
  for (const text of texts.filter((text) => text.parentElement.closest("button"))) {
    const font = Object.assign(document.createElement("font"), { textContent: text.data });
    text.replaceWith(font);
  }
  return shown.map((text) => text.data).filter((text) => /^\\w$/.test(text));
}"""


@pytest.mark.parametrize(
    ("locale", "voices", "expected"),
    [
        ("en-AU", [("Ann", "en_US", False), ("Kim", "en_AU", False)], ["Kim", "en-AU", 4]),
        ("en-US", [("Ann", "en-US", False), ("Una", "en-IE", True)], ["Una", "en-IE", 4]),
        ("de", [("Ann", "eng-US-f000", True), ("Urs", "deu-CH-f000", False),
                ("Uwe", "deu-DE-f000", False)], ["Uwe", "de-DE", 4]),
        ("en-GB", [("Bells", "en-US", True), ("Dan", "en-GB", True)], [None, "en-GB", 2]),
    ],
    ids=["country", "system voice", "Firefox on Android", "Safari"],
)  # fmt: skip
def test_the_automatic_voice_is_the_players_own(new_tab, locale, voices, expected):
    tab = new_tab(locale=locale)
    tab.page.add_init_script(VOICES % json.dumps(voices))
    tab.play("?mode=fixed", "voice")
    tab.type("set rate 100")
    assert tab.page.evaluate("said") == expected


@pytest.mark.parametrize(("way", "session"), [("reader", "playback"), ("silent", "auto")])
def test_the_silent_switch_mutes_only_a_player_without_speech(tab, way, session):
    tab.page.add_init_script("navigator.audioSession = {}")
    tab.play("?mode=fixed", way)
    assert tab.page.evaluate("navigator.audioSession.type") == session


def test_no_live_region_covers_the_braille_line_unless_it_is_asked_for(tab):
    page = tab.page

    def tick(label):
        button(tab, "Page options").click()
        page.get_by_label(label).check()
        tab.press("Escape")
        page.wait_for_function("() => document.activeElement.id === 'braille'")
        return page.get_attribute("#announcement", "aria-live")

    tab.play("?mode=fixed")
    assert tick("Line for a braille display") == "off"
    page.keyboard.press("Tab")
    assert page.get_attribute("#announcement", "aria-live") == "polite"
    assert tick("also speaks") == "polite"


def test_a_computer_opens_no_share_sheet_and_a_refused_copy_is_said_and_shown(tab):
    tab.page.add_init_script("""
      navigator.share = async () => (window.sheet = true);
      Object.defineProperty(navigator, "clipboard", { value: undefined });
    """)
    tab.play("?mode=fixed")
    tab.press("Space")
    tab.type("reveal 3 1")
    tab.press(":", *"challenge", "Enter")
    tab.page.get_by_role("status").get_by_text("would not copy").wait_for(state="attached")
    assert tab.host.address + "#MS-" in tab.page.get_by_label("Text to copy").input_value()
    assert tab.page.evaluate("[window.sheet, document.activeElement.id]") == [None, "key-cell"]
    button(tab, "Copy").click()
    tab.page.wait_for_function("() => document.activeElement.selectionEnd > 20")


def test_a_translated_page_keeps_its_letters_and_its_buttons_work(new_tab):
    phone = new_tab(**PHONE)
    phone.play("?mode=fixed")
    choose(phone, "Reveal", "Clues")
    assert phone.page.evaluate(TRANSLATE) == []
    for name, event in (("B", "moved"), ("Flag", "flagged")):
        button(phone, name).locator("font").dispatch_event("click")
        phone.settle()
        assert phone.reply["event"] == event
