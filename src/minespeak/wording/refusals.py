"""Saying no, with the reason and what to do instead."""

from minespeak.events.inputs import LINE_LIMIT
from minespeak.events.refusals import (
    Blocked,
    NothingEarlier,
    NotShared,
    NotUnderstood,
    Refusal,
    Refused,
    Unbound,
)
from minespeak.rules.board import Clue, Phase
from minespeak.rules.moves import Obstacle
from minespeak.wording import phrases
from minespeak.wording.phrases import count, sentence, sentences
from minespeak.wording.say import Context, Say, words

# The advice that follows the square's phrase, then the normal and terse forms.
_OBSTACLES = {
    Obstacle.FLAGGED: ("Remove the flag to reveal it", "flagged, not opened", "still flagged"),
    Obstacle.ALREADY_OPEN: ("Already open", "already open", "already open"),
    Obstacle.NO_FLAGS_LEFT: ("Not enough flags; remove one first", "out of flags", "no flags"),
    Obstacle.NOT_A_CLUE: ("Move to an open number first", "not a clue", "not a clue"),
    Obstacle.FINISHED: ("Nothing is left to open around it", "already finished", "done"),
}

# The full form, then the brief one.
_REFUSALS = {
    Refusal.OFF_BOARD: ("That is off the board, which has {rows} and {columns}", "off the board"),
    Refusal.NO_GUESS_LIMIT: (
        "No board without guesses was found within the work limit, so nothing was opened. "
        "Try another square or fewer mines, or set no guess off",
        "no guess-free board found, nothing opened",
    ),
    Refusal.UNDO_IS_OFF: ("Undo is off. To allow it, set undo on", "undo is off"),
    Refusal.NOTHING_TO_UNDO: ("There is no move to take back", "nothing to undo"),
    Refusal.NOTHING_COVERED: ("Every covered square has a flag", "none covered"),
    Refusal.NOWHERE_BACK: ("There is no jump to go back from", "nowhere back"),
    Refusal.NO_OVERLAP: ("No other clue shares a covered square with this one", "no overlap"),
    Refusal.BOOKMARKS_FULL: ("There is no room for another bookmark", "bookmarks full"),
    Refusal.NOT_DEALT: ("There is no board to share until the first reveal", "no board yet"),
    Refusal.NO_SHARED_GAME: ("No seeded or imported game is in play", "no shared game"),
    Refusal.NOT_LOST: ("There is no loss to review", "no loss to review"),
    Refusal.TOO_HARD: (
        "This position is past the solver's work limit, so there is no exact answer",
        "past the work limit",
    ),
    Refusal.COVERED: ("Spreadsheet. {hide} to return", "{hide} to return"),
    Refusal.PAUSED: ("Paused. {resume} to go on", "{resume} to go on"),
    Refusal.LINE_FULL: (f"A line holds at most {LINE_LIMIT} characters", "line too long"),
    Refusal.PASTE: ("Pasted text works only at the prompt. {prompt} first", "paste at the prompt"),
    Refusal.CLICK: ("Nothing there to click", "nothing there"),
    Refusal.KEY_RESERVED: ("That key cannot be changed", "key reserved"),
    Refusal.LAST_QUIT_KEY: (
        "That is the only key for quit; give quit another first",
        "quit needs it",
    ),
}


@words(Blocked)
def blocked(event: Blocked, context: Context) -> Say:
    if event.why is Obstacle.ENDED:
        advice = f"{context.how('new')} for a new one"
        if context.board.phase is Phase.WON:
            advice = f"The game is won; {advice}"
        else:
            advice = f"The game is lost; {context.how('restart')} to restart, or {advice}"
        normal = terse = "game over"
    elif event.clue and event.why is Obstacle.UNDECIDED:
        advice, normal, terse = _undecided(event.clue)
    else:
        advice, normal, terse = _OBSTACLES[event.why]
    braille = f"{phrases.braille(event.spot)} {terse}"
    return Say(sentences(phrases.phrase(event.spot), advice), normal, terse, braille, "refused")


def _undecided(clue: Clue) -> tuple[str, str, str]:
    if clue.needs < 0:
        advice = f"It has {count(clue.flags, 'flag')} around it, which is too many"
        return advice, "too many flags", "too many flags"
    needs = f"needs {clue.needs} of {len(clue.covered)}"
    return f"Cannot finish yet: it {needs} covered squares", f"not yet, {needs}", "not yet"


@words(Refused)
def refused(event: Refused, context: Context) -> Say:
    size = context.board.size
    slots = {
        "rows": count(size.rows, "row"),
        "columns": count(size.columns, "column"),
        "hide": sentence(way_out_of_cover(context)),
        "resume": "Type resume" if context.typing else "Press Enter",
        "prompt": sentence(context.how("prompt")),
    }
    full, brief = (form.format(**slots) for form in _REFUSALS[event.why])
    return Say(full, brief, sound=None if event.why is Refusal.COVERED else "refused")


def way_out_of_cover(context: Context) -> str:
    has_key = context.key_for is None or context.key_for("hide")
    return context.how("hide") if has_key else "press Escape twice"


@words(NothingEarlier)
def nothing_earlier(event: NothingEarlier, context: Context) -> Say:
    return Say("There is no earlier announcement", "nothing earlier", sound="refused")


@words(NotShared)
def not_shared(event: NotShared, context: Context) -> Say:
    return Say(event.reason, sound="refused")


@words(NotUnderstood)
def not_understood(event: NotUnderstood, context: Context) -> Say:
    return Say(sentence(event.message), sound="refused")


@words(Unbound)
def unbound(event: Unbound, context: Context) -> Say:
    brief = f"{phrases.key_name(event.key)} does nothing"
    if event.in_dialog:
        return Say(f"{brief} here. Escape closes", f"{brief} here", sound="refused")
    return Say(
        sentences(sentence(brief), f"{context.how('help')} for help"), brief, sound="refused"
    )
