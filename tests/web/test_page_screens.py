"""The page by sight, with only a mouse or a finger."""

import re
from collections import Counter

import pytest

from tests.players import winning_reveals
from tests.web.phone import PHONE, button, square
from tests.web.screens import click, drawn, give, import_records

# The text of each paragraph, heading and button that takes up room on the screen.
PRINTED = """() => [...document.querySelectorAll("p, h2, li:not(:has(*)), #clues button")]
  .filter((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })
  .map((element) => element.innerText)"""


def press(tab, *names):
    for name in names:
        button(tab, name).click()
        tab.settle()
    return tab.reply["event"]


def printed_twice(tab):
    sentences = [s for text in tab.page.evaluate(PRINTED) for s in re.split(r"\. |\n", text)]
    assert sentences
    return [sentence for sentence, times in Counter(sentences).items() if times > 1]


def test_a_mouse_alone_goes_from_home_through_a_game_to_its_records(tab):
    tab.play(way="silent")
    page = tab.page
    page.wait_for_selector("#listing[data-style=home]")
    import_records(tab)
    press(tab, "Menu")
    assert "Streak 3 days" in page.inner_text("[data-name=daily]")
    assert printed_twice(tab) == []
    assert (press(tab, "Settings", "Back"), page.inner_text("#listing-title")) == ("menu", "Menu")

    press(tab, "Fixed")
    first, *others = winning_reveals()
    square(tab, *first).click()
    press(tab, "Pause")
    assert not square(tab, *first).is_visible()
    press(tab, "Resume", "Clues")
    assert printed_twice(tab) == []
    assert press(tab, "Close") == "closed"
    for safe in others:
        square(tab, *safe).click()
    assert "You won" in tab.settle()
    assert printed_twice(tab) == []
    offers = page.locator("#offers button").all_inner_texts()
    assert sorted(offers) == ["Challenge", "Next", "Play again"]
    assert press(tab, "Play again") == "restarted"

    press(tab, "Records")
    classic = page.get_by_role("table", name="Totals").get_by_role("row", name="Classic")
    played, won, best, *_ = classic.get_by_role("cell").all_inner_texts()
    assert (played, won, best[:4]) == ("5", "5 (100%)", "0:48")
    assert page.locator(".calendar [data-state=won]").count() == 3
    press(tab, "Help")
    assert page.locator("#sections h3").count() > 5 and "Tab" not in page.inner_text("#sections")
    assert press(tab, "Close") == "closed"


def test_the_transcript_and_the_command_box_are_shown_to_those_who_want_them(tab):
    tab.play("?mode=fixed", "silent")
    tab.press("f", "f")
    assert "Command" not in tab.page.evaluate(PRINTED)
    button(tab, "Page options").click()
    tab.page.get_by_label("Show the transcript").check()
    button(tab, "Close").click()
    tab.page.wait_for_selector("body[data-transcript]")
    printed = tab.page.evaluate(PRINTED)
    assert "Command" in printed and printed.count(tab.heard) == 1
    assert any(text.startswith("row 1 column 1, covered, flagged") for text in printed)


def in_view(tab, target):
    box, room = target.bounding_box(), tab.page.locator("#viewport").bounding_box()
    return all(
        room[start] - 1 <= box[start] and box[start] + box[size] <= room[start] + room[size] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_by_sight_on_a_phone_the_board_has_most_of_the_screen(new_tab):
    tab = new_tab(**PHONE)
    tab.play("?mode=classic", "silent")
    page = tab.page
    labels = page.locator("#controls button:visible").all_inner_texts()
    assert labels == ["Reveal", "Flag", "Clues", "Hint", "Menu"]
    board = page.locator("#squares").bounding_box()
    assert round(board["width"]) == round(board["height"]) == 320

    give(tab, "new expert", "go 16 30")
    drawn(tab)
    assert in_view(tab, square(tab, 16, 30))
    assert page.locator("#viewport").bounding_box()["height"] > 0.65 * 568
    assert float(page.locator("#map:visible .in-view").get_attribute("x")) == 20

    give(tab, "puzzle easy 5")
    click(tab, "[data-button=clues]")
    drawn(tab)
    lettered = page.locator("#squares [data-letter]").all()
    assert lettered and all(in_view(tab, each) for each in lettered)
    assert set(page.locator("#letters button").all_inner_texts()) < set(page.evaluate(PRINTED))


@pytest.mark.parametrize("way", ["reader", "voice"])
def test_on_a_small_phone_the_totals_are_in_view_and_a_list_leaves_room_for_the_board(new_tab, way):
    tab = new_tab(**PHONE)
    tab.play("?mode=fixed", way)
    give(tab, "puzzle totals 1")
    drawn(tab)
    assert in_view(tab, tab.page.locator("#column-totals"))

    give(tab, "new fixed", "reveal 1 1")
    click(tab, "[data-button=clues]")
    drawn(tab)
    board, clues = (tab.page.locator(part).bounding_box() for part in ("#stage", "#clues"))
    assert board["height"] > 4 * square(tab, 1, 1).bounding_box()["height"]
    assert clues["height"] > 3 * 44
    assert tab.page.evaluate("document.documentElement.scrollHeight") == 568


def test_without_speech_the_readme_s_first_keys_work(new_tab):
    by_key = new_tab().visit()
    button(by_key, "Play without speech").press("Enter")
    assert "Press 0 for the lessons" in by_key.settle()
    assert by_key.press("Escape", "Enter").startswith("Subset puzzle 1")

    by_mouse = new_tab()
    assert by_mouse.play(way="silent").startswith("Menu")
    assert by_mouse.press("0").startswith("Lesson 1")
    assert by_mouse.press("ArrowRight") == "row 1 column 2, covered"
