"""The menu, the prompt, questions, the cover and settings."""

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
from minespeak.events import dialogs as events
from minespeak.events.dialogs import Edit, Question, State
from minespeak.settings import SETTINGS, Settings, Value
from minespeak.wording import phrases
from minespeak.wording.phrases import labelled, spaced
from minespeak.wording.refusals import in_the_pause, under_the_cover, way_out_of_cover
from minespeak.wording.say import Cells, Context, Say, words

PROMPT = ":"
YES = msg_in("typed answer", "yes")
# Translators: the key that agrees. In a language with its own alphabet, the first letter of your
# word for yes agrees too, so name both.
_YES_KEY = msg_in("key that agrees", "Y")


@words(events.Repeated)
def repeated(event: events.Repeated, context: Context) -> Say:
    return Say(event.said.speech, braille=Cells(**event.said.braille._asdict()))


@words(events.MenuItem)
def menu_item(event: events.MenuItem, context: Context) -> Say:
    label = clauses(event.label, msg("submenu") if event.submenu else None)
    key = event.key and key_name(event.key)
    position = phrases.position(event.position, event.count)
    short = spaced(event.label, f"{event.position}/{event.count}")
    return Say(
        sentences(event.title, clauses(label, key, position)),
        sentences(event.title, clauses(label, key)),
        sentences(event.title, event.label),
        clauses(short, msg("submenu") if event.submenu else None, key, event.menu),
        event.sound,
        terse_braille=clauses(short, event.menu),
    )


@words(events.PageLine)
def page_line(event: events.PageLine, context: Context) -> Say:
    line = sentences(event.title, event.text)
    if event.last:
        # Translators: the end of a page of help.
        return Say(sentences(line, msg("That is all; Escape closes")), sentences(line, msg("End")))
    return Say(sentences(line, event.title and msg("Down Arrow reads on")), line)


@words(events.Help)
def help_(event: events.Help, context: Context) -> Say:
    return Say(sentence(event.text))


@words(events.Closed)
def closed(event: events.Closed, context: Context) -> Say:
    spot = event.spot
    # Translators: a menu has closed, and the player is back on the board.
    full = msg("Board. {square}", square=phrases.phrase(spot))
    return Say(full, phrases.short_phrase(spot), braille=phrases.braille(spot), on_square=True)


@words(events.Declined)
def declined(event: events.Declined, context: Context) -> Say:
    spot, brief = event.spot, msg("cancelled")
    full = msg("Cancelled. {square}", square=phrases.phrase(spot))
    return Say(full, brief, None, spaced(phrases.braille(spot), brief))


@words(events.Asked)
def asked(event: events.Asked, context: Context) -> Say:
    place, cells = phrases.place(event.square), phrases.short_place(event.square)
    match event.question:
        case Question.RESTART if not event.discards:
            full = brief = msg("Restart?")
        case Question.NEW_GAME if not event.discards:
            # Translators: for a new game, the next lesson or another drill.
            full = brief = msg("Go on to a new board?")
        case Question.RESTART:
            full, brief = msg("Give up this game and restart?"), msg("give up and restart?")
        case Question.NEW_GAME:
            full, brief = msg("Give up this game for a new one?"), msg("give up this game?")
        case Question.QUIT:
            full = brief = msg("Quit?")
        case Question.FLAG_AROUND:
            full = brief = msg("Flag around {place}?", place=place)
        case Question.REVEAL | Question.FINISH:
            said, felt = (_about(event.question, where) for where in (place, cells))
            return yes_or_enter(sentence(said), said, context, felt)
        case Question.REVEAL_NEIGHBOUR:
            return Say(msg("Open which neighbour? Press an arrow or a digit"), msg("open which?"))
        case Question.FLAG_NEIGHBOUR:
            return Say(msg("Flag which neighbour? Press an arrow or a digit"), msg("flag which?"))
        case Question.NEW_KEY:
            return Say(msg("Press the key to use, or Escape to cancel"), msg("which key?"))
    agree = msg("{Yes} to agree", yes=_yes(context))
    return Say(spaced(full, agree), spaced(brief, _brief_yes(context)))


@words(events.AskedToLeave)
def asked_to_leave(event: events.AskedToLeave, context: Context) -> Say:
    question = msg("{Command}: leave this board?", command=context.name_of(event.command))
    return Say(spaced(question, msg("{Yes} to agree", yes=_yes(context))), question)


def _about(question: Question, place: Text) -> Text:
    if question is Question.REVEAL:
        return msg("reveal {place}?", place=place)
    return msg("open around {place}?", place=place)


def yes_or_enter(full: Text, brief: Text, context: Context, line: Text | None = None) -> Say:
    """A question before squares are opened."""
    yes, short = _yes(context), _brief_yes(context)
    if context.speaking:
        agree = msg("{Yes} to agree", yes=yes)
    else:
        agree = msg("{Yes} or Enter to agree", yes=yes)
    return Say(spaced(full, agree), spaced(brief, short), None, spaced(line or brief, short))


def _yes(context: Context) -> Text:
    return (
        context.how_to_give(first_form(YES)) if context.typing else msg("press {key}", key=_YES_KEY)
    )


def _brief_yes(context: Context) -> Text | None:
    return None if context.speaking else _YES_KEY


@words(events.Edited)
def edited(event: events.Edited, context: Context) -> Say:
    line = Cells(PROMPT + event.line, cursor=len(PROMPT) + event.caret)
    if event.edit is Edit.OPENED and event.line:
        return Say(msg("Go to: type a row and a column, then Enter"), msg("go to"), braille=line)
    if event.edit is Edit.OPENED:
        return Say(msg("Command: type it, then Enter"), msg("command"), braille=line)
    if not event.line and not event.text:
        return Say(msg_in("prompt", "empty"), braille=line)
    if not event.text:
        edge = msg_in("prompt", "end") if event.caret else msg_in("prompt", "start")
        return Say(edge, braille=line)
    text = SYMBOL_NAMES.get(event.text, event.text if event.text.strip() else msg("space"))
    return Say(
        msg("{text} deleted", text=text) if event.edit is Edit.DELETED else text, braille=line
    )


@words(events.Entered)
def entered(event: events.Entered, context: Context) -> Say:
    if event.state is State.COVERED:
        # Translators: the first cell of the spreadsheet that hides the game.
        line = sentences(msg_in("braille", "A1 Budget"), way_out_of_cover(context))
        return Say(under_the_cover(context), braille=line)
    if event.state is State.PAUSED:
        return Say(in_the_pause(context), msg("paused"))
    if event.state is State.SUSPENDED:
        # Translators: fg is a shell command, the same in every language.
        return Say(msg("Suspended. Type fg to come back"), msg("suspended"))
    full = msg("Learning keys. Press any key to hear what it does, and Escape to stop")
    return Say(full, msg("learning keys, Escape stops"))


@words(events.KeyExplained)
def key_explained(event: events.KeyExplained, context: Context) -> Say:
    key = sentence(key_name(event.key))
    return Say(labelled(key, event.about) if event.about else msg("{key} does nothing", key=key))


@words(events.SettingsRead)
def settings_read(event: events.SettingsRead, context: Context) -> Say:
    speech = clauses(*(_setting(name, value, signed=False) for name, value in event.values))
    line = clauses(*(_setting(name, value, signed=True) for name, value in event.values))
    # This is the last thing the game's voice says, so it tells why it stops.
    silenced = event.values == ((Settings.view.name, "lines"),)
    warning = msg("the game's voice is off in this view") if silenced else None
    return Say(sentences(sentence(speech), warning), braille=line)


def _setting(name: str, value: Value, signed: bool) -> Text:
    """Speech drops a minus sign, so only braille is `signed`."""
    setting = SETTINGS[name]
    said = str(value) if signed and type(value) is int else setting.say(value)
    # Translators: a setting and its value, as in "verbosity terse".
    return msg("{setting} {value}", setting=setting.spoken, value=said)


@words(events.KeyBound)
def key_bound(event: events.KeyBound, context: Context) -> Say:
    key = key_name(event.key)
    if event.command:
        return Say(msg("{Key} is now {command}", key=key, command=context.name_of(event.command)))
    return Say(msg("{Key} now does nothing", key=key))


@words(events.Shared)
def shared(event: events.Shared, context: Context) -> Say:
    """The ID comes last, where a program can find it."""
    cost = msg("This game is now assisted") if event.now_assisted else None
    if event.path:
        line = sentences(msg_in("braille", "written to {path}", path=event.path), cost)
        return Say(
            sentences(msg("Board ID written to {path}", path=event.path), cost), braille=line
        )
    full = sentences(cost, msg("Board ID: {id}", id=event.game_id))
    return Say(full, joined(". ", [cost, event.game_id]))


@words(events.Quit)
def quit_(event: events.Quit, context: Context) -> Say:
    way_back = event.lesson and msg("you were on lesson {number}", number=event.lesson)
    return Say(sentences(msg("Goodbye"), way_back or None))
