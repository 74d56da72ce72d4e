"""Random histories over three devices, checked against an account of what was played."""

import os
import random
import time
from collections import Counter
from contextlib import ExitStack, closing
from itertools import count

from minespeak.play.activities import is_readable
from minespeak.storage import export
from minespeak.storage.desktop import open_store
from minespeak.storage.shelf import MemoryShelf
from minespeak.storage.store import Store
from tests.players import Player
from tests.storage.stores import choose, menu_of, reveal, set_aside, sql

GAMES = ["classic", "classic", "intermediate", "daily", "daily yesterday", None]
ACTS = {"reveal": 9, "flag": 4, "down": 3, "hint": 2, "win": 2, "lose": 1, "restart": 1, "new": 1}
ACTS |= {"switch": 2, "open": 3, "import": 3, "replace": 1, "clock": 1}
YEAR = 365 * 86_400 * 10**9


class History:
    def __init__(self, seed, folder, monkeypatch, stack):
        self.chooser, self.luck = random.Random(seed), count(0, 1000)
        self.monkeypatch, self.stack = monkeypatch, stack
        self.homes = [folder / name for name in "abc"]
        self.errors, self.error, true = dict.fromkeys(self.homes, 0), 0, time.time_ns
        monkeypatch.setattr(time, "time_ns", lambda: true() + self.error)
        self.windows = {home: [self.open(home)] for home in self.homes}
        self.ended, self.helped, self.given_up, self.states = set(), set(), set(), set()

    def open(self, home, game=None):
        self.monkeypatch.setenv("MINESPEAK_HOME", str(home))
        store = self.stack.enter_context(closing(open_store()))
        return Player(game, store, luck=next(self.luck))

    def step(self):
        choice = self.chooser.choice
        home, other = self.chooser.sample(self.homes, 2)
        player, self.error = choice(self.windows[home]), self.errors[home]
        match act := self.chooser.choices(list(ACTS), ACTS.values())[0]:
            case "open":
                self.windows[home].append(self.open(home, choice(GAMES)))
            case "clock":
                self.errors[home] = choice([0, 0, YEAR, -YEAR])
            case "import":
                self.carry(other, home)
            case "replace":
                sql(other, f"VACUUM INTO '{home / 'arriving'}'")
                os.replace(home / "arriving", home / "minespeak.db")
                for window in self.windows[home]:
                    window.type("where")
            case "switch":
                player.type(f"play {choice(GAMES[:-1])}")
            case _:
                self.play(player, act)

    def play(self, player, act):
        round_ = player.session.round
        game, was_over = round_.id, round_.board.ended
        recorded = player.store.attempts(round_.slot) or game in ids(player.store)
        if act in ("new", "restart"):
            self.given_up.add(family(round_))
            player.type(act)
        elif act == "hint":
            player.type("hint", "hint")
            if round_.assisted and not (recorded or was_over):
                self.helped.add(game)
        elif act == "flag" and not was_over:
            player.type("flag {} {}".format(*self.chooser.choice(round_.board.covered())))
        elif act == "down":
            player.type(act)
        elif not was_over:
            reveal(player, mine=act == "lose")
            while act == "win" and not round_.board.ended and open_any(player):
                pass
        if round_.board.ended:
            self.given_up.add(family(round_))
        elif round_.moves:
            self.states.add((family(round_), round_.slot, tuple(round_.moves)))
        if not (recorded or was_over) and (round_.board.ended or game in ids(player.store)):
            self.ended.add(round_.id if round_.board.ended else game)

    def carry(self, source, home):
        sent = export.write(export.collect(self.windows[source][0].store, is_readable))
        export.merge(self.windows[home][0].store, export.read(sent, "a", is_readable), is_readable)

    def check(self, home):
        player = self.open(home, "fixed")
        games = export.collect(player.store, is_readable).games
        assert Counter(game.id for game in games) == Counter(self.ended)
        assert all(game.assisted for game in games if game.id in self.helped)
        days = [game.day for game in player.store.records().games if game.day]
        assert len(days) == len(set(days))
        reached = reach_all(player)
        for game, slot, moves in self.states:
            if game not in self.given_up:
                assert any(s == slot and tuple(m[: len(moves)]) == moves for s, m in reached)
        assert not set_aside(home)


def ids(store):
    return {game.id for game in export.collect(store, is_readable).games}


def family(round_):
    return round_.slot if " " in round_.slot else round_.id[:12]


def open_any(player):
    """Taking a flag off a safe square first."""
    round_ = player.session.round
    for square in sorted(round_.board.flags - round_.layout.mines):
        player.type("unflag {} {}".format(*square))
    return reveal(player)


def reach_all(player):
    """Each in a copy of the store, since choosing a game changes the order of the list."""
    rows, reached = player.store.snapshot().under(""), []
    for number in range(len(menu_of(player))):
        choose(chooser := Player("fixed", Store(MemoryShelf(rows))), number)
        reached.append((chooser.session.round.slot, chooser.session.round.moves))
    return reached


def test_no_ending_is_lost_or_doubled_no_help_forgotten_and_every_game_reached(
    tmp_path, monkeypatch, rounds
):
    helped_endings = 0
    for seed in range(rounds(3, long=200)):
        with ExitStack() as stack, monkeypatch.context() as patch:
            history = History(seed, tmp_path / str(seed), patch, stack)
            for _ in range(80):
                history.step()
            history.error, (a, b, c) = 0, history.homes
            for source, home in (b, a), (c, a), (a, b), (a, c):
                history.carry(source, home)
            for home in history.homes:
                history.check(home)
            helped_endings += len(history.helped & history.ended)
    assert helped_endings
