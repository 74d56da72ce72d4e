"""The spreadsheet that hides the game. It looks like an office program in any theme."""

from string import ascii_uppercase

from minespeak.view.cover import Spreadsheet
from minespeak.window.layout import Box
from minespeak.window.painter import Figure, Fill, Fonts, Frame, Label, Stack

_INK, _PAPER, _BAR, _RULE, _ACCENT = "#1a1a1a", "#ffffff", "#eeeeee", "#d0d0d0", "#15502f"


def spreadsheet(
    fonts: Fonts, sheet: Spreadsheet, way_back: str, window: Box, scale: float
) -> tuple[Figure, Box]:
    """The picture, and its current cell."""
    size = round(13 * scale)
    pad, height, margin = size // 2, size * 9 // 5, 3 * size
    menus, formula, letters = (
        window._replace(top=line * height, bottom=(line + 1) * height) for line in range(3)
    )
    tabs = window._replace(top=window.bottom - height)
    first = margin + max(fonts.width(row[0], size, True) for row in sheet.rows) + 4 * pad
    edges = [margin, *range(first, window.right + 7 * size, 7 * size)]
    figures: list[Figure] = [
        Fill(window, _PAPER),
        Fill(window._replace(right=margin), _BAR),
        Fill(menus, _ACCENT),
        Fill(formula, _PAPER),
        Fill(letters, _BAR),
        Label((pad, menus.centre[1]), "     ".join(sheet.menus), size, _PAPER),
        Label((pad, formula.centre[1]), f"A1      fx   {sheet.rows[0][0]}", size, _INK),
    ]
    for letter, left, right in zip(ascii_uppercase, edges, edges[1:], strict=False):
        figures.append(Fill(Box(left, letters.top, left + 1, tabs.top), _RULE))
        figures.append(
            Label(((left + right) // 2, letters.centre[1]), letter, size, _INK, False, "center")
        )
    for index, top in enumerate(range(letters.bottom, tabs.top, height)):
        middle, bold = top + height // 2, index in (0, len(sheet.rows) - 1)
        name, *amounts = sheet.rows[index] if index < len(sheet.rows) else ("",)
        figures.append(Fill(window._replace(top=top, bottom=top + 1), _RULE))
        figures.append(Label((margin // 2, middle), str(index + 1), size, _INK, False, "center"))
        figures.append(Label((margin + pad, middle), name, size, _INK, bold))
        for amount, right in zip(amounts, edges[2:], strict=False):
            figures.append(Label((right - pad, middle), amount, size, _INK, bold, "e"))
    cell = Box(margin, letters.bottom, first + 1, letters.bottom + height + 1)
    figures += [
        Frame(cell, max(1, size // 6), _ACCENT),
        Fill(tabs, _BAR),
        Label((margin, tabs.centre[1]), sheet.tab, size, _ACCENT, True),
        Label((window.right - size, tabs.centre[1]), way_back, size, _INK, False, "e"),
    ]
    return Stack(tuple(figures)), cell
