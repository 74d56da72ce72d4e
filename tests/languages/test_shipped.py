"""Each shipped language is complete, and a whole game can be played in it."""

import re
from collections import defaultdict

import pytest

from minespeak import Game
from minespeak.base.keys import SYMBOL_NAMES
from minespeak.base.messages import ENGLISH, first_form, folded
from minespeak.boards.sizes import MODE_NAMES
from minespeak.play.activities.lessons.course import COURSE
from minespeak.play.commands.table import MENUS
from minespeak.play.grammar.lines import parse_line
from minespeak.play.grammar.meanings import WORDS_FOR_KEYS, key_called
from minespeak.play.grammar.numbers import number_words
from minespeak.rules.board import Face, Spot
from minespeak.rules.grid import Direction, Square
from minespeak.settings import SETTINGS
from minespeak.settings.kinds import SHIPPED
from minespeak.wording import phrases
from minespeak.wording.languages import find_language
from minespeak.wording.languages.own import OwnLanguage
from tests.players import Player, winning_reveals
from tests.rigs import ROOT
from tools import catalogues

COMMANDS = [command for menu in MENUS.values() for command in menu]
SPOTS = [
    *(Spot(Square(99, 99), face) for face in Face),
    *(Spot(Square(99, 99), Face.OPEN, number) for number in range(1, 9)),
]


@pytest.fixture(params=[code for code in SHIPPED if code != "en"])
def code(request):
    return request.param


@pytest.fixture
def say(code):
    return find_language(code).say


def test_no_entry_is_missing_fuzzy_or_broken_and_the_compiled_file_is_fresh(code):
    path = catalogues.FOLDER / f"{code}.po"
    catalogue = catalogues.read(path)
    wanted = {(m.id, m.context) for m in catalogues.read(catalogues.TEMPLATE) if m.id}
    done = {(m.id, m.context) for m in catalogue if m.id and m.string and all(m.string)}
    assert wanted == done
    assert [message.id for message in catalogue if message.fuzzy] == []
    assert list(map(str, OwnLanguage(code, str(path), ENGLISH).problems)) == []
    assert path.with_suffix(".mo").read_bytes() == catalogues.as_mo(catalogue)
    assert "model-translated" in catalogue.header_comment.lower()


def test_no_two_states_or_directions_sound_or_feel_alike(say):
    for words in (phrases.state, phrases.short_state, phrases.braille):
        assert len({folded(say(words(spot))) for spot in SPOTS}) == len(SPOTS)
    for words in (phrases.direction, phrases.short_direction):
        assert len({folded(say(words(way))) for way in Direction}) == len(Direction)
    assert len(set(map(say, SYMBOL_NAMES.values()))) == len(SYMBOL_NAMES)


def test_a_square_fits_20_cells_and_a_pair_40(code, say):
    assert max(len(say(phrases.braille(spot))) for spot in SPOTS) <= 20
    game = Game("40x40/300", seed=1, language=code)
    game.send("reveal 30 30")
    pairs = [reply for reply in (game.press("j") for _ in range(80)) if reply.other]
    assert pairs and max(len(reply.braille) for reply in pairs) <= 40


def test_every_typed_name_reaches_its_own_command_with_or_without_accents(code, say):
    commands = Player(language=code).session.commands
    for command in COMMANDS:
        for name in say(command.typed).split(","):
            for form in (name, name.upper(), folded(name)):
                assert parse_line(form, commands).name == command.name, name
        assert parse_line(str(first_form(command.typed)), commands).name == command.name


def test_every_setting_mode_and_answer_is_understood_as_the_game_says_it(code, say):
    commands = Player(language=code).session.commands
    set_, new = (say(commands.name_of(name)) for name in ("set", "new"))
    for setting in SETTINGS.values():
        for value in setting.offered:
            line = f"{set_} {say(setting.spoken)} {say(setting.say(value))}"
            assert parse_line(line, commands).argument == (setting, value), line
    for name, typed in MODE_NAMES.items():
        assert parse_line(f"{new} {say(first_form(typed))}", commands).argument.name == name
    for key, typed in WORDS_FOR_KEYS.items():
        assert key_called(say(first_form(typed)), commands.language) == key


def test_every_number_direction_and_square_is_understood_as_the_game_says_it(code, say):
    commands = Player(language=code).session.commands
    row, flag = (say(commands.name_of(name)) for name in ("row", "flag"))
    numbers = number_words(commands.language)
    assert len(numbers) == 101
    for number, forms in enumerate(numbers):
        for form in forms:
            assert parse_line(f"{row} {form}", commands).argument == number, form
    for way in Direction:
        assert parse_line(f"{flag} {say(phrases.direction(way))}", commands).argument.way is way
    place = say(phrases.place(Square(3, 5)))
    assert parse_line(f"{flag} {place}", commands).argument == (3, 5, None)


def test_a_game_is_won_and_only_its_words_differ_from_english(code, say):
    english, foreign = Game("fixed"), Game("fixed", language=code)
    reveal = say(first_form(next(c for c in COMMANDS if c.name == "reveal").typed))
    for row, column in winning_reveals():
        ours, theirs = (
            english.send(f"reveal {row} {column}"),
            foreign.send(f"{reveal} {row} {column}"),
        )
        assert theirs.speech != ours.speech
        assert theirs._replace(speech=ours.speech, braille=ours.braille) == ours
    assert theirs.event == "won"


@pytest.mark.parametrize("number", range(1, len(COURSE) + 1))
def test_every_lesson_is_finished_by_typing_the_names_that_it_says(code, say, number):
    player, closing = Player(language=code), say(COURSE[number - 1].closing).lower()
    player.type(f"learn {number}")
    for _ in range(30):
        told = player.type("hint").speech
        if closing in told.lower():
            return
        task = player.latest.event.task
        if task.leave_list:
            assert (escape := say(first_form(WORDS_FOR_KEYS["escape"]))) in told
            assert player.type(escape).event == "closed"
        for command in task.commands:
            name = f"{say(player.session.commands.name_of(command))} {task.letter or ''}".strip()
            assert name.lower() in told.lower()
            assert player.type(name).event not in ("error", "refused")
    pytest.fail("the lesson did not end")


def test_terse_replies_that_mean_different_things_differ(code):
    meanings, game = defaultdict(set), Game("fixed", verbosity="terse", language=code)
    for line in ("up", "flag", "reveal", "flag", "reveal", "reveal", "finish", "down", "go 9 9"):
        reply = game.send(line)
        meanings[re.sub(r"\W", "", reply.speech)].add(reply.event)
    assert [events for events in meanings.values() if len(events) > 1] == []


@pytest.mark.parametrize("english", ["en", "English", "ingles"])
def test_there_is_always_a_way_back_to_english(code, english):
    assert Game(language=code).send(f"set language {english}").speech == "Language English"


def test_there_is_a_quick_start_and_a_recorded_script(code):
    """test_scripts.py runs the script."""
    assert (ROOT / f"docs/quick-start/{code}.md").read_text("utf-8").startswith("# ")
    assert f"--language {code}" in (ROOT / f"tests/scripts/languages/{code}.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "code"), [("alemán", "de"), ("Spanisch", "es"), ("russe", "ru"), ("немецкий", "de")]
)
def test_a_language_is_known_by_its_name_in_the_others(name, code):
    player = Player()
    player.type(f"set language {name}")
    assert player.session.language.code == code
