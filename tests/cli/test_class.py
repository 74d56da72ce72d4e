"""Other people's puzzles in play, and a teacher who sets boards and compares the results."""

import csv
import json

import pytest

from minespeak import Game, MinespeakError
from minespeak.events.inputs import Paste
from tests.players import Player
from tests.rigs import clean_environment

ADDRESS = "https://puzz.link/p?mines/5/2/k1121."
TWO_STEPS = "https://puzz.link/p?mines/9/2/j.j1221.1221"
POSITION = "4x2x2\nHHHH\n1221\n"
GRID = ".*.....\n.*.....\n.*.....\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, write, monkeypatch):
    write("wall.mine", POSITION)
    write("board.txt", GRID)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def pupil(run, tmp_path):
    """Plays with a store of their own, and gives the replies."""

    def play(name, *arguments, lines=()):
        environment = clean_environment(tmp_path / "homes" / name)
        result = run(*arguments, "--save", "--json", lines=lines, env=environment)
        assert result.returncode == 0, result.stderr
        return [json.loads(line) for line in result.stdout.splitlines()]

    return play


@pytest.mark.parametrize(
    "name", ["wall.mine", "wall", " wall", "wall.", "puzzle 1.mine", "easy 5.mine"]
)
@pytest.mark.parametrize("form", ["puzzle {}", "play {}", 'play "{}"', 'puzzle "{}"', "load {}"])
def test_a_position_is_played_from_its_file_whatever_that_is_called(write, name, form):
    write("wall", GRID), write(name, POSITION)
    game = Game("fixed")
    assert game.send(form.format(name)).speech.startswith("Puzzle 54D1, imported")
    assert game.board[1] == "1221"


@pytest.mark.parametrize("sent", [ADDRESS, POSITION.strip()])
def test_every_way_in_gives_the_same_puzzle(run, write, sent):
    line, title = " ".join(sent.split()), Game(sent).greeting.speech.split(".")[0]
    write("sent.txt", sent)
    spoken = [
        *(Game("fixed").send(f"{word}{line}").speech for word in ("", "play ", "puzzle ")),
        Player("fixed").put(Paste(f"Try this\n{sent}\nGood luck")).speech,
        Game(f"puzzle {line}").greeting.speech,
        Game(board="sent.txt").greeting.speech,
        run("puzzle", line).stdout,
        run("puzzle", "sent.txt").stdout,
    ]
    assert {speech.split(".")[0] for speech in spoken} == {title}


def test_a_board_that_marks_its_mines_starts_covered_unless_it_is_a_puzzle(write):
    write("full.mine", "4x2x2\nH??H\n1221")
    assert Game(board="full.mine").greeting.phase == "ready"
    assert Game("puzzle full.mine").board == Game("puzzle wall.mine").board


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("guess.mine", "guess.mine: .* row 1 column 2"),
        ("wall.mine.", "wall.mine.: .* row 1 column 2"),
        ("board.txt", "a board and not a puzzle"),
        ("absent.mine", "Cannot read absent.mine"),
        ("esay", "Give easy"),
    ],
)
def test_what_is_no_puzzle_is_refused_and_the_game_goes_on(run, write, name, cause):
    write("guess.mine", "3x2x1\n1HH\n1HH"), write("wall.mine.", "3x2x1\n1HH\n1HH")
    with pytest.raises(MinespeakError, match=cause):
        Game(f"puzzle {name}")
    assert run("puzzle", name).returncode == 2
    assert Game("fixed").send(f"puzzle {name}").event == "error"


def test_a_puzzle_that_a_sweep_would_finish_is_left_to_the_player():
    game = Game("puzzle 6x1x2 1?H1?1")
    assert game.greeting.phase == "playing"
    assert game.send("flag c").event == "flagged"
    assert game.send("reveal b").phase == "won"


def test_a_puzzle_is_saved_resumed_recorded_and_replayed(run, pupil):
    first = pupil("ann", "puzzle", TWO_STEPS, "--record", "game.txt", lines=["reveal 1 1"])[-1]
    resumed = pupil("ann", lines=["share", "challenge"])
    assert "resumed" in resumed[0]["speech"] and resumed[0]["revealed"] == first["revealed"]
    assert resumed[1]["speech"].endswith(TWO_STEPS)
    assert pupil("ann", "puzzle", TWO_STEPS, lines=["reveal 1 6"])[-1]["event"] == "won"
    assert run("check", "game.txt").returncode == 0


def test_a_file_with_no_first_square_starts_in_its_largest_opening():
    game = Game(board="board.txt")
    assert "safe square" in game.greeting.speech and game.greeting.cursor == (1, 4)
    assert game.send("reveal").revealed == 15
    assert "needless risk" in Game(board="board.txt").send("reveal 1 2").speech


@pytest.mark.parametrize("aid", ["hint", "odds"])
@pytest.mark.parametrize("giving_up", [[], ["restart"], ["new", "load board.txt"]])
def test_help_with_a_board_from_a_file_shows_in_its_first_result(aid, giving_up):
    player = Player(board=GRID, world={"read_file": lambda path, limit: GRID.encode()})
    player.type("reveal", "go 1 1", aid, *giving_up, "reveal 1 2", "load board.txt", "reveal 1 2")
    assert [game.hints for game in player.store.records().games] == [1, 0]


def test_a_teacher_compares_exports_and_no_store_is_touched(run, pupil, write, home):
    write("board.mine", "7x3x3\n" + GRID.replace(".", "H").replace("*", "?"))
    clear = ["reveal", "reveal 1 1", "reveal 2 1", "reveal 3 1", "puzzle wall.mine", "reveal 1 1"]
    pupil("ann", "--board", "board.txt", lines=[*clear, "export ann.json"])
    helped = ["hint", "hint", "reveal 1 2", "puzzle wall.mine", "reveal 1 2", "reveal 1 1"]
    pupil("bo", "--board", "board.mine", lines=[*helped, "export =Bo.json"])
    pupil("cy", "fixed", lines=["export cy.json"])
    exports = ("ann.json", "=Bo.json", "cy.json")

    rows = list(csv.DictReader(run("records", "--csv", *exports).stdout.splitlines()))
    assert [(r["player"], r["result"], r["hints"], r["mistakes"]) for r in rows] == [
        ("ann", "won", "0", "0"),
        ("ann", "won", "0", "0"),
        ("'=Bo", "lost", "1", "0"),
        ("'=Bo", "won", "0", "1"),
    ]
    assert rows[0]["board"] == rows[2]["board"] != rows[1]["board"] == rows[3]["board"]
    lines = run("records", *exports).stdout.splitlines()
    assert [line.split(":")[0] for line in lines] == ["ann", "=Bo", "ann", "=Bo", "cy"]
    assert lines[1].endswith("1 hint.") and "0 hints, 1 mistake" in lines[3]
    assert not home.exists()

    result = run("records", "--csv", "ann.json", "board.txt")
    assert (result.returncode, result.stdout) == (2, "") and "board.txt" in result.stderr
