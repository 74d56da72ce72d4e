"""In a language that has no Latin letter, any Latin word has bypassed the catalogue."""

import re
import string

import pytest

from minespeak.base.messages import ENGLISH, Language
from minespeak.play.activities.lessons.course import COURSE
from minespeak.play.commands.table import MENUS
from minespeak.settings import SETTINGS, VOICES
from minespeak.settings.kinds import SHIPPED
from minespeak.wording.cells import uncontracted
from minespeak.wording.dialogs import Edited, Repeated, Shared
from minespeak.wording.exploring import Bookmark
from tests.players import Player
from tests.scripted import outcomes_of
from tests.wording.test_scripts import SCRIPTS

ARMENIAN = str.maketrans(
    string.ascii_letters, "".join(chr(first + n) for first in (0x561, 0x531) for n in range(26))
)
NAMES = {"Minespeak", *VOICES, *(name.partition(",")[0] for name in SHIPPED.values())}
# The recogniser knows only English, so that is what a voice player is told to say.
SPOKEN = {
    "yes",
    "resume",
    *(
        word
        for menu in MENUS.values()
        for c in menu
        for word in str(c.typed).replace(",", "").split()
    ),
}
# The player's quotes and files, a code, a board's name, and an error of the system's.
NEVER_TRANSLATED = (
    r'".*?"|\S+\.(txt|grid|json)\b|\bMS(-\w+)+|\bpuzzle \w+ \d+|No such file or directory'
)
PLAYERS_OWN_WORDS = (Edited, Repeated, Shared, Bookmark)


class Pseudo(Language):
    def template(self, *key):
        parts = re.split(r"(\{\w+\})", ENGLISH.template(*key))
        return "".join(part if part[:1] == "{" else part.translate(ARMENIAN) for part in parts)


@pytest.fixture(autouse=True)
def pseudo_language(monkeypatch):
    pseudo = Pseudo("en")
    monkeypatch.setattr("minespeak.play.state.session.language_for", lambda *choice: pseudo)


def latin_words(*texts):
    """Single letters name keys."""
    text = re.sub(NEVER_TRANSLATED, "", " ".join(texts))
    words = set(re.findall(r"\w+", text)) - NAMES
    return {word for word in words if re.search("[A-Za-z]{2}", word)}


def leaks(announcement):
    said = announcement.said
    if isinstance(announcement.event, PLAYERS_OWN_WORDS):
        return set()
    braille = said.braille
    if context := announcement.on_show:  # a clue's letters are the same in every language
        braille = uncontracted(braille, context._replace(language=Language("de")))
    return latin_words(said.speech, braille.text[braille.strip :])


def test_every_scripted_event():
    found = {
        type(outcome.announcement.event).__name__: (outcome.announcement.said, words)
        for path in SCRIPTS
        if path.parent.name != "languages"
        for outcome in outcomes_of(path)
        if (words := leaks(outcome.announcement) - (SPOKEN if path.stem == "voice" else set()))
    }
    assert found == {}


def walk(player, depth=0):
    """Every line of the open menu or page, and of its submenus."""
    panel = player.conversation.scene().panel
    lines = getattr(panel, "lines", ())
    assert not latin_words(getattr(panel, "title", ""), *lines)
    for _ in lines:
        if getattr(player.latest.event, "submenu", False) and depth < 2:
            player.press("Enter")
            yield from walk(player, depth + 1)
            player.press("Left")
        player.press("F1")
        yield player.latest
        player.press("Down")
        yield player.latest


def test_every_command_with_its_help_its_dialog_and_its_errors():
    for command in (command for menu in MENUS.values() for command in menu):
        name, player = command.name, Player("fixed")
        player.type("reveal")
        heard = []
        for line in (f"help {name}", f"{name} 0", f"{name} 1 2 3", name):
            player.type(line)
            heard.append(player.latest)
        scene = player.conversation.scene()
        assert not latin_words(scene.status, scene.mode_control, scene.quiet_page)
        heard += walk(player)
        assert [said.said for said in heard if leaks(said)] == []


@pytest.mark.parametrize("keys", [["?"], ["m", "s", "s", "Enter"], ["m", "l", "Enter"]], ids=str)
def test_the_pages_that_only_keys_open(keys):
    player, armenian = Player("fixed"), [k.translate(ARMENIAN) if k in "sl" else k for k in keys]
    player.press(*armenian)
    heard = list(walk(player))
    assert len(heard) >= 20 and [said.said for said in heard if leaks(said)] == []


def test_every_setting_and_every_step_of_every_lesson():
    player = Player("fixed")
    replies = [player.type(f"{verb} {name}") for name in SETTINGS for verb in ("help", "set")]
    replies += [player.type(f"set {name} 1000") for name in SETTINGS]
    assert not latin_words(*(f"{reply.speech} {reply.braille}" for reply in replies))
    say = player.session.language.say
    for plan in COURSE:
        assert not latin_words(
            *map(say, [plan.title, plan.closing, *(s.about for s in plan.steps)])
        )
