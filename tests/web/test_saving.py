"""Nothing that was heard is lost, whatever happens to the tab or its storage."""

import json
import random

import pytest

from tests.rigs.browser import download
from tests.web.kills import kill_in_play

# Run in the worker. Each makes IndexedDB fail as a browser's does, until `mend` is called.
FAULTS = {
    "full": """() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
      self.mend = () => { IDBObjectStore.prototype.put = put };
    }""",
    "refuses": """() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = () => { throw new DOMException("", "SecurityError") };
      self.mend = () => { IDBDatabase.prototype.transaction = transaction };
    }""",
}
CUT_OFF = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return transaction.apply(this, given);
  };
}"""


def reload(tab):
    tab.page.reload()
    return tab.start()


def test_a_reload_keeps_the_game_the_settings_and_a_later_game_than_the_address_names(tab):
    tab.play("?mode=practice&seed=3")
    tab.type("new")
    tab.type("set verbosity terse")
    tab.press("Space", "ArrowDown")
    before = tab.reply
    reload(tab)
    assert (tab.reply["revealed"], tab.reply["cursor"]) == (before["revealed"], [2, 1])
    assert before["revealed"] > 0
    assert "row" not in tab.press("ArrowDown")


def test_nothing_is_announced_until_it_is_stored(tab):
    greeting = tab.play("?mode=fixed")
    tab.page.evaluate("""() => new Promise((holding) => {
      indexedDB.open("minespeak").onsuccess = ({ target }) => {
        const rows = target.result.transaction("rows", "readwrite").objectStore("rows");
        const hold = () => { if (!window.released) rows.count().onsuccess = hold; holding() };
        hold();
      };
    })""")
    tab.page.keyboard.press("f")
    tab.page.workers[0].evaluate("new Promise((resolve) => setTimeout(resolve))")
    assert tab.page.text_content("#announcement").strip() == greeting
    tab.page.evaluate("window.released = true")
    assert "flagged" in tab.settle()


def test_a_killed_browser_loses_nothing(playwright, host, tmp_path, rounds):
    chooser = random.Random(0)
    for _ in range(rounds(1, long=200)):
        heard, resumed = kill_in_play(playwright, host, tmp_path, chooser)
        assert resumed in (heard, heard + 1)


def test_two_tabs_keep_both_their_games(tab, new_tab):
    tab.play("?mode=fixed")
    tab.press("f")
    second = new_tab(beside=tab)
    second.play("?mode=fixed")
    assert second.reply["flags"] == 1
    second.press("ArrowDown", "f", "ArrowDown", "f")
    assert "Both are kept" in tab.press("ArrowRight", "f")
    assert "Another version" in reload(tab)
    assert tab.reply["flags"] == 2  # neither has revealed more, so the one played last
    second.type("reveal 9 1")
    reload(tab)
    assert (tab.reply["flags"], tab.reply["revealed"]) == (3, second.reply["revealed"])


def test_a_reload_returns_to_the_tab_s_own_game_even_if_it_has_ended(tab, new_tab):
    tab.play("?mode=fixed")
    tab.type("reveal 1 1")
    tab.type("reveal 3 1")
    assert tab.reply["phase"] == "lost"
    review = tab.type("review")
    second = new_tab(beside=tab)
    second.play("?mode=expert")
    second.press("Space")
    assert reload(tab).startswith("Game over")
    assert tab.type("review") == review
    tab.type("challenge")
    assert tab.reply["event"] == "challenge"


def test_a_tab_that_could_not_save_merges_with_what_another_has_stored(tab, new_tab):
    tab.play("?mode=fixed")
    tab.type("reveal 1 1")
    worker = tab.page.workers[0]
    worker.evaluate(FAULTS["full"])
    assert "Cannot save" in tab.type("reveal 3 1")
    tab.type("set verbosity terse")
    second = new_tab(beside=tab)
    second.play("?mode=expert")
    second.press("f")
    worker.evaluate("mend()")
    assert tab.press("ArrowDown").startswith("Saving works again")
    reload(second)
    assert second.reply["flags"] == 1 and "row" not in second.press("ArrowDown")
    kept = json.loads(download(second, lambda: second.type("export")).read_text("utf-8"))
    assert (len(kept["games"]), [slot for slot, *_ in kept["saves"]]) == (1, ["expert"])


def test_quitting_says_once_that_an_ended_game_is_not_saved(tab):
    tab.play("?mode=fixed")
    tab.page.workers[0].evaluate(FAULTS["full"])
    tab.type("reveal 3 1")
    assert tab.type("quit").count("not saved") == 1


def test_the_page_asks_for_persistent_storage_once_and_before_the_game_speaks(tab):
    tab.page.add_init_script("asked = 0; navigator.storage.persist = async () => asked++")
    assert tab.visit().page.evaluate("asked") == 1
    tab.start()
    assert tab.page.evaluate("asked") == 1


@pytest.mark.parametrize("cause", FAULTS)
def test_failing_storage_is_told_at_once_and_once_and_catches_up(tab, cause):
    tab.play("?mode=fixed")
    worker = tab.page.workers[0]
    worker.evaluate(FAULTS[cause])
    told = tab.press("f")
    assert told.startswith("Cannot save") and cause in told and "flagged" in told
    assert tab.press("a") == told
    assert tab.press("ArrowRight") == "row 1 column 2, covered"
    worker.evaluate("mend()")
    assert tab.press("f").startswith("Saving works again")
    reload(tab)
    assert tab.reply["flags"] == 2


def test_a_connection_that_is_cut_and_storage_that_is_cleared_lose_nothing(tab):
    tab.play("?mode=fixed")
    tab.type("set verbosity terse")
    tab.page.workers[0].evaluate(CUT_OFF)
    assert "save" not in tab.press("f")
    origin = tab.page.evaluate("location.origin")
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    assert "save" not in tab.press("ArrowRight")
    reload(tab)
    assert (tab.reply["flags"], tab.reply["cursor"]) == (1, [1, 2])
    assert "row" not in tab.press("ArrowDown")


def test_a_later_release_s_store_is_left_alone(tab):
    tab.fill_storage(3, {"later": "1"})
    assert "newer version" in tab.play("?mode=fixed")
    assert tab.press("f").startswith("row 1 column 1, covered, flagged")
    assert "not saved" in tab.type("quit")
    assert tab.page.evaluate("indexedDB.databases()") == [{"name": "minespeak", "version": 3}]
