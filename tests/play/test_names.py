"""One name for a game, wherever it is given."""

import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minespeak import Game, MinespeakError
from minespeak.boards import challenge
from minespeak.boards.names import LESSON_COUNT
from minespeak.boards.naming import Reading, read_name, stored_name
from minespeak.events.inputs import Paste
from minespeak.play.activities.lessons.course import COURSE
from minespeak.rules.records import Outcome
from minespeak.web.address import read_address
from tests.players import Player

TODAY = date(2026, 12, 25)
NAMES = (
    *("expert", "20x10/30", "classic seed 7", "practice seed -3", "puzzle medium 12", "learn 3"),
    *("daily 2026-03-02", "drill 1-2-1 seed 4", "MS-002V-CCX8-1PN9"),
)
PIECES = (
    *("puzzle", "daily", "drill", "learn", "shared", "challenge", "easy", "yesterday", "seed"),
    *("--seed=", "--date", "classic", "9x9/10", "9x9:", "MS-", "2026-02-30", "0001-01-01"),
    *"#-/. \n\x00%\u0663\u00b21",
    "9" * 5000,
)


def code_for(day):
    return challenge.write(challenge.Challenge(day, Outcome(100, 9, False)))


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_written_as_it_is_read(name):
    assert str(read_name(name, Reading(TODAY))) == name


@pytest.mark.parametrize("name", NAMES)
def test_a_name_gives_the_same_board_everywhere(name, run, tmp_path):
    game, typed = Game(name), Game()
    reply = typed.send(f"play {name}")
    assert (typed.board, reply.cursor) == (game.board, game.greeting.cursor)
    launched = run("--json", *name.split(), "--record", tmp_path / "game.txt").stdout
    assert json.loads(launched)["speech"] == game.greeting.speech
    assert run("check", tmp_path / "game.txt").returncode == 0


@pytest.mark.parametrize(
    ("fragment", "name"),
    [
        ("daily", "daily 2026-12-25"),
        ("daily-2026-12-24.", "#daily-2026-12-24"),
        ("Daily-2026-12-26)", "#daily-2026-12-26"),
        ("puzzle-easy-12", "puzzle easy 12"),
        ("puzzle%20easy%2012", "puzzle easy 12"),
        ("expert", "expert"),
        ("MS-002V-CCX8-1PN9.", "MS-002V-CCX8-1PN9"),
    ],
)
def test_a_link_means_the_same_on_load_and_while_open(fragment, name):
    start, mistakes = read_address(f"https://example.org/#{fragment}", Reading(TODAY))
    assert (str(start.name), mistakes) == (name, [])
    followed = Player("practice")
    followed.put(Paste(f"#{fragment}"))
    assert followed.session.round.slot == Player(name).session.round.slot


def test_a_link_names_no_file(tmp_path):
    (board := tmp_path / "board.txt").write_text("*..\n...\n")
    reading = Player().session.world.reading()
    for address in f"?mode={board}", f"#puzzle {board}", f"#{board}":
        assert read_address(address, reading)[0].name is None


def test_a_program_gives_the_date_and_settings():
    game = Game("daily yesterday", today=date(2026, 3, 3), settings={"undo": "on"})
    assert "Monday 2 March 2026" in game.greeting.speech
    assert game.send("set undo").speech == "Undo on"
    for wrong in {"today": "2026-03-03"}, {"settings": {"undo": "blue"}}, {"settings": {"a": 1}}:
        with pytest.raises(MinespeakError):
            Game(**wrong)


def test_a_script_counts_days_from_its_own_date(run, tmp_path):
    lines = "given date 2026-03-03", "start daily yesterday", "contains Monday 2 March 2026"
    (tmp_path / "day.txt").write_text("\n".join(lines))
    assert run("check", tmp_path / "day.txt").returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("expert --board 4x3:u820", "not both"),
        ("daily --seed 3", "cannot be given a seed"),
        ("--board 4x3:u820 --seed 3", "cannot be given a seed"),
        ("expert --date 2026-03-02", "--date"),
        (f"--board {code_for(date(9000, 1, 1))}", "not out yet"),
    ],
)
def test_nothing_that_was_asked_for_is_dropped_in_silence(run, arguments, cause):
    result = run(*arguments.split())
    assert result.returncode == 2 and cause in result.stderr


def test_a_board_option_takes_a_link_to_a_day(run):
    assert "Monday 2 March" in run("--board", "https://example.org/#daily-2026-03-02").stdout


def test_a_code_opens_no_future_day():
    player = Player("classic")
    assert "not out yet" in player.type(code_for(date(2026, 12, 27))).speech
    assert player.store.slots() == ["classic"]


def test_a_resumed_challenge_says_what_there_is_to_beat():
    first = Player("MS-002V-CCX8-1PN9")
    first.type("covered", "flag")
    assert Player(store=first.store).greeting.speech.startswith("To beat: won in 30 seconds")


@pytest.mark.parametrize("name", ["daily", "puzzle easy 1", "MS-002V-CCX8-1PN9"])
def test_the_clock_waits_for_the_first_input(name):
    launched, switched = Player(name), Player("classic")
    switched.type(f"play {name}")
    for player in launched, switched:
        player.wait(20)
        assert player.type("status").seconds == 0
        player.wait(3)
        assert player.type("status").seconds == 3


def test_every_lesson_has_a_name():
    assert len(COURSE) == LESSON_COUNT


@given(st.lists(st.sampled_from(PIECES), max_size=6), st.sampled_from(["", " "]))
def test_any_text_is_a_name_or_a_short_refusal(pieces, gap):
    text = gap.join(pieces)
    assert stored_name(text) is None or str(stored_name(text)) == text
    try:
        name = read_name(text, Player().session.world.reading())
    except MinespeakError as error:
        assert len(str(error)) < 400
    else:
        assert read_name(str(name), Reading(TODAY)) == name
