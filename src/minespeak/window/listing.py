"""A menu or a page to read, in the board's place."""

from minespeak.events.scene import Listing
from minespeak.view.palette import Palette
from minespeak.window.layout import LEADING, Box
from minespeak.window.painter import Figure, Fill, Fonts, Label, Plate, Stack
from minespeak.window.text import MORE, shrinking, wrap

_FURTHER = ">"


class ListingView:
    """Items wrap at words, and the list scrolls to keep the chosen one whole."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._title, self._first = "", 0
        self.boxes: dict[int, Box] = {}  # of the items in view

    def figures(self, listing: Listing, room: Box, em: int, palette: Palette) -> list[Figure]:
        pad = em // 5
        heading = room._replace(bottom=room.top + round(em * LEADING) + 3 * pad)
        room = room._replace(top=heading.bottom + pad)
        rail = room._replace(left=room.right - max(4, em // 3))
        room = room._replace(right=rail.left - pad)
        # A key's name stands on the right, and so does the sign of a further menu.
        asides = [entry.key or _FURTHER * entry.submenu for entry in listing.entries]
        aside_size = em * 3 // 4
        widths = [room.width - 2 * em - self._fonts.width(a, aside_size, True) for a in asides]
        for size in shrinking(em, 100, 85, 72, 60):  # until each item can be seen whole
            leading = round(size * LEADING)
            most = max(1, (room.height - 2 * pad) // leading)
            items = [
                self._lines(entry.label, size, width, most)
                for entry, width in zip(listing.entries, widths, strict=True)
            ]
            if not any(lines[-1].endswith(MORE) for lines in items):
                break
        self._place(listing, [len(lines) * leading + 2 * pad for lines in items], room)
        title = self._lines(listing.title, em, heading.width - em, 1, bold=True)[0]
        figures: list[Figure] = [
            Label((heading.left + em // 2, heading.centre[1]), title, em, palette.ink, True),
            Fill(heading._replace(top=heading.bottom - max(1, em // 12)), palette.ink),
        ]
        for index, box in self.boxes.items():
            chosen = index == listing.selected
            ink, first = palette.paper if chosen else palette.ink, box.top + pad + leading // 2
            words = (
                Label((box.left + em // 2, first + number * leading), line, size, ink)
                for number, line in enumerate(items[index])
            )
            aside = Label((box.right - em // 2, first), asides[index], aside_size, ink, True, "e")
            ground = Plate(box, palette.cursor if chosen else palette.paper)
            figures.append(Stack((ground, *words, aside)))
        if len(self.boxes) < len(items):
            start, end = (
                rail.top + rail.height * index // len(items)
                for index in (self._first, self._first + len(self.boxes))
            )
            thumb = Fill(rail._replace(top=start, bottom=end), palette.ink)
            figures.append(Stack((Fill(rail, palette.rule), thumb)))
        return figures

    def _lines(self, text: str, size: int, width: int, most: int, bold: bool = False) -> list[str]:
        lines = wrap(self._fonts, text, size, width, bold) or [""]
        return lines if len(lines) <= most else [*lines[: most - 1], lines[most - 1] + MORE]

    def _place(self, listing: Listing, heights: list[int], room: Box) -> None:
        first = min(self._first if listing.title == self._title else 0, listing.selected)
        while first < listing.selected and sum(heights[first : listing.selected + 1]) > room.height:
            first += 1
        self._title, self._first, self.boxes = listing.title, first, {}
        top = room.top
        for index in range(first, len(heights)):
            if self.boxes and top + heights[index] > room.bottom:
                break
            self.boxes[index] = room._replace(top=top, bottom=top + heights[index])
            top += heights[index]
