"""The command table. The keys, the prompt, the menu, help and docs/keys.md all come from it."""

from collections.abc import Sequence
from functools import partial

from minespeak.play import lessons
from minespeak.play.commands import (
    acting,
    coaching,
    exploring,
    games,
    guidance,
    moving,
    preferences,
)
from minespeak.play.dialogs import layers, prompt
from minespeak.play.grammar.command import Command
from minespeak.rules.grid import MAX_SIDE, Direction
from minespeak.rules.moves import Action

_SQUARE = "a row and a column, or a direction"


def _step(name: str, way: Direction, keys: Sequence[str], *synonyms: str) -> Command:
    spaced = " ".join(filter(None, name.partition("left" if "left" in name else "right")))
    about = f"move {spaced.replace(' ', ' and ')}"
    label = spaced.capitalize()
    return Command(name, moving.Step(way), label, about, keys, (spaced, *synonyms), "a count")


def _edge(name: str, way: Direction, key: str, side: str, *synonyms: str) -> Command:
    label, about = f"{side.capitalize()} edge", f"move to the {side} edge"
    return Command(
        name, moving.Step(way, MAX_SIDE), label, about, [key], (f"{side} edge", *synonyms)
    )


# fmt: off
MENUS = {
    "Menu": [
        Command("reveal", acting.reveal, "Reveal", "open the square",
                ["space", "enter"], ["open", "dig", "uncover"], _SQUARE),
        Command("flag", acting.flag, "Flag", "place or remove a flag",
                ["f"], ["mark"], _SQUARE),
        Command("jump", exploring.jump, "Jump", "jump to the nearest clue that has changed",
                ["j", "tab"], ["next", "next clue"]),
        Command("finish", acting.finish, "Finish",
                "open around a clue that has its flags, or flag around one that needs them all",
                ["d"], ["chord"], _SQUARE),
        Command("go", moving.go, "Go to", "go to a square",
                ["g"], ["goto", "move", "jump to"], _SQUARE),
        Command("status", exploring.status, "Status", "say the status line",
                ["t"], ["score", "time"]),
        Command("hint", coaching.hint, "Hint", "say where to look, then why, then the answer",
                ["h"]),
        Command("new", games.new, "New game", "start a new game",
                ["n"], ["new game"], "a mode"),
        Command("restart", games.restart, "Restart", "cover the same board again",
                ["r"], ["restart game", "start over"]),
        Command("set", preferences.set_, "Settings", "list the settings, or change one",
                [], ["settings"], "a setting and a value, or the word key, a key and a command"),
        Command("records", games.records, "Records", "read your wins and best times"),
        Command("learn", lessons.learn, "Lessons", "take the lessons",
                [], ["lesson", "lessons", "tutorial"], "a lesson's number"),
        Command("help", guidance.help_, "Help", "read the help",
                ["?", "f1"], [], "a command or a setting"),
        Command("quit", games.quit_, "Quit", "quit; a saved game resumes next time",
                ["q"], ["exit", "quit game"]),
    ],
    "Move": [
        _step("up", Direction.ABOVE, ["up", "8"]),
        _step("down", Direction.BELOW, ["down", "2"]),
        _step("left", Direction.LEFT, ["left", "4"]),
        _step("right", Direction.RIGHT, ["right", "6"]),
        _step("upleft", Direction.TOP_LEFT, ["7"], "top left"),
        _step("upright", Direction.TOP_RIGHT, ["9"], "top right"),
        _step("downleft", Direction.BOTTOM_LEFT, ["1"], "bottom left"),
        _step("downright", Direction.BOTTOM_RIGHT, ["3"], "bottom right"),
        _edge("home", Direction.LEFT, "home", "left"),
        _edge("end", Direction.RIGHT, "end", "right"),
        _edge("top", Direction.ABOVE, "pageup", "top", "page up"),
        _edge("bottom", Direction.BELOW, "pagedown", "bottom", "page down"),
        Command("back", moving.back, "Back", "go back to where you jumped from",
                ["k", "shift+tab"], ["go back", "jump back"]),
        Command("covered", moving.next_covered, "Next covered square",
                "go to the next covered square without a flag", ["u"], ["next covered"]),
        Command("bookmark", moving.bookmark, "Bookmark",
                "set a bookmark, go to it, or remove it if you are on it", ["b"], [], "a name"),
    ],
    "Explore": [
        Command("where", exploring.where, "Where", "say the square in full",
                ["w", "5"], ["where am i"]),
        Command("around", exploring.around, "Around", "say the neighbours, by direction",
                ["s"], ["neighbours", "neighbors", "look around"]),
        Command("compare", exploring.compare, "Compare",
                "compare this clue with one that overlaps it; again for the next", ["x"]),
        Command("row", exploring.row, "Row", "read the row",
                ["l"], ["line", "read row"], "a row's number"),
        Command("column", exploring.column, "Column", "read the column",
                ["c"], ["read column"], "a column's number"),
        Command("overview", exploring.overview, "Overview", "sum up the whole board",
                ["o"], ["board"]),
        Command("odds", coaching.odds, "Odds", "say the exact chance of a mine here",
                ["p"], ["chance", "probability"]),
        Command("review", coaching.review, "Review", "say why the game was lost", [], ["why"]),
        Command("again", guidance.again, "Again", "say the last announcement again",
                ["a"], ["repeat", "say again"]),
        Command("earlier", guidance.earlier, "Earlier", "step back through announcements", ["e"]),
    ],
    "More": [
        Command("revealbeside", partial(acting.on_neighbour, Action.REVEAL), "Reveal a neighbour",
                "open a neighbour without moving; a direction key follows", [","]),
        Command("flagbeside", partial(acting.on_neighbour, Action.FLAG), "Flag a neighbour",
                "flag a neighbour without moving; a direction key follows", ["."]),
        Command("flagmode", acting.switch_flag_mode, "Flag mode on or off",
                "switch Space, Enter and the left click between Reveal and Flag mode",
                [], ["flag mode"], "on or off"),
        Command("undo", acting.undo, "Undo", "take back a move, once the undo setting is on"),
        Command("play", games.play, "Switch mode", "go to another mode's game and keep this one",
                [], ["switch", "switch to"], "a mode, or the word shared"),
        Command("share", games.share, "Share", "give the board's ID, for a friend to play",
                [], [], "a file to write it to"),
        Command("pause", layers.pause, "Pause", "stop the timer and hide the board",
                [], ["resume", "unpause"]),
        Command("hide", layers.hide, "Hide", "cover the game with a spreadsheet, or uncover it",
                ["z"], ["cover"]),
        Command("verbosity", preferences.verbosity, "Verbosity",
                "change between full, normal and terse", ["v"], [], "full, normal or terse"),
        Command("earcons", guidance.earcons, "Earcons", "play and name each sound", [], ["sounds"]),
        Command("keys", layers.learn_keys, "Learn the keys",
                "hear what keys do without doing it", [], ["learn keys", "key help"]),
        Command("prompt", prompt.open_prompt, "Type a command", "type a command", [":"]),
        Command("menu", guidance.menu, "Main menu", "open the menu", ["m"]),
    ],
}
# fmt: on
