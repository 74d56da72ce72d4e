"""Draws the dots that real BRLTTY raises. Its arguments: PNG CELLS ROWS GAME TYPED_LINE..."""

import sys

from playwright.sync_api import sync_playwright

from tests.players import Player
from tests.rigs.braille import braille_rig
from tests.rigs.browser import launch_options
from tests.rigs.fingers import fingers_on

_PITCH, _CELL_WIDTH, _CELL_HEIGHT = 10, 28, 54
_PLACES = dict(zip("12374568", [(x, y) for x in (1, 2) for y in (1, 2, 3, 4)], strict=True))


def drawing(dots: list[str], cells: int) -> str:
    """A dot that is not raised is a faint speck."""
    circles = []
    for index, raised in enumerate(dots):
        row, cell = divmod(index, cells)
        for dot, (x, y) in _PLACES.items():
            centre = (
                f'cx="{cell * _CELL_WIDTH + x * _PITCH}" cy="{row * _CELL_HEIGHT + y * _PITCH}"'
            )
            look = 'r="4"' if dot in raised else 'r="1" fill="silver"'
            circles.append(f"<circle {centre} {look}/>")
    size = f'width="{cells * _CELL_WIDTH}" height="{len(dots) // cells * _CELL_HEIGHT}"'
    return f"<svg {size}>{''.join(circles)}</svg>"


def main(path: str, cells: str, rows: str, game: str, *lines: str) -> None:
    player = Player(game)
    player.type(*lines)
    with braille_rig(int(cells), int(rows)) as display, fingers_on(display, player):
        picture = drawing(display.dots, display.cells)
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        page = browser.new_page()
        page.set_content(picture)
        page.locator("svg").screenshot(path=path)


if __name__ == "__main__":
    main(*sys.argv[1:])
