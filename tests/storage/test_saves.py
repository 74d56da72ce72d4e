import random

from minespeak.play.state.saves import from_saved, to_saved
from minespeak.storage.shelf import MemoryShelf
from minespeak.storage.store import Store
from tests.players import Player


def test_a_game_resumes_exactly_where_it_stood(launch):
    first = launch("expert")
    first.type("reveal 8 15", "covered", "flag", "bookmark home", "jump", "jump", "flagmode")
    first.wait(65)
    status = first.type("status")
    second = launch()
    assert second.greeting.speech.startswith(f"Flag mode. Resumed expert: {status.revealed} of 381")
    assert second.type("status") == status
    assert second.type("jump") == first.type("jump")
    assert second.type("bookmark home") == first.type("bookmark home")


def test_modes_keep_separate_games_and_shared_games_replace_none(launch):
    player = launch("classic")
    player.type("flag 1 1", "play 20x10/30", "flag 2 2")
    launch("classic", seed=4).type("flag 3 3", "new", "new expert", "flag 4 4")
    assert [launch(mode).greeting.cursor for mode in ("classic", "20x10/30")] == [(1, 1), (2, 2)]
    assert (launch("expert").greeting.flags, launch().greeting.cursor) == (0, (4, 4))
    launch(board="4x3:u820").type("flag 2 3")
    assert launch(board="4x3:u820").greeting.flags == 1
    assert launch("classic").greeting.flags == 1


def test_a_mode_named_after_an_imported_game_takes_its_own_slot(launch):
    launch(board="4x3:u820").type("flag", "new expert", "flag 2 2")
    assert launch("expert").greeting.cursor == (2, 2)
    assert launch(board="4x3:u820").greeting.flags == 1


def test_an_ended_game_or_new_starts_afresh_in_the_same_mode(launch):
    player = launch("expert")
    player.type("reveal")
    player.lose()
    again = launch()
    assert again.greeting.speech.startswith("Expert") and again.type("flag").revealed == 0
    launch("expert", new=True)
    assert launch().greeting.flags == 0


def test_two_windows_on_one_game_both_keep_their_moves(launch):
    launch("fixed").type("reveal")
    first, second = launch("fixed"), launch("fixed")
    first.type("flag 3 1")
    assert "Another window" not in second.type("down").speech
    assert launch("fixed").greeting.cursor == (3, 1)
    assert "Another window" in second.type("flag 3 5").speech
    assert "Another window" not in second.type("flag 3 3").speech
    second.win()
    assert launch("fixed").greeting.speech.endswith("row 3 column 1, covered, flagged")


def test_piped_games_touch_nothing_stored(run, home):
    assert run("fixed", lines=["reveal", "set rate 5"]).returncode == 0
    assert not home.exists()


def test_a_move_writes_the_same_however_long_the_game_and_leaves_nothing_behind():
    player = Player("50x50/2000", Store(shelf := MemoryShelf()), undo=True)
    player.type("reveal 25 25", *["flag 1 1"] * 200, *["undo"] * 139)
    assert Player(store=Store(shelf)).session.round.moves == player.session.round.moves
    shelf.take_changes()
    player.type("flag 1 2")
    changes = shelf.take_changes()
    assert len(changes) == 4 and sum(map(len, changes.values())) < 250
    player.type("new")
    assert len(shelf.under("save/")) == 2


def test_rows_kept_by_their_changes_give_back_the_game_the_records_and_the_settings():
    kept, shelf = {}, MemoryShelf()
    player = Player("classic", Store(shelf))
    for line in "set verbosity terse", "set key i up", "reveal 5 5", "new", "reveal 3 3", "jump":
        player.type(line)
        kept = {key: text for key, text in (kept | shelf.take_changes()).items() if text}
    again = Player(store=Store(MemoryShelf(kept)))
    for line in "status", "records", "where":
        assert again.type(line) == player.type(line)
    assert again.press("i") == player.press("i")


def test_a_save_made_step_by_step_is_the_same_as_one_made_at_once():
    player, chooser = Player("classic", undo=True), random.Random(1)
    lines = ["jump", "finish", "undo", "covered", "flag", "reveal", "flag first", "reveal second"]
    for line in chooser.choices(
        [*lines, "restart", "new"], [9, 6, 3, 3, 2, 3, 1, 1, 0.2, 0.2], k=400
    ):
        player.type(line)
        saved, round_ = player.store.load("classic"), player.session.round
        resumed = from_saved(round_.activity, saved)
        assert (resumed.moves, resumed.board) == (round_.moves, round_.board)
        assert resumed.memory.clues == round_.memory.clues
        assert resumed.memory.pairs == round_.memory.pairs
        assert to_saved(resumed) == saved
