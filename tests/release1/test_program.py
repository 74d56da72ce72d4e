"""A program written for release 1. It passes there too, so never change it to suit a release."""

import json
from pathlib import Path

import pytest

from minespeak import Game, MinespeakError, Reply

SCRIPTS = Path(__file__).with_name("scripts")
GRID = SCRIPTS / "fixed.grid"
FLAGGED = {
    "event": "flagged",
    "sounds": ["flag"],
    "phase": "ready",
    "cursor": [3, 5],
    "revealed": 0,
    "flags": 1,
    "score": 0,
    "seconds": None,
}


@pytest.mark.parametrize("name", ["by_hand.txt", "recording.txt"])
def test_a_script_passes(run, name):
    result = run("check", SCRIPTS / name)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout


def test_a_program_wins_the_fixed_board():
    game = Game("fixed")
    assert (game.greeting.event, game.greeting.phase) == ("greeting", "ready")
    replies = [
        game.send(f"reveal {row} {column}")
        for row, line in enumerate(GRID.read_text().split(), 1)
        for column, square in enumerate(line, 1)
        if square == "."
    ]
    (won,) = (reply for reply in replies if reply.event == "won")
    assert "You won" in won.speech
    assert (won.phase, won.revealed, won.score, won.sounds) == ("won", 71, 710, ("win",))


def test_a_reply_is_a_frozen_value():
    reply = Game(mode="fixed").press(key="Right")
    assert isinstance(reply, Reply) and reply == Game("fixed").send(line="right")
    assert (reply.speech, reply.cursor) == ("row 1 column 2, covered", (1, 2))
    with pytest.raises(AttributeError):
        reply.score = 1


def test_a_program_can_build_a_reply_of_its_own():
    fields = FLAGGED | {"speech": "a", "braille": "b"}
    assert Reply(**fields).braille == "b"
    assert Reply("moved", "a", "b", (), "ready", (1, 1), 0, 0, 0, 7).seconds == 7


@pytest.mark.parametrize("board", [GRID, str(GRID), "9x9:0,0,ma5b6d4b5eaa41db8835b0"])
def test_a_board_is_a_path_or_an_id(board):
    assert Game(board=board, verbosity="terse").send("reveal 3 1").event == "lost"


@pytest.mark.parametrize(
    ("mode", "no_guess", "game_id"),
    [
        ("practice", False, "6x6:2,2,mfc49e41c3"),
        ("classic", False, "9x9:2,2,m877123f4114c0e1ae8720"),
        ("classic", True, "9x9:2,2,mb21a42eb7f1dc0f184568"),
        ("12x7/9", False, "12x7:2,2,m1834c4001d4968176716a"),
        (
            "intermediate",
            True,
            "16x16:2,2,m3660bd4fe750192517287c63d055608fb754697008ef34f58c594f3edffaaee2",
        ),
    ],
)
def test_a_seed_deals_the_same_board(mode, no_guess, game_id):
    game = Game(mode, seed=7, no_guess=no_guess)
    game.send("reveal 3 3")
    assert game_id in game.send("share").speech


@pytest.mark.parametrize(
    "arguments", [{"mode": "hard"}, {"seed": "1"}, {"board": "gone"}, {"verbosity": "loud"}]
)
def test_a_bad_argument_raises(arguments):
    with pytest.raises(MinespeakError):
        Game(**arguments)


def test_json_has_its_fields_and_a_line_for_each_line(run):
    options = "--new --no-save --voice none --braille none --view auto --verbosity full --mute"
    result = run("fixed", "--json", *options.split(), lines=["go 3 5", "", "flag", "help", "what?"])
    greeting, _, flagged, helped, wrong = map(json.loads, result.stdout.splitlines())
    assert (greeting["event"], helped["event"], wrong["event"]) == ("greeting", "help", "error")
    assert {name: flagged[name] for name in FLAGGED} == FLAGGED
    assert flagged["speech"].startswith("row 3 column 5, covered, flagged") and flagged["braille"]
    assert result.returncode == 0
