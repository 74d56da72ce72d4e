"""A letter keeps its square, and there is one way to act on it."""

import re
import shutil
from contextlib import closing
from random import Random
from string import ascii_uppercase

import pytest

from minespeak import Game
from minespeak.events.inputs import Heard, ItemClick, Press, Tap
from minespeak.rules.grid import Square
from minespeak.storage.desktop import open_store
from tests.players import Player
from tests.puzzles.listener import heard_clues
from tests.rigs import ROOT

READING = ["clues", "clues next", "clues more", "jump", "pair", "compare", "hint", "down", "end"]


def letters_of(player):
    return {letter: square for square, letter in player.session.worksheet.letters.items()}


def random_line(player, chance):
    """Moves are nearly always right, so that games last."""
    round_, letters = player.session.round, letters_of(player)
    covered = round_.board.covered()
    live = sorted(letter for letter, square in letters.items() if square in covered)
    some = chance.sample(live, min(len(live), chance.randint(1, 3))) or ["a"]
    safe = [letter for letter in some if letters.get(letter) not in round_.layout.mines]
    edge = [s for clue in round_.board.clues() for s in clue.covered] or covered or [Square(1, 1)]
    square = chance.choice(edge)
    action = "flag" if square in round_.layout.mines or chance.random() < 0.1 else "reveal"
    return chance.choice(
        [
            *READING,
            *[f"{action} {square.row} {square.column}"] * 3,
            f"reveal {' '.join(safe) or 'z z'}",
            f"flag {' '.join(set(some).difference(safe)) or some[0]}",
            f"note 1 of {' '.join(some)}",
            *(f"{verb} {some[0]}" for verb in ("go", "clues", "suppose", "unflag")),
            chance.choice(["undo", "rub out", "review", "undo", "sweep", "restart"]),
        ]
    )


@pytest.mark.parametrize("verbosity", ["full", "normal", "terse"])
def test_a_letter_keeps_its_square_whatever_is_typed(verbosity, rounds):
    renewals = reuses = 0
    for seed in range(rounds(6, long=150)):
        chance, given = Random(f"{seed} {verbosity}"), set()
        player = Player("expert", luck=seed, undo=True, verbosity=verbosity)
        name = ["expert", f"puzzle medium {seed + 1}", "daily"][seed % 3]
        player.type("reveal 8 15", f"play {name}")
        for turn in range(120):
            before, line = letters_of(player), random_line(player, chance)
            reply = player.type(line)
            after, covered = letters_of(player), player.session.board.covered()
            assert len(after) == len(player.session.worksheet.letters)
            moved = {letter for letter in before if after.get(letter) != before[letter]}
            taken = any(before[letter] in covered for letter in moved)
            warned = reply.speech.startswith("New letters")
            assert taken <= warned <= bool(moved), (seed, line, reply.speech)
            assert reply.braille.startswith("New letters") == warned
            given |= after.keys()
            assert not moved or given == set(ascii_uppercase)
            renewals, reuses = renewals + taken, reuses + bool(moved and not warned)
            if (
                reply.event in ("clues", "clue", "jumped", "compare")
                and "uppose" not in reply.speech
            ):
                assert_true_of_the_board(player, reply.speech)
            if turn % 40 == 39 and not player.session.board.ended:
                assert letters_of(Player(name, player.store)) == after
    assert renewals and reuses


def assert_true_of_the_board(player, speech):
    board, worksheet, letters = player.session.board, player.session.worksheet, letters_of(player)
    true = {
        (frozenset(clue.covered), clue.needs)
        for clue in (*board.clues(), *worksheet.noted_clues(board))
    }
    for some, needs in heard_clues(speech) if not worksheet.pencilled else ():
        assert (frozenset(map(letters.get, some)), needs) in true, speech


@pytest.mark.parametrize("seed", range(3))
def test_all_that_one_list_proves_can_be_done_unless_new_letters_are_announced(seed):
    """A flood may open a letter that the player is just about to reveal."""
    player, moves = Player("intermediate", luck=seed, no_guess=True, verbosity="terse"), 0
    player.type("reveal 5 5")
    for _ in range(40):
        clues = heard_clues(player.type("clues next").speech)
        safe = {letter for letters, mines in clues if not mines for letter in letters}
        mined = {letter for letters, mines in clues if mines == len(letters) for letter in letters}
        meant = letters_of(player)
        for letter in [*sorted(mined), *sorted(safe)]:
            reply = player.press("f" if letter in mined else "Space", letter.lower())
            assert reply.cursor == meant[letter], reply.speech
            moves += 1
            if reply.speech.startswith("New letters") or reply.phase == "won":
                break
    assert moves > 20


def test_a_second_pair_leaves_the_letters_of_the_first_alone():
    game = Game("classic", seed=32)
    game.send("reveal 5 5")
    (first, _), (second, _) = heard_clues(game.send("pair").speech)
    (safe,) = second - first
    game.send("pair")
    assert game.send(f"reveal {safe}").event == "revealed"


def test_the_list_repeats_its_group_and_goes_on_only_when_asked():
    game = Game("puzzle easy 1")
    first = game.send("clues").speech
    assert first.startswith("Group 2 of 2, clues. ") and game.send("clues").speech == first
    second = game.send("clues next").speech
    assert second.startswith("Group 1 of 2, clues. ") and game.send("clues").speech == second
    assert not set(re.findall(r"\b[A-Z]\b", first)) & set(re.findall(r"\b[A-Z]\b", second))
    assert game.send("next group").speech == first


def test_an_earlier_list_says_first_that_its_letters_no_longer_hold():
    game = Game("puzzle easy 1")
    first = game.send("clues")
    game.send("clues next")
    assert game.send("earlier").speech == first.speech
    game.send("clues next")
    game.send("play puzzle easy 2")
    old = game.send("earlier")
    assert old.speech == f"Old letters. {first.speech}"
    assert old.braille.lower() == f"old letters. {first.braille}"


def test_a_direction_from_where_the_list_led_is_refused_once_in_the_next_run_too():
    player = Player("puzzle subset 1")
    player.type("go 3 3", "clues")
    resumed = Player("puzzle subset 1", player.store)
    reply = resumed.type("reveal right")
    assert "has moved you to" in reply.speech and reply.mistakes == 0


def test_a_letter_that_a_hint_gives_to_a_flag_can_be_used():
    player = Player("7x7/17", seed=32)
    player.type("reveal 4 4", "sweep")
    square = player.session.board.clues()[0].covered[0]
    said = player.type(f"flag {square.row} {square.column}", "hint").speech
    letter = re.search(f"(?i)row {square.row} column {square.column} gets the letter (.)", said)[1]
    reply = player.type(f"unflag {letter}")
    assert (reply.event, reply.cursor) == ("unflagged", square)


@pytest.mark.parametrize("line", ["jump", "pair", "compare", "clues"])
def test_wherever_letters_were_just_spoken_a_key_and_a_letter_act(line):
    for give in (Game.press, Game.send):
        game = Game("learn 9")
        assert "2 of A, B, C" in game.send(line).speech
        assert give(game, "f").event == "question"
        reply = give(game, "c")
        assert (reply.event, reply.cursor) == ("flagged", (2, 3))


def on_pairs(**settings):
    player = Player(board=str(ROOT / "tests/scripts/pairs.grid"), **settings)
    player.type("reveal 1 1", "clues")
    return player


def test_several_letters_are_one_move_that_is_saved_and_undone_whole():
    player = on_pairs(undo=True)
    before, letters = player.session.board, letters_of(player)
    assert player.type("flag a, c").speech.startswith("Flagged 2: A, C")
    assert player.session.board.flags == {letters["A"], letters["C"]}
    assert Player(store=player.store).session.board == player.session.board
    player.type("undo")
    assert player.session.board == before


def test_of_several_letters_those_that_are_done_are_passed_over():
    player = on_pairs()
    assert player.type("flag a", "flag a c").flags == 2
    assert player.type("unflag a b c").flags == 0


@pytest.mark.parametrize("line", ["reveal b a", "reveal b z", "go a b", "finish a b"])
def test_one_letter_that_will_not_do_stops_the_whole_move(line):
    player = on_pairs()
    player.type("flag a")
    before = player.session.board
    assert player.type(line).event in ("refused", "error") and player.session.board == before


def test_a_word_that_is_also_a_letter_is_never_guessed_at():
    player = on_pairs(language="pt_BR")
    assert player.type("flag a e c").event == "error"
    assert player.type("flag a, e, c").flags == 3


def test_spoken_letters_are_named_in_the_question():
    player = on_pairs()
    assert player.put(Heard("reveal bravo delta")).speech.startswith("Reveal B, D?")


def test_after_a_move_from_the_list_only_the_clues_that_changed_are_said():
    player = on_pairs()
    assert heard_clues(player.type("flag c").speech) == [({"B"}, 0), ({"D", "E", "F"}, 1)]
    assert player.type("down").event == "clue"


def test_the_clues_that_hold_a_letter_by_line_by_keys_and_by_touch():
    wanted = [({"C", "D", "E", "F"}, 2), ({"E", "F"}, 1)]
    assert heard_clues(on_pairs().type("clues e").speech) == wanted
    assert heard_clues(on_pairs().press("c", "e").speech) == wanted
    player = on_pairs(view="touch")
    player.put(Tap(letters_of(player)["E"]))
    assert Press("clues", "here") in [button.put for button in player.conversation.scene().offers]
    assert heard_clues(player.put(Press("clues", "here")).speech) == wanted


@pytest.mark.parametrize(
    "line", ["note 1 of c d e", "Note: one of Charlie, Delta and Echo.", "note 1 mine in e d c"]
)
def test_a_note_is_kept_shrinks_and_can_be_rubbed_out(line):
    player = on_pairs()
    noted = player.type(line)
    assert (noted.event, noted.speech) == ("noted", "Note: 1 of C, D, E")
    assert player.type("flag c").speech.endswith("Note: 0 of D, E")
    resumed = Player(store=player.store)
    assert "Note: 0 of D, E." in resumed.type("clues").speech
    assert "Note" in resumed.type("suppose safe b", "rub out", "clues").speech
    assert "Note" not in resumed.type("rub out", "clues").speech


def test_a_note_is_no_assistance():
    player = Player("puzzle easy 5")
    assert player.type("clues", "note 1 of c").event == "noted"
    assert not player.session.round.assisted


@pytest.mark.parametrize("line", ["note", "note c d", "note 3 of c d", "note 1 of", "note 1 of z"])
def test_a_note_that_makes_no_sense_is_refused(line):
    player = on_pairs()
    assert player.type(line).event == "error" and not player.session.worksheet.notes


def test_rubbing_out_takes_the_note_that_is_selected_or_named():
    player = on_pairs()
    player.type("note 1 of a b", "note 1 of c d", "note 1 of e f", "end", "up", "rub out")
    assert re.findall("Note: ([^.]*)", player.type("clues").speech) == ["1 of A, B", "1 of C, D"]
    assert re.findall("Note: ([^.]*)", player.type("rub out a", "clues").speech) == ["1 of C, D"]


def test_a_long_list_begins_with_the_nearest_eight():
    player = Player()
    player.type("daily 2026-12-20")
    board, cursor = player.session.board, player.session.round.cursor
    said = player.type("clues").speech
    while not (more := re.search(r"(\d+) more clues", said)):
        cursor, said = player.session.round.cursor, player.type("clues next").speech
    listed = player.session.worksheet.open
    distances = [cursor.distance(clue.square) for clue in (*listed.clues, *listed.held_back)]
    assert len(heard_clues(said)) == 8 and distances == sorted(distances)
    assert heard_clues(player.type("clues").speech) == heard_clues(said)
    rest = heard_clues(player.type("clues more").speech)
    assert len(rest) == int(more[1]) and not set(rest) & set(heard_clues(said))
    assert player.session.board is board


def test_a_finger_reaches_the_rest_of_a_long_list():
    player = Player("daily 2026-12-20", view="touch")
    player.put(Press("clues"))
    assert player.conversation.scene().panel.lines[8:] == ("6 more clues",)
    ninth = player.put(ItemClick(8)).speech
    lines = player.conversation.scene().panel.lines
    assert len(lines) == 14 and lines[8] == ninth


def test_a_small_puzzle_has_every_letter_from_the_start_and_keeps_it():
    player = Player("puzzle counting 3")
    letters = dict(player.session.worksheet.letters)
    assert sorted(letters) == player.session.board.covered()
    assert player.type("clues").speech.endswith("In no clue: E, F, G, H")
    player.type("flag c", "hint", "restart", "clues")
    assert player.session.worksheet.letters == letters


def test_when_no_number_is_left_the_list_gives_the_mines_left():
    player = Player(board="4x1:u4")
    assert "Mines left: 0 of A, B." in player.type("reveal 1 1", "flag 1 2", "clues").speech
    assert player.type("reveal a b").event == "won"


@pytest.mark.parametrize(
    ("name", "revealed", "flags", "sums"),
    [("expert", 330, 83, (40521, 12881)), ("puzzle easy 6", 45, 10, (768, 324))],
)
def test_release_3_saves_with_moves_on_pairs_replay(home, name, revealed, flags, sums):
    """Release 3 played these games, and gave these figures for its last position."""
    home.mkdir()
    shutil.copy(ROOT / "tests/fixtures/store-3-pairs.db", home / "minespeak.db")
    for _ in ("as it was stored", "as it is stored again"):
        with closing(open_store()) as store:
            player = Player(store=store)
            reply, board = player.type(f"play {name}", "where"), player.session.board
        assert (reply.revealed, reply.flags) == (revealed, flags)
        assert tuple(sum(r * c for r, c in some) for some in (board.numbers, board.flags)) == sums


def test_an_imported_puzzle_that_resumes_on_a_covered_square_says_so():
    player = Player("puzzle mines/9/2/j.j1221.1221")
    player.type("reveal 1 1", "go 1 6")
    assert "Row 1 column 6, covered" in Player(store=player.store).greeting.speech


def place(square):
    return "row {} column {}".format(*square)


@pytest.mark.parametrize("verbosity", ["full", "normal", "terse"])
@pytest.mark.parametrize("name", ["daily", "puzzle easy 5"])
def test_a_refused_move_leaves_the_cursor_or_says_where_it_is(name, verbosity):
    player, refusals = Player(name, verbosity=verbosity), set()
    player.type("clues", "sweep", "flag c" if "puzzle" in name else "flag b")
    flagged, start = min(player.session.board.flags), max(player.session.board.numbers)
    lines = ["unflag d", "finish d", "reveal {} {}".format(*flagged), "unflag 1 1"]
    for line in [*lines, *(["reveal f", "flag f g", "flag 1 1"] if "puzzle" in name else [])]:
        reply = player.type("go {} {}".format(*start), line)
        refusals.add(reply.event)
        assert reply.cursor == start or place(reply.cursor) in reply.speech, (line, reply.speech)
    assert refusals == {"refused", "mistake" if "puzzle" in name else "refused"}


@pytest.mark.parametrize("verbosity", ["normal", "terse"])
@pytest.mark.parametrize("step", ["upright", "go up", "back"])
@pytest.mark.parametrize("lead", [["clues"], ["clues", "clues e"], ["clues", "flag a c"]])
def test_a_step_from_where_letters_led_the_cursor_says_its_place(lead, step, verbosity):
    player = Player("classic", seed=32, verbosity=verbosity)
    reply = player.type("reveal 5 5", "go 6 1", *lead, step)
    assert reply.event == "moved" and place(reply.cursor) in reply.speech
    assert "column" not in player.type("down").speech


def test_a_direction_is_refused_from_a_letter_whose_place_was_not_said():
    player = Player("classic", seed=32, verbosity="terse")
    refused = player.type("reveal 5 5", "clues", "go 4 6", "flag a", "flag left")
    assert (refused.event, refused.flags) == ("refused", 1)
    assert place(refused.cursor) in refused.speech


@pytest.mark.parametrize("verbosity", ["full", "normal", "terse"])
@pytest.mark.parametrize("name", ["daily", "puzzle easy 5"])
def test_no_step_of_a_hint_moves_the_cursor_in_silence(name, verbosity):
    player = Player(name, verbosity=verbosity)
    for _ in range(3):
        reply = player.type("sweep", "go 1 1", "hint")
        assert reply.event == "hint"
        assert reply.cursor == (1, 1) or place(reply.cursor) in reply.speech, reply.speech


def test_a_pair_has_the_keys_of_the_list_in_a_puzzle_or_after_a_list():
    for player, way in (Player("puzzle easy 5"), "j"), (on_pairs(), "/"):
        assert player.press(way).event == "jumped"
        assert player.press("s", "a").event == "supposed"
        assert player.press("Backspace").event == "rubbed"
        assert player.press("c", "a").event == "clues"
    player = on_pairs()
    assert player.press("Escape", "/", "s").event == "around"


def test_several_letters_in_a_puzzle_are_not_told_as_a_sweep():
    reply = Player("puzzle subset 1").type("flag c", "reveal d e")
    assert reply.speech == "Revealed 2: D, E"


def test_the_keys_of_the_list_are_told_once_and_not_in_every_puzzle():
    player = Player("puzzle subset 1")
    assert "Arrows step" in player.press(";").speech
    assert "Arrows step" not in player.press("n", ";").speech


def test_the_repeat_key_works_in_a_menu_and_at_a_question():
    player = Player("fixed", confirm=True)
    asked = player.press("Space").speech
    assert player.press("a").speech == asked and player.press("y").event == "revealed"
    item = player.press("m", "Down").speech
    assert player.press("a").speech == item
