import json
from datetime import date

import pytest

from minespeak import Game
from minespeak.boards.daily import deal_daily
from minespeak.events.inputs import Key, Line
from minespeak.play.conversation import Conversation
from minespeak.play.state.world import World
from minespeak.rules.grid import neighbours
from minespeak.storage.desktop import open_store
from minespeak.storage.saved_games import Saved
from tests.players import start_of

MONDAY, TUESDAY, WEDNESDAY, THURSDAY = (f"2026-03-0{day}" for day in range(2, 6))


class Player:
    def __init__(self, today, name):
        self.today, self.store, self.now, self.files = today, open_store(), 0, {}
        world = World(self.store, 0, lambda: self.today, self.files.__setitem__)
        self.game = Conversation(start_of(world, name), world)
        self.greeting = self.game.greet(0).reply

    def send(self, *lines):
        for line in lines:
            self.now += 1000
            self.latest = self.game.handle(Line(line), self.now)
        return self.latest.reply

    def open_one(self, mine=False):
        round_ = self.game.session.round
        square = next(s for s in round_.board.covered() if (s in round_.layout.mines) == mine)
        return self.send(f"reveal {square.row} {square.column}")

    def win(self):
        while (reply := self.open_one()).phase == "playing":
            pass
        return reply


@pytest.fixture
def launch(home):
    players = []

    def start(today, daily=True, date=""):
        players.append(Player(today, f"daily {date}" if daily else None))
        return players[-1]

    yield start
    for player in players:
        player.store.close()


def test_a_streak_grows_day_by_day_and_a_missed_day_ends_it(launch):
    assert launch(MONDAY).win().speech.endswith("streak 1 day")
    tuesday = launch(TUESDAY)
    assert "Streak 1 day" in tuesday.greeting.speech
    assert tuesday.win().speech.endswith("streak 2 days")
    assert launch(THURSDAY).win().speech.endswith("streak 1 day")


@pytest.mark.parametrize("way_back", [["restart"], ["set undo on", "undo"], ["daily"]])
def test_only_the_first_attempt_counts(launch, way_back):
    player = launch(MONDAY)
    player.open_one(mine=True)
    line = player.send("share").speech
    assert line == "Minespeak daily, Monday 2 March 2026: stopped at 0 percent"
    player.send(*way_back)
    assert "Only the first attempt counts" in player.win().speech
    assert player.send("share").speech == line
    assert [game.won for game in player.store.records().games] == [False]
    assert launch(MONDAY).greeting.speech.startswith(line)
    assert "Streak" not in launch(TUESDAY).greeting.speech


def test_a_restart_ends_the_attempt_only_after_a_reveal_and_the_key_asks(launch):
    player = launch(MONDAY)
    opened = player.send("restart").revealed
    assert opened == player.greeting.revealed > 0
    player.open_one()
    assert player.game.handle(Key("r"), player.now).reply.revealed > opened
    reply = player.game.handle(Key("y"), player.now).reply
    assert reply.revealed == opened and "stopped at" in reply.speech
    assert "streak" not in player.win().speech


def test_a_restart_that_ends_a_streak_warns_and_the_records_agree(launch):
    launch(MONDAY).win()
    player = launch(TUESDAY)
    assert player.send("flag 1 1", "restart").flags == 0  # nothing was seen, so nothing is lost
    player.open_one()
    assert player.send("restart").speech.startswith("That ends your streak")
    assert "stopped at" in player.send("restart").speech
    records = player.send("records").speech
    assert "2 games played, 1 won" in records and "Streak 0, longest 1" in records


def test_undo_never_takes_the_opening_back(launch):
    player = launch(MONDAY)
    player.open_one()
    reply = player.send("set undo on", "undo", "undo", "undo")
    assert (reply.event, reply.revealed) == ("refused", player.greeting.revealed)


@pytest.mark.parametrize("aid", ["hint", "odds", "share"])
def test_an_aid_is_checked_once_while_a_streak_is_at_stake(launch, aid):
    launch(MONDAY).win()
    player = launch(TUESDAY)
    assert player.send("covered", aid).event == "refused"
    assert player.send("covered", aid).event == "refused"
    assert player.send(aid).event == aid
    assert player.win().speech.endswith("assisted")


def test_undo_is_checked_once_while_a_streak_is_at_stake(launch):
    launch(MONDAY).win()
    player = launch(TUESDAY)
    player.open_one()
    warned = player.send("set undo on", "undo")
    assert warned.speech.startswith("That ends your streak")
    assert player.send("undo").revealed == player.greeting.revealed < warned.revealed


def test_no_change_of_date_loses_a_board_its_timer_or_its_mark(launch):
    ahead = launch(TUESDAY)
    ahead.open_one()
    ahead.send("hint", "hint")
    status = ahead.send("status")
    launch(MONDAY).open_one()
    launch(TUESDAY, date="2020-01-01").send("covered", "flag")
    back = launch(TUESDAY)
    assert (back.greeting.revealed, back.greeting.seconds) == (status.revealed, status.seconds)
    assert back.win().speech.endswith("assisted")
    assert back.store.records().played["daily"] == 2
    assert launch(THURSDAY, date="2020-01-01").greeting.flags == 1


def test_a_move_in_yesterdays_window_leaves_todays_board_alone(launch):
    yesterday = launch(MONDAY)
    yesterday.open_one()
    revealed = launch(TUESDAY).open_one().revealed
    yesterday.today = TUESDAY
    assert "Another window" not in yesterday.open_one().speech
    assert launch(TUESDAY).greeting.revealed == revealed


@pytest.mark.parametrize("aid", ["hint", "odds", "share"])
def test_a_stored_first_attempt_is_warned_of_once_without_a_streak_too(launch, aid):
    player = launch(MONDAY)
    player.open_one()
    assert "your first attempt" in player.send("covered", aid).speech
    assert not player.game.session.round.assisted
    assert player.send(aid).event != "refused" and player.game.session.round.assisted
    assert player.send("covered", aid).event != "refused"


def test_a_program_gets_no_warning():
    game = Game()
    game.send("daily")
    assert game.send("share").event == "share"


def test_a_board_left_at_midnight_is_offered_and_counts(launch):
    launch(MONDAY).win()
    left_at = launch(TUESDAY).open_one().revealed
    player = launch(WEDNESDAY)
    assert "Yesterday's board is unfinished" in player.greeting.speech
    player.win()
    assert player.send("daily yesterday").revealed == left_at
    assert player.win().speech.endswith("streak 2 days")
    assert player.send("daily", "share").speech.endswith("streak 3 days")
    assert "unfinished" not in launch(WEDNESDAY).greeting.speech


def test_the_menu_lists_earlier_days_with_how_each_stands(launch):
    launch(MONDAY).win()
    launch(TUESDAY).send("covered", "flag")
    player = launch(THURSDAY)
    labels = [player.send(line).speech for line in ("earlier days", "down", "down")]
    assert "Wednesday 4 March 2026" in labels[0] and "3 March 2026: unfinished" in labels[1]
    assert "2 March 2026: won" in labels[2]
    assert player.send("up", "enter").flags == 1
    assert "1 January 2020" in player.send("daily 2020-01-01").speech
    assert player.send("daily 2026-03-06").event == "error"


def test_after_a_loss_the_hint_is_the_review(launch):
    launch(MONDAY).win()
    player = launch(TUESDAY)
    player.open_one(mine=True)
    assert player.send("hint").event == "review"


def test_it_has_its_own_save_and_a_bare_launch_resumes_it_until_it_ends(launch):
    classic = launch(MONDAY, daily=False)
    in_classic = classic.send("reveal").revealed
    classic.send("daily")
    in_daily = classic.open_one().revealed
    bare = launch(MONDAY, daily=False)
    assert bare.greeting.revealed == in_daily
    assert bare.send("new").revealed == in_classic
    assert bare.send("daily").revealed == in_daily
    assert bare.win().speech.endswith("streak 1 day")
    launch(MONDAY).send("quit")
    assert launch(MONDAY, daily=False).greeting.speech.startswith("Resumed classic")


def test_a_board_begun_on_its_day_counts_after_midnight(launch):
    player = launch(MONDAY)
    player.open_one()
    player.today = TUESDAY
    assert player.win().speech.endswith("streak 1 day")
    assert "Tuesday 3 March" in player.send("daily").speech
    assert player.win().speech.endswith("streak 2 days")


@pytest.mark.parametrize("today_first", [True, False])
def test_an_earlier_day_is_kept_apart_and_counts_for_no_streak(launch, today_first):
    left_at = launch(TUESDAY, date=MONDAY).open_one().revealed
    if today_first:
        today_at = launch(TUESDAY).open_one().revealed
    earlier = launch(TUESDAY, date=MONDAY)
    assert earlier.greeting.revealed == left_at
    assert "no streak" in earlier.greeting.speech
    assert "streak" not in earlier.win().speech
    today = launch(TUESDAY)
    assert not today_first or today.greeting.revealed == today_at
    assert today.win().speech.endswith("streak 1 day")


def test_of_two_open_games_the_first_to_end_counts(launch):
    one, other = launch(MONDAY), launch(MONDAY)
    other.open_one()
    one.open_one(mine=True)
    assert "Only the first attempt counts" in other.win().speech
    assert "Streak" not in launch(TUESDAY).greeting.speech


def test_the_line_can_be_copied_and_written(launch):
    player = launch(WEDNESDAY)
    ending = player.win().speech
    line = player.send("share").speech
    assert ending.endswith(line) and player.latest.clipboard == line
    player.send("share result.txt")
    assert player.files == {"result.txt": f"{line}\n".encode()}


def test_a_save_with_an_unknown_name_is_left_alone(launch):
    first = launch(MONDAY, daily=False)
    first.store.save("tournament", Saved({"a": 1}, (), {}))
    later = launch(MONDAY, daily=False)
    assert later.greeting.speech.startswith("Classic")
    assert later.store.load("tournament").game == {"a": 1}


def test_a_piped_game_starts_opened_and_is_assisted(run):
    layout = deal_daily(date.fromisoformat(MONDAY))
    moves = [f"reveal {s.row} {s.column}" for s in neighbours(layout.size) if s not in layout.mines]
    done = run("daily", "--date", MONDAY, "--json", "--save", lines=[*moves, "share"])
    greeting, *_, last = map(json.loads, done.stdout.splitlines())
    assert (greeting["event"], greeting["phase"], last["phase"]) == ("greeting", "playing", "won")
    assert last["speech"].endswith("assisted")


@pytest.mark.parametrize("day", ["9999-12-31", "2026-02-30", "yesterday", "", "3/2/2026"])
def test_a_bad_or_future_date_is_one_line(run, day):
    done = run("daily", "--date", day)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_sweeping_is_no_assistance(launch):
    launch(MONDAY).win()
    player = launch(TUESDAY)
    assert "no assistance" in player.greeting.speech
    while (swept := player.send("sweep")).speech.startswith("No single clue"):
        player.open_one()
    assert swept.event != "refused" and "assisted" not in swept.speech
    assert (swept if swept.phase == "won" else player.win()).speech.endswith("streak 2 days")


def test_an_unfinished_board_that_resumes_the_next_day_tells_of_todays(launch):
    launch(MONDAY).send("learn", "daily", "covered", "flag")
    assert "Today's daily board is waiting" in launch(TUESDAY, daily=False).greeting.speech
    assert "waiting" not in launch(MONDAY, daily=False).greeting.speech
