"""Ways of playing that several tests and benchmarks share."""

import random
import re

from minespeak.base import keys
from minespeak.boards.deal import FIXED_LAYOUT, chance_from, deal
from minespeak.boards.naming import name_from
from minespeak.events.inputs import Key, Line
from minespeak.play.conversation import Conversation
from minespeak.play.state.start import Start, settings_for_run
from minespeak.play.state.world import World
from minespeak.rules.board import Board
from minespeak.rules.grid import neighbours
from minespeak.rules.moves import Action, Move, apply
from minespeak.storage.store import Store
from tests.puzzles.listener import heard_clues
from tests.puzzles.solving import solve


def start_of(world, game=None, seed=None, board=None, new=False, **settings):
    name = name_from(world.reading(), game or "", board, seed)
    return Start(name, new, settings_for_run(settings))


class Player:
    """A conversation with a clock that only `wait` moves."""

    def __init__(
        self,
        mode=None,
        store=None,
        seed=None,
        board=None,
        new=False,
        luck=0,
        view="board",
        world=None,
        **settings,
    ):
        self.store = store or Store()
        self.now = 0
        usual = World(self.store, luck, lambda: "2026-12-25", lambda path, content: None)
        world = usual._replace(**world or {})
        start = start_of(world, mode, seed, board, new, **settings)
        self.conversation = Conversation(start, world)
        self.session = self.conversation.session
        self.latest = self.conversation.greet(0, view)
        self.greeting = self.latest.reply

    def put(self, put):
        announcement = self.conversation.handle(put, self.now)
        self.latest = announcement or self.latest
        return announcement and announcement.reply

    def type(self, *lines):
        return [self.put(Line(line)) for line in lines][-1]

    def press(self, *names):
        return [self.put(Key(keys.parse(name))) for name in names][-1]

    def wait(self, seconds):
        self.now += round(1000 * seconds)

    def win(self):
        """By looking at the layout, unless moves have to be proved."""
        round_ = self.session.round
        if round_.activity.proved:
            return solve(self)
        for square in safe_squares(round_.layout):
            if square not in round_.board.numbers:
                reply = self.type("reveal {} {}".format(*square))
        return reply

    def lose(self):
        return self.type("reveal {} {}".format(*min(self.session.round.layout.mines)))


def safe_squares(layout):
    return [square for square in neighbours(layout.size) if square not in layout.mines]


def winning_reveals(layout=FIXED_LAYOUT):
    board = Board(layout.size, len(layout.mines), {})
    for square in safe_squares(layout):
        if square not in board.numbers:
            board = apply(board, layout, Move(Action.REVEAL, square))
            yield square


def positions(mode, seed):
    """The layout with each position of a game that opens the centre, then works outwards."""
    layout = deal(mode, mode.size.centre, chance_from(seed))
    board, square, chooser = Board(mode.size, mode.mines, {}), layout.start, random.Random(seed)
    around = neighbours(mode.size)
    while not (board := apply(board, layout, Move(Action.REVEAL, square))).ended:
        yield layout, board
        safe = [s for s in board.covered() if s not in layout.mines]
        beside_clues = [s for s in safe if any(n in board.numbers for n in around[s])]
        square = chooser.choice(beside_clues or safe)


def play_by_ear(press, stuck=None):
    """Jump, finish and act on pairs, knowing only what `press` returns.

    That may be speech at any verbosity, or braille. True on a win. `stuck` is called when no pair
    helps, and says whether it could.
    """
    while True:
        heard = press("j")
        if len(pair := heard_clues(heard)) == 2:
            for key, letter in keys_for_pair(pair):
                if "You won" not in heard:
                    press(key)
                    heard = press(letter)
        elif re.match("(?i)no clue has|no change|same|no unfinished|.*no clues", heard):
            if not (stuck and (heard := stuck())):
                return False
        else:
            needs, covered = _need(heard)
            heard = press("d") if needs in (0, covered) else heard
        if "You won" in heard:
            return True


def keys_for_pair(clues):
    """The keys that act on what a pair proves. Opening comes first, since it brings news."""
    (first, first_needs), (second, second_needs) = clues
    fewest = max(0, first_needs - len(first - second), second_needs - len(second - first))
    most = min(len(first & second), first_needs, second_needs)
    sides = ((first - second, first_needs), (second - first, second_needs))
    safe = [(" ", own) for own, needs in sides if own and needs == fewest]
    mined = [("f", own) for own, needs in sides if own and needs - most == len(own)]
    key, letters = next(iter(safe + mined), ("", ()))
    return [(key, letter) for letter in sorted(letters)]


def _need(heard):
    match = re.search(r"(\d) of (\d)", heard) or re.search(r"Needs (\w+).*?\. (\d) covered", heard)
    assert match, heard
    return int(match[1]) if match[1].isdecimal() else 0, int(match[2])


_ACTION = re.compile(
    r"(?i)\b(?:press colon and type (?P<line>\w+)|press (?P<key>\w+(?: Arrow)?))"
    r"(?: (?P<twice>twice)| (?P<times>\d) times)?"
)


def take_lesson(player):
    """Presses the keys that the lesson names, and no others. Gives all that was said."""
    said = [player.press("h")]
    while not re.search("for the next lesson|for a puzzle", said[-1].speech):
        assert len(said) < 100, [reply.speech for reply in said[-6:]]
        for action in _ACTION.finditer(said[-1].speech):
            for _ in range(2 if action["twice"] else int(action["times"] or 1)):
                keys_ = [":", *action["line"], "Enter"] if action["line"] else [action["key"]]
                said.append(player.press(*keys_))
                assert said[-1].event not in ("refused", "error", "edge"), said[-1].speech
        if not _ACTION.search(said[-1].speech):
            said.append(player.press("h"))
    return said
