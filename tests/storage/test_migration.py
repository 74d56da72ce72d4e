"""Stores of earlier releases."""

import json
import shutil

import pytest

from minespeak.play.activities import is_readable
from minespeak.storage import export
from minespeak.storage.shelf import MemoryShelf
from minespeak.storage.store import Store
from minespeak.storage.upgrading import upgrade
from tests.players import Player
from tests.storage.pinning import FIXTURES
from tests.storage.stores import dump, put_released_store, sql, win_in


@pytest.mark.parametrize(("release", "format_"), [(1, 1), (2, 1), (3, 2)])
def test_the_old_file_is_kept_as_it_was(launch, home, release, format_):
    put_released_store(home, release)
    before = dump(home)
    win_in(launch("classic"), 9), launch()
    assert dump(home, f"minespeak-format-{format_}.db") == before
    assert sql(home, "PRAGMA user_version") == [(3,)]


def test_a_store_of_release_1_opens_whole(launch, home):
    put_released_store(home)
    player = launch()
    assert player.greeting.speech.startswith(
        "Resumed classic: 47 of 71 safe squares revealed, 1 of 10 flags placed, "
        "time 1 minute 5 seconds"
    )
    assert player.greeting.speech.endswith("row 8 column 3, covered, flagged")
    assert player.type("bookmark corner").cursor == (9, 9)
    assert player.type("records").speech.startswith(
        "Fixed: 1 game played, 1 won. Best score 710. Practice: 1 game played, 1 "
        "won. Best time 42 seconds, on 25 December 2026"
    )
    assert player.type("play 20x10/30").flags == 1
    assert player.type("play shared").speech.startswith("Resumed imported")
    player.type("play classic")
    assert player.win().event == "won"
    assert player.store.records().games[-1].actions is None


def test_a_store_of_release_2_opens_whole(launch, run, home):
    put_released_store(home, 2)
    assert run("records").stdout.splitlines()[:7] == [
        "Fixed: 2 games played, 1 won. Best score 710. Win rate 50 percent. Streak 1, longest 1.",
        "Classic: 5 games played, 3 won, 1 assisted. Best time 18 seconds, on 1 March 2026. "
        "Win rate 60 percent. Streak 1, longest 1.",
        "No-guess classic: 1 game played, 1 won. Best time 23 seconds, on 2 March 2026.",
        "Intermediate: 1 game played, 0 won.",
        "Expert: 1 game played, 0 won.",
        "Daily: 6 games played, 3 won. Win rate 50 percent. Streak 0, longest 2.",
        "Size 50 by 50 with 2000 mines: 1 game played, 0 won.",
    ]
    for day, said in {
        "02-20": "18 of 79 safe squares revealed, 1 of 21 flags placed, time 3 seconds",
        "03-03": "Tuesday 3 March 2026: stopped at 33 percent",
        "03-05": "Thursday 5 March 2026: won in 1 minute 3 seconds, streak 2 days",
        "03-06": "16 of 79 safe squares revealed, 0 of 21 flags placed, time 2 seconds",
    }.items():
        assert said in run("daily", "--date", f"2026-{day}", "--save").stdout
    player = launch()
    assert player.win().speech.endswith("streak 3 days")
    assert player.store.records().played["daily"] == 6
    assert player.store.memories() == {"drill 1-1": "8", "drill counting": "8"}
    for slot, (revealed, flags) in {
        "shared": (67, 0),
        "50x50/2000": (9, 1),
        "fixed": (24, 1),
    }.items():
        reply = player.type(f"play {slot}")
        assert (reply.revealed, reply.flags) == (revealed, flags)
    assert player.session.round.moves[-1] == ("flag", (3, 3), None)  # it was a move on a pair
    assert "Slower than your best by 2 seconds" in win_in(launch("classic"), 20).speech
    assert player.type("play expert").flags == 2  # of two windows, the one played last
    player.lose()
    assert launch("expert").greeting.flags == 1


def test_a_damaged_game_in_an_old_store_costs_only_itself(launch, home):
    put_released_store(home, 2)
    sql(home, "UPDATE games SET game = x'ff' WHERE slot = 'shared'")
    player = launch()
    assert "One saved game was damaged" in player.type("play shared").speech
    assert player.type("play fixed").revealed == 24


def contents(store):
    return export.collect(store, is_readable)


def totals(store):
    records = store.records()
    return len(records.games), records.played, len(store.games())


def test_copies_of_an_old_store_share_their_games_however_they_differ(launch, home):
    put_released_store(home, 2)
    sql(
        home, "UPDATE games SET place = json_set(place, '$.cursor', json('[2,2]')), turn = turn + 5"
    )
    sql(home, "UPDATE played SET games = games + 1 WHERE mode = 'expert'")
    with_a_step = contents(store := launch().store)
    expected = totals(store)
    store.close(), shutil.rmtree(home), put_released_store(home, 2)
    export.merge(store := launch().store, with_a_step, is_readable)
    assert totals(store) == expected


def test_two_wins_that_are_alike_in_everything_stay_two(launch, home):
    put_released_store(home)
    sql(home, "INSERT INTO wins SELECT id + 9, mode, date, milliseconds, score, assisted FROM wins")
    assert len(launch().store.records().games) == 4


def test_a_store_that_release_3_had_doubled_is_mended(launch, home):
    put_released_store(home, 3)
    expected = totals(store := launch().store)
    store.close(), shutil.rmtree(home), put_released_store(home, 3)
    twin = "replace({}, '64f3dbae39', '0123456789')"
    sql(
        home,
        f"INSERT OR IGNORE INTO rows SELECT {twin.format('key')}, {twin.format('text')} FROM rows",
    )
    assert totals(launch().store) == expected


@pytest.mark.parametrize("release", [2, 3])
def test_an_export_of_release_3_shares_its_games_with_the_store_that_they_came_from(
    launch, home, release
):
    put_released_store(home, release)
    sent = export.read((FIXTURES / "export-1.json").read_bytes(), "a", is_readable)
    export.merge(store := launch().store, sent, is_readable)
    assert (len(store.records().games), store.records().played["classic"]) == (12, 6)
    assert len(store.games("expert")) == 2


def migrated_by_release_3(home, origin, lost=None):
    """With release 2's Expert game in play, whose 3BV is 164, or else lost, with that 3BV."""
    shutil.rmtree(home, ignore_errors=True), put_released_store(home, 3)
    if lost:
        game_id = "64f3dbae39-s6"
        loss = ["expert", "2026-03-09", 5, 10, False, False, False, lost, 1, 1, None, False]
        row = f"ended//{game_id}", json.dumps([*loss, game_id, 1_773_000_000_000_000, None])
        sql(home, f"INSERT INTO rows VALUES {row}")
        sql(home, "DELETE FROM rows WHERE key LIKE 'slot/expert/%'")
    renamed = f"replace(key, '64f3dbae39', '{origin}'), replace(text, '64f3dbae39', '{origin}')"
    sql(home, f"UPDATE rows SET (key, text) = ({renamed})")


@pytest.mark.parametrize("here", ["in play", "lost on release 3", "won on release 4"])
@pytest.mark.parametrize(
    ("origin", "same_board"), [("64f3dbae39", True), ("0123456789", True), ("0123456789", False)]
)
def test_an_old_game_that_two_copies_ended_counts_once(launch, home, same_board, origin, here):
    migrated_by_release_3(home, origin, 164 if same_board else 165)
    theirs = contents(store := launch("practice").store)
    store.close()
    migrated_by_release_3(home, "64f3dbae39", 164 if "lost" in here else None)
    player = launch("expert" if "won" in here else "practice")
    if "won" in here:
        player.win()
    ours = contents(player.store)
    export.merge(player.store, theirs, is_readable)
    assert not any(export.merge(player.store, theirs, is_readable).tally())
    for merged in contents(player.store), export.united(theirs, ours)[0]:
        apart = not same_board and here != "in play"
        assert len(merged.games) == len(theirs.games) + apart
        assert len(merged.saves) == len(theirs.saves) + 2 * (not same_board and here == "in play")


@pytest.mark.parametrize("other", ["s99", "s6-2-2"])
def test_two_old_games_with_one_3bv_stay_two(launch, home, other):
    migrated_by_release_3(home, "64f3dbae39", 164)
    expected = len((store := launch().store).records().games) + 1
    store.close(), migrated_by_release_3(home, "64f3dbae39", 164)
    twin = f"replace(key, 's6', '{other}'), replace(text, 's6', '{other}')"
    sql(home, f"INSERT INTO rows SELECT {twin} FROM rows WHERE key = 'ended//64f3dbae39-s6'")
    assert len(launch().store.records().games) == expected


def test_an_old_game_in_play_outlasts_an_ended_one_with_its_3bv(launch, home):
    migrated_by_release_3(home, "64f3dbae39", 164)
    ((key, text),) = sql(home, "SELECT * FROM rows WHERE key = 'ended//64f3dbae39-s6'")
    migrated_by_release_3(home, "64f3dbae39")
    sql(home, f"INSERT INTO rows VALUES {key.replace('s6', 's99'), text.replace('s6', 's99')}")
    assert [save.slot for save in contents(launch("practice").store).saves].count("expert") == 2


@pytest.mark.parametrize("lost", [164, None])
def test_old_stores_with_no_finished_game_are_not_taken_for_copies(launch, home, lost):
    def opened(origin, lost):
        migrated_by_release_3(home, origin, lost)
        sql(home, "DELETE FROM rows WHERE key LIKE 'ended/%' AND key NOT LIKE '%-s6'")
        return launch("practice").store

    theirs = contents(store := opened("0123456789", 164))
    store.close()
    ours = contents(store := opened("64f3dbae39", lost))
    export.merge(store, theirs, is_readable)
    assert len(contents(store).games) == len(ours.games) + 1
    assert len(store.games("expert")) == (0 if lost else 2)


def test_an_upgraded_store_that_release_1_sets_aside_is_taken_back(launch, home):
    win_in(player := launch("expert"), 9), player.type("play intermediate", "flag")
    player.store.close()
    upgraded = (home / "minespeak.db").read_bytes()
    shutil.rmtree(home), put_released_store(home)
    (home / "minespeak-damaged-2026-12-25.db").write_bytes(upgraded)
    (home / "minespeak-damaged-2026-12-25-2.db").write_bytes(b"not a store" * 99)
    player = launch("intermediate")
    assert (player.greeting.flags, len(player.store.records().games)) == (1, 3)
    assert player.type("play classic").revealed == 47


def test_a_bookmark_answers_to_what_was_typed_and_to_what_was_said(launch, home):
    put_released_store(home)
    marks = """json('{"column": [2, 3], "row 2": [4, 5]}')"""
    sql(home, f"UPDATE games SET place = json_set(place, '$.bookmarks', {marks}) WHERE id = 5")
    player = launch()
    visited = [player.type(f"bookmark {name}").cursor for name in ("c", "r 2", "column", "row two")]
    assert visited == [(2, 3), (4, 5)] * 2


def test_the_browser_store_of_release_3_opens_whole():
    rows = json.loads((FIXTURES / "browser-3.json").read_text("utf-8"))
    upgrade(shelf := MemoryShelf(rows))
    player = Player(store=Store(shelf))
    kept = contents(player.store)
    assert player.greeting.speech.count("Resumed") == 1 and not player.store.notices
    assert len(kept.games) == sum(key.startswith("ended/") for key in rows)
    assert len(kept.saves) == 10


def from_store(launch, home):
    put_released_store(home, 4)
    return launch().store


def from_browser(launch, home):
    upgrade(shelf := MemoryShelf(json.loads((FIXTURES / "browser-4.json").read_text("utf-8"))))
    return Store(shelf)


def from_export(launch, home):
    sent = export.read((FIXTURES / "export-2.json").read_bytes(), "a", is_readable)
    export.merge(store := Store(MemoryShelf()), sent, is_readable)
    return store


@pytest.mark.parametrize("opened", [from_store, from_browser, from_export])
def test_what_release_4_stored_opens_whole(launch, home, opened):
    player = Player("12x12/30", store := opened(launch, home))
    assert "Another version" in player.greeting.speech and player.greeting.flags == 0
    kept = contents(store)
    assert [len(part) for part in (kept.games, kept.saves, kept.seen)] == [14, 14, 4]
    assert [(game.assisted, game.hints) for game in kept.games[-2:]] == [(False, 0), (True, 1)]
    assert store.best(kept.games[-1].category).milliseconds == 15_000
    assert player.type("puzzle totals 1").mistakes == 1
    assert "Note: 1 of A, B" in player.type("clues a").speech
    player.type("daily")
    assert player.session.round.on_the_day and "c" in player.session.round.bookmarks
