"""The scene as JSON, for the web page. web/src/shown.ts gives its types."""

from typing import Any

from minespeak.base.messages import sentence
from minespeak.events.reply import Announcement
from minespeak.events.scene import Covered, Listing, Paused, PromptLine, Scene
from minespeak.rules.board import Board, Face
from minespeak.rules.grid import Square
from minespeak.settings import Settings
from minespeak.view.cover import sheet_in
from minespeak.view.palette import chosen_theme, is_dark, palette_for
from minespeak.wording import phrases

Json = dict[str, Any]

_CODES = {
    Face.COVERED: ".",
    Face.FLAGGED: "f",
    Face.MINE: "m",
    Face.EXPLODED: "x",
    Face.FLAGGED_MINE: "F",
    Face.WRONG_FLAG: "w",
}


def shown(scene: Scene, announcement: Announcement | None) -> Json:
    standing, board, settings = scene.standing, scene.standing.board, scene.settings
    braille = scene.braille
    return {
        "language": scene.language.code,
        "title": scene.language.say(sentence(phrases.mode_name(standing.mode))),
        "phase": board.phase.value,
        "board": {
            "rows": board.size.rows,
            "columns": board.size.columns,
            "faces": _faces(board),
            "cursor": standing.cursor,
            "notes": _notes(scene),
        },
        "mines_left": board.flags_left,
        "progress": len(board.numbers) / board.safe_count,
        "milliseconds": None if standing.seconds is None else 1000 * standing.seconds,
        "running": False,
        "flag_mode": standing.flag_mode,
        "status": scene.status,
        "caption": scene.caption,
        "notices": scene.notices,
        "instruction": "",
        "panel": _panel(scene),
        "buttons": [],
        "braille": {"text": braille.text, "squares": braille.squares, "cursor": braille.cursor},
        "cues": [],
        "working": [],
        "tuning": {
            "rate": settings.rate,
            "pitch": settings.pitch,
            "volume": settings.speech_volume,
        },
        "look": _look(settings),
    }


def _faces(board: Board) -> str:
    """A character for each square in reading order: its number, or else one of the codes."""
    columns = board.size.columns
    faces = [_CODES[Face.COVERED]] * board.size.area
    for (row, column), number in board.numbers.items():
        faces[(row - 1) * columns + column - 1] = str(number)
    for square in board.flags | board.exposed:
        faces[(square.row - 1) * columns + square.column - 1] = _CODES[board.face(square)]
    return "".join(faces)


def _notes(scene: Scene) -> list[Json]:
    def note(square: Square) -> Json:
        return {"square": square, "marked": True, "letter": None, "label": None, "supposed": None}

    return [note(square) for square in scene.marks]


def _panel(scene: Scene) -> Json | None:
    match scene.panel:
        case Listing(title=title, lines=lines, selected=selected):
            items = [
                {"kind": "action", "label": line, "key": None, "checked": None} for line in lines
            ]
            return {"kind": "listing", "title": title, "items": items, "selected": selected}
        case PromptLine(text=text, caret=caret):
            return {"kind": "prompt", "before": text[:caret], "after": text[caret:]}
        case Paused():
            return {"kind": "paused"}
        case Covered(way_back=way_back):
            return {"kind": "covered", "way_back": way_back, **sheet_in(scene.language)._asdict()}
    return None


def _look(settings: Settings) -> Json:
    theme, colours = chosen_theme(settings), None
    if theme:
        named = palette_for(theme, settings.tiles, settings.number_colours)._asdict()
        named |= {f"number_{n}": colour for n, colour in enumerate(named.pop("numbers"), 1)}
        colours = {name.replace("_", "-"): colour for name, colour in named.items()}
    return {
        "colours": colours,
        "scheme": theme and ("dark" if is_dark(theme.paper) else "light"),
        "solid_tiles": settings.tiles,
        # The page's own colours were chosen with coloured numbers, so there they start on.
        "number_colours": settings.chosen.get(Settings.number_colours.name, theme is None),
        "squares": settings.squares,
        "fullscreen": settings.fullscreen,
    }
