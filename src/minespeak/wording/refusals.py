"""Saying no, with the reason and what to do instead."""

from minespeak.base.keys import key_name
from minespeak.base.messages import Text, clauses, msg, plural, sentence, sentences
from minespeak.events import refusals as events
from minespeak.events.inputs import LINE_LIMIT
from minespeak.events.refusals import Refusal
from minespeak.rules.board import Clue, Phase
from minespeak.rules.moves import Obstacle
from minespeak.wording import phrases
from minespeak.wording.moves import from_afar
from minespeak.wording.say import Context, Say, press, words

LINE_TOO_LONG = msg("A line holds at most {most} characters", most=LINE_LIMIT)

# The advice that follows the square's phrase, then the normal and terse forms.
_OBSTACLES = {
    Obstacle.FLAGGED: (
        msg("Remove the flag to reveal it"),
        msg("flagged, not opened"),
        msg("still flagged"),
    ),
    Obstacle.ALREADY_OPEN: (msg("already open"),) * 3,
    Obstacle.NO_FLAGS_LEFT: (
        msg("Not enough flags; remove one first"),
        msg("out of flags"),
        msg("no flags"),
    ),
    Obstacle.NOT_A_CLUE: (msg("Move to an open number first"), *(msg("not a clue"),) * 2),
    Obstacle.FINISHED: (
        msg("Nothing is left to open around it"),
        msg("already finished"),
        # Translators: the clue is already finished.
        msg("done"),
    ),
}

# The full form, then the brief one.
_REFUSALS = {
    Refusal.NOTHING_TO_UNDO: (msg("There is no move to take back"), msg("nothing to undo")),
    Refusal.NOTHING_COVERED: (msg("Every covered square has a flag"), msg("none covered")),
    Refusal.NOWHERE_BACK: (msg("There is no jump to go back from"), msg("nowhere back")),
    Refusal.NO_OVERLAP: (
        msg("No other clue shares a covered square with this one"),
        msg("no overlap"),
    ),
    Refusal.BOOKMARKS_FULL: (msg("There is no room for another bookmark"), msg("bookmarks full")),
    Refusal.NOT_DEALT: (
        msg("There is no board to share until the first reveal"),
        msg("no board yet"),
    ),
    Refusal.NO_SHARED_GAME: (msg("No seeded or imported game is in play"), msg("no shared game")),
    Refusal.NOT_LOST: (msg("There is no loss to review"), msg("no loss to review")),
    Refusal.TOO_HARD: (
        msg("This position is past the solver's work limit, so there is no exact answer"),
        msg("past the work limit"),
    ),
    Refusal.NO_GUESS_LIMIT: (
        # Translators: "set no guess off" is a command to type, in your language's words for it.
        msg(
            "No board without guesses was found within the work limit, so nothing was opened. "
            "Try another square or fewer mines, or set no guess off"
        ),
        msg("no guess-free board found, nothing opened"),
    ),
    Refusal.UNDO_IS_OFF: (
        # Translators: "set undo on" is a command to type, in your language's words for it.
        msg("Undo is off. To allow it, set undo on"),
        msg("undo is off"),
    ),
    Refusal.LINE_FULL: (LINE_TOO_LONG, msg("over {most} characters", most=LINE_LIMIT)),
    Refusal.CLICK: (msg("Nothing there to click"), msg("nothing there")),
    Refusal.KEY_RESERVED: (msg("That key cannot be changed"), msg("key reserved")),
    Refusal.LAST_QUIT_KEY: (
        msg("That is the only key for quit; give quit another first"),
        msg("quit needs it"),
    ),
}


@words(events.Blocked)
def blocked(event: events.Blocked, context: Context) -> Say:
    advice: Text
    normal: Text
    terse: Text
    if event.why is Obstacle.ENDED:
        advice = _after_the_end(context)
        normal = terse = msg("game over")
    elif event.clue and event.why is Obstacle.UNDECIDED:
        advice, normal, terse = _undecided(event.clue)
    else:
        advice, normal, terse = _OBSTACLES[event.why]
    full, line = (
        sentences(phrases.phrase(event.spot), advice),
        clauses(normal, phrases.braille(event.spot)),
    )
    say = Say(full, normal, terse, line, "refused", terse_braille=terse)
    return from_afar(say, event.spot, context)


def _after_the_end(context: Context) -> Text:
    new, restart = context.how("new"), context.how("restart")
    if context.board.phase is Phase.WON:
        return msg("The game is won; {new} for another", new=new)
    return msg(
        "The game is lost; {restart} to try again, or {new} for another", restart=restart, new=new
    )


def _undecided(clue: Clue) -> tuple[Text, Text, Text]:
    if clue.needs < 0:
        return phrases.excess_flags(clue), phrases.excess_flags(clue), msg("too many flags")
    advice = plural(
        "Cannot finish yet: it needs {needs} of {count} covered squares",
        "Cannot finish yet: it needs {needs} of {count} covered squares",
        len(clue.covered),
        needs=clue.needs,
    )
    return advice, msg("not yet, {needs}", needs=phrases.needs_of(clue)), msg("not yet")


@words(events.Refused)
def refused(event: events.Refused, context: Context) -> Say:
    full: Text
    brief: Text
    match event.why:
        case Refusal.COVERED:
            return Say(under_the_cover(context), way_out_of_cover(context))
        case Refusal.PAUSED:
            full, brief = in_the_pause(context), _way_out_of_pause(context)
        case Refusal.PASTE:
            prompt = context.how("prompt")
            full = msg("Pasted text works only at the prompt. {Prompt} first", prompt=prompt)
            brief = msg("paste at the prompt")
        case Refusal.NO_PAIR:
            compare = context.how("compare")
            full = msg("No pair is current. On a clue, {compare} to hear one", compare=compare)
            brief = msg("no pair")
        case Refusal.OFF_BOARD:
            size = context.board.size
            full = msg(
                "That is off the board, which has {rows} and {columns}",
                rows=phrases.rows(size.rows),
                columns=phrases.columns(size.columns),
            )
            brief = msg("off the board")
            return Say(full, brief, None, clauses(brief, f"{size.rows},{size.columns}"), "refused")
        case _:
            full, brief = _REFUSALS[event.why]
    return Say(full, brief, sound="refused")


def under_the_cover(context: Context) -> Text:
    return sentences(msg("Spreadsheet"), way_out_of_cover(context))


def way_out_of_cover(context: Context) -> Text:
    if context.key_for is None or context.key_for("hide"):
        return msg("{Hide} to return", hide=context.how("hide"))
    return msg("Press Escape twice to return")


def in_the_pause(context: Context) -> Text:
    return sentences(sentence(msg("paused")), _way_out_of_pause(context))


def _way_out_of_pause(context: Context) -> Text:
    # Translators: one of your typed forms of the pause command, which ends a pause.
    resume = msg("resume")
    how = context.how_to_give(resume) if context.typing else press("enter")
    return msg("{Press} to go on", press=how)


@words(events.NothingEarlier)
def nothing_earlier(event: events.NothingEarlier, context: Context) -> Say:
    return Say(msg("There is no earlier announcement"), msg("nothing earlier"), sound="refused")


@words(events.NotShared)
def not_shared(event: events.NotShared, context: Context) -> Say:
    return Say(event.reason, sound="refused")


@words(events.NotUnderstood)
def not_understood(event: events.NotUnderstood, context: Context) -> Say:
    return Say(sentence(event.message), sound="refused")


@words(events.Unbound)
def unbound(event: events.Unbound, context: Context) -> Say:
    key = key_name(event.key)
    if event.in_dialog:
        brief = msg("{key} does nothing here", key=key)
        return Say(sentences(brief, msg("Escape closes")), brief, sound="refused")
    brief = msg("{key} does nothing", key=key)
    way_on = msg("{Help} for help", help=context.how("help"))
    return Say(sentences(sentence(brief), way_on), brief, sound="refused")
