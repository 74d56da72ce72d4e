"""Seeded random inputs of every kind, with random bytes among them, in any language."""

import random
from itertools import islice

from minespeak.events import inputs
from minespeak.play.activities import is_readable
from minespeak.play.commands.table import MENUS
from minespeak.rules.grid import Square
from minespeak.settings import SETTINGS, views
from minespeak.terminal.sequences import Decoder
from tests.players import Player

_COMMANDS = [command for menu in MENUS.values() for command in menu]
_KEYS = [*(key for c in _COMMANDS for key in c.keys), *"jjjjjjddddxyyif", "escape", "backspace"]
_ARGUMENTS = ["", "", "", "2", "3 4", "top left", "practice", "7x5/6", "to", "on", "-1", "9" * 30]
_ARGUMENTS += ["a", "c", "hard 7"]
_INPUTS_A_GAME = 2000


def random_inputs(chooser, player):
    decoder = Decoder()
    while True:
        say, roll = player.session.language.say, chooser.random()
        square = Square(chooser.randint(0, 10), chooser.randint(0, 10))
        name = chooser.choice(say(chooser.choice(_COMMANDS).typed).split(","))
        if roll < 0.1:
            scene = player.conversation.scene()
            buttons = [button.put for button in (*scene.buttons, *scene.offers, *scene.tap_modes)]
            yield chooser.choice([inputs.Tap(square), chooser.choice(buttons)])
        elif roll < 0.62:
            yield inputs.Key(chooser.choice(_KEYS))
        elif roll < 0.82:
            yield inputs.Line(f"{name} {chooser.choice(_ARGUMENTS)}")
        elif roll < 0.85:
            setting = chooser.choice([s for s in SETTINGS.values() if s.name != "language"])
            value = setting.say(chooser.choice(setting.offered))
            yield inputs.Line(f"set {say(setting.spoken)} {say(value)}")
        elif roll < 0.88:
            yield inputs.Heard(chooser.choice([name, "yes", "no", ""]), chooser.random() < 0.7)
        elif roll < 0.9:
            noise = chooser.randbytes(chooser.randint(0, 30)).decode(errors="replace")
            yield chooser.choice([inputs.Line, inputs.Paste])(noise)
        elif roll < 0.93:
            noise = chooser.randbytes(chooser.randint(1, 8)).decode(errors="replace")
            yield from (put for put in decoder.feed(noise) if isinstance(put, inputs.Input))
        else:
            clicks = [inputs.SquareClick(square, roll < 0.95), inputs.ItemClick(square.row)]
            others = [inputs.Route(square), inputs.Focus(roll < 0.98), inputs.ModeClick()]
            others += [inputs.ViewChanged(chooser.choice(["board", *views.LAYOUTS]))]
            clicks += [inputs.ItemClick(square.row, square.column)]
            yield chooser.choice([*clicks, *others, inputs.Suspend(), inputs.Resume()])


def run_amok(language, count, seed=0):
    """Every key and line must get an answer that can be heard and felt, and every save load."""
    for start in range(0, count, _INPUTS_A_GAME):
        chooser = random.Random(f"{language} {seed} {start}")
        player = Player("classic", luck=chooser.getrandbits(32), language=language)
        for put in islice(random_inputs(chooser, player), min(_INPUTS_A_GAME, count - start)):
            player.wait(chooser.choice([0.1, 1, 5]))
            reply = player.put(put)
            # Only the click that gives a window the focus may go unanswered.
            button = (
                isinstance(put, inputs.Press | inputs.Answer) and player.session.view != "window"
            )
            if button or isinstance(put, inputs.Key | inputs.Line | inputs.Tap):
                in_tones = player.session.settings.tones == "only" and reply.sounds
                assert (reply.speech.strip() or in_tones) and reply.braille.strip(), put
            assert not reply or (reply.speech + reply.braille).isprintable(), put
            player.conversation.scene()
        for slot in player.store.slots():
            assert is_readable(slot, player.store.load(slot))
