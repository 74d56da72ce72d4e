"""One game in several windows and on several devices."""

import time

import pytest

from minespeak.events.inputs import Focus
from minespeak.play.activities import is_readable
from minespeak.storage import export
from minespeak.storage.shelf import MemoryShelf
from minespeak.storage.store import Store
from minespeak.storage.upgrading import upgrade
from tests.storage.stores import Device, choose, menu_of, reveal, win, win_in

YEAR = 365 * 86_400 * 10**9
ANOTHER = "Another version is saved"


def started(game="daily"):
    """A device, and two windows on one game."""
    desk = Device()
    first = desk.window(game)
    reveal(first)
    return desk, first, desk.window(game)


def flag(player):
    return player.type("flag {} {}".format(*player.session.board.covered()[-1]))


@pytest.mark.parametrize("game", ["daily", "expert"])
def test_of_a_fork_the_version_that_got_further_resumes_and_the_other_is_listed(game):
    desk, first, second = started(game)
    further = [reveal(first) for _ in range(3)][-1].revealed
    assert "Both are kept" in flag(second).speech
    second.type(*["flag"] * 6)  # more moves, which get no further
    again = desk.window()
    assert again.greeting.revealed == further and ANOTHER in again.greeting.speech
    (other,) = [place for place, label in enumerate(menu_of(again)) if "flags" in label]
    chosen = choose(again, other)
    assert (chosen.flags, ANOTHER in chosen.speech) == (1, False)


@pytest.mark.parametrize("puts", [["down"], [Focus(False), Focus(True)], ["status", "quit"]])
@pytest.mark.parametrize("spare", ["daily", "classic", "expert"])
def test_looking_around_in_a_spare_window_hides_nothing(spare, puts):
    desk = Device()
    reveal(desk.window("expert"))
    idle, player = desk.window(spare), desk.window("daily")
    revealed = [reveal(player) for _ in range(2)][-1].revealed
    for put in puts:
        idle.type(put) if isinstance(put, str) else idle.put(put)
    greeting = desk.window().greeting
    assert (greeting.revealed, ANOTHER in greeting.speech) == (revealed, False)


@pytest.mark.parametrize("line", ["down", "flag"])
def test_a_blank_board_in_a_spare_window_does_not_hide_the_game_in_its_mode(line):
    desk = Device()
    idle, player = desk.window(), desk.window()
    revealed = reveal(player).revealed
    idle.type(line)
    assert desk.window().greeting.revealed == revealed


def test_a_window_that_goes_on_from_a_copy_makes_no_second_game():
    desk, first, second = started("expert")
    reveal(first), reveal(second)
    assert "Both" not in reveal(second).speech
    assert len(second.store.games()) == 1 and ANOTHER not in desk.window().greeting.speech


def test_leaving_yesterdays_board_in_a_stale_window_keeps_the_further_copy():
    desk, first, second = started("daily yesterday")
    further = reveal(first).revealed
    second.type("daily")
    assert desk.window("daily yesterday").greeting.revealed == further


def test_an_import_hides_no_game_that_has_got_further(tmp_path):
    desk, phone = Device(), Device()
    player = desk.window("daily")
    further = [reveal(player) for _ in range(3)][-1].revealed
    flag(phone.window("daily"))
    (path := tmp_path / "a.json").write_bytes(phone.export())
    reply = player.type(f"import {path}")
    assert (reply.revealed, reply.speech.count(ANOTHER)) == (further, 1)
    assert desk.window().greeting.revealed == further


def test_one_list_reaches_every_kind_of_game():
    player = Device().window("expert")
    for game in "expert", "daily", "daily 2026-01-02", "puzzle hard 7", "20x10/30", "4x3:u820":
        player.type(f"play {game}")
        flag(player) if game == "4x3:u820" else reveal(player)
    player.type("play classic")
    listed = [label.split(":")[0] for label in menu_of(player) if "revealed" in label]
    assert len(listed) == 6 and "Daily board for 2 January 2026" in listed
    assert any("7" in label for label in listed)


def test_another_seed_replaces_no_game():
    desk = Device()
    revealed = [reveal(desk.window(f"expert --seed {seed}")).revealed for seed in (1, 2)]
    assert [desk.window(f"expert --seed {seed}").greeting.revealed for seed in (1, 2)] == revealed


def test_a_board_from_a_file_that_has_ended_does_not_come_back_with_an_import():
    desk, phone = Device(), Device()
    flag(player := desk.window("4x3:u820"))
    phone.take(desk), player.lose(), desk.take(phone)
    assert not desk.store().games()


@pytest.mark.parametrize("game", ["expert", "daily"])
def test_a_game_that_has_just_ended_is_back_after_a_reload_and_listed_after_a_launch(game):
    desk, player, spare = started(game)
    player.lose()
    review, code = player.type("review").speech, player.type("challenge").speech
    spare.type("down"), desk.window("expert").type("down")
    again = desk.window(returning_to=player.session.round.slot)
    assert again.greeting.phase == "lost" and again.greeting.speech.startswith("Game over")
    assert (again.type("review").speech, again.type("challenge").speech) == (review, code)
    assert menu_of(desk.window("classic"))[-1].endswith("game over")


HELP = {
    "hint": lambda player: player.type("hint", "hint"),
    "restart": lambda player: (player.type("restart"), reveal(player), player.lose()),
    "hint, then new": lambda player: player.type("hint", "hint", "new"),
}


@pytest.mark.parametrize("help_", HELP)
def test_help_in_another_window_counts(help_):
    _, first, second = started("expert")
    HELP[help_](second)
    reveal(first), win(first)
    assert first.store.records().games[-1].assisted and not first.store.records().best


@pytest.mark.parametrize("help_", HELP)
@pytest.mark.parametrize("finishes", [False, True])
def test_help_on_another_device_counts_even_after_the_win(help_, finishes):
    desk, phone = Device(), Device()
    reveal(player := desk.window("intermediate"))
    phone.take(desk)
    HELP[help_](helped := phone.window())
    assert "New best time" in win(player).speech
    if finishes and help_ == "hint":
        win(helped)
    for device, other in (desk, phone), (phone, desk):
        device.take(other)
        store = device.store()
        (won,) = [game for game in store.records().games if game.won]
        assert won.assisted and not store.best(won.category)


@pytest.mark.parametrize("before", [True, False])
def test_a_hint_in_another_go_at_a_daily_board_counts_only_if_it_came_first(before):
    desk, phone = Device(), Device()
    steps = [lambda: HELP["hint"](phone.window("daily")), lambda: win(desk.window("daily"))]
    for step in steps if before else reversed(steps):
        step()
    desk.take(phone)
    assert [game.assisted for game in desk.store().records().games] == [before]


@pytest.mark.parametrize("before", [True, False])
def test_a_board_seen_on_another_device_counts_only_if_that_came_first(before):
    board_id = Device().window("daily").type("share", "share").speech.split()[-1]
    phone, laptop = Device(), Device()
    steps = [lambda: phone.window(board_id).lose(), lambda: laptop.window("daily").win()]
    for step in steps if before else reversed(steps):
        step()
    laptop.take(phone), phone.take(laptop)
    for device in phone, laptop:
        assert device.store().attempts("daily 2026-12-25")[0].assisted == before


def test_a_restart_after_the_win_does_not_spoil_it():
    desk, phone = Device(), Device()
    win_in(player := desk.window("classic"), 9)
    player.type("restart", "reveal 5 5", "hint")
    phone.take(desk), desk.take(phone)
    assert [game.assisted for game in desk.store().records().games] == [False]


def test_counts_of_hints_and_mistakes_never_go_down():
    desk, first, second = started("expert")
    second.session.round.hints, second.session.round.mistakes = 2, 3
    second.type("down"), reveal(first)
    assert (desk.window().session.round.hints, desk.window().session.round.mistakes) == (2, 3)
    win(first)
    assert [(game.hints, game.mistakes) for game in first.store.records().games] == [(2, 3)]


@pytest.mark.parametrize("imports_first", [True, False])
def test_a_daily_board_opened_on_its_day_earns_the_streak_on_any_device(imports_first):
    desk, phone = Device(today="2026-03-02"), Device(today="2026-03-03")
    desk.window("daily")
    if imports_first:
        phone.take(desk)
    assert ("streak 1" in win(phone.window("daily yesterday")).speech) == imports_first
    phone.take(desk)
    records = phone.window().type("records").speech
    assert "Daily board for 2 March 2026 won on 3 March" in records
    assert phone.store().records().games[0].on_the_day


@pytest.fixture
def clock(monkeypatch):
    """Set `error` to put the system's clock wrong, in nanoseconds."""
    true = time.time_ns

    def wrong():
        return true() + wrong.error

    wrong.error = 0
    monkeypatch.setattr(time, "time_ns", wrong)
    return wrong


def test_a_move_under_a_clock_that_was_ahead_spoils_no_later_result(clock):
    desk, phone, tablet = Device(), Device(), Device()
    player = desk.window("expert")
    clock.error = YEAR
    reveal(player)
    tablet.take(desk)
    clock.error = 0
    player.type("daily"), win(player)
    tablet.take(desk)
    win(tablet.window("daily yesterday"))
    for game in "daily", "daily yesterday":
        phone.window(game).lose()
    phone.take(tablet)
    assert [game.won for game in phone.store().records().games] == [True, True]
    assert desk.store().slots()[-1] == "daily 2026-12-25"


@pytest.mark.parametrize("error", [YEAR, -YEAR])
def test_games_stay_in_the_order_in_which_they_were_played(clock, error):
    desk, phone = Device(), Device()
    win_in(player := desk.window("classic"), 9)
    clock.error = error
    player.type("new", "reveal 5 5"), player.lose()
    clock.error = 0
    win_in(player, 9), win_in(player, 9)
    phone.take(desk)
    for device in desk, phone:
        assert "Streak 2, longest 2" in device.window().type("records").speech


@pytest.mark.parametrize("ends", [False, True])
def test_a_clock_that_steps_back_costs_the_game_in_play_no_move(clock, ends):
    player = (desk := Device()).window("intermediate")
    player.type("flag 1 1", *["reveal 9 9"] * ends)
    clock.error = -YEAR
    last = reveal(player, mine=ends)
    again = desk.window(returning_to="intermediate")
    assert again.session.round.moves == player.session.round.moves
    assert again.greeting.phase == last.phase


def test_times_that_release_3_pushed_ahead_go_back_to_their_dates():
    def loss(at):
        return (
            f'["daily","2026-03-02",1,10,false,false,true,9,1,1,"daily 2026-03-02",true,"a",{at}]'
        )

    shelf = MemoryShelf({"ended/daily 2026-03-02/a": loss(1_900_000_000_000_000)})
    upgrade(shelf)
    (game,) = export.collect(Store(shelf), is_readable).games
    assert time.strftime("%F", time.gmtime(game.at // 10**6)) == "2026-03-02"
