import csv
import random

import ms_toollib
import pytest

from minespeak.rules.bbbv import bbbv
from minespeak.rules.grid import Size, Square, neighbours
from minespeak.rules.layout import Layout
from minespeak.rules.records import Finished, daily_streak
from tests.players import Player
from tests.storage.stores import put_released_store, win_in


@pytest.mark.parametrize(("columns", "rows"), [(1, 12), (9, 9), (30, 16)])
def test_3bv_agrees_with_ms_toollib(columns, rows):
    size, chooser = Size(columns, rows), random.Random(columns)
    for _ in range(100):
        mines = chooser.sample(list(neighbours(size)), chooser.randint(1, size.area // 3))
        layout = Layout(size, frozenset(mines))
        grid = [
            [-1 if square in mines else layout.counts[square] for square in size.row(row)]
            for row in range(1, rows + 1)
        ]
        expected = ms_toollib.cal_bbbv(grid)
        assert bbbv(layout, neighbours(size)) == (expected, expected)


def test_a_flood_is_solved_only_when_all_of_it_is_open():
    layout = Layout(Size(7, 1), frozenset({Square(1, 4), Square(1, 6)}))
    opened = [[], [1], [1, 2, 3], [1, 2, 3, 5]]
    solved = [bbbv(layout, [Square(1, column) for column in columns]) for columns in opened]
    assert solved == [(3, 0), (3, 0), (3, 1), (3, 2)]


def test_a_win_says_how_it_compares_with_the_best():
    player = Player("classic")
    said = [win_in(player, seconds).speech for seconds in (40, 52, 30.5, 30.6, 30.4)]
    comparisons = [speech.split(". ")[2] for speech in said]
    assert comparisons == [
        "New best time",
        "Slower than your best by 12 seconds",
        "New best time by 10 seconds",
        "Slower than your best by under a second",
        "New best time by under a second",
    ]


def test_no_guess_boards_have_records_of_their_own(launch):
    player = launch("classic")
    win_in(player, 20)
    player.type("set no guess on")
    assert "New best time." in win_in(player, 50).speech
    assert (
        launch()
        .type("records")
        .speech.startswith(
            "Classic: 1 game played, 1 won. Best time 20 seconds, on 25 December 2026. "
            "No-guess classic: 1 game played, 1 won. Best time 50 seconds"
        )
    )


def test_a_loss_ends_a_streak_and_an_assisted_win_adds_nothing(launch):
    player = launch("classic")
    win_in(player, 20), win_in(player, 20)
    player.type("new", "reveal 5 5")
    player.lose()
    win_in(player, 20)
    player.type("new", "reveal 5 5", "hint")
    player.win()
    for reader in player, launch():
        assert reader.type("records").speech.startswith(
            "Classic: 5 games played, 4 won, 1 assisted. Best time 20 seconds, on 25 December "
            "2026. Win rate 80 percent. Streak 1, longest 2"
        )


def test_a_best_time_from_another_window_is_the_one_to_beat(launch):
    first, second = launch("classic"), launch("classic", luck=50)
    win_in(first, 40), win_in(first, 40)
    win_in(second, 10)
    assert "Slower than your best by 10 seconds" in win_in(first, 20).speech


@pytest.mark.parametrize("first_ending", [Player.win, Player.lose])
def test_a_game_that_is_open_twice_ends_once(launch, first_ending):
    launch("classic").type("reveal 5 5")
    first, second = launch("classic"), launch("classic")
    won = first_ending(first).event == "won"
    speech = second.win().speech
    assert "already ended elsewhere" in speech and "best time" not in speech
    records = launch().store.records()
    assert [game.won for game in records.games] == [won]
    assert (records.played["classic"], bool(records.best)) == (1, won)


@pytest.mark.parametrize("same_game", [True, False])
def test_a_hint_in_one_window_counts_against_that_game_alone_in_another(launch, same_game):
    launch("classic").type("reveal 5 5")
    first, second = launch("classic"), launch("classic", luck=50)
    first.type("hint")
    if not same_game:
        second.type("new", "yes", "reveal 5 5")
    assert ("no best time" in second.win().speech) == same_game
    assert [game.assisted for game in launch().store.records().games] == [same_game]


def test_two_windows_that_deal_different_boards_play_two_games(launch):
    launch("classic").type("down")
    for player, square in zip([launch(), launch()], ["1 1", "9 9"], strict=True):
        player.type(f"reveal {square}")
        player.win()
    assert len(launch().store.records().games) == 2


def test_a_loss_that_is_undone_stays_and_the_win_is_the_same_game_played(launch):
    player = launch("classic", undo=True)
    player.type("reveal 5 5")
    player.lose()
    player.type("undo")
    player.win()
    assert launch().type("records").speech.startswith("Classic: 1 game played, 1 won, 1 assisted")
    assert [game.won for game in player.store.records().games] == [False, True]


@pytest.mark.parametrize(
    ("today", "expected"), [("03-01", (2, 3)), ("03-02", (2, 3)), ("03-03", (0, 3))]
)
def test_a_daily_streak_stands_until_a_day_is_missed(today, expected):
    def tried(day, won=True, first_try=True):
        date = f"2026-{day}"
        return Finished(
            "daily", date, 1, 1, False, won, board=f"daily {date}", on_the_day=first_try
        )

    games = [*map(tried, ("02-23", "02-24", "02-25")), tried("02-26", won=False)]
    games += [tried("02-27", first_try=False), tried("02-28"), tried("03-01")]
    assert daily_streak(games, f"2026-{today}") == expected


def test_the_csv_has_every_finished_game_and_mashing_shows(launch, run, home):
    put_released_store(home)
    player = launch(board="4x3:u820")
    player.type("reveal 3 1")
    player.lose()
    player = launch("classic", new=True)
    for mashes in 0, 50:
        player.type("restart", "hint", "reveal 5 5", *["reveal 5 5"] * mashes)
        player.wait(12.5)
        player.win()
    *old, lost, careful, mashed = csv.DictReader(run("records", "--csv").stdout.splitlines())
    assert ",".join(old[1].values()) == "2026-12-25,practice,,won,42,,,false,310,42000,,,,,,,,"
    assert (lost["mode"], lost["result"], lost["actions"]) == ("imported", "lost", "2")
    assert int(lost["bbbv_solved"]) < int(lost["bbbv"])
    assert (careful["no_guess"], careful["assisted"], careful["seconds"]) == ("false", "true", "12")
    assert float(careful["bbbv_per_second"]) == int(careful["bbbv"]) / 12.5
    assert int(mashed["actions"]) == int(careful["actions"]) + 50
    assert int(mashed["efficiency"]) == round(100 * int(mashed["bbbv"]) / int(mashed["actions"]))


def test_records_of_nothing_make_no_store(run, home):
    assert run("records").stdout == "No games played yet.\n"
    assert run("records", "--csv").stdout.count("\n") == 1
    assert not home.exists()


def test_what_is_remembered_needs_no_game_to_be_saved(launch):
    store = launch().store
    store.remember("weights", "1")
    store.remember("weights", "2")
    assert (launch().store.recall("weights"), store.recall("other")) == ("2", None)
