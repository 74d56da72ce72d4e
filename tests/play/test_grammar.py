"""What people type or dictate."""

import random

import pytest

from minespeak import Game
from minespeak.base.messages import ENGLISH
from minespeak.play.commands.table import MENUS
from minespeak.play.grammar.vocabulary import TERMS
from minespeak.settings import SETTINGS

COMMANDS = [command for group in MENUS.values() for command in group]


@pytest.mark.parametrize(
    ("line", "cursor"),
    [
        ("go 3 5", (3, 5)),
        ("go 3,5", (3, 5)),
        ("r3c5", (3, 5)),
        ("3 5", (3, 5)),
        ("Go to row three column five.", (3, 5)),
        ("please go to column 5, row 3", (3, 5)),
        ("row to column for", (2, 4)),
        ("go twelve twenty-one", (12, 21)),
        ("go row 4", (4, 1)),
        ("move bottom right", (2, 2)),
        ("  DOWN  three ", (4, 1)),
        ("flag 2 30", (2, 30)),
        ("down to", (3, 1)),
        ("down to 3", (4, 1)),
        ("right for", (1, 5)),
        ("go ate ate", (8, 8)),
        ("go to to 5", (2, 5)),
        ("go to for won", (4, 1)),
        ("flag to to", (2, 2)),
        ("flag row 6 to", (6, 2)),
    ],
)
def test_a_square_is_found_as_people_type_or_dictate_it(line, cursor):
    assert Game("expert").send(line).cursor == cursor


@pytest.mark.parametrize(
    ("line", "start"),
    [("row to", "Row 2 has"), ("column for", "Column 4 has"), ("set rate to for", "Rate 4")],
)
def test_a_sound_alike_is_the_number_that_is_missing(line, start):
    assert Game("expert").send(line).speech.startswith(start)


@pytest.mark.parametrize(
    "line",
    [
        *("xyzzy", "go", "go 0 1", "go -1 3", "reveal 10 1", "reveal 1", "flag 1 2 3"),
        *("go to 5", "flag 3 5 to", "reveal to", "down to for for"),
        *("restart now", "new 9x9/99", "set mono maybe", "up 0", "", "x" * 5000, "\x1b[2J"),
    ],
    ids=lambda line: repr(line[:20]),
)
def test_bad_input_gets_one_sentence_and_changes_nothing(line):
    game = Game("fixed")
    game.send("reveal")
    before, reply = game.send("status"), game.send(line)
    assert reply.event in ("error", "refused")
    assert ". " not in reply.speech and reply.speech.isprintable() and len(reply.speech) < 120
    assert game.send("status") == before


def test_please_changes_no_command():
    lines = [command.name for command in COMMANDS if command.name != "drill"]
    lines += ["new expert", "play fixed", "set rate 30", "set key f5 up", "help flag", "learn 2"]
    lines += ["flagmode on", "verbosity terse", "bookmark home", "go 3 5", "row 2"]
    for line in lines:
        forms = (line, f"{line} please", f"Please {line}", f"{line}, please.")
        replies = [Game("classic", seed=1).send(form) for form in forms]
        assert replies == replies[:1] * len(forms), line


def test_a_file_may_still_be_called_please(tmp_path):
    assert Game("fixed").send(f"share {tmp_path}/please please").event == "share"
    assert (tmp_path / "please").exists()


def test_any_jumble_of_words_gets_an_answer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    typed = [*(c.typed for c in COMMANDS), *(s.typed for s in SETTINGS.values()), *TERMS.values()]
    words = [form for forms in typed for form in ENGLISH.forms(forms)]
    words += ["to", "for", "ate", "0", "3", "-4", "99", "9" * 40, "on", "key", "²", "٣", "İ"] * 12
    chooser, game = random.Random(1), Game("practice", seed=1)
    for _ in range(3000):
        parts = chooser.choices(words, k=chooser.randint(1, 4))
        assert game.send(chooser.choice([" ", " ", ", ", "", "="]).join(parts)).speech


def test_unflag_only_ever_removes_a_flag():
    game = Game("fixed")
    lines = ["unflag 9 9", "flag", "go 1 1", "unflag 9 9", "unflag", "reveal 1 1", "remove flag"]
    replies = [(reply.event, reply.flags) for reply in map(game.send, lines)]
    assert replies == [
        *(("refused", 0), ("flagged", 1), ("moved", 1), ("unflagged", 0)),
        *(("refused", 0), ("revealed", 0), ("refused", 0)),
    ]
    assert game.send("unflag 9 9").speech == "row 9 column 9, covered. No flag to remove"


@pytest.mark.parametrize(
    "lines", [["resume"], ["unpause"], ["pause", "resume", "resume"], ["pause", "pause"]], ids=str
)
def test_resume_never_pauses_and_pause_still_ends_a_pause(lines):
    game = Game("fixed")
    assert [game.send(line).event for line in [*lines, "flag"]][-2:] == ["closed", "flagged"]
