"""Numbers and ordinals in words, and the letter for yes, in every language."""

import unicodedata

import pytest

from minespeak import Game
from minespeak.settings.kinds import SHIPPED
from tests.players import Player

ONE_NUMBER = {
    "en": {
        25: ["twenty five", "twenty-five", "twentyfive", "twenty and five"],
        22: ["twenty to", "twenty too"],
        34: ["thirty for"],
        16: ["six teen"],
    },
    "es": {
        25: ["veinte y cinco", "veinte cinco", "veinti cinco"],
        16: ["diez y seis", unicodedata.normalize("NFD", "dieciséis")],
        31: ["treinta uno", "treinta y una", "treintaiuno"],
    },
    "de": {
        25: ["fünf und zwanzig", "fünf\u00adundzwanzig"],
        21: ["eins und zwanzig"],
        13: ["drei zehn"],
        16: ["sechs zehn"],
    },
    "fr": {
        22: ["vingt et deux"],
        21: ["vingt une"],
        70: ["soixante et dix"],
        77: ["soixante et dix-sept"],
        81: ["quatre vingt et un"],
        92: ["quatre-vingts douze"],
    },
    "pt_BR": {25: ["vinte cinco"], 16: ["dez e seis"], 18: ["dez e oito"], 19: ["dez e nove"]},
    "ru": {25: ["двадцать и пять"], 21: ["двадцать одну"], 50: ["пять десят"]},
}
ORDINALS = {
    "en": {1: "1st", 12: "twelfth", 21: "twenty-first", 22: "22nd", 30: "thirtieth"},
    "es": {
        1: "1.er",
        3: "tercer",
        7: "7ma",
        11: "undécima",
        13: "decimotercera",
        15: "décimo quinto",
        25: "vigésima quinta",
        28: "vigesimoctavo",
    },
    "de": {1: "ersten", 3: "3te", 8: "achte", 20: "20ste", 25: "fünfundzwanzigsten"},
    "fr": {
        1: "1re",
        2: "seconde",
        17: "dix-septième",
        21: "vingt et unième",
        72: "soixante-douzième",
        99: "quatre-vingt-dix-neuvième",
    },
    "pt_BR": {1: "1º", 12: "décima segunda", 20: "vigésima", 25: "vigésimo quinto"},
    "ru": {3: "третьего", 4: "четвертую", 7: "7-ой", 25: "двадцать пятая", 40: "сороковой"},
}
ROW_3_COLUMN_5 = {
    "en": [
        "go 3rd row 5th column",
        "Go to the third row, fifth column.",
        "5th column 3rd row",
        "flag the fifth column of the third row",
        "go row 3, 5th column",
        "go column five in the 3rd row",
    ],
    "es": [
        "ir a la tercera fila quinta columna",
        "fila tercera columna quinta",
        "ir 3ª fila 5.ª columna",
        "ir a la quinta columna de la tercera fila",
    ],
    "de": [
        "gehe 3. Zeile 5. Spalte",
        "gehe zur dritten Zeile, fünfte Spalte",
        "gehe 5. Spalte 3. Zeile",
        "gehe Zeile 3. Spalte 5.",
        "gehe 3. 5.",
    ],
    "fr": ["aller à la 3e ligne, 5ème colonne", "troisième ligne cinquième colonne", "va l3c5"],
    "pt_BR": ["ir para a 3ª linha e 5a coluna", "ir à terceira linha, quinta coluna", "ir 3e5"],
    "ru": [
        "перейти третья строка пятый столбец",
        "перейти на 3-ю строку 5-й столбец",
        "флаг в пятом столбце третьей строки",
        "перейти 3 строка 5 столбец",
    ],
}


def big_game(code):
    return Game("99x99/10", seed=1, language=code)


@pytest.mark.parametrize("code", SHIPPED)
def test_what_can_be_one_number_is_never_two(code):
    game = big_game(code)
    for number, spellings in ONE_NUMBER[code].items():
        for words in spellings:
            assert game.send(f"reveal {words}").event == "error", words
            assert game.send(f"go row {words} column 7").cursor == (number, 7), words
            assert game.send(f"go 7 {words}").cursor == (7, number), words


@pytest.mark.parametrize(
    ("code", "words", "square"),
    [
        ("en", "ten six", (10, 6)),
        ("en", "twenty, five", (20, 5)),
        ("en", "twenty twelve", (20, 12)),
        ("es", "cinco y veinte", (5, 20)),
        ("es", "20 y 5", (20, 5)),
        ("de", "zwanzig fünf", (20, 5)),
        ("de", "drei und zehn", (3, 10)),
        ("fr", "vingt douze", (20, 12)),
    ],
)
def test_what_can_only_be_two_numbers_is_a_square(code, words, square):
    assert big_game(code).send(f"go {words}").cursor == square


@pytest.mark.parametrize("code", SHIPPED)
def test_ordinals_name_a_square(code):
    game = big_game(code)
    for number, word in ORDINALS[code].items():
        assert game.send(f"go {word} row column 7").cursor == (number, 7), word
    for line in ROW_3_COLUMN_5[code]:
        game.send("go 1 1")
        assert game.send(line).cursor == (3, 5), line


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "flag first row second column"),
        ("es", "marcar primera fila segunda columna"),
        ("de", "markiere die erste Zeile zweite Spalte"),
        ("fr", "marquer deuxième colonne première ligne"),
        ("pt_BR", "marcar a primeira linha segunda coluna"),
        ("ru", "флаг первой строки второго столбца"),
    ],
)
def test_ordinals_may_follow_the_command_at_once(code, line):
    reply = Game("fixed", language=code).send(line)
    assert (reply.event, reply.cursor) == ("flagged", (1, 2))


@pytest.mark.parametrize(
    "line", ["5th column 3", "5. column 3", "the second in row 3", "2nd 3rd", "3rd", "1 of 3"]
)
def test_ordinals_that_may_be_read_two_ways_reveal_nothing(line):
    assert Game("fixed").send(f"reveal {line}").event == "error"


def test_a_row_is_read_by_its_ordinal():
    game = Game("fixed")
    assert game.send("third row") == game.send("row 3rd") == game.send("row 3")


def test_a_bookmark_keeps_the_name_that_saved_games_hold():
    player = Player("fixed")
    player.type("bookmark twenty first of 2nd")
    assert list(player.session.round.bookmarks) == ["20 first of 2 nd"]


def in_play(code):
    game = Game("fixed", language=code)
    game.send("reveal 1 1")
    return game


@pytest.mark.parametrize(
    ("code", "letter"), [("es", "s"), ("de", "J"), ("fr", "o"), ("pt_BR", "s"), ("ru", "д")]
)
def test_the_languages_own_letter_agrees_pressed_or_typed(code, letter):
    for give in (Game.press, Game.send):
        game = in_play(code)
        assert [give(game, key).event for key in ("r", letter)] == ["question", "restarted"]
    game = in_play("en")
    assert [game.press(key).phase for key in ("r", letter)] == ["playing"] * 2


@pytest.mark.parametrize(
    ("code", "asks", "letter"),
    [("de", "n", "j"), ("es", "d", "s"), ("es", "s", "s"), ("fr", "p", "o"), ("ru", "k", "д")],
)
def test_a_slip_from_the_key_that_asked_does_not_agree(code, asks, letter):
    game = in_play(code)
    game.send(f"set key {asks} new")
    assert game.press(asks).event == "question"
    assert game.press(letter).phase == "playing"
    assert [game.press(key).event for key in (asks, "y")] == ["question", "started"]


def test_a_typed_letter_is_meant():
    game = in_play("de")
    assert [game.send(line).event for line in ("n", "j")] == ["question", "started"]
