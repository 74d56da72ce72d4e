import json
import random

import pytest

from minespeak import Game
from minespeak.boards.puzzles import LEVELS
from minespeak.events.inputs import Heard, ItemClick, Press, Tap
from minespeak.rules.moves import Action, Move, obstacle
from minespeak.storage.store import Store
from tests.players import Player
from tests.puzzles.listener import mash, solve_by_ear
from tests.rigs import ROOT
from tests.solver.listener import Listener


def on_puzzle(name="easy 6", **options):
    player = Player(**options)
    player.type(f"puzzle {name}")
    return player


def solve(player):
    assert solve_by_ear(lambda key: player.press(key).speech)
    return player.latest.reply


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("sense", "verbosity"), [("speech", "full"), ("braille", "terse")])
def test_a_listener_wins_and_hears_only_real_questions(level, sense, verbosity):
    for number in range(1, 11):
        player = on_puzzle(f"{level} {number}", verbosity=verbosity)

        def press(key, player=player):
            assert obstacle(player.session.board, Move(Action.SWEEP, (1, 1)))
            return getattr(player.press(key), sense)

        assert solve_by_ear(press) and not player.session.round.assisted


@pytest.mark.parametrize("level", LEVELS)
def test_jump_and_finish_alone_change_nothing(level):
    player = on_puzzle(level)
    before = player.session.board
    assert not mash(lambda key: player.press(key).speech)
    assert player.session.board == before and player.press("j").event == "clues"


@pytest.mark.parametrize("level", LEVELS)
def test_hints_win_in_steps_that_hold(level):
    for number in range(1, 31):
        player = on_puzzle(f"{level} {number}")
        while not player.session.board.ended:
            said = [player.type("hint").speech for _ in range(3)]
            Listener(player.session.board, player.session.worksheet.letters).hear(". ".join(said))
            assert "Every way to meet" not in said[1]
            player.type("reveal")
        assert player.latest.reply.phase == "won"


@pytest.mark.parametrize("level", LEVELS)
def test_the_reason_against_any_forbidden_move_holds_in_the_letters_last_heard(level):
    explained = 0
    for number in range(1, 9):
        player = on_puzzle(f"{level} {number}")
        player.type("clues")
        round_, letters = player.session.round, dict(player.session.worksheet.letters)
        for square, letter in letters.items():
            action = "reveal" if square in round_.layout.mines else "flag"
            speech, event = player.type(f"{action} {letter}").speech, player.latest.event
            assert player.latest.reply.event == "mistake"
            if getattr(getattr(event, "proof", None), "chains", None):
                assert event.letters.items() >= letters.items()
                listener = Listener(round_.board, event.letters)
                listener.hear(speech.partition(". ")[2])
                assert square in listener.safe | listener.mines
                explained += 1
    assert explained >= 8


def test_a_level_goes_on_with_its_first_unsolved_puzzle():
    store = Store()
    player = on_puzzle("medium", store=store)
    player.type("where")
    player.wait(65)
    assert "You won in 1 minute 5 seconds, perfect" in solve(player).speech
    assert player.type("new").speech.startswith("Medium puzzle 2.")
    later = Player(store=store)
    assert later.type("puzzle medium").speech.startswith("Medium puzzle 2.")
    assert later.type("puzzle 7").speech.startswith("Medium puzzle 7.")
    assert later.type("puzzle easy").speech.startswith("Easy puzzle 1.")


def test_a_puzzle_resumes_swept_and_a_move_is_undone_with_its_sweep():
    player = on_puzzle("easy 5", undo=True)
    start = player.session.board
    assert player.press(";", "f", "c").revealed > len(start.numbers)
    resumed = Player(store=player.store)
    assert resumed.greeting.speech.startswith("Easy puzzle 5, resumed")
    assert resumed.session.board == player.session.board
    player.type("undo")
    assert player.session.board == start


def test_one_deduction_can_be_acted_on_letter_by_letter():
    player = Player(board=str(ROOT / "tests/scripts/pairs.grid"))
    player.type("reveal 1 1", "clues")
    replies = [player.press(key, letter) for key, letter in ("fa", " b", "fc")]
    assert [reply.cursor for reply in replies] == [(3, 1), (3, 2), (3, 3)]
    assert player.press("Down").event == "clue"


def test_the_timer_runs_while_the_list_is_open():
    player = on_puzzle()
    player.press(";")
    player.wait(9)
    assert player.press("Down").seconds == 9


def test_a_spoken_flag_on_a_letter_asks_first_since_it_could_be_a_mistake():
    player = on_puzzle("easy 5")
    before = player.type("clues")
    asked = player.put(Heard("flag charlie"))
    assert (asked.event, asked.flags) == ("question", before.flags)
    assert player.put(Heard("yes")).flags > before.flags


def test_a_finger_picks_a_letter_and_the_list_stays_open():
    player = Player(view="touch")
    player.put(Press("puzzle"))
    scene = player.conversation.scene

    def choose(label):
        return player.put(
            next(b.put for b in (*scene().buttons, *scene().offers) if b.label == label)
        )

    choose("Clues")
    assert player.put(ItemClick(1)).speech == scene().panel.lines[1]
    first = scene().panel.letters[0]
    player.put(Tap(first.square))
    choose("Suppose mine")
    assert scene().panel.letters[0].label == "A, supposed a mine"
    assert scene().letters[first.square].pencil == "mine"


def test_random_keys_break_nothing():
    keys = [*";;;/'jjxhmsgfiyabcdek ", "Up", "Down", "End", "Escape", "Backspace", "?"]
    for seed in range(30):
        chooser = random.Random(seed)
        player = on_puzzle(f"{LEVELS[seed % 3]} {seed + 1}", undo=True)
        for key in chooser.choices(keys, k=120):
            player.wait(1)
            assert player.press(key).speech
            scene = player.conversation.scene()
            assert len({letter.text for letter in scene.letters.values()}) == len(scene.letters)
            if scene.standing.board.ended and chooser.random() < 0.3:
                player.type("review", "undo")


@pytest.mark.parametrize(
    "line", ["puzzle hard 12", "Puzzle twelve HARD.", "puzzle hard, 12 please"]
)
def test_a_puzzle_is_named_as_people_type(line):
    assert Game().send(line).speech.startswith("Hard puzzle 12.")


def test_the_command_line_starts_it_in_play(run):
    greeting = json.loads(run("puzzle", "Medium", "12", "--json").stdout)
    assert (greeting["event"], greeting["phase"]) == ("greeting", "playing")
    assert greeting["speech"].startswith("Medium puzzle 12.")


@pytest.mark.parametrize("words", ["easy 0", "easy -1", "hard 1001", "tricky", "easy hard", "1 2"])
def test_a_puzzle_that_does_not_exist_is_refused_in_one_line(run, words):
    result = run("puzzle", *words.split())
    assert result.returncode == 2 and len(result.stderr.splitlines()) == 1
