"""The spreadsheet that hides the game, for any front end to draw."""

from minespeak.base.data import Data
from minespeak.base.messages import Language, Text
from minespeak.wording import screen

_QUARTERS = 4


class Spreadsheet(Data):
    title: str  # of the window
    menus: tuple[str, ...]
    tab: str
    rows: tuple[tuple[str, ...], ...]  # headings first. Each row is a name, then amounts


def sheet_in(language: Language) -> Spreadsheet:
    def listed(text: Text) -> tuple[str, ...]:
        return tuple(word.strip() for word in language.say(text).split(","))

    *items, total = listed(screen.COVER_ITEMS)
    amounts = [_amounts(number) for number in range(1, len(items) + 1)]
    amounts.append([sum(column) for column in zip(*amounts, strict=True)])
    rows = [
        (name, *(f"{amount:,}" for amount in row))
        for name, row in zip([*items, total], amounts, strict=True)
    ]
    return Spreadsheet(
        title=language.say(screen.COVER_TITLE),
        menus=listed(screen.COVER_MENUS),
        tab=language.say(screen.COVER_TAB),
        rows=(listed(screen.COVER_HEADINGS), *rows),
    )


def _amounts(item: int) -> list[int]:
    quarters = [48000 // item**2 + 310 + (item * 7919 * q) % 460 for q in range(1, _QUARTERS + 1)]
    return [*quarters, sum(quarters), round(sum(quarters), -3)]
