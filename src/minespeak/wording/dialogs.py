"""The menu, help, questions, the prompt and the cover."""

from collections.abc import Mapping
from enum import Enum, auto

from minespeak.base.keys import SYMBOL_NAMES, key_name
from minespeak.base.messages import (
    Text,
    clauses,
    first_form,
    joined,
    msg,
    msg_in,
    sentence,
    sentences,
)
from minespeak.boards.names import LAST_ESSENTIAL_LESSON
from minespeak.events import Event, Words
from minespeak.events.context import Context, Via, choose
from minespeak.events.reply import BrailleLine, Rendered
from minespeak.rules.board import Spot
from minespeak.rules.grid import Square
from minespeak.wording import phrases
from minespeak.wording.letters import OLD_LETTERS, Names
from minespeak.wording.phrases import labelled, spaced
from minespeak.wording.refusals import in_the_pause, under_the_cover, way_out_of_cover
from minespeak.wording.units import ready_made

PROMPT = ":"


class Question(Enum):
    RESTART = auto()
    NEW_GAME = auto()
    REVEAL = auto()
    FINISH = auto()
    FLAG = auto()
    FLAG_AROUND = auto()
    SWEEP = auto()
    QUIT = auto()
    REVEAL_NEIGHBOUR = auto()
    FLAG_NEIGHBOUR = auto()
    NEW_KEY = auto()


class State(Enum):
    COVERED = auto()
    PAUSED = auto()
    LEARNING_KEYS = auto()
    SUSPENDED = auto()


YES = msg_in("typed answer", "yes")
# Translators: the key that agrees. In a language with its own alphabet, the first letter of your
# word for yes agrees too, so name both.
_YES_KEY = msg_in("key that agrees", "Y")


class Repeated(Event):
    kind = "again"
    kept = False
    said: Rendered
    has_old_letters: bool

    def words(self, context: Context) -> Words:
        speech, line = self.said.speech, ready_made(self.said.braille)
        if self.has_old_letters:
            return Words(sentences(OLD_LETTERS, speech), braille=sentences(OLD_LETTERS, line))
        return Words(speech, braille=line)


class MenuItem(Event):
    kind = "menu"
    kept = False
    title: Text | None  # only on entering a menu
    menu: Text  # its title
    label: Text
    key: str | None
    submenu: bool
    position: int
    count: int
    sound: str | None

    def words(self, context: Context) -> Words:
        label = clauses(self.label, msg("submenu") if self.submenu else None)
        key = self.key and key_name(self.key)
        position = msg("item {position} of {total}", position=self.position, total=self.count)
        short = spaced(self.label, f"{self.position}/{self.count}")
        return Words(
            sentences(self.title, clauses(label, key, position)),
            sentences(self.title, clauses(label, key)),
            sentences(self.title, self.label),
            clauses(short, msg("submenu") if self.submenu else None, key, self.menu),
            self.sound,
            terse_braille=clauses(short, self.menu),
        )


class PageLine(Event):
    """A line of help or of the records."""

    kind = "help"
    title: Text | None
    text: Text
    last: bool

    def words(self, context: Context) -> Words:
        line = sentences(self.title, self.text)
        if context.via is Via.TOUCH:  # the whole page is on the screen, for the finger
            return Words(line)
        if self.last:
            # Translators: the end of a page of help.
            return Words(
                sentences(line, msg("That is all; Escape closes")), sentences(line, msg("End"))
            )
        return Words(sentences(line, self.title and msg("Down Arrow reads on")), line)


class Help(Event):
    kind = "help"
    text: Text

    def words(self, context: Context) -> Words:
        return Words(sentence(self.text))


class Closed(Event):
    kind = "closed"
    spot: Spot

    def words(self, context: Context) -> Words:
        spot = self.spot
        # Translators: a menu has closed, and the player is back on the board.
        full = msg("Board. {square}", square=phrases.phrase(spot))
        return Words(
            full, phrases.short_phrase(spot), braille=phrases.braille(spot), on_square=True
        )


class Declined(Event):
    kind = "closed"
    spot: Spot

    def words(self, context: Context) -> Words:
        spot, brief = self.spot, msg("cancelled")
        full = msg("Cancelled. {square}", square=phrases.phrase(spot))
        return Words(full, brief, None, spaced(phrases.braille(spot), brief))


class Asked(Event):
    kind = "question"
    question: Question
    square: Square
    discards: bool = False  # a game in play
    letters: Mapping[Square, str] = {}  # of all its squares, if the move has several

    def words(self, context: Context) -> Words:
        place, cells = Names(self.letters, context).of(self.letters or [self.square])
        match self.question:
            case Question.RESTART if not self.discards:
                full = brief = msg("Restart?")
            case Question.NEW_GAME if not self.discards:
                # Translators: for a new game, the next lesson or another drill.
                full = brief = msg("Go on to a new board?")
            case Question.RESTART:
                full, brief = msg("Give up this game and restart?"), msg("give up and restart?")
            case Question.NEW_GAME:
                full, brief = msg("Give up this game for a new one?"), msg("give up this game?")
            case Question.QUIT:
                full = brief = msg("Quit?")
            case Question.SWEEP:
                return yes_or_enter(msg("Sweep?"), msg("Sweep?"), context)
            case Question.FLAG:
                full = brief = msg("Flag {place}?", place=place)
            case Question.FLAG_AROUND:
                full = brief = msg("Flag around {place}?", place=place)
            case Question.REVEAL | Question.FINISH:
                said, felt = (_about(self.question, where) for where in (place, cells))
                return yes_or_enter(sentence(said), said, context, felt)
            case Question.REVEAL_NEIGHBOUR:
                return Words(
                    msg("Reveal which neighbour? Press an arrow or a digit"), msg("reveal which?")
                )
            case Question.FLAG_NEIGHBOUR:
                return Words(
                    msg("Flag which neighbour? Press an arrow or a digit"), msg("flag which?")
                )
            case Question.NEW_KEY:
                return Words(msg("Press the key to use, or Escape to cancel"), msg("which key?"))
        agree = msg("{Yes} to agree", yes=_yes(context))
        return Words(spaced(full, agree), spaced(brief, _brief_yes(context)))


class AskedToLeave(Event):
    kind = "question"
    command: str

    def words(self, context: Context) -> Words:
        question = msg("{Command}: leave this board?", command=context.name_of(self.command))
        return Words(spaced(question, msg("{Yes} to agree", yes=_yes(context))), question)


def _about(question: Question, place: Text) -> Text:
    if question is Question.REVEAL:
        return msg("reveal {place}?", place=place)
    return msg("reveal around {place}?", place=place)


def yes_or_enter(full: Text, brief: Text, context: Context, line: Text | None = None) -> Words:
    """A question before squares are opened."""
    yes, short = _yes(context), _brief_yes(context)
    if context.via in (Via.SPOKEN, Via.TOUCH):
        agree = msg("{Yes} to agree", yes=yes)
    else:
        agree = msg("{Yes} or Enter to agree", yes=yes)
    return Words(spaced(full, agree), spaced(brief, short), None, spaced(line or brief, short))


def _yes(context: Context) -> Text:
    if context.via is Via.TOUCH:
        return choose(msg_in("button", "Yes"))
    if context.via.in_words:
        return context.how_to_give(first_form(YES))
    return msg("press {key}", key=_YES_KEY)


def _brief_yes(context: Context) -> Text | None:
    return None if context.via in (Via.SPOKEN, Via.TOUCH) else _YES_KEY


class Entered(Event):
    kind = "dialog"
    kept = False
    state: State

    def words(self, context: Context) -> Words:
        if self.state is State.COVERED:
            # Translators: the first cell of the spreadsheet that hides the game.
            line = sentences(msg_in("braille", "A1 Budget"), way_out_of_cover(context))
            return Words(under_the_cover(context), braille=line)
        if self.state is State.PAUSED:
            return Words(in_the_pause(context), msg("paused"))
        if self.state is State.SUSPENDED:
            # Translators: fg is a shell command, the same in every language.
            return Words(msg("Suspended. Type fg to come back"), msg("suspended"))
        full = msg("Learning keys. Press any key to hear what it does, and Escape to stop")
        return Words(full, msg("learning keys, Escape stops"))


class KeyExplained(Event):
    kind = "help"
    key: str
    about: Text | None

    def words(self, context: Context) -> Words:
        key = sentence(key_name(self.key))
        return Words(
            labelled(key, self.about) if self.about else msg("{key} does nothing", key=key)
        )


class Shared(Event):
    kind = "share"
    game_id: str
    path: str | None
    now_assisted: bool  # so the game can no longer set a best time

    def clipboard(self) -> str:
        return self.game_id

    def words(self, context: Context) -> Words:
        """The ID comes last, where a program can find it."""
        cost = msg("This game is now assisted") if self.now_assisted else None
        if self.path:
            line = sentences(msg_in("braille", "written to {path}", path=self.path), cost)
            return Words(
                sentences(msg("Board ID written to {path}", path=self.path), cost), braille=line
            )
        full = sentences(cost, msg("Board ID: {id}", id=self.game_id))
        return Words(full, joined(". ", [cost, self.game_id]))


class Quit(Event):
    kind = "quit"
    ends_run = True
    lesson: int | None = None  # the one to come back to

    def words(self, context: Context) -> Words:
        way_back = self.lesson and msg("lesson {number} is waiting", number=self.lesson)
        if self.lesson == LAST_ESSENTIAL_LESSON:
            way_back = msg("the last lesson is waiting")
        return Words(sentences(msg("Goodbye"), way_back or None))


class Edit(Enum):
    OPENED = auto()
    TYPED = auto()
    DELETED = auto()
    AT = auto()
    LINE = auto()


class Edited(Event):
    """`text` is what was typed, deleted or reached, or what the prompt asks for."""

    kind = "prompt"
    kept = False
    edit: Edit
    text: str
    line: str
    caret: int

    def words(self, context: Context) -> Words:
        line = ready_made(BrailleLine(PROMPT + self.line, cursor=len(PROMPT) + self.caret))
        if self.edit is Edit.OPENED and self.text:
            return Words(self.text, braille=line)
        if self.edit is Edit.OPENED and self.line:
            return Words(
                msg("Go to: type a row and a column, then Enter"), msg("go to"), braille=line
            )
        if self.edit is Edit.OPENED:
            return Words(msg("Command: type it, then Enter"), msg("command"), braille=line)
        if not self.line and not self.text:
            return Words(msg_in("prompt", "empty"), braille=line)
        if not self.text:
            edge = msg_in("prompt", "end") if self.caret else msg_in("prompt", "start")
            return Words(edge, braille=line)
        text = SYMBOL_NAMES.get(self.text, self.text if self.text.strip() else msg("space"))
        return Words(
            msg("{text} deleted", text=text) if self.edit is Edit.DELETED else text, braille=line
        )
