"""The manual command, with a program that stands in for the browser."""

import sys
import webbrowser
from functools import partial

import pytest

from minespeak import Game
from minespeak.base.messages import Language
from minespeak.cli.play import open_manual
from tests.players import Player
from tests.rigs import eventually


@pytest.fixture
def manual(tmp_path, monkeypatch):
    folder = tmp_path / "share/doc/minespeak"
    (folder / "docs/quick-start").mkdir(parents=True)
    (folder / "index.html").touch()
    (folder / "docs/quick-start/pt_BR.html").touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    return folder


def use_browser(monkeypatch, script):
    monkeypatch.setattr(webbrowser, "open", webbrowser.GenericBrowser(["sh", "-c", script]).open)


def at_a_desktop():
    player = Player("fixed")
    opener = partial(open_manual, player.store.notices)
    player.session.world = player.session.world._replace(open_manual=opener)
    return player


@pytest.mark.parametrize(
    ("language", "page"),
    [("en", "index.html"), ("de", "index.html"), ("pt_BR", "docs/quick-start/pt_BR.html")],
)
def test_the_page_for_the_language_opens_without_holding_up_the_game(
    manual, monkeypatch, language, page
):
    opened = manual / "opened"
    use_browser(monkeypatch, f"printf '%s' > {opened}; while [ -e {opened} ]; do sleep 0.1; done")
    player = at_a_desktop()
    player.session.commands.language = Language(language)
    assert player.type("manual").speech == "Opening the manual in your browser"
    assert eventually(lambda: opened.exists() and opened.read_text()) == str(manual / page)
    opened.unlink()


def test_a_browser_that_fails_is_reported(manual, monkeypatch):
    use_browser(monkeypatch, "false")
    player = at_a_desktop()
    said = [player.type("manual").speech]
    eventually(lambda: said.append(player.type("where").speech) or "No browser" in " ".join(said))
    assert str(manual / "index.html") in " ".join(said)


def test_the_api_and_a_game_with_no_manual_are_told_where_it_is(manual):
    assert "docs folder" in Game().send("manual").speech
    (manual / "index.html").unlink()
    assert "docs folder" in at_a_desktop().type("manual").speech
