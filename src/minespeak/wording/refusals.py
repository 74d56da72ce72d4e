"""Saying no, with the reason and what to do instead."""

from enum import Enum, auto

from minespeak.base.keys import key_name
from minespeak.base.messages import Text, clauses, msg, plural, sentence, sentences
from minespeak.events import Event, Words
from minespeak.events.context import Context, Via, press
from minespeak.events.inputs import LINE_LIMIT
from minespeak.rules.board import Phase, Spot
from minespeak.rules.clues import Clue
from minespeak.rules.moves import Obstacle
from minespeak.wording import phrases
from minespeak.wording.moves import from_afar

LINE_TOO_LONG = msg("A line holds at most {most} characters", most=LINE_LIMIT)


class Refusal(Enum):
    # `Refused` finds the words for these, which depend on the board or on the player's keys.
    OFF_BOARD = auto()
    COVERED = auto()
    PAUSED = auto()
    PASTE = auto()
    NO_LETTER = auto()
    LETTER_FIRST = auto()
    IN_NO_CLUE = auto()
    LED_AWAY = auto()
    NOTHING_TO_SWEEP = auto()

    # Each of the rest is its full form, then its brief one.
    NOTHING_TO_UNDO = (msg("There is no move to take back"), msg("nothing to undo"))
    NOTHING_COVERED = (msg("Every covered square has a flag"), msg("none covered"))
    NOWHERE_BACK = (msg("There is no jump to go back from"), msg("nowhere back"))
    NO_OVERLAP = (
        msg("No other clue shares a covered square with this one"),
        msg("no overlap"),
    )
    BOOKMARKS_FULL = (msg("There is no room for another bookmark"), msg("bookmarks full"))
    NOT_DEALT = (
        msg("There is no board to share until the first reveal"),
        msg("no board yet"),
    )
    NO_SHARED_GAME = (msg("No seeded or imported game is in play"), msg("no shared game"))
    NOT_LOST = (msg("There is no loss to review"), msg("no loss to review"))
    TOO_HARD = (
        msg("This position is past the solver's work limit, so there is no exact answer"),
        msg("past the work limit"),
    )
    NO_GUESS_LIMIT = (
        # Translators: "set no guess off" is a command to type, in your language's words for it.
        msg(
            "No board without guesses was found within the work limit, so nothing was revealed. "
            "Try another square or fewer mines, or set no guess off"
        ),
        msg("no guess-free board found, nothing revealed"),
    )
    UNDO_IS_OFF = (
        # Translators: "set undo on" is a command to type, in your language's words for it.
        msg("Undo is off. To allow it, set undo on"),
        msg("undo is off"),
    )
    LINE_FULL = (LINE_TOO_LONG, msg("over {most} characters", most=LINE_LIMIT))
    CLICK = (msg("Nothing there to click"), msg("nothing there"))
    ELSEWHERE = (msg("That cannot be done here"), msg("not here"))
    KEY_RESERVED = (msg("That key cannot be changed"), msg("key reserved"))
    BROWSERS_KEY = (msg("The browser keeps that key for itself"), msg("browser's key"))
    LAST_QUIT_KEY = (
        msg("That is the only key for quit; give quit another first"),
        msg("quit needs it"),
    )
    NO_CLUES = (msg("No clue touches a covered square"), msg("no clues"))
    NO_MORE_CLUES = (msg("The list has no more clues"), msg("no more clues"))
    NO_PAIR = (msg("There is no pair to compare"), msg("no pair"))
    NO_NOTE = (msg("There is no such note"), msg("no note"))
    FLAG_IS_PROVED = (msg("A clue proves that flag, so it stays"), msg("flag stays"))
    FLAG_IS_GIVEN = (msg("The flags in a drill are right, and they stay"),) * 2


# The advice that follows the square's phrase, then the normal and terse forms.
_OBSTACLES = {
    Obstacle.FLAGGED: (
        msg("Remove the flag to reveal it"),
        msg("flagged, not revealed"),
        msg("still flagged"),
    ),
    Obstacle.NOT_FLAGGED: (msg("No flag to remove"), *(msg("not flagged"),) * 2),
    Obstacle.ALREADY_OPEN: (msg("already revealed"),) * 3,
    Obstacle.NO_FLAGS_LEFT: (
        msg("Not enough flags; remove one first"),
        msg("out of flags"),
        msg("no flags"),
    ),
    Obstacle.NOT_A_CLUE: (msg("Move to a clue first"), *(msg("not a clue"),) * 2),
    Obstacle.FINISHED: (
        msg("Nothing is left to reveal around it"),
        msg("already finished"),
        # Translators: the clue is already finished.
        msg("done"),
    ),
}


class Blocked(Event):
    """The rules do not allow the move."""

    kind = "refused"
    why: Obstacle
    spot: Spot
    clue: Clue | None = None
    elsewhere: bool = False  # the cursor has gone to the square all the same

    def words(self, context: Context) -> Words:
        advice: Text
        normal: Text
        terse: Text
        if self.why is Obstacle.ENDED:
            advice = _after_the_end(context)
            normal = terse = msg("game over")
        elif self.clue and self.why is Obstacle.UNDECIDED:
            advice, normal, terse = _undecided(self.clue)
        else:
            advice, normal, terse = _OBSTACLES[self.why]
        full, line = (
            sentences(phrases.phrase(self.spot), advice),
            clauses(normal, phrases.braille(self.spot)),
        )
        place = phrases.place(self.spot.square) if self.elsewhere else None
        normal, said = clauses(normal, place), clauses(terse, place)
        cells = clauses(terse, phrases.short_place(self.spot.square) if self.elsewhere else None)
        words = Words(full, normal, said, line, "refused", terse_braille=cells)
        return from_afar(words, self.spot, context)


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


class Refused(Event):
    kind = "refused"
    why: Refusal

    def words(self, context: Context) -> Words:
        full: Text
        brief: Text
        match self.why:
            case Refusal.COVERED:
                return Words(under_the_cover(context), way_out_of_cover(context))
            case Refusal.PAUSED:
                full, brief = in_the_pause(context), _way_out_of_pause(context)
            case Refusal.PASTE if context.via is Via.TOUCH:
                full, brief = Refusal.ELSEWHERE.value
            case Refusal.PASTE:
                prompt = context.how("prompt")
                full = msg("Pasted text works only at the prompt. {Prompt} first", prompt=prompt)
                brief = msg("paste at the prompt")
            case Refusal.NO_LETTER:
                clues = context.how("clues")
                full = msg("That square has no letter now. {Clues} first", clues=clues)
                brief = msg("no letter")
            case Refusal.LETTER_FIRST:
                full, brief = msg("Choose a letter first"), msg("choose a letter")
            case Refusal.LED_AWAY:
                place = phrases.place(context.cursor)
                full = brief = msg("Not done: the list has moved you to {place}", place=place)
            case Refusal.NOTHING_TO_SWEEP:
                brief = msg("nothing to sweep")
                stuck = msg(
                    "No single clue settles a square. {Clues} to hear them together",
                    clues=context.how("clues"),
                )
                full = stuck if context.board.unfinished() else sentence(brief)
            case Refusal.IN_NO_CLUE:
                full, brief = msg("No clue holds that square"), msg("no clues")
                return Words(full, brief, braille=full, sound="refused", terse_braille=brief)
            case Refusal.OFF_BOARD:
                size = context.board.size
                full = msg(
                    "That is off the board, which has {rows} and {columns}",
                    rows=phrases.rows(size.rows),
                    columns=phrases.columns(size.columns),
                )
                brief = msg("off the board")
                return Words(
                    full, brief, None, clauses(brief, f"{size.rows},{size.columns}"), "refused"
                )
            case _:
                full, brief = self.why.value
        return Words(full, brief, sound="refused")


def under_the_cover(context: Context) -> Text:
    return sentences(msg("Spreadsheet"), way_out_of_cover(context))


def way_out_of_cover(context: Context) -> Text:
    if context.via is not Via.KEY or context.key_for("hide"):
        return msg("{Hide} to return", hide=context.how("hide"))
    return msg("Press Escape twice to return")


def in_the_pause(context: Context) -> Text:
    return sentences(sentence(msg("paused")), _way_out_of_pause(context))


def _way_out_of_pause(context: Context) -> Text:
    how = press("enter") if context.via is Via.KEY else context.how("resume")
    return msg("{Press} to go on", press=how)


class NothingEarlier(Event):
    kind = "refused"
    kept = False

    def words(self, context: Context) -> Words:
        return Words(
            msg("There is no earlier announcement"), msg("nothing earlier"), sound="refused"
        )


class NotShared(Event):
    kind = "refused"
    reason: Text

    def words(self, context: Context) -> Words:
        return Words(self.reason, sound="refused")


class NotUnderstood(Event):
    kind = "error"
    message: Text

    def words(self, context: Context) -> Words:
        return Words(sentence(self.message), sound="refused")


class Unbound(Event):
    kind = "error"
    key: str
    in_dialog: bool

    def words(self, context: Context) -> Words:
        if context.via is Via.TOUCH:
            return Refused(Refusal.ELSEWHERE).words(context)
        key = key_name(self.key)
        if self.in_dialog:
            brief = msg("{key} does nothing here", key=key)
            return Words(sentences(brief, msg("Escape closes")), brief, sound="refused")
        brief = msg("{key} does nothing", key=key)
        way_on = msg("{Help} for help", help=context.how("help"))
        return Words(sentences(sentence(brief), way_on), brief, sound="refused")
