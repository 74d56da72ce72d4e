"""The counters and buttons that stand beside the board."""

from collections.abc import Iterator, Sequence

from minespeak.events.inputs import Input, ModeClick, Press
from minespeak.events.scene import Button, ClueListing, Scene
from minespeak.rules.board import Phase
from minespeak.view.palette import Palette
from minespeak.window import text
from minespeak.window.layout import Arrangement, Box
from minespeak.window.painter import Figure, Fonts, Label, Plate, Stack
from minespeak.wording.page import OUTCOMES, WORDS
from minespeak.wording.phrases import short_duration

_LABELS = {"menu": "menu", "new": "new_game", "help": "help"}  # by command


def buttons_in(scene: Scene) -> Sequence[Button | None]:
    """The four buttons. Close takes Menu's place, and Yes never takes that of New game."""
    if scene.panel is None or isinstance(scene.panel, ClueListing):
        mode = Button(scene.mode_control.strip("[]"), ModeClick(), scene.standing.flag_mode)
        say = scene.language.say
        return mode, *(Button(say(WORDS[label]), Press(name)) for name, label in _LABELS.items())
    leave, *others = scene.offers
    return [next(iter(others), None), leave, None, *others[1:]]


def buttons(
    fonts: Fonts, scene: Scene, layout: Arrangement, palette: Palette
) -> tuple[list[Figure], dict[Box, Input]]:
    """The buttons' figures, and the input that a click on each gives."""
    places = zip(layout.buttons, buttons_in(scene), strict=False)
    shown = {box: button for box, button in places if button}
    most, edge = layout.em * 3 // 4, max(2, layout.em // 14)
    size = min((text.fitted(fonts, b.label, box, most) for box, b in shown.items()), default=0)
    figures: list[Figure] = []
    for box, button in shown.items():
        ink, face = (palette.paper, palette.ink) if button.chosen else (palette.ink, palette.panel)
        label = Label(box.centre, button.label, size, ink, True, "center")
        figures.append(Stack((Plate(box, palette.ink), Plate(box.inset(edge), face), label)))
    return figures, {box: button.put for box, button in shown.items()}


def counters(fonts: Fonts, scene: Scene, room: Box, palette: Palette) -> Iterator[Figure]:
    """The mines left, whose place the verdict takes at the end, and the time if there is one."""
    say, board, seconds = scene.language.say, scene.standing.board, scene.standing.seconds
    if seconds is not None:
        split = room.left + room.width * 3 // 5
        clock = room._replace(left=split + room.height // 10)
        yield _counter(fonts, say(WORDS["time"]), short_duration(seconds), clock, palette)
        room = room._replace(right=split)
    if board.ended:
        colour = palette.won if board.phase is Phase.WON else palette.flag
        verdict = say(OUTCOMES[board.phase])
        size = text.fitted(fonts, verdict, room, room.height * 3 // 5)
        lettering = Label(room.centre, verdict, size, palette.paper, True, "center")
        yield Stack((Plate(room, colour), lettering))
    else:
        yield _counter(fonts, say(WORDS["mines_left"]), str(board.flags_left), room, palette)


def _counter(fonts: Fonts, label: str, count: str, box: Box, palette: Palette) -> Figure:
    """The label is above the count, or beside it in a box that is long and low."""
    inner = box.inset(box.height // 16)
    if box.width > 3 * box.height:
        split = inner.left + inner.width * (3 if count.isdecimal() else 2) // 5
        rooms = inner._replace(right=split), inner._replace(left=split)
        sizes = inner.height * 9 // 20, inner.height * 17 // 20
    else:
        split = inner.top + inner.height // 3
        rooms = inner._replace(bottom=split), inner._replace(top=split)
        sizes = inner.height * 3 // 10, inner.height * 7 // 10
    lettering = (
        Label(room.centre, line, text.fitted(fonts, line, room, most), palette.ink, True, "center")
        for line, room, most in zip((label, count), rooms, sizes, strict=True)
    )
    return Stack((Plate(box, palette.panel), *lettering))
