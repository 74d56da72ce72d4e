"""What real liblouis, which screen readers use, makes of a clue in contracted braille."""

import subprocess
from itertools import combinations
from string import ascii_uppercase

import pytest

from minespeak.rules.grid import Square
from minespeak.wording.cells import uncontracted
from minespeak.wording.units import braille_line, counted, letter_run
from tests.players import Player
from tests.rigs import require

LETTERS = [(letter, Square(1, column)) for column, letter in enumerate(ascii_uppercase, 1)]


def translated(table, lines):
    """NVDA adds the table of patterns to whichever is chosen."""
    command = [require("lou_translate"), "--forward", f"unicode.dis,{table},braille-patterns.cti"]
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.check_output(command, input=text, encoding="utf-8").splitlines()


def test_english_marks_letters_that_would_be_a_word():
    felt = translated("en-ueb-g2.ctb", ["2 abc", "1 ab", "about", "1 fgh"])
    assert felt == ["⠼⠃⠀⠁⠃⠉", "⠼⠁⠀⠰⠁⠃", "⠁⠃", "⠼⠁⠀⠋⠣"]


def test_contracted_spanish_would_drop_a_letter():
    assert len(set(translated("es-g2.ctb", ["1 d", "1 de"]))) == 1


@pytest.mark.parametrize(
    ("language", "table"),
    [
        ("en", "en-ueb-g2.ctb"),
        ("de", "de-g2.ctb"),
        ("es", "es-g2.ctb"),
        ("fr", "fr-bfu-g2.ctb"),
        ("pt_BR", "pt-pt-g2.ctb"),
        ("ru", "ru-ru-g1.ctb"),
    ],
)
def test_no_two_clues_feel_alike(language, table):
    context = Player("fixed", language=language).session.context()
    runs = [letter_run(some) for count in (1, 2, 3) for some in combinations(LETTERS, count)]
    lines = (braille_line(counted(1, run), context.language) for run in runs)
    felt = translated(table, [uncontracted(line, context).text for line in lines])
    assert len(set(felt)) == len(runs)
