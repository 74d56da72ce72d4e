"""Stores of earlier releases."""

import pytest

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
    assert player.session.round.moves[-1].apart_from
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
