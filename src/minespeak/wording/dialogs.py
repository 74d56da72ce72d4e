"""The menu, the prompt, questions, the cover and settings."""

from minespeak.base.keys import SYMBOL_NAMES
from minespeak.events import dialogs as events
from minespeak.events.dialogs import Edit, Question, State
from minespeak.wording import phrases
from minespeak.wording.phrases import clauses, key_name, sentence, sentences
from minespeak.wording.refusals import way_out_of_cover
from minespeak.wording.say import Cells, Context, Say, words

PROMPT = ":"


@words(events.Repeated)
def repeated(event: events.Repeated, context: Context) -> Say:
    return Say(event.said.speech, braille=Cells(**event.said.braille._asdict()))


@words(events.MenuItem)
def menu_item(event: events.MenuItem, context: Context) -> Say:
    label = clauses(event.label, "submenu" if event.submenu else None)
    key = event.key and key_name(event.key)
    return Say(
        sentences(event.title, clauses(label, key, f"{event.position} of {event.count}")),
        sentences(event.title, clauses(label, key)),
        sentences(event.title, event.label),
        clauses(label, key),
        event.sound,
    )


@words(events.PageLine)
def page_line(event: events.PageLine, context: Context) -> Say:
    ending = "That is all; Escape closes" if event.last else event.title and "Down Arrow reads on"
    brief = sentences(event.title, event.text, "End" if event.last else None)
    return Say(sentences(event.title, event.text, ending), brief)


@words(events.Help)
def help_(event: events.Help, context: Context) -> Say:
    return Say(sentence(event.text))


@words(events.RecordsRead)
def records(event: events.RecordsRead, context: Context) -> Say:
    return Say(sentences(*event.lines))


@words(events.Closed)
def closed(event: events.Closed, context: Context) -> Say:
    spot = event.spot
    full, brief = f"Board. {phrases.phrase(spot)}", phrases.short_phrase(spot)
    return Say(full, brief, braille=phrases.braille(spot), on_square=True)


@words(events.Declined)
def declined(event: events.Declined, context: Context) -> Say:
    spot = event.spot
    return Say(
        f"Cancelled. {phrases.phrase(spot)}",
        "cancelled",
        None,
        f"{phrases.braille(spot)} cancelled",
    )


@words(events.Asked)
def asked(event: events.Asked, context: Context) -> Say:
    place, yes = phrases.place(event.square), "Type yes" if context.typing else "Press Y"
    full, brief = {
        Question.RESTART: (
            f"Give up this game and restart? {yes} to agree",
            "give up and restart? Y",
        ),
        Question.NEW_GAME: (
            f"Give up this game for a new one? {yes} to agree",
            "give up this game? Y",
        ),
        Question.REVEAL: (f"Reveal {place}? {yes} or Enter to agree", "reveal? Y"),
        Question.FINISH: (f"Open around {place}? {yes} or Enter to agree", "open around? Y"),
        Question.DIRECTION: ("Which neighbour? Press an arrow or a digit", "which way?"),
        Question.NEW_KEY: ("Press the key to use, or Escape to cancel", "which key?"),
    }[event.question]
    return Say(full, brief)


@words(events.Edited)
def edited(event: events.Edited, context: Context) -> Say:
    line = Cells(PROMPT + event.line, cursor=len(PROMPT) + event.caret)
    text = SYMBOL_NAMES.get(event.text, event.text if event.text.strip() else "space")
    if event.edit is Edit.OPENED:
        if event.line:
            return Say("Go to: type a row and a column, then Enter", "go to", braille=line)
        return Say("Command: type it, then Enter", "command", braille=line)
    if not event.text:
        edge = "empty" if not event.line else "start" if event.caret == 0 else "end"
        return Say(edge, braille=line)
    return Say(f"{text} deleted" if event.edit is Edit.DELETED else text, braille=line)


@words(events.Entered)
def entered(event: events.Entered, context: Context) -> Say:
    if event.state is State.COVERED:
        back = f"{sentence(way_out_of_cover(context))} to return"
        return Say(f"Spreadsheet. {back}", braille=f"A1 Budget. {back}")
    if event.state is State.PAUSED:
        return Say(
            f"Paused. {'Type resume' if context.typing else 'Press Enter'} to go on", "paused"
        )
    if event.state is State.SUSPENDED:
        return Say("Suspended. Type fg to come back", "suspended")
    full = "Learning keys. Press any key to hear what it does, and Escape to stop"
    return Say(full, "learning keys, Escape stops")


@words(events.KeyExplained)
def key_explained(event: events.KeyExplained, context: Context) -> Say:
    name = sentence(key_name(event.key))
    return Say(f"{name}: {event.about}" if event.about else f"{name} does nothing")


@words(events.SettingsRead)
def settings_read(event: events.SettingsRead, context: Context) -> Say:
    text = ", ".join(f"{name} {value}" for name, value in event.values)
    # This is the last thing the game's voice says, so it tells why it stops.
    warning = "the game's voice is off in this view" if text == "view lines" else None
    return Say(sentences(sentence(text.replace(" -", " minus ")), warning), braille=text)


@words(events.KeyBound)
def key_bound(event: events.KeyBound, context: Context) -> Say:
    name = sentence(key_name(event.key))
    return Say(f"{name} is now {event.command}" if event.command else f"{name} now does nothing")


@words(events.Shared)
def shared(event: events.Shared, context: Context) -> Say:
    if event.path:
        return Say(f"Board ID written to {event.path}", braille=f"written to {event.path}")
    return Say(f"Board ID: {event.game_id}", event.game_id)


@words(events.Quit)
def quit_(event: events.Quit, context: Context) -> Say:
    way_back = event.lesson and f"to come back to this lesson, run minespeak learn {event.lesson}"
    return Say(sentences("Goodbye", way_back or None))
