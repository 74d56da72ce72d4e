"""Contrast, by WCAG's formula, of every pair of colours that meet."""

from itertools import product

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from minespeak.settings import Settings
from minespeak.terminal.colours import available, colours_for
from minespeak.view.palette import THEMES, Theme, chosen_theme, contrast, palette_for

CUSTOM = Theme(Settings.ink.default, Settings.paper.default, Settings.cursor_colour.default)


def worst_contrast(theme):
    pairs = []
    for solid, coloured in product((False, True), repeat=2):
        p = palette_for(theme, solid, coloured)
        pairs += [(colour, p.paper) for colour in (p.ink, p.cursor, p.flag, *p.numbers)]
        pairs += [(p.ink, p.panel), (p.on_tile, p.tile), (p.mark_on_tile, p.tile)]
        pairs += [(p.tile, p.paper)] if solid else []
    return min(contrast(*pair) for pair in pairs)


def test_the_formula_gives_the_published_ratios():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)
    assert contrast("#ffffff", "#0000ff") == pytest.approx(8.59, abs=0.01)


@pytest.mark.parametrize("theme", [*THEMES.values(), CUSTOM], ids=[*THEMES, "custom"])
def test_a_theme_has_7_to_1_throughout_and_eight_number_colours(theme):
    assert worst_contrast(theme) >= 7
    assert len(set(palette_for(theme, False, True).numbers)) == 8


def colours(low, high):
    return st.tuples(*[st.integers(low, high)] * 3).map(lambda rgb: "#" + bytes(rgb).hex())


@given(colours(0, 80), colours(170, 255), st.booleans())
def test_a_players_own_colours_lose_no_contrast_to_what_is_made_of_them(dark, light, on_dark):
    assume(contrast(dark, light) >= 7)
    assert worst_contrast(Theme(light, dark, light) if on_dark else Theme(dark, light, dark)) >= 7


def custom(ink, paper, cursor):
    settings = Settings()
    settings.chosen |= {"theme": "custom", "ink": ink, "paper": paper, "cursor_colour": cursor}
    return chosen_theme(settings)


@given(colours(0, 255), colours(0, 255), colours(0, 255))
@example("#ffffff", "#ffffff", "#ffff00")
@example("#777777", "#777777", "#777777")
def test_no_choice_of_colours_is_unreadable_in_a_picture_or_a_terminal(ink, paper, cursor):
    theme = custom(ink, paper, cursor)
    assert theme.paper == paper
    assert worst_contrast(theme) >= 4.5
    for count in (8, 16, 256):
        (ground, inks), looks = colours_for(theme, True, count), available(count)
        assert min(contrast(looks[each], looks[ground]) for each in inks.values()) >= 4.5


def test_a_soft_contrast_that_can_be_read_is_left_as_chosen():
    assert custom("#999999", "#202020", "#ff8080") == ("#999999", "#202020", "#ff8080")
