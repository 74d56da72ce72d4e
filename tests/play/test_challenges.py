import json
import random
import re

import pytest

from minespeak.boards.formats import tatham
from minespeak.events.inputs import Paste
from minespeak.storage.shelf import MemoryShelf
from minespeak.storage.store import Store
from tests.players import Player
from tests.puzzles.solving import solve


def code_of(player):
    reply = player.type("challenge")
    assert reply.event == "challenge"
    return re.search(r"MS(-[0-9A-Z]{1,4})+", reply.speech)[0]


def won_in(seconds, mode="classic", **options):
    player = Player(mode, luck=4_000_000_000, **options)
    player.opening = player.type("reveal 2 2")
    player.wait(seconds)
    player.win()
    return player


def friend_who_plays(code, **options):
    friend = Player("classic", **options)
    friend.began = friend.type(f"play {code}")
    friend.type("status")  # starts the clock
    return friend


@pytest.mark.parametrize(
    "game",
    [
        {"mode": "classic"},
        {"mode": "classic", "seed": 10**40},
        {"mode": "expert", "no_guess": True},
        {"mode": "20x10/30", "seed": -5},
        {"mode": "fixed"},
        {"mode": None, "board": "4x3:u820"},
    ],
)
def test_the_friend_gets_the_same_board_and_opening(game):
    sender = won_in(42, **game)
    code = code_of(sender)
    assert len(code.replace("-", "")) <= 2 + 24
    friend = friend_who_plays(code)
    assert friend.session.round.layout.mines == sender.session.round.layout.mines
    assert (friend.began.phase, friend.began.revealed) == ("playing", sender.opening.revealed)
    assert friend.began.speech.startswith("To beat: won")


def test_there_is_no_code_before_the_end_or_for_a_board_that_one_reveal_wins():
    player = Player("classic")
    assert player.type("reveal", "challenge").event == "refused"
    assert not player.session.round.assisted
    player = Player(board="4x3:u800")
    assert player.type("reveal 3 4").event == "won"
    assert player.type("challenge").event == "refused"


def test_a_board_lost_on_its_first_reveal_opens_on_a_safe_square():
    player = Player(board="4x3:u820")
    player.lose()
    began = friend_who_plays(code_of(player)).began
    assert began.phase == "playing" and "stopped at 0 percent" in began.speech


@pytest.mark.parametrize(
    ("seconds", "verdict", "tally"), [(30, "won", "1 won, 0 lost"), (43, "lost", "0 won, 1 lost")]
)
def test_a_first_try_is_recorded_and_the_answer_reaches_the_sender(seconds, verdict, tally):
    sender = won_in(42)
    friend = friend_who_plays(code_of(sender))
    friend.wait(seconds)
    both = f"Your result: won in {seconds} seconds. Your friend's: won in 42 seconds"
    assert f"Challenge {verdict}. {both}" in friend.win().speech
    records = friend.type("records").speech
    assert f"Challenges: {tally}" in records and "Best time" not in records
    game, other = sender.session.round, {"won": "lost", "lost": "won"}[verdict]
    for _ in range(2):
        answer = sender.type(code_of(friend))
        assert answer.speech == (
            f"Challenge {other}. Your result: won in 42 seconds. "
            f"Your friend's: won in {seconds} seconds"
        )
        assert friend.type(code_of(sender)).speech.startswith(f"Challenge {verdict}.")
    assert (sender.session.round, sender.store.slots()) == (game, ["classic"])
    assert sender.store.records().verdicts == [other == "won"]
    assert friend.store.records().verdicts == [verdict == "won"]
    at_launch = Player(code_of(friend), sender.store).greeting
    assert at_launch.speech.startswith(f"Challenge {other}") and at_launch.phase != "playing"


def test_your_own_code_is_not_a_friends():
    sender = won_in(42)
    assert sender.type(code_of(sender)).speech.endswith("your own result: won in 42 seconds")
    assert sender.store.records().verdicts == []


@pytest.mark.parametrize("played_first", [False, True])
def test_an_answer_that_ties_is_judged_and_not_taken_for_your_own(played_first):
    sender, friend = Player("daily"), Player("daily")
    sender.lose()
    code = code_of(sender)
    if played_first:
        friend.lose()
    friend.type(code)
    if not played_first:
        friend.lose()
    answer = code_of(friend)
    for _ in range(2):
        assert sender.type(answer).speech.startswith("Challenge won. A tie goes to the challenger")
        assert friend.type(code).speech.startswith("Challenge lost")
        assert (code_of(sender), code_of(friend)) == (code, answer)
        assert "your own" in sender.type(code).speech and "your own" in friend.type(answer).speech
    assert (sender.store.records().verdicts, friend.store.records().verdicts) == ([True], [False])


def test_a_board_that_has_been_seen_is_seen_under_any_name():
    code = code_of(won_in(42, seed=7))
    finished, begun = won_in(5, seed=7), Player("classic", seed=7)
    assert "Only a first, unaided try counts" in finished.type(code).speech
    begun.type("reveal 2 2", code)
    assert "Only a first, unaided try counts" in begun.win().speech
    assert not any(finished.store.records().verdicts + begun.store.records().verdicts)


def test_a_days_board_that_was_seen_by_its_id_is_assisted():
    player = Player(board=Player("daily").type("share").speech.split()[-1])
    player.type("reveal", "daily")
    assert player.win().speech.endswith("assisted")


def test_the_code_of_the_largest_board_can_be_played():
    rows = ["".join(random.Random(row).choices("*.", k=99)) for row in range(99)]
    sender = Player(board="\n".join(rows))
    sender.lose()
    assert Player().type(f"Try this: {code_of(sender)}").event == "started"


@pytest.mark.parametrize("spoil", ["hint", "restart", "lose"])
def test_only_a_first_unaided_try_counts(spoil):
    code = code_of(won_in(42))
    friend = friend_who_plays(code)
    if spoil == "hint":
        friend.type("hint")
    elif spoil == "lose":
        assert "Challenge lost" in friend.lose().speech
        friend.type("restart")
    else:
        reveal_one(friend)
        assert "Challenge lost" in friend.type("restart").speech
    assert "Only a first, unaided try counts" in friend.win().speech
    assert not any(game.beat_rival for game in friend.store.records().games)
    sent_on = friend_who_plays(code_of(friend)).began.speech
    assert ("assisted" if spoil == "hint" else "stopped at") in sent_on


@pytest.mark.parametrize(
    ("board", "said"), [("4x2:0,0,u20", "needs a guess"), (None, "no guessing")]
)
def test_the_friend_hears_whether_the_board_needs_a_guess(board, said):
    sender = Player(None if board else "fixed", board=board)
    sender.type("reveal")
    sender.win()
    assert said in friend_who_plays(code_of(sender)).began.speech


@pytest.mark.parametrize("way", ["play {}", "new {}", "{}", "Help me beat this: {}. Ann", Paste])
def test_a_code_or_an_id_starts_however_it_comes_and_own_games_are_kept(way):
    sender = won_in(42)
    layout = sender.session.round.layout
    for text in code_of(sender), tatham.write(layout):
        friend = Player("classic")
        own = friend.type("reveal")
        reply = (
            friend.put(Paste(f"Hi,\n{text}\n")) if way is Paste else friend.type(way.format(text))
        )
        assert (reply.event, friend.session.round.layout) == ("started", layout)
        assert friend.type("play classic").revealed == own.revealed


def test_a_second_id_keeps_the_first_in_play():
    first, second = (
        tatham.write(won_in(1, mode).session.round.layout) for mode in ("classic", "intermediate")
    )
    shelf = MemoryShelf()
    friend = Player("classic", store=Store(shelf))
    opened = friend.type(f"play {first}", "reveal").revealed
    assert "window" not in friend.type(f"play {second}").speech
    other = friend.type("reveal").revealed
    assert 0 < opened != other
    assert [friend.type("play shared").revealed for _ in range(2)] == [opened, other]
    Player("classic", seed=1, store=Store(shelf)).type("reveal")
    assert Player("classic", store=Store(shelf)).type(f"play {first}").revealed == opened


def test_boards_that_were_ended_or_only_looked_at_do_not_pile_up():
    friend = Player("classic")
    for mode in "classic", "intermediate", "expert", "practice":
        friend.type(f"play {tatham.write(won_in(1, mode).session.round.layout)}")
        if mode == "intermediate":
            friend.win()
    assert len(friend.store.snapshot().under("slot/shared/")) == 1


def test_a_mistyped_code_is_an_error_everywhere(run):
    code = code_of(won_in(42))
    wrong = code[:-1] + ("7" if code[-1] != "7" else "3")
    friend = Player("classic")
    for reply in (
        friend.type(f"play {wrong}"),
        friend.type(wrong),
        friend.put(Paste(f"Try {wrong}")),
    ):
        assert reply.event == "error" and "has a mistake" in reply.speech
    assert friend.put(Paste("go 3 5")).event == "refused"
    refused = run("--board", wrong)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "has a mistake" in refused.stderr


def test_a_challenge_is_resumed_and_recorded_like_any_game(run, tmp_path):
    code, script = code_of(won_in(42)), tmp_path / "game.txt"
    first = run("--board", code, "--json", "--save", "--record", script, lines=["covered", "flag"])
    assert json.loads(first.stdout.splitlines()[0])["phase"] == "playing"
    assert run("check", script).returncode == 0
    again = run("--save", "--record", script, lines=["flag", "reveal", "reveal 1 9"]).stdout
    assert "Resumed friend's board: 45 of 71 safe squares revealed, 1 of 10 flags" in again
    assert run("check", script).returncode == 0


@pytest.mark.parametrize("board", ["daily", "puzzle medium 12", "puzzle chain 300"])
def test_a_day_or_a_puzzle_is_played_as_itself(board):
    sender = Player("classic")
    opened = sender.type(board).revealed
    sender.type("where")
    sender.wait(90)
    solve(sender)
    code, store = code_of(sender), Store(MemoryShelf())
    assert len(code) <= len("MS-0000-0000-0000-0000")
    friend = friend_who_plays(code, store=store)
    assert friend.began.revealed == opened
    friend.type("covered")
    assert "You won. Challenge won. Your result" in solve(Player(store=store)).speech
    assert [game.board for game in store.records().games] == [sender.session.round.slot]


@pytest.mark.parametrize("game", ["daily", "classic"])
def test_practice_never_replaces_the_first_result(game):
    sender = Player(game)
    sender.type("reveal")
    sender.wait(9)
    sender.win()
    code = code_of(sender)
    sender.type("restart", "reveal")
    sender.lose()
    assert "Your result: won in 9 seconds" in sender.type("challenge").speech
    assert code_of(sender) == code
    friend = friend_who_plays(code)
    friend.wait(20)
    friend.win()
    assert sender.type(code_of(friend)).speech.startswith("Challenge won")


def test_the_menu_leads_back_to_an_unfinished_challenge_or_seeded_game():
    friend = Player("classic", seed=7)
    seeded = friend.type("reveal").revealed
    challenge = friend.type(f"play {code_of(won_in(42))}").revealed
    assert seeded != challenge
    friend.type("daily", "play")
    assert f"Classic, seeded: {seeded} of 71" in friend.press("end").speech
    assert friend.press("enter").revealed == seeded
    friend.type("play")
    assert f"Friend's board: {challenge} of 71" in friend.press("end").speech
    assert friend.press("enter").revealed == challenge


def reveal_one(player, mine=False):
    round_ = player.session.round
    square = next(s for s in round_.board.covered() if (s in round_.layout.mines) == mine)
    return player.type("reveal {} {}".format(*square))


def test_on_the_web_a_code_and_a_days_line_are_links():
    player = Player("classic")
    player.session.world = player.session.world._replace(address="https://example.org/m/")
    player.type("daily")
    player.lose()
    assert player.type("share").speech.endswith("https://example.org/m/#daily-2026-12-25")
    code = code_of(player)
    assert player.latest.clipboard.endswith(f"https://example.org/m/#{code}")
    player.session.view = "page"
    assert player.type("import").event == "choose_export"
    assert player.type("load").event == "choose_board"


def test_a_board_file_is_loaded(tmp_path):
    (tmp_path / "b.txt").write_text("....\n*..*\n")
    player = Player("classic")
    assert "4 by 2 with 2 mines" in player.type(f"load {tmp_path / 'b.txt'}").speech
    assert player.type(f"load {tmp_path / 'gone.txt'}").event == "error"


def test_a_tie_is_called_one_and_a_daily_result_is_said_once():
    friend = Player()
    friend.type("daily")
    friend.lose()
    player = Player()
    assert player.type(f"play {friend.type('challenge').braille}").braille.startswith("beat 0%. ")
    ending = player.lose().speech
    assert "A tie, so your friend keeps the challenge" in ending
    assert ending.count("stopped at 0 percent") == 2


@pytest.mark.parametrize("mark", ["#", "%23"])
def test_a_link_plays_wherever_a_code_does(mark):
    line = f"Minespeak daily, Monday 2 March 2026: won. https://example.org/{mark}daily-2026-03-02"
    for reply in Player().type(line), Player().put(Paste(line)), Player(board=line).greeting:
        assert "Daily board for Monday 2 March" in reply.speech
    assert "not out yet" in Player().type(line.replace("-03-02", "-12-27")).speech
    assert "To beat" in Player().type(f"https://example.org/{mark}{code_of(won_in(9))}").speech


@pytest.mark.parametrize("lines", [["daily"], ["reveal 5 5"]])
def test_a_win_after_a_loss_in_another_window_is_sent_as_the_loss(lines):
    shelf = MemoryShelf()
    Player("classic", Store(shelf)).type(*lines)
    first, second = Player(store=Store(shelf)), Player(store=Store(shelf))
    round_ = first.session.round
    first.type("reveal {} {}".format(*min(round_.layout.mines - round_.board.flags)))
    second.win()
    assert "stopped at" in friend_who_plays(code_of(second)).began.speech


def test_a_challenge_that_was_only_opened_resumes():
    opened = Player(board=code_of(won_in(9)))
    assert Player(store=opened.store).session.round.rival == opened.session.round.rival


def test_an_unaided_win_beats_a_faster_one_that_was_assisted():
    friend = friend_who_plays(code_of(won_in(2, seed=1)))
    friend.wait(60)
    assert "Challenge won" in friend.win().speech
