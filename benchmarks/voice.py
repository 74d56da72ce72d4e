"""How well voice commands are heard, and how well other speech is ignored.

Needs espeak-ng, flite, and pip install -e '.[voice-tools]'. The first run makes the speech.
"""

import argparse
import random
import time
from collections import Counter

from benchmarks import milliseconds, voice_lines, voices
from minespeak.base.errors import MinespeakError
from minespeak.listening.ear import Ear
from minespeak.listening.recogniser import Recogniser
from minespeak.play.grammar.command import Stake
from minespeak.play.grammar.lines import parse_line
from minespeak.play.grammar.spoken import clauses_of
from minespeak.play.hearing import grammar_for
from tests.players import Player

ROOMS = {"clean": 60, "noisy": 15}  # the noise, in decibels below the speech
_REAL_COMMANDS = ("up", "down", "left", "right")
_OWN_VOICES = (("espeak:en-us", 1.1), ("espeak:en-gb", 2.0), ("flite:rms", 1.0), ("flite:slt", 1.5))


class Room:
    """A game in play, with the cursor on a covered square, and a microphone."""

    def __init__(self, recogniser):
        self.recogniser, self.ear, self.player = recogniser, Ear(recogniser), Player("fixed")
        self.player.type("reveal", "go 9 1")

    def hear(self, samples):
        """Everything that the microphone makes of it, in the pieces that a device would give."""
        sound, heard = samples.tobytes(), []
        for at in range(0, len(sound), 960):
            self.recogniser.expect(grammar_for(self.player.session))
            for one in self.ear.feed(sound[at : at + 960]):
                before = self.player.session.board
                reply = self.player.put(one)
                changed = self.player.session.board != before
                heard.append((one, reply.event if reply else "ignored", changed))
        return heard


def call_in(text, commands):
    try:
        return parse_line(text, commands)
    except MinespeakError:
        return None


def judge(recogniser, text, samples, counts):
    room = Room(recogniser)
    commands = room.player.session.commands
    obeyed = [heard for heard, event, _ in room.hear(samples) if event != "ignored"]
    calls, meant = [call_in(heard.text, commands) for heard in obeyed], call_in(text, commands)
    counts["right" if calls == [meant] else "wrong" if calls else "ignored"] += 1
    for heard, call in zip(obeyed, calls, strict=True):
        if call and commands.all[call.name].stake is Stake.MINE and call.argument is None:
            counts["wrong and irreversible"] += heard.sure and call != meant
            if heard.sure and call != meant:
                print(f"{text!r} was taken for {heard.text!r}")
            counts["right but read back"] += not heard.sure and call == meant


def score(recogniser, name, spoken, totals, costs):
    for room, decibels in ROOMS.items():
        counts = Counter()
        for text, samples in spoken:
            sound, started = voices.in_a_room(samples, decibels), time.process_time()
            judge(recogniser, text, sound, counts)
            costs.append(time.process_time() - started)
        print(f"{name}, {room}: {len(spoken)} commands, {_listed(counts)}", flush=True)
        totals.setdefault(room, Counter()).update(counts)


def other_talk(recogniser, name, utterances):
    """Three sentences to a game, so that a stray question can meet a stray yes."""
    room, counts, seconds = Room(recogniser), Counter(), 0
    for index, samples in enumerate(utterances):
        sound = voices.in_a_room(samples, ROOMS["noisy" if index // 10 % 2 else "clean"], 0.2, 0.6)
        seconds += len(sound) / voices.RATE
        for heard, event, changed in room.hear(sound):
            counts["ignored" if event == "ignored" else "taken for a command"] += 1
            counts["changed the board"] += changed
            if changed:
                print(f"Utterance {index} changed the board, as {heard.text!r}")
        if index % 3 == 2:  # a dialog left open would shield the board from all that follows
            room.player = Room(recogniser).player
    print(f"{name}, {seconds / 60:.1f} minutes: {_listed(counts)}", flush=True)


def own_speech(recogniser, count):
    """Each announcement reaches the microphone up to 1.5 seconds late, as a screen reader's may."""
    draw, room, counts = random.Random(0), Room(recogniser), Counter(obeyed=0)
    keys = ["j", "j", "f", "s", "x", "u", "h", "l", "t", "Right", "Up", "Left", "Down", "m", "r"]
    talker = Player("fixed")
    talker.press("Space")
    for index in range(count):
        if index % 12 == 0:
            talker.type(f"verbosity {draw.choice(['full', 'normal', 'terse'])}")
        talker.session.layers.clear()
        speech = talker.press(draw.choice(keys)).speech
        voice, pace = draw.choice(_OWN_VOICES)
        room.ear.announced(clauses_of(speech))
        late = draw.choice([0.05, 0.3, 0.8, 1.5])
        sound = voices.in_a_room(voices.speak(voice, speech, pace), 40, late, 0.6)
        for heard, event, changed in room.hear(sound):
            counts["obeyed" if event != "ignored" else "given the short sound"] += 1
            counts["changed the board"] += changed
            if event != "ignored":
                print(f"{voice} saying {speech!r} was taken for {heard.text!r}")
                room.player.session.layers.clear()
    print(f"The game's own speech, {count} announcements: {_listed(counts)}", flush=True)


def real_speakers(recogniser, folder, share):
    clips = list(voices.recordings(folder, tuning=False))
    random.Random(0).shuffle(clips)
    spoken = [(word, voices.read(path)) for word, path in clips if word in _REAL_COMMANDS]
    score(recogniser, "Real speakers", spoken[: 120 // share], {}, [])
    others = [voices.read(path) for word, path in clips if word not in _REAL_COMMANDS]
    other_talk(recogniser, "Real speakers saying other words", others[: 160 // share])


def _listed(counts):
    return ", ".join(f"{count} {name}" for name, count in sorted(counts.items())) or "none heard"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="1,200 commands, 10 minutes of talk")
    parser.add_argument("--recordings", help="a folder of Google's Speech Commands test set")
    options = parser.parse_args()
    each, share = (84, 1) if options.full else (10, 8)
    recogniser, totals, costs = Recogniser(), {}, []
    for voice in voices.REPORTED:
        spoken = [(text, voices.speak(voice, text)) for text in voice_lines.commands(each, voice)]
        score(recogniser, voice, spoken, totals, costs)
    for room, counts in totals.items():
        print(f"All synthetic voices, {room}: {_listed(counts)}")
    lettered = [
        (text, voices.speak(voice, text))
        for voice in voices.REPORTED
        for text in voice_lines.letter_commands(16 // share, voice)
    ]
    score(recogniser, "Commands with letters", lettered, {}, costs)
    print(f"CPU time for a command: {milliseconds(costs)}")
    talk = [voices.speak(v, line) for v in voices.REPORTED for line in voice_lines.TALK[::share]]
    other_talk(recogniser, "Unrelated talk", talk)
    own_speech(recogniser, 120 // share)
    if options.recordings:
        real_speakers(recogniser, options.recordings, share)


if __name__ == "__main__":
    main()
