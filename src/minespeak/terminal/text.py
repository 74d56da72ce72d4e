"""Fitting words into the lines that a screen has for them."""

import textwrap

from minespeak.events.scene import PromptLine, Scene
from minespeak.terminal.picture import Picture, Run
from minespeak.view.braille import wrapped

_MORE = "..."


def wrap(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, break_on_hyphens=False) or [""]


def words_in(scene: Scene, width: int, room: int) -> list[str]:
    """The announcement, each notice, and then as many whole clauses of the status as fit."""
    message = [line for part in (scene.caption, *scene.notices) for line in wrap(part, width)]
    if len(message) > room:
        kept = message[:room]
        return kept[:-1] + [wrap(line, max(1, width - len(_MORE)))[0] + _MORE for line in kept[-1:]]
    status = "" if scene.status == scene.caption else scene.status
    while status and len(message) + len(wrap(status, width)) > room:
        status = status.rpartition(", ")[0]
    return message + (wrap(status, width) if status else [])


def prompt_line(prompt: PromptLine, y: int, width: int) -> Picture:
    start = max(0, prompt.caret - width + 2)
    return Picture([Run(y, 0, prompt.text[start:])], (y, prompt.caret - start))


def braille_lines(scene: Scene, width: int, room: int) -> Picture:
    """Braille wrapped from the top line, with the caret on the player's square or at the start."""
    cells = scene.settings.braille_width
    rows = wrapped(scene.braille, width if cells == "auto" else min(width, int(cells)))
    carets = ((y, row.cursor) for y, row in enumerate(rows) if row.cursor is not None)
    y, x = next(carets, (0, 0))
    first = max(0, y - room + 1)
    runs = [Run(n, 0, row.text) for n, row in enumerate(rows[first : first + room])]
    return Picture(runs, (y - first, x))
