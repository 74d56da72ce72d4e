"""Help that suits the moment, and the names of the earcons."""

from minespeak.rules.board import Phase
from minespeak.wording.phrases import sentence
from minespeak.wording.say import Context

EARCONS = {
    "reveal": "A square opened",
    "opening": "Many squares opened",
    "flag": "Flag placed",
    "unflag": "Flag removed",
    "edge": "Edge of the board",
    "refused": "Not done",
    "step": "A move, when the spatial setting is on",
    "win": "Game won",
    "loss": "Game lost",
}

RULES = (
    "Open every square that has no mine. A number counts the mines in the 8 squares around it",
    "A flag marks a square that you think is a mine, and protects it from being opened",
)
IN_MENU = "Up and Down Arrow move, Enter chooses, Left Arrow goes back, and Escape closes"
AT_PROMPT = (
    "Type a command such as go 3 5, then Enter. Up Arrow recalls earlier ones, and Escape closes"
)
SLEEP_MODE = (
    "If NVDA says blank after an arrow key, move with 8, 2, 4 and 6, or turn on its sleep mode "
    "with NVDA Shift S. The game still speaks"
)
ESCAPE = "closes what is open, or opens the menu. Twice quickly, it hides the game"


def for_this_moment(context: Context) -> str:
    how = context.how
    match context.board.phase:
        case Phase.READY:
            move = (
                "Move with up, down, left and right" if context.typing else "Move with the arrows"
            )
            return f"{move}, then {how('reveal')} to open a square. For lessons, {how('learn')}"
        case Phase.PLAYING:
            return (
                f"{sentence(how('jump'))} for the next clue, and {how('finish')} to open or flag "
                f"around it. If stuck, {how('hint')}"
            )
        case Phase.WON:
            return f"You have won. {sentence(how('new'))} for a new game"
    return (
        f"The game is lost, but you can still explore it. {sentence(how('review'))} to hear why, "
        f"{how('restart')} to restart, or {how('new')} for a new game"
    )


def every_command(names: list[str]) -> str:
    return f"Commands: {', '.join(names)}. For more on one, type help and its name"
