"""One gesture makes one decision on the page. Keys, clicks and touches are Chromium's own."""

import pytest

from tests.web.phone import PHONE, VOICES, Hand, button, centre, choose, square
from tests.web.screens import drawn

SCROLLED = "document.getElementById('viewport').scrollLeft"
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
COUNT_REPLIES = """() => {
  window.events = [];
  rig.worker.addEventListener("message", ({ data }) => {
    if (data.answer?.reply) events.push(data.answer.reply.event);
  });
}"""


def playing(tab, address="?mode=fixed", way="reader"):
    tab.play(address, way)
    drawn(tab)
    tab.page.evaluate(COUNT_REPLIES)
    return tab


def events(tab):
    """Of the replies since it was last asked."""
    tab.settle()
    return tab.page.evaluate("events.splice(0)")


def chromium(tab):
    return tab.page.context.new_cdp_session(tab.page)


def strike(tab, key, code):
    for kind in ("rawKeyDown", "keyUp"):
        chromium(tab).send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})


def hold(tab, key):
    for _ in range(4):
        tab.page.keyboard.down(key)
        tab.settle()
    tab.page.keyboard.up(key)
    return events(tab)


def double_tap(tab, point):
    """The screen changes between the taps, which are stamped as close on any machine."""
    session, now = chromium(tab), tab.page.evaluate("Date.now()") / 1000
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [{"x": point[0], "y": point[1]}] * (kind == "touchStart")
        touch = {"type": kind, "touchPoints": points, "timestamp": now + step * 0.06}
        session.send("Input.dispatchTouchEvent", touch)
        tab.page.evaluate(TWO_FRAMES)
        tab.settle()
    return events(tab)


def test_held_dead_and_foreign_keys(tab):
    playing(tab).press("Space")
    tab.type("set confirm on")
    tab.type("go 3 1")
    events(tab)
    assert hold(tab, "ArrowDown") == ["moved"] * 4
    assert hold(tab, "f") == ["flagged"]
    strike(tab, "ب", "KeyF")
    assert events(tab) == ["unflagged"]

    tab.type("go 3 1")
    strike(tab, "Dead", "Backquote")
    assert tab.press("Space").startswith("That key does nothing")
    strike(tab, "Dead", "Quote")
    assert tab.press("Space").startswith("Sweep")
    tab.press("n")
    events(tab)
    assert (hold(tab, "Enter"), hold(tab, "Enter")) == (["question"], ["lost"])

    button(tab, "Help").focus()
    assert len(hold(tab, "Enter")) == 1


def test_composed_text_is_no_routing_key_and_a_word_is_no_run_of_commands(tab):
    tab.page.add_init_script("localStorage.setItem('minespeak:braille', 'on')")
    playing(tab).press("l")
    line, session = tab.reply["braille"], chromium(tab)
    events(tab)
    for text in ("に", "にほ"):
        composed = {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", composed)
        tab.page.evaluate(TWO_FRAMES)
    assert events(tab) == [] and tab.page.input_value("#braille") != line
    for text in ("日本", "for ", "f "):
        session.send("Input.insertText", {"text": text})
        tab.page.evaluate(TWO_FRAMES)
    assert events(tab) == ["refused", "refused", "flagged"]
    assert tab.page.input_value("#braille") == tab.reply["braille"]


def test_a_control_click_and_a_double_click_each_decide_once(tab):
    playing(tab, way="silent")
    mouse = tab.page.mouse
    square(tab, 3, 1).click(modifiers=["Control"])
    assert events(tab) == ["flagged"]
    tab.page.keyboard.down("Control")
    mouse.down()
    square(tab, 3, 1).dispatch_event("contextmenu", {"ctrlKey": True})  # as Safari adds
    mouse.up()
    tab.page.keyboard.up("Control")
    assert events(tab) == ["unflagged"]

    def double_click(target):
        target.hover()
        for count in (1, 2):
            mouse.down(click_count=count)
            mouse.up(click_count=count)
            tab.settle()
        return events(tab)

    assert len(double_click(button(tab, "Menu"))) == 1
    assert len(double_click(button(tab, "Settings"))) == 1
    assert double_click(button(tab, "Close")) == ["closed"]


def test_a_double_tap_chooses_nothing_that_appears_beneath_it(new_tab):
    phone = playing(new_tab(**PHONE))
    assert double_tap(phone, centre(button(phone, "Flag"))) == ["flagged"]
    assert len(double_tap(phone, centre(button(phone, "Around")))) == 2
    assert len(double_tap(phone, centre(button(phone, "Menu")))) == 1
    button(phone, "Settings").scroll_into_view_if_needed()
    assert len(double_tap(phone, centre(button(phone, "Settings")))) == 1
    assert double_tap(phone, centre(button(phone, "Close"))) == ["closed"]


def test_the_focus_is_never_left_on_a_button_that_has_changed(new_tab):
    phone = playing(new_tab(**PHONE), "?mode=fixed")
    phone.page.evaluate("window.names = new Map()")
    changed = """() => [...document.querySelectorAll("[data-button]")].filter((button) => {
      if (!names.has(button)) names.set(button, button.textContent);
      return names.get(button) !== button.textContent;
    }).map((button) => button.textContent)"""
    for name in ("Reveal", "Jump", "Clues", "B", "Flag", "Clues", "Close", (9, 9), "Menu", "Close"):
        choose(phone, name)
        assert phone.page.evaluate(changed) == []


@pytest.fixture
def by_sight(new_tab):
    return playing(new_tab(**PHONE), "?mode=expert&seed=1", "silent")


def test_a_touch_that_scrolls_plays_nothing(by_sight):
    hand, page = Hand(by_sight), by_sight.page
    hand.down((250, 150)).move((245, 150)).wait().move((200, 150)).move((100, 150)).up()
    assert page.evaluate(SCROLLED) > 0 and events(by_sight) == []

    page.evaluate("""() => {
      const viewport = document.getElementById("viewport");
      [window.gliding, viewport.scrollLeft] = [true, 0];
      const glide = () => gliding && (viewport.scrollLeft++, requestAnimationFrame(glide));
      addEventListener("pointerdown", () => (gliding = false));
      glide();
    }""")
    page.evaluate(TWO_FRAMES)
    hand.down((200, 150)).wait().up()
    assert events(by_sight) == []


def test_the_flag_switch_and_a_rotation_keep_the_pan(by_sight):
    page = by_sight.page
    page.evaluate(f"{SCROLLED} = 300")
    page.locator('[data-button="tapmode flag"]').tap()
    assert events(by_sight) == ["flagmode"]
    for width, height in ((568, 320), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        assert page.evaluate(SCROLLED) >= 200


def test_a_finger_that_rests_near_the_edge_stays_on_its_square(new_tab):
    phone = new_tab(**PHONE)
    phone.page.add_init_script(VOICES)
    hand = Hand(playing(phone, "?mode=expert&seed=1", "voice")).down((305, 150)).wait()
    cursor = phone.reply["cursor"]
    for tremor in range(8):
        hand.move((305, 150 + tremor % 2))
    assert phone.reply["cursor"] == cursor
    hand.up()
    phone.page.wait_for_function(f"() => {SCROLLED} > 0")


def test_a_button_that_a_key_presses_keeps_the_focus_until_it_opens_something_or_goes(tab):
    def focused():
        return tab.page.evaluate("document.activeElement.textContent")

    playing(tab).press("Space", "ArrowDown", "ArrowDown")  # the cursor is on a mine
    events(tab)
    button(tab, "Reveal").focus()
    tab.press("Enter", "Enter", "Space")
    assert (tab.reply["phase"], focused()) == ("playing", "Reveal")

    for name, after in [
        ("Clues", "Board"),
        ("Flag", "Flag"),
        ("Close", "Board"),
        ("Menu", "Board"),
    ]:
        button(tab, name).focus()
        tab.press("Enter")
        assert focused() == after, name
    button(tab, "Daily board").focus()
    tab.press("Enter")
    assert focused() == "Board"
