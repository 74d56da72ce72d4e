"""Games that travel: by a file, by a link, and from one release's storage to the next."""

import json
import re

from tests.rigs import ROOT
from tests.rigs.browser import download
from tests.web.phone import button

STORED = ROOT / "tests/fixtures/browser-3.json"


def pick(tab, command, path):
    with tab.page.expect_file_chooser() as asking:
        tab.type(command)
    asking.value.set_files(path)
    tab.page.wait_for_function("() => !rig.reply.event.startsWith('choose')")
    return tab.settle()


def test_a_game_goes_from_the_terminal_to_the_browser_and_back_and_is_won(tab, run, tmp_path):
    def in_terminal(*lines):
        return json.loads(run("fixed", "--save", "--json", lines=lines).stdout.splitlines()[-1])

    left = in_terminal("reveal 1 1", "go 4 4")
    run("export", there := tmp_path / " Моя игра (1).")
    tab.play()
    (broken := tmp_path / "cut.json").write_bytes(there.read_bytes()[:-20])
    assert "cut.json is cut short" in pick(tab, "import", broken).lower()
    pick(tab, "import", there)
    assert (tab.reply["revealed"], tab.reply["cursor"]) == (left["revealed"], [4, 4])

    while tab.reply["revealed"] == left["revealed"]:
        tab.press("j", "d")
    back = download(tab, lambda: tab.type("export"))
    assert run("import", back).returncode == 0
    assert in_terminal()["revealed"] == tab.reply["revealed"]
    assert "You won" in run("fixed", "--save", lines=["jump", "finish"] * 40).stdout

    assert "3 by 3" in pick(tab, "load", _board(tmp_path))
    (position := tmp_path / "puzzle 1.mine").write_text("4x2x2\nH??H\n1221\n")
    assert ", imported. " in pick(tab, "load", position)
    assert (tab.reply["phase"], tab.reply["revealed"]) == ("playing", 4)


def _board(folder):
    (path := folder / "board.txt").write_text("*..\r\n...\r\n...\r\n", "utf-8-sig")
    return path


def test_a_challenge_s_link_opens_its_board_for_a_friend(new_tab):
    sender = new_tab(permissions=["clipboard-read", "clipboard-write"])
    sender.play("?mode=practice&seed=1&language=en")
    while sender.press("u", "Space") and sender.reply["phase"] == "playing":
        pass
    code = re.search("MS(-[0-9A-Z]{1,4})+", sender.type("challenge"))[0]
    button(sender, "Copied").wait_for()
    assert f"{sender.host.address}#{code}" in sender.page.evaluate("navigator.clipboard.readText()")

    friend = new_tab()
    assert "6 by 6" in friend.play(f"#{code.lower()}")
    assert friend.reply["phase"] == "playing" and friend.reply["revealed"]


def test_the_storage_of_release_3_opens_whole(tab):
    tab.fill_storage(1, json.loads(STORED.read_text("utf-8")))
    assert "expert" in tab.play()
    assert [tab.reply[name] for name in ("cursor", "revealed", "flags")] == [[8, 11], 71, 1]
    tab.press("y")  # it was made the key for a flag
    assert tab.reply["event"] == "unflagged"
    kept = json.loads(download(tab, lambda: tab.type("export")).read_text("utf-8"))
    assert [len(kept[name]) for name in ("games", "saves", "memories")] == [12, 10, 2]
    assert kept["settings"] == {"confirm": "off", "undo": "on", "theme": "dark"}
