"""The scene as JSON, for the web page. web/src/shown.ts gives its types."""

from typing import Any

from minespeak.base.data import Data
from minespeak.base.messages import sentence
from minespeak.events.inputs import Answer, Input, Press
from minespeak.events.reply import Announcement
from minespeak.events.scene import (
    Asking,
    Button,
    ClueListing,
    Covered,
    Listing,
    Paused,
    PromptLine,
    Scene,
)
from minespeak.rules.board import Board, Face, Phase
from minespeak.rules.clues import Span, Total
from minespeak.rules.grid import Square
from minespeak.settings import Settings
from minespeak.view.cover import sheet_in
from minespeak.view.palette import chosen_theme, is_dark, palette_for
from minespeak.view.sounds import centred, cues
from minespeak.wording.letters import pronounceable
from minespeak.wording.levels import PERFECT
from minespeak.wording.page import OUTCOMES

Json = dict[str, Any]

_CODES = {
    Face.COVERED: ".",
    Face.FLAGGED: "f",
    Face.MINE: "m",
    Face.EXPLODED: "x",
    Face.FLAGGED_MINE: "F",
    Face.WRONG_FLAG: "w",
    Face.HIDDEN_NUMBER: "?",
}
_INPUT_KINDS: dict[type[Input], str] = {Press: "press", Answer: "answer"}


def shown(scene: Scene, announcement: Announcement | None) -> Json:
    standing, board, settings = scene.standing, scene.standing.board, scene.settings
    result = sentence(PERFECT) if standing.perfect else OUTCOMES.get(board.phase, "")
    braille, outcome = scene.braille, scene.language.say(result)
    return {
        "language": scene.language.code,
        "title": scene.title,
        "phase": board.phase.value,
        "board": {
            "rows": board.size.rows,
            "columns": board.size.columns,
            "faces": _faces(board),
            "cursor": standing.cursor,
            "notes": _notes(scene),
            "row_totals": _totals(board, Span.ROW, board.size.rows),
            "column_totals": _totals(board, Span.COLUMN, board.size.columns),
        },
        "mines_left": 0 if board.phase is Phase.WON else board.flags_left,
        "mistakes": standing.mistakes,
        "perfect": standing.perfect,
        "outcome": outcome,
        "progress": len(board.numbers) / board.safe_count,
        "milliseconds": None if standing.seconds is None else scene.milliseconds,
        "running": scene.timer_runs,
        "flag_mode": standing.flag_mode,
        "status": scene.status,
        "caption": scene.caption,
        "news": _news(scene, outcome),
        "spoken": pronounceable(announcement.reply.speech) if announcement else "",
        "notices": scene.notices,
        "guided": bool(scene.task),
        "task": _without(scene.task, [scene.caption]),
        "panel": _panel(scene),
        "buttons": [_button(button) for button in scene.buttons],
        "offers": [_button(button) for button in scene.offers],
        "tap_modes": [_button(button) for button in scene.tap_modes],
        "braille": {"text": braille.text, "targets": braille.targets, "cursor": braille.cursor},
        "sounds": _sounds(announcement, settings),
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
        faces[(row - 1) * columns + column - 1] = (
            _CODES[Face.HIDDEN_NUMBER] if number is None else str(number)
        )
    for square in board.flags | board.exposed:
        faces[(square.row - 1) * columns + square.column - 1] = _CODES[board.face(square)]
    return "".join(faces)


def _totals(board: Board, span: Span, count: int) -> list[int | None]:
    return [board.totals.get(Total(span, number)) for number in range(1, count + 1)]


def _news(scene: Scene, outcome: str) -> str:
    """The caption, less what the rest of the page already shows."""
    drawn, panel = [scene.title, outcome], scene.panel
    if isinstance(panel, Listing):
        return "" if scene.reads_a_line else scene.caption
    if isinstance(panel, ClueListing):
        listed = [panel.title, *panel.lines, panel.footer]
        # A clue that is part of a reason stays, unless the whole list was read.
        whole_list = not _without(". ".join(panel.lines), [scene.caption])
        if whole_list or not _without(scene.caption, listed):
            drawn += listed
    return _without(scene.caption, drawn)


def _without(text: str, others: list[str]) -> str:
    """The sentences of `text` that are in none of `others`."""
    known = {part.rstrip(".").casefold() for other in others for part in other.split(". ")}
    return ". ".join(part for part in text.split(". ") if part.rstrip(".").casefold() not in known)


def _notes(scene: Scene) -> list[Json]:
    def note(square: Square) -> Json:
        letter = scene.letters.get(square)
        return {
            "square": square,
            "marked": square in scene.marks,
            "letter": letter and letter.text,
            "supposed": letter and letter.pencil,
        }

    return [note(square) for square in {*scene.marks, *scene.letters}]


def _panel(scene: Scene) -> Json | None:
    match scene.panel:
        case Listing() as listing:
            return {"kind": "listing", **_plain(listing)}
        case ClueListing(lines=lines) as clues:
            return {
                **_plain(clues),
                "kind": "clues",
                "lines": [
                    {"text": line, "spoken": pronounceable(line), "note": index in clues.notes}
                    for index, line in enumerate(lines)
                ],
            }
        case Asking():
            return {"kind": "question"}
        case PromptLine(text=text, caret=caret):
            return {"kind": "prompt", "before": text[:caret], "after": text[caret:]}
        case Paused():
            return {"kind": "paused"}
        case Covered(way_back=way_back):
            return {"kind": "covered", "way_back": way_back, **sheet_in(scene.language)._asdict()}
    return None


def _plain(value: object) -> Any:
    if isinstance(value, Data):
        return {name: _plain(field) for name, field in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def _button(button: Button) -> Json:
    return {"label": button.label, "input": _input(button.put), "chosen": button.chosen}


def _input(put: Input) -> Json:
    return {"kind": _INPUT_KINDS[type(put)], **put._asdict()}


def _sounds(announcement: Announcement | None, settings: Settings) -> Json:
    """Those of the reply, and two that the page plays of its own accord."""
    if not settings.earcons:
        return {"reply": [], "step": [], "working": []}
    volume = settings.earcon_volume or 0
    return {
        "reply": [cue._asdict() for cue in cues(announcement, settings)] if announcement else [],
        **{name: [centred(name, volume)._asdict()] for name in ("step", "working")},
    }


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
        "number_colours": settings.number_colours,
        "squares": settings.squares,
    }
