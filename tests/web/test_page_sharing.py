"""Challenges and files, through the share sheet, the clipboard, a link and the file picker."""

import re

from tests.web.phone import PHONE, button, choose

# The first try is refused, as Safari does once a gesture is spent.
SHARE_SHEET = """
window.shared = [];
navigator.share = async ({ text }) => {
  if (shared.push(text) === 1) throw new DOMException("", "NotAllowedError");
};
"""


def test_a_challenge_is_shared_as_a_link_that_starts_it_and_the_games_are_carried(new_tab):
    phone = new_tab(**PHONE)
    phone.page.add_init_script(SHARE_SHEET)
    phone.play("?mode=fixed")
    choose(phone, "Reveal", (3, 1), "Reveal", "Menu", "This game", "Challenge a friend")
    phone.page.wait_for_function("() => document.activeElement.id === 'handover'")
    phone.page.click("#handover")
    refused, text = phone.page.evaluate("shared")
    link = re.search(r"http\S+", text)[0]
    assert refused == text and link.startswith(phone.host.address + "#MS-")

    friend = new_tab(permissions=["clipboard-read", "clipboard-write"])
    friend.play()
    friend.page.goto(link)
    friend.page.wait_for_function("() => rig.reply.revealed")
    friend.settle()
    assert (friend.reply["phase"], friend.reply["revealed"]) == ("playing", 24)
    friend.type("reveal 3 1")
    friend.type("challenge")
    friend.page.get_by_role("status").get_by_text("Copied").wait_for(state="attached")
    assert "#MS-" in friend.page.evaluate("navigator.clipboard.readText()")

    with friend.page.expect_download() as download:
        friend.type("export")
    phone.page.keyboard.press(":")
    phone.page.get_by_role("textbox", name="Command").fill("import")
    with phone.page.expect_file_chooser() as picker:
        button(phone, "Send").tap()
    picker.value.set_files(download.value.path())
    phone.page.wait_for_function("() => rig.reply.event === 'import'")


def test_a_days_link_is_followed_in_a_page_that_is_already_open(tab):
    tab.play()
    tab.page.goto(tab.host.address + "#daily-2026-01-05")
    tab.page.wait_for_function("() => rig.reply.event !== 'greeting'")
    assert "5 January 2026" in tab.page.evaluate("rig.reply.speech")


def test_a_board_file_is_picked_and_played(tab):
    tab.play()
    with tab.page.expect_file_chooser() as picker:
        tab.type("load")
    picker.value.set_files({"name": "own.txt", "mimeType": "text/plain", "buffer": b"..*\n...\n"})
    tab.page.wait_for_function("() => document.querySelectorAll('#squares .square').length === 6")
    assert "3 by 2" in tab.settle()
