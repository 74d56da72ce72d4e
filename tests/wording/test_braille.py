"""Braille is shorter than speech, but tells as much."""

import re
import statistics
from collections import defaultdict

import pytest

from minespeak import Game
from minespeak.wording.dialogs import Edited
from tests.players import Player, play_by_ear
from tests.wording.test_scripts import SCRIPTS, outcomes


def in_full():
    """Every event is in the scripts. At the prompt, braille is the line itself, not its edits."""
    said = (o.announcement for path in SCRIPTS for o in outcomes(path) if o.verbosity == "full")
    return [announcement for announcement in said if not isinstance(announcement.event, Edited)]


def test_announcements_that_sound_different_feel_different():
    heard = defaultdict(set)
    for announcement in in_full():
        # How to give a command depends on the player, and is no fact of the game.
        facts = re.sub(
            r"(?i)\b(press|type|say|choose) .*|\. Escape closes", "", announcement.said.speech
        )
        facts = facts.removeprefix(f"{getattr(announcement.event, 'title', None)}. ")
        felt = announcement.said.braille.text
        heard[type(announcement.event), announcement.language, felt].add(facts)
    assert {felt: speech for felt, speech in heard.items() if len(speech) > 1} == {}


def test_every_number_that_is_said_can_be_felt():
    missing = {}
    for announcement in in_full():
        speech, braille = announcement.said.speech, announcement.said.braille
        said, felt = ({*map(int, re.findall(r"\d+", text))} for text in (speech, braille.text))
        if said - felt and not braille.strip:  # a row has a cell for each square
            missing[type(announcement.event).__name__] = speech, braille.text
    assert missing == {}


def test_at_terse_99_in_100_replies_of_a_game_fit_20_cells():
    widths = []
    for seed in range(10):
        game = Game("intermediate", seed=seed, no_guess=True, verbosity="terse")

        def press(key, game=game):
            widths.append(len((reply := game.press(key)).braille))
            return reply.speech

        press(" ")
        play_by_ear(press)
    assert len(widths) > 1000 and sum(width <= 20 for width in widths) >= 0.99 * len(widths)


def test_a_jump_at_terse_names_the_few_directions_that_are_not_covered():
    player = Player("fixed", verbosity="terse")
    player.type("reveal 2 2", "flag 1 1")
    assert player.type("jump").braille == "1 of 7 not tl"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_at_terse_the_median_list_fits_60_cells(level):
    games = (Game(f"puzzle {level} {number}", verbosity="terse") for number in range(1, 32))
    assert statistics.median(len(game.send("clues").braille) for game in games) <= 60


@pytest.mark.parametrize(("cells", "mark"), [("dots", "⣿"), ("letters", "[x]")])
@pytest.mark.parametrize("width", [12, 20, 40])
def test_the_first_cells_of_a_row_hold_the_cursor_marked(cells, mark, width):
    player = Player("99x20/10", braille_row=True, braille_cells=cells, braille_width=width)
    for column in range(1, 100):
        reply, line = player.type(f"go 12 {column}"), player.latest.long_line
        assert mark in reply.braille[:width]
        assert line.targets[line.cursor] == (12, column) and line.text[line.cursor] in "⣿x"
        assert len(re.findall("[⠿⣿x]", reply.braille)) == 99


def test_a_value_in_the_settings_menu_names_its_setting_and_its_place():
    player = Player("fixed", verbosity="terse")
    assert player.press("Escape", "s", "Enter", "s", "Enter", "Enter").braille == "on 1/2, Earcons"
