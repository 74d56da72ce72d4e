"""A store that is damaged, or replaced while a game is open, loses as little as it can."""

import os
import random
import re
import shutil
from contextlib import closing

import pytest

from minespeak.play.activities import is_readable
from minespeak.storage import export
from minespeak.storage.desktop import open_store
from minespeak.storage.desktop.syncer import Syncer
from tests.players import Player
from tests.rigs import eventually
from tests.storage.stores import add_games, put_released_store, running, set_aside, sql, win_in

GAMES = 300


@pytest.fixture
def whole(home):
    """The bytes of a store with many finished games and one in play."""
    with closing(open_store()) as store:
        add_games(store, GAMES)
        Player("fixed", store).type("reveal", "flag 3 1")
    return (home / "minespeak.db").read_bytes()


def reopened(home, content):
    """The greeting and the number of finished games."""
    shutil.rmtree(home)
    home.mkdir()
    (home / "minespeak.db").write_bytes(content)
    with closing(open_store()) as store:
        greeting, games = Player(store=store).greeting, len(store.records().games)
        return greeting, games


def changed(content, at, value):
    return content[:at] + bytes([value]) + content[at + 1 :]


def test_a_flipped_bit_in_a_key_hides_no_game(home, whole):
    keys = [key.start() for key in re.finditer(rb"ended//", whole)]
    for at in random.Random(0).sample(keys, 8):
        greeting, games = reopened(home, changed(whole, at, whole[at] ^ 0x10))
        assert (games, greeting.flags) == (GAMES, 1)
        assert f"Recovered {GAMES} finished games and 1 game in play" in greeting.speech


def test_a_zeroed_byte_in_the_structure_costs_no_game(home, whole, rounds):
    schema = range(whole.index(b"tablerowsrows") - 8, 4096)
    page_heads = [page + at for page in range(4096, len(whole), 4096) for at in range(12)]
    places = [at for at in [*range(110), *schema, *page_heads] if whole[at]]
    for at in random.Random(0).sample(places, min(len(places), rounds(25, long=1000))):
        greeting, games = reopened(home, changed(whole, at, 0))
        assert (at, games, greeting.flags) == (at, GAMES, 1)
        assert "Cannot" not in greeting.speech


def contents(home, content):
    """All that a store of these bytes holds, and whether the player heard of damage."""
    shutil.rmtree(home)
    home.mkdir()
    (home / "minespeak.db").write_bytes(content)
    with closing(open_store()) as store:
        found = export.collect(store, is_readable)
    # These games did not end on their date, so salvage may take their times for a wrong clock's.
    return found._replace(games={game._replace(at=0) for game in found.games}), bool(store.notices)


@pytest.mark.parametrize(
    "before", [b",9001,71", b"9001,710,false,tr", b'["flag",[3,', b'"cursor":[', b"slot/fixe"]
)
def test_a_flipped_bit_in_a_value_is_announced_and_put_right(home, whole, before):
    expected, _ = contents(home, whole)
    damaged = bytearray(whole)
    for found in re.finditer(re.escape(before), whole):  # free space may hold an old copy
        damaged[found.end()] ^= 1
    assert contents(home, damaged) == (expected, True)


def test_no_flipped_bit_changes_a_game_unannounced(home, whole, rounds):
    chooser, (expected, _) = random.Random(0), contents(home, whole)
    for _ in range(rounds(15, long=1000)):
        at = chooser.randrange(100, len(whole))
        found, heard = contents(home, changed(whole, at, whole[at] ^ 1 << chooser.randrange(8)))
        assert found == expected or (heard and len(found.games) >= GAMES - 1), at
        assert found.games <= expected.games, at


def test_a_result_that_is_damaged_past_mending_is_left_out(home, whole):
    greeting, games = reopened(home, whole.replace(b",9001,710,", b",1234,710,"))
    assert games == GAMES - 1 and f"Recovered {games} finished games" in greeting.speech


@pytest.mark.parametrize("share", [0, 0.00001, 0.6])
def test_a_store_that_is_cut_short_says_how_much_is_left(home, whole, share):
    greeting, games = reopened(home, whole[: int(share * len(whole))])
    assert "were damaged" in greeting.speech and (games > 0) == (share > 0.5)
    assert (f"Recovered {games} finished" if games else "Nothing could be") in greeting.speech


def test_a_damaged_store_of_format_1_is_salvaged_too(launch, home):
    put_released_store(home, 2)
    path = home / "minespeak.db"
    path.write_bytes(changed(path.read_bytes(), 39, 7))  # the count of free pages
    assert "Recovered 10 finished games" in launch().greeting.speech


def by_renaming(source, home):
    os.replace(shutil.copy(source, home / "arriving"), home / "minespeak.db")


def in_place(source, home):
    (home / "minespeak.db").write_bytes(source.read_bytes())


def with_its_log(source, home):
    for path in home.glob("minespeak.db*"):
        path.unlink()
    shutil.copy(source, home / "minespeak.db")


def with_its_folder(source, home):
    shutil.rmtree(home)
    home.mkdir()
    shutil.copy(source, home / "minespeak.db")


@pytest.mark.parametrize("then", ["win", "quit", "close"])
@pytest.mark.parametrize("replace", [by_renaming, in_place, with_its_log, with_its_folder])
def test_a_store_that_is_replaced_in_play_is_merged_into(launch, home, whole, replace, then):
    (theirs := home.parent / "theirs.db").write_bytes(whole)
    shutil.rmtree(home)
    player, other = launch("practice"), launch("expert", luck=50)
    win_in(player, 30)
    player.type("play classic", "reveal 5 5"), other.type("flag")
    revealed = player.type("status").revealed
    replace(theirs, home)
    if then == "win":
        assert "New best time" in player.win().speech
    elif then == "quit":
        assert "Game saved" in player.type("quit").speech
    player.store.close()
    other.type("flag 2 2")
    other.store.close()
    again = launch("classic", luck=99)
    assert len(again.store.records().games) == GAMES + 1 + (then == "win")
    assert again.greeting.revealed == (0 if then == "win" else revealed)
    assert (again.type("play fixed").flags, again.type("play expert").flags) == (1, 2)
    assert not set_aside(home)


@pytest.mark.parametrize("first", ["killed before", "killed after", "goes on"])
@pytest.mark.parametrize("replace", [by_renaming, in_place])
def test_a_log_is_never_laid_over_another_store(run, launch, home, whole, replace, first):
    if os.name == "nt" and first != "killed before":
        pytest.skip("Windows lets nobody replace an open file")
    (theirs := home.parent / "theirs.db").write_bytes(whole)
    shutil.rmtree(home)
    player = launch("practice")
    for _ in range(30):  # on more pages than the log will hold
        win_in(player, 30)
    player.store.close()
    with running(home, "play expert", "reveal 5 5", "flag 16 30") as game:
        if first == "killed before":
            game.kill(), game.wait()
        replace(theirs, home)
        assert "damaged" not in run("intermediate", "--save", lines=["flag"]).stdout
        if first == "killed after":
            game.kill()
    again = launch("expert")
    assert len(again.store.records().games) == GAMES + 30
    flags = [again.type(f"play {mode}").flags for mode in ("fixed", "intermediate", "expert")]
    assert flags == [1, 1, 1]
    assert sql(home, "PRAGMA integrity_check") == [("ok",)] and not set_aside(home)


@pytest.mark.parametrize("since", ["touched", "copied"])
def test_a_log_that_a_kill_left_is_kept_with_its_own_store(launch, home, since):
    with running(home, "reveal", "flag 3 1") as game:
        game.kill()
    if since == "touched":
        os.utime(home / "minespeak.db", (0, 0))
    else:
        shutil.copytree(home.rename(home.parent / "old"), home, copy_function=shutil.copy)
    player = launch()
    assert (player.greeting.flags, len(player.store.games())) == (1, 1)
    player.store.close()
    assert {file.name for file in home.iterdir()} <= {"minespeak.db", "minespeak.db.lock"}


@pytest.mark.parametrize("noticed_by", ["this window", "the next"])
def test_a_store_that_is_emptied_in_play_comes_back_from_its_spare(
    launch, home, whole, monkeypatch, noticed_by
):
    monkeypatch.setattr(Syncer, "_renew_log", lambda self, if_over: None)  # which would race this
    (player := launch("fixed")).type("flag 3 3")
    (home / "minespeak.db").write_bytes(b"")
    reply = player.type("where") if noticed_by == "this window" else launch("fixed").greeting
    assert f"Recovered {GAMES} finished games and 1 game in play" in reply.speech
    again = launch("fixed")
    assert (len(again.store.records().games), again.greeting.flags) == (GAMES, 2)


def test_a_store_that_another_window_tidies_is_not_taken_for_replaced(launch, home):
    first = launch("fixed")
    first.type("flag")
    path = home / "minespeak.db"
    before = path.stat()
    launch("expert")
    eventually(lambda: path.stat().st_mtime_ns != before.st_mtime_ns)
    first.type("flag 2 2")
    assert path.stat().st_ino == before.st_ino
