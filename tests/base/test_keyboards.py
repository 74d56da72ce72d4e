from string import ascii_lowercase

import pytest

from minespeak.base.keyboards import latin_key, reported_place

RUSSIAN = "фисвуапршолдьтщзйкыегмцчня"
UKRAINIAN = "фисвуапршолдьтщзйкіегмцчня"
GREEK = "αβψδεφγηιξκλμνοπ;ρστθωςχυζ"


@pytest.mark.parametrize("typed", [RUSSIAN, UKRAINIAN, GREEK])
def test_each_letter_is_found_by_its_place(typed):
    for letter, latin in zip(typed, ascii_lowercase, strict=True):
        assert latin_key(letter) == (latin if letter.isalpha() else None)


def test_shift_is_kept_and_latin_letters_are_left_alone():
    assert [latin_key(letter) for letter in "ЖΣ\u0431fé"] == [":", "S", ",", None, None]


def test_a_place_that_is_reported_overrules_what_is_assumed():
    assert [latin_key("ф", place) for place in (None, "f", "unknown")] == ["a", "f", None]
    # German and Turkish keyboards have this letter in different places.
    assert [latin_key("ö", place) for place in (";", ",")] == [";", None]


@pytest.mark.parametrize("typed", ["שדגכעיחלך", "شسيبلاتنم", "شسیبلاتنم"])
def test_hebrew_arabic_and_persian_letters_act_in_a_terminal(typed):
    assert "".join(map(latin_key, typed)) == "asdfghjkl"


def test_a_place_goes_with_an_apostrophe_only_where_hebrew_has_it():
    assert [reported_place("'", place, False) for place in "w'q"] == ["w", None, None]
