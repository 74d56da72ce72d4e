"""The three ways to play on a phone. No real phone, VoiceOver or TalkBack takes part."""

import re

import pytest

from tests.rigs import require_module
from tests.web.phone import PHONE, SENSES, VOICES, Hand, button, centre, choose, spoken, square
from tests.web.screens import drawn

# What a screen reader would say: each new text in the live region, and whatever takes the focus.
OVERHEAR = """() => {
  window.overheard = [];
  const region = document.getElementById("announcement");
  new MutationObserver(() => {
    if (region.firstChild instanceof Text) overheard.push(region.textContent.trim());
  }).observe(region, { childList: true });
  addEventListener("focusin", ({ target }) => overheard.push(target.ariaLabel ?? target.innerText));
}"""
SMALL_CONTROLS = """() => [...document.querySelectorAll("button:not(.square), a, label, select")]
  .filter((control) => control.checkVisibility({ visibilityProperty: true }))
  .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
  .map((control) => control.outerHTML)"""


@pytest.fixture
def phone(new_tab):
    tab = new_tab(**PHONE)
    tab.page.add_init_script(VOICES + SENSES)
    return tab


def overheard(tab, *names):
    choose(tab, *names)
    return tab.page.evaluate("overheard.splice(0)")


def bottom_buttons(tab):
    return [place.bounding_box() for place in tab.page.locator("#buttons button").all()]


def test_under_a_reader_one_action_is_one_announcement_and_nothing_moves(phone):
    phone.play("?mode=fixed")
    phone.page.evaluate(OVERHEAR)
    first, places = square(phone, 1, 1).element_handle(), bottom_buttons(phone)
    assert phone.page.locator("#squares").bounding_box() == pytest.approx(
        {"x": 0, "y": 0, "width": 320, "height": 310}, abs=10
    )
    assert phone.page.get_by_role("button").first.get_attribute("aria-label") == (
        "covered, row 1 column 1"
    )

    assert overheard(phone, (3, 1), (3, 1)) == ["row 3 column 1, covered"] * 2
    assert overheard(phone, "Menu") == ["Menu"]
    assert phone.heard.startswith("Menu")
    assert len(overheard(phone, "Close")) == 1
    choose(phone, (1, 1), "Reveal")
    assert button(phone, "2, row 2 column 2").is_visible()
    assert overheard(phone, "Menu", "This game")[-1] == "This game"
    (question,) = overheard(phone, "Restart")
    assert "Give up" in question
    choose(phone, "Close", (3, 1), "Flag")
    assert button(phone, "flag, row 3 column 1").is_visible()
    overheard(phone, "Flag")
    (loss,) = overheard(phone, "Reveal")
    assert "You lost" in loss
    assert bottom_buttons(phone) == places
    assert first.evaluate("square => square.isConnected")


def test_settings_are_form_controls_and_the_back_gesture_closes_them(phone):
    phone.play("?mode=fixed")
    page = phone.page
    assert page.evaluate(SMALL_CONTROLS) == []
    choose(phone, "Menu", "Settings", "Speech")
    page.get_by_role("combobox", name="Verbosity").select_option("terse")
    assert phone.settle() == "Verbosity terse"
    choose(phone, "Back", "Sound")
    page.get_by_role("checkbox", name="Mono").check()
    assert phone.settle() == "Mono on"
    assert page.evaluate(SMALL_CONTROLS) == []

    page.evaluate("history.back()")
    button(phone, "Jump").wait_for()
    choose(phone, "Page options")
    assert page.evaluate(SMALL_CONTROLS) == []
    page.evaluate("history.back()")
    page.get_by_role("dialog").wait_for(state="hidden")
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_a_paired_keyboard_plays_as_on_a_computer(phone):
    phone.play("?mode=fixed")
    button(phone, "Jump").focus()
    assert phone.press("ArrowRight") == "row 1 column 2, covered"
    assert phone.press("Space").startswith("row 1 column 2, no mines nearby")


def test_by_sight_a_long_press_only_flags_and_a_pan_plays_nothing(phone):
    phone.play("?mode=expert&seed=1", "silent")
    hand, box = Hand(phone), square(phone, 1, 1).bounding_box()
    assert box["width"] >= 32 and box["height"] >= 32

    hand.down(centre(square(phone, 2, 2))).wait().up()
    assert (phone.reply["flags"], phone.reply["revealed"]) == (1, 0)
    latest = phone.page.evaluate_handle("rig.reply")
    hand.down((250, 150)).move((200, 150)).move((100, 150)).wait().up()
    assert phone.page.evaluate("document.getElementById('viewport').scrollLeft") > 0
    hand.down((100, 100), (200, 200)).wait().up()
    assert phone.page.evaluate("(latest) => rig.reply === latest", latest)

    square(phone, 5, 12).tap()
    phone.settle()
    assert phone.reply["event"] == "revealed"
    button(phone, "Tap mode: Flag").tap()
    square(phone, 16, 30).tap()
    assert phone.settle().startswith("row 16 column 30, covered, flagged")
    assert phone.page.evaluate("felt.length") == 3  # two flags, and the long press taking hold


def test_with_the_own_voice_a_drag_reads_and_a_double_tap_acts(phone):
    phone.play("?mode=fixed", "voice")
    assert "Drag a finger" in spoken(phone)["text"]
    hand = Hand(phone)

    hand.down(centre(square(phone, 2, 1))).wait().move(centre(square(phone, 1, 1)))
    assert phone.page.evaluate("spoken.slice(-3).map(({ text }) => text ?? null)") == [
        *("row 2 column 1, covered", None, "row 1 column 1, covered")
    ]
    phone.page.wait_for_function("() => played.length")
    hand.up().down(centre(button(phone, "Reveal"))).up().wait()
    assert (spoken(phone)["text"], phone.reply["revealed"]) == ("Reveal", 0)
    hand.double_tap()
    assert (phone.reply["event"], phone.reply["cursor"]) == ("revealed", [1, 1])

    hand.swipe(1, 0)
    assert phone.reply["event"] == "jumped"
    hand.down(centre(square(phone, 9, 9))).wait().up().swipe(0, -1)
    assert phone.reply["event"] == "flagged"

    hand.down(centre(button(phone, "Menu"))).wait().up().double_tap().swipe(1, 0)
    assert spoken(phone)["text"] == phone.page.locator("#items button").nth(1).get_attribute(
        "data-spoken"
    )
    choose(phone, "Close", "Page options", "Practise the gestures")
    before = phone.reply
    hand.swipe(0, 1)
    assert (spoken(phone)["text"], phone.reply) == ("Swipe down: finishes the clue.", before)
    hand.down(centre(phone.page.locator("#practice button"))).wait().up().double_tap()
    assert not phone.page.locator("#practice").is_visible()


def test_a_letter_is_only_selected_even_where_a_tap_reveals(phone):
    phone.play("#puzzle-medium-1", "silent")
    choose(phone, "Clues")
    before = phone.reply["revealed"]
    choose(phone, "C")
    assert (phone.reply["event"], phone.reply["revealed"]) == ("moved", before)
    assert choose(phone, "Suppose mine").startswith("Suppose this is a mine: C")
    assert choose(phone, "Rub out") == "Nothing is supposed now"


def test_the_box_for_a_code_says_what_it_is_for_and_keeps_a_mistyped_one(phone):
    phone.play("?mode=fixed")
    box = phone.page.get_by_role("textbox", name="Command")
    choose(phone, "Menu", "More", "Play a friend's code")
    expect = require_module("playwright.sync_api").expect
    expect(box).to_have_accessible_description(re.compile("^Put the code in the box"))
    box.fill("MS-000N-43T6-T6F8")
    button(phone, "Send").tap()
    assert "Check each character" in phone.settle()
    choose(phone, "Menu", "More", "Play a friend's code")
    assert box.input_value() == "MS-000N-43T6-T6F8"


def test_with_the_own_voice_the_screen_of_a_failure_can_be_explored(phone):
    phone.host.missing = ("minespeak.bin",)
    phone.visit().page.click("[data-way=voice]")
    reload = button(phone, "Load the page again")
    reload.wait_for()
    # The worker may report the failure again, so the rig stops listening to it.
    phone.page.evaluate("void (window.rig = new Proxy({ pending: 0 }, { set: () => true }))")
    hand = Hand(phone).down(centre(reload)).wait().up()
    assert spoken(phone)["text"] == "Load the page again"
    hand.down((200, 20)).up().down((200, 20))
    with phone.page.expect_navigation():
        hand.lift()


def test_with_the_own_voice_a_tap_anywhere_starts_the_next_visit(phone):
    phone.play("?mode=fixed", "voice")
    phone.page.reload()
    assert phone.page.get_by_role("button", name=re.compile("^Play")).count() == 1
    phone.page.touchscreen.tap(300, 10)
    button(phone, "Jump").wait_for()
    assert "Drag a finger" not in spoken(phone)["text"]


def test_the_timer_stops_while_hidden_and_safari_is_warned_of_once(phone):
    phone.page.add_init_script("""
      navigator.standalone = false;
      window.skipped = 0;
      const now = performance.now.bind(performance);
      performance.now = () => now() + skipped;
    """)
    phone.play("?mode=classic&seed=3")
    choose(phone, "Reveal")
    phone.page.evaluate("""() => {
      for (const hidden of [true, false]) {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        skipped += hidden ? 3_600_000 : 600_000;
      }
    }""")
    choose(phone, "Jump")
    assert 600 <= phone.reply["seconds"] < 3600

    choose(phone, "Tap mode: Reveal")
    heard = []
    for _ in range(2):
        while phone.reply["phase"] in ("ready", "playing"):
            phone.page.get_by_role("button", name="covered,").first.dispatch_event("click")
            phone.settle()
        heard.append(choose(phone, "Play again"))
    assert ["seven days" in words for words in heard] == [True, False]


def in_view(tab, selector):
    """How many of them show whole, with nothing over them."""
    drawn(tab)
    return tab.page.locator(selector).evaluate_all("""(all) => all.filter((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [y + 2, y + height - 2].every((down) =>
        element.contains(document.elementFromPoint(x + width / 2, down)));
    }).length""")


@pytest.mark.parametrize("way", ["reader", "silent"])
def test_in_a_puzzle_squares_and_letters_keep_their_places_and_the_list_shows_whole(new_tab, way):
    phone = new_tab(**PHONE | {"viewport": {"width": 390, "height": 844}})
    phone.play("#puzzle-subset-1", way)
    drawn(phone)
    corner = square(phone, 5, 5).bounding_box()
    choose(phone, "Clues")
    assert (in_view(phone, "#squares .square"), in_view(phone, "#clue-lines button")) == (25, 4)
    places = [centre(button(phone, name)) for name in ("E", "L", "Close")]
    for names in (["Tap mode: Flag", (3, 3)], ["Hint", "Hint"]):
        choose(phone, *names)
        drawn(phone)
        assert [centre(button(phone, name)) for name in ("E", "L", "Close")] == places
        assert square(phone, 5, 5).bounding_box() == corner
    assert not button(phone, "C").count()


def test_on_a_small_phone_the_clues_come_before_the_board(phone):
    phone.play("#puzzle-totals-1")
    choose(phone, "Clues")
    assert in_view(phone, "#clue-lines button") >= 4 and in_view(phone, "#letters button") == 14


def test_with_the_own_voice_a_swipe_up_flags_in_a_list_of_clues_too(phone):
    phone.play("#puzzle-subset-1", "voice")
    choose(phone, "Clues", "A")
    hand = Hand(phone).down(centre(button(phone, "B"))).wait().up().swipe(1, 0)
    assert spoken(phone)["text"] == "C"
    hand.swipe(0, -1)
    assert phone.heard.startswith("row 3 column 3, covered, flagged")


def test_with_a_mouse_the_buttons_of_a_list_keep_their_places(new_tab):
    tab = new_tab(viewport={"width": 1280, "height": 800})
    tab.play("#puzzle-subset-1", "silent")
    choose(tab, "Clues")
    place = centre(button(tab, "Rub out"))
    choose(tab, "Its clues", (1, 3))
    assert centre(button(tab, "Rub out")) == place
