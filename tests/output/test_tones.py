"""The sound language, from the key to the mixer's samples."""

import json
import subprocess
import sys
from itertools import pairwise

import pytest

from minespeak import Game
from minespeak.output.speaker import RATE
from minespeak.view.sounds import cues
from tests.players import Player, play_by_ear, take_lesson
from tests.rigs import clean_environment
from tests.rigs.ear import Ear, beats, mixed, mono

# The middle square touches eight mines, and the one to its right touches three.
RING = "***..\n*.*..\n***..\n.....\n....*\n"


def begun(**settings):
    player = Player("fixed", **{"tones": "only"} | settings)
    player.press(" ")
    return player


def played(player):
    return cues(player.latest, player.session.settings)


def cues_for(player, *sounds):
    reply = player.latest.reply._replace(sounds=sounds)
    return cues(player.latest._replace(reply=reply), player.session.settings)


def minespeak(folder, *arguments, lines=()):
    command, typed = [sys.executable, "-m", "minespeak", *arguments], "\n".join(lines)
    environment = clean_environment(folder)
    done = subprocess.run(command, input=typed, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


@pytest.fixture
def ring(tmp_path):
    (tmp_path / "ring.txt").write_text(RING)
    game = Game(board=str(tmp_path / "ring.txt"))
    game.send("set tones only")
    return game


def test_a_move_sounds_the_square(ring):
    for line in "reveal 2 2", "flag 1 1", "reveal 1 5":
        ring.send(line)
    heard = {place: ring.send(f"go {place}") for place in ("1 2", "1 1", "1 5", "2 4", "2 2")}
    assert {place: reply.sounds for place, reply in heard.items()} == {
        "1 2": ("covered",),
        "1 1": ("flag",),
        "1 5": ("open",),
        "2 4": ("open", *["mine"] * 3),
        "2 2": ("open", *["mine"] * 8),
    }
    assert {reply.speech for reply in heard.values()} == {""}


def test_a_jump_sounds_the_need_then_no_change_and_flags_too_many(ring):
    ring.send("reveal 4 4")
    assert ring.send("jump").sounds == ("mine",) * 2 + ("covered",) * 6
    assert ring.send("jump").sounds == ("same", "mine", "mine", *["covered"] * 6)
    for place in "3 3", "3 4", "3 5":
        ring.send(f"flag {place}")
    assert ring.send("jump").sounds == ("flag", *["covered"] * 5)


def test_a_mine_is_spoken_once_the_game_is_over(ring):
    ring.send("reveal 2 2")
    assert "You lost" in ring.send("reveal 1 1").speech
    assert ring.send("right").speech == "row 1 column 2, mine"


def test_tones_change_only_the_sounds_and_the_routine_speech():
    off, on, only = players = [Player("expert", seed=1, no_guess=True) for _ in range(3)]
    on.type("set tones on")
    only.type("set tones only")
    milestones = []

    def press(key):
        usual, beside, alone = (player.press(key) for player in players)
        assert beside == usual._replace(sounds=alone.sounds)
        finish = key == "d" and usual.phase == "playing"
        routine = finish or (usual.event in ("moved", "jumped") and not usual.other)
        assert alone == beside._replace(speech="" if routine else usual.speech)
        assert alone.sounds or not routine
        milestones.append(alone.sounds.count("progress"))
        return usual.speech

    for key in ("down", "right") * 7 + (" ",):
        press(key)
    assert play_by_ear(press) and off.latest.reply.sounds == ("win",)
    assert list(filter(None, milestones)) == [1, 2, 3]


def test_a_flood_sounds_its_tens_and_the_status_its_quarters():
    player = begun()
    assert player.latest.reply.revealed == 24  # of 71
    assert player.latest.reply.sounds == ("opening", "reveal", "reveal", "reveal", "progress")
    assert player.press("t").sounds == ("progress",)


def test_the_words_are_kept_for_again_earlier_and_the_screen():
    player, spoken = begun(), begun(tones="off")
    for key in "j", "right":
        assert player.press(key).speech == "" != spoken.press(key).speech
        assert player.conversation.scene().caption == spoken.latest.reply.speech
        assert player.latest.in_words().reply.speech == spoken.latest.reply.speech
    for key in "a", "e", "w":
        assert player.press(key).speech == spoken.press(key).speech != ""


def test_around_puts_each_neighbour_in_its_place_within_1_2_seconds():
    player = Player("fixed", tones="on", earcon_volume=100)
    player.type("flag 2 2", "go 1 1")
    assert player.press("s").sounds == (*["edge"] * 4, "covered", "edge", "covered", "flag")
    sounds = played(player)
    sides = [(cue.right > cue.left) - (cue.right < cue.left) for cue in sounds]
    assert sides == [-1, 0, 1, -1, 1, -1, 0, 1]
    assert [round(cue.speed, 1) for cue in sounds] == [1.2] * 3 + [1] * 2 + [0.8] * 3
    for ear in mixed(sounds):
        assert len(ear) / RATE <= 1.2 and len(beats(ear)) == 8
    player.type("set mono on", "around")
    assert all(cue.left == cue.right for cue in played(player))


def test_like_beats_come_in_threes():
    player = begun()
    onsets = [cue.at for cue in cues_for(player, *["mine"] * 5)]
    assert [round(b - a, 2) for a, b in pairwise(onsets)] == [0.13, 0.13, 0.2, 0.13]


@pytest.mark.parametrize("corner", ["1 1", "9 9"])
def test_pan_and_pitch_cost_no_beat_in_either_ear(corner):
    player = Player("fixed", tones="on", spatial=True, earcon_volume=100)
    player.type(f"go {corner}")
    left, right = mixed(cues_for(player, "open", *["mine"] * 5, "covered", "covered"))
    assert [len(beats(ear)) for ear in (left, right, mono(left, right))] == [8, 8, 8]


def test_a_listener_wins_by_the_mixers_mono_samples():
    ear = Ear()
    assert all(map(ear.plays, range(3)))
    assert ear.steps > 100 and ear.errors == []


def test_the_lesson_plays_tones_beside_its_words_and_leaves_the_setting():
    player = Player()
    player.type("learn 11")
    replies = take_lesson(player)
    heard = {sound for reply in replies for sound in reply.sounds}
    assert heard >= {"open", "mine", "covered", "reveal", "progress"}
    assert all(reply.speech for reply in replies)
    assert player.type("play fixed", "right").sounds == ()
    assert ": Tones." in Player().type("learn 9", "new").speech
    assert ": Tones." not in Player(earcons=False).type("learn 9", "new").speech


def test_plain_play_still_answers_each_line_with_one(tmp_path):
    lines = "set tones only", "right", "where"
    assert minespeak(tmp_path, "fixed", lines=lines)[2:] == ["", "row 1 column 2, covered"]
    assert minespeak(tmp_path, "fixed", "--braille", "text", lines=lines)[2] == "covered 1,2"
    moved = json.loads(minespeak(tmp_path, "fixed", "--json", lines=lines)[2])
    assert (moved["speech"], moved["sounds"]) == ("", ["covered"])


def test_a_recording_of_tones_replays(tmp_path):
    script = tmp_path / "game.txt"
    minespeak(tmp_path, "fixed", "--record", script, lines=["set tones only", "reveal", "jump"])
    assert "\nsounds opening reveal reveal " in script.read_text()
    minespeak(tmp_path, "check", script)
