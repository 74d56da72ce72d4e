"""A player with one finger can do everything, and is never told of a key."""

import re

import pytest

from minespeak.base.keys import NAMED, SYMBOL_NAMES, key_name
from minespeak.base.messages import msg
from minespeak.events.context import press
from minespeak.events.inputs import Answer, ItemClick, Press, Tap, ViewChanged
from minespeak.events.scene import Listing
from minespeak.play.activities.lessons.course import COURSE
from minespeak.play.commands.table import COMMANDS
from minespeak.rules.grid import Square, neighbours
from minespeak.settings import views
from minespeak.settings.kinds import SHIPPED
from minespeak.wording import phrases
from tests.players import Player

# The names of the others, such as Home and End, are everyday words too.
KEYS = sorted(NAMED - {"home", "end", "delete", "insert", "unknown"})


class Finger:
    """Knows the labels on the screen, and keeps all that was said or shown."""

    def __init__(self, language="en", mode="fixed"):
        self.player = Player(mode, language=language, view="touch")
        self.say = self.player.session.language.say
        self.told = []
        self._note(self.player.greeting)

    @property
    def scene(self):
        return self.player.conversation.scene()

    def put(self, put):
        return self._note(self.player.put(put))

    def _note(self, reply):
        self.told += [reply.speech, reply.braille, self.scene.task]
        self.told += getattr(self.scene.panel, "lines", ())
        return reply

    def choose(self, label):
        panel = self.scene.panel
        if isinstance(panel, Listing):
            return self.put(ItemClick([entry.label for entry in panel.entries].index(label)))
        return self.put(
            next(b.put for b in (*self.scene.buttons, *self.scene.offers) if b.label == label)
        )

    def give(self, command):
        return [self.choose(self.say(label)) for label in self.player.session.path_to(command)][-1]

    def keys_named(self):
        verbs = [self.say(how).replace("\0", "").strip() for how in _WAYS_TO_ASK]
        names = [self.say(key_name(key)) for key in KEYS] + [self.say(SYMBOL_NAMES["?"])]
        pattern = "|".join([*map(re.escape, names), *(f"(?i:{re.escape(v)} )" for v in verbs)])
        return {text for text in self.told if re.search(rf"\b(?:{pattern})(?!(?<=\w)\w)", text)}


_WAYS_TO_ASK = (press("\0"), msg("type {command}", command="\0"))


@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize(
    "opening", [[], [(1, 1)], [(1, 1), (3, 1)]], ids=["ready", "playing", "lost"]
)
@pytest.mark.slow
def test_every_command_is_reached_by_labels_and_names_no_key(language, opening):
    for name, command in COMMANDS.items():
        if views.FINGER in command.scope:
            finger = Finger(language)
            for square in opening:
                finger.put(Tap(Square(*square)))
                finger.give("reveal")
            assert finger.give(name).speech, name
            for _ in range(12):
                finger.put(Press("jump"))
            assert finger.keys_named() == set(), name


def test_the_check_for_keys_can_fail():
    finger = Finger()
    finger.told = ["Press F", "Escape closes", "then type flag", "Choose Flag"]
    assert len(finger.keys_named()) == 3


@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize("number", range(1, len(COURSE) + 1))
def test_every_lesson_is_finished_by_choosing_what_it_names(language, number):
    finger = Finger(language)
    finger.put(Press("learn", str(number)))
    say, session = finger.say, finger.player.session
    for _ in range(40):
        told = finger.give("hint").speech
        if say(COURSE[number - 1].closing).lower() in told.lower():
            break
        task = finger.player.latest.event.task
        way = told[len(say(task.about)) :]
        for square in neighbours(session.board.size):
            lettered = task.letter and task.letter == session.worksheet.letters.get(square)
            if say(phrases.place(square)) in way or lettered:
                finger.put(Tap(square))
        for command in task.commands:
            if command not in ("up", "down", "left", "right"):
                assert say(COMMANDS[command].label) in way
                assert finger.give(command).event not in ("refused", "error")
    else:
        pytest.fail("the lesson did not end")
    assert finger.keys_named() == set()


def test_exploring_changes_nothing_until_another_mode_is_chosen():
    finger = Finger()
    finger.give("reveal")
    board = finger.player.session.board
    for square in [*neighbours(board.size)] * 2:
        finger.put(Tap(square))
    assert finger.player.session.board is board


def test_a_setting_is_a_form_control_that_leaves_its_menu_open():
    finger = Finger()
    finger.give("set")
    finger.choose("Speech")
    labels = [entry.control.title for entry in finger.scene.panel.entries]
    assert "Voice" not in labels and "View" not in labels
    assert finger.put(ItemClick(labels.index("Verbosity"), 2)).speech == "Verbosity terse"
    assert finger.scene.panel.entries[0].control.chosen == 2
    assert finger.put(ItemClick(0, 3)).event == "refused"
    assert finger.put(Answer("escape")).event == "closed"


def test_records_are_a_list_to_walk_and_not_one_long_announcement():
    finger = Finger()
    for _ in range(5):
        finger.player.lose()
        finger.player.type("new")
    reply = finger.give("records")
    assert sum("lost on" in entry.label for entry in finger.scene.panel.entries) == 5
    assert "lost on" not in reply.speech


@pytest.mark.parametrize(
    ("line", "label"),
    [("reveal 1 1", "Challenge"), ("puzzle", "Challenge"), ("daily", "Share")],
)
def test_a_win_puts_the_way_to_tell_a_friend_on_a_button(line, label):
    finger = Finger()
    finger.player.type(line)
    finger.player.win()
    assert re.search("Code: MS-|Minespeak daily", finger.choose(label).speech)


def test_the_status_names_no_reveal_mode_while_a_tap_only_selects():
    reply = Finger().give("status")
    assert reply.event == "status" and "Reveal mode" not in reply.speech + reply.braille


def test_a_change_of_layout_changes_the_words():
    finger = Finger()
    finger.player.put(ViewChanged("page"))
    assert "Press Y" in (finger.player.press("f") and finger.put(Press("restart"))).speech


def test_a_menu_that_loses_items_while_it_is_open_keeps_its_place():
    finger = Finger()
    finger.player.press("m", "s", "Enter", "End")
    assert finger.player.latest.reply.speech.startswith("Keys")
    assert finger.put(Answer("enter")).speech.startswith("Language")
