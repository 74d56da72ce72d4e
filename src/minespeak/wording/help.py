"""Help that suits the moment, the names of the earcons, and opening the manual."""

from collections.abc import Iterable

from minespeak.base.messages import Text, clauses, msg, msg_in
from minespeak.events import Event, Words
from minespeak.events.context import Context, Via
from minespeak.events.notices import Notice, Remark
from minespeak.rules.board import Phase

EARCONS = {
    "reveal": msg("A square revealed"),
    "opening": msg("Many squares revealed"),
    "flag": msg("Flag placed"),
    "unflag": msg("Flag removed"),
    "covered": msg("A knock: a covered square"),
    "open": msg("A breath: a revealed square"),
    "hidden": msg("A rising breath: a safe square whose number is hidden"),
    "mine": msg("A bell: a mine nearby, or one that a clue needs"),
    "same": msg("A hum: no clue has changed"),
    "progress": msg("A chord: one for each quarter of the way to a win"),
    "edge": msg("Edge of the board"),
    "refused": msg("Not done"),
    "step": msg("A move, when the spatial setting is on"),
    "working": msg("Still working"),
    "listening": msg("The microphone is open"),
    "ignored": msg("What was heard is no command"),
    "win": msg("Game won"),
    "perfect": msg("A puzzle solved with no mistake and no hint"),
    "mistake": msg("A mistake in a puzzle"),
    "loss": msg("Game lost"),
}

HOW_TO_PLAY = msg("How to play")
RULES = (
    msg(
        "Reveal every square that has no mine. A number counts the mines in the 8 squares around it"
    ),
    msg("A flag marks a square that you think is a mine, and protects it from being revealed"),
)
IN_MENU = msg("Up and Down Arrow move, Enter chooses, Left Arrow goes back, and Escape closes")
AT_PROMPT = msg(
    "Type a command such as go 3 5, then Enter. Up Arrow recalls earlier ones, and Escape closes"
)
# Translators: "blank" is what NVDA says for an empty line; use NVDA's word in your language.
SLEEP_MODE = msg(
    "If NVDA says blank after an arrow key, move with 8, 2, 4 and 6, or turn on its sleep mode "
    "with NVDA Shift S. The game still speaks"
)
TAPS = msg(
    "A tap on a square selects, reveals or flags it, as the tap mode says. "
    "The buttons at the bottom act on the selected square"
)
TAPS_BY_SIGHT = msg(
    "Tap a square to reveal it, and hold it to flag it. Tap a number to finish it. "
    "Drag to move a large board"
)
CLICKS = msg("A click reveals, a right click flags, and a double click on a number finishes it")
ESCAPE = msg("Escape closes what is open, or opens the menu. Twice quickly, it hides the game")


def for_this_moment(context: Context) -> Text:
    how = context.how
    match context.board.phase:
        case Phase.READY if context.via is Via.TOUCH:
            return msg(
                "Choose a square, then {reveal}. For lessons, {learn}",
                reveal=how("reveal"),
                learn=how("learn"),
            )
        case Phase.READY if context.via.in_words:
            return msg(
                "Move with up, down, left and right, then {reveal} to reveal a square. "
                "For lessons, {learn}",
                reveal=how("reveal"),
                learn=how("learn"),
            )
        case Phase.READY:
            return msg(
                "Move with the arrows, then {reveal} to reveal a square. For lessons, {learn}",
                reveal=how("reveal"),
                learn=how("learn"),
            )
        case Phase.PLAYING:
            return msg(
                "{Jump} for the next clue, and {finish} to reveal or flag around it. "
                "If stuck, keep jumping to hear pairs of clues, or {hint}",
                jump=how("jump"),
                finish=how("finish"),
                hint=how("hint"),
            )
        case Phase.WON:
            return msg("You have won. {New} for a new game", new=how("new"))
    return msg(
        "The game is lost, but you can still explore it. {Review} to hear why, "
        "{restart} to restart, or {new} for a new game",
        review=how("review"),
        restart=how("restart"),
        new=how("new"),
    )


def every_command(names: Iterable[Text]) -> Text:
    return msg("Commands: {names}. For more on one, type help and its name", names=clauses(*names))


class ManualAsked(Event):
    kind = "manual"
    opening: bool  # in a browser

    def words(self, context: Context) -> Words:
        if self.opening:
            brief = msg_in("braille", "opening the manual")
            return Words(msg("Opening the manual in your browser"), braille=brief)
        # Translators: "docs" is a folder's name, and stays as it is.
        where = msg(
            "The manual is in the docs folder of the game's source and in the Windows download"
        )
        return Words(where)


def no_browser(path: str) -> Notice:
    return Remark(msg("No browser would open the manual, {path}", path=path))
