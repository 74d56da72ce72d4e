"""The page on a computer: keys, the mouse, the voices, braille and zoom."""

from tests.web.phone import SENSES, VOICES, button, spoken, square

IN_VIEW = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def focused(tab):
    return tab.page.evaluate("document.activeElement.id")


def test_a_reader_gets_each_reply_once_and_the_browser_keeps_its_keys(tab):
    tab.play("?mode=fixed")
    page = tab.page
    assert focused(tab) == "key-cell"
    texts = [tab.press("w") and page.text_content("#announcement") for _ in range(2)]
    assert texts[0] != texts[1] and texts[0].strip() == texts[1].strip()

    page.evaluate("""() => {
      window.updates = 0;
      new MutationObserver(() => updates++).observe(announcement, { childList: true });
      for (let repeats = 0; repeats < 30; repeats++) {
        const held = { key: "ArrowRight", repeat: true, bubbles: true };
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", held));
      }
    }""")
    page.wait_for_function("() => updates")
    assert (tab.settle(), page.evaluate("updates")) == ("row 1 column 2, covered", 1)

    latest = page.evaluate_handle("rig.reply")
    tab.press("Control+b", "Alt+j", "F2", "Tab")
    assert focused(tab) != "key-cell"
    tab.press("f")
    assert page.evaluate("(latest) => rig.reply === latest", latest)

    assert "<img" in tab.type("<img src=x>")
    assert page.locator("img").count() == 0
    assert page.locator("#transcript li").last.text_content() == tab.heard
    headings = page.get_by_role("heading").all_text_contents()
    assert headings == ["Minespeak", "Board", "Status", "Transcript", "Command"]

    tab.press("z")
    assert page.title() == "Budget.xlsx" and "Minespeak" not in page.inner_text("body")
    tab.press("z")
    assert (page.title(), focused(tab)) == ("Minespeak", "key-cell")


def test_the_mouse_plays_and_leaves_the_keyboard_on_the_board(tab):
    tab.play("?mode=fixed", "silent")
    square(tab, 1, 1).click()
    square(tab, 3, 1).click(button="right")
    assert tab.settle().startswith("row 3 column 1, covered, flagged")
    square(tab, 2, 1).dblclick()
    tab.settle()
    assert square(tab, 3, 2).get_attribute("data-face") == "2"
    button(tab, "Flag").click()
    square(tab, 9, 9).click()
    assert tab.settle().startswith("row 9 column 9, covered, flagged")
    tab.press("r")
    button(tab, "Yes").click()
    tab.settle()
    assert (tab.reply["event"], focused(tab)) == ("restarted", "key-cell")


def test_the_own_voice_stays_on_the_device_until_another_is_picked(tab):
    tab.page.add_init_script(VOICES + SENSES)
    tab.play("?mode=fixed", "voice")
    page = tab.page
    assert page.get_attribute("#announcement", "aria-live") == "off"
    assert spoken(tab) == {"text": tab.heard, "voice": "Ann", "rate": 1}
    tab.press("Shift")
    assert page.evaluate("spoken.at(-1)") == {"cancelled": True}

    tab.type("set spatial on")
    tab.press("f")
    page.wait_for_function("() => played.at(-1)?.speed > 1")  # the top row is the highest

    tab.type("set rate 50")
    button(tab, "Page options").click()
    page.get_by_label("Cloud, which sends").check()
    tab.press("Escape")
    page.wait_for_function("() => document.activeElement.id === 'key-cell'")
    tab.press("w")
    assert spoken(tab) == {"text": tab.heard, "voice": "Cloud", "rate": 2}
    tab.type("set language de")
    assert (spoken(tab)["voice"], page.get_attribute("html", "lang")) == ("Uwe", "de")
    tab.type("set language ru")
    with_notice, without = tab.press("w"), tab.press("w")
    assert len(with_notice) > len(without) and spoken(tab)["voice"] == "Ann"


def test_with_no_voice_at_all_the_player_is_told(tab):
    tab.page.add_init_script("speechSynthesis.getVoices = () => []")
    assert "no voice on the device" in tab.play("?mode=fixed", "voice")
    assert tab.page.get_attribute("#announcement", "aria-live") == "polite"


def test_braille_follows_the_replies_and_a_routing_key_moves(tab):
    tab.play("?mode=fixed")
    page = tab.page
    button(tab, "Page options").click()
    page.get_by_label("Line for a braille display").check()
    tab.press("Escape")
    page.wait_for_function("() => document.activeElement.id === 'braille'")
    tab.press("f")
    assert page.input_value("#braille") == tab.reply["braille"]
    tab.press("l")
    page.evaluate("document.activeElement.setSelectionRange(4, 4)")
    page.wait_for_function("() => rig.reply.event === 'moved'")
    assert tab.settle() == "row 1 column 5, covered"
    assert page.evaluate("document.activeElement.selectionStart") == 4


def test_at_400_percent_the_page_reflows_and_follows_the_cursor(new_tab):
    tab = new_tab(viewport={"width": 320, "height": 200})
    tab.play("?mode=expert")
    page = tab.page
    for key in ("End", "PageDown", "Home", "PageUp"):
        tab.press(key)
        page.wait_for_function(IN_VIEW, arg=square(tab, *tab.reply["cursor"]).element_handle())
    tab.press("m", "End")
    page.wait_for_function(IN_VIEW, arg=page.query_selector("#items .selected"))
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_list_that_the_command_box_opens_takes_the_keys(tab):
    tab.play("?mode=fixed")
    tab.page.fill("#command-line", "menu")
    assert tab.press("Enter").startswith("Menu")
    assert "item 2" in tab.press("ArrowDown")


def test_page_options_takes_the_focus_itself_for_orca_to_announce(tab):
    tab.play("?mode=fixed")
    tab.press("Tab", "Enter")
    assert tab.page.evaluate("document.activeElement.id") == "options"
