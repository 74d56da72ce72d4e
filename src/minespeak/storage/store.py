"""What the game remembers. Whatever its shelf cannot take waits here, and is tried again."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from itertools import pairwise
from typing import TypeVar

from minespeak.base.errors import MinespeakError
from minespeak.boards.names import board_of
from minespeak.rules.records import VERDICT, Category, Finished, Played, Records, by_board, is_name
from minespeak.settings import SETTINGS, SYSTEM, Value, setting_called
from minespeak.storage import history, merging, saved_games
from minespeak.storage.history import ENDED, AnyEntry, Facts, Remembered, Sighting, game_key
from minespeak.storage.saved_games import Claim, Saved
from minespeak.storage.shelf import MemoryShelf, Rows, Shelf, decode, encode
from minespeak.wording.storage import FORKED, SignedOff, records_skipped

ARRIVING = "arriving/"  # imported settings, until they are with the others
_LATEST_ENDING = "latest"

T = TypeVar("T")
# Each puzzle reads all earlier attempts when it begins and ends, and parsing them is slow.
_parse_attempt = cache(partial(history.parse, Finished))


class Store:
    def __init__(self, shelf: Shelf | None = None) -> None:
        self.lasting = shelf is not None
        self.shelf = shelf = shelf or MemoryShelf()
        self.notices = shelf.notices
        self.settings = shelf.settings()
        self.keep_key = shelf.keep_key
        self._claims: dict[str, Claim] = {}
        self._chosen: str | None = None  # the copy that the player last picked among several
        self._waiting_saves: dict[str, tuple[Saved, bool]] = {}
        self._waiting: dict[str, AnyEntry] = {}
        self._written = MemoryShelf()  # the entries of this run, in case the shelf loses them
        self._clock = self._skipped = 0
        self._has_played = False
        shelf.restore = self._restore
        self._take_in_settings()

    def slots(self) -> list[str]:
        """The slots that hold a game, the one played last at the end."""
        stored = [copy.slot for copy in self.shelf.read(saved_games.copies) or ()]
        return list(dict.fromkeys(reversed([*stored, *self._waiting_saves])))[::-1]

    def load(self, slot: str, wanted: Callable[[Saved], bool] | None = None) -> Saved | None:
        """The game to resume, or else the last that ended. `save` will replace what this gave.

        With `wanted`, a game in play that is not wanted is neither given nor replaced.
        """
        if slot in self._waiting_saves:
            waiting = self._waiting_saves[slot][0]
            return waiting if not wanted or wanted(waiting) else None
        found, own = self._found(slot), self._claims.pop(slot, None)
        games = saved_games.unfinished(found)
        family = own and own.family
        games.sort(key=lambda claim: (claim.copy.name != self._chosen, claim.family != family))
        if wanted:
            spare = [claim for claim in games if not claim.saved.moves]
            games = [claim for claim in games if wanted(claim.saved)] or spare
        for claim in games or [claim for claim in reversed(found) if claim.saved.ended]:
            self._claims[slot] = claim
            return claim.saved if not wanted or wanted(claim.saved) else None
        return None

    def choose(self, claim: Claim) -> None:
        """Make this the save that `load` prefers and `save` replaces."""
        self._claims[claim.copy.slot], self._chosen = claim, claim.copy.name

    def games(self, slot: str | None = None) -> list[Claim]:
        """Every unfinished game. Within a slot, they are in the order in which they resume."""
        return saved_games.unfinished(self._found(slot))

    def last_ended(self, slot: str | None = None) -> Claim | None:
        """Unless a game has been played there since."""
        played = [c for c in self._found(slot) if c.saved.moves or c.saved.ended]
        return played[-1] if played and played[-1].saved.ended else None

    def is_in_hand(self, claim: Claim) -> bool:
        own = self._claims.get(claim.copy.slot)
        return own is not None and own.copy.name == claim.copy.name

    def has_another(self, slot: str, game_id: str) -> bool:
        """Whether this game was loaded ahead of another that the player may have meant."""
        own = self._claims.get(slot)
        if not own or own.saved.id != game_id or own.copy.name == self._chosen:
            return False
        return saved_games.has_another(self._found(slot), own)

    def bring_forward(self, slot: str) -> None:
        """Make the next of a slot's unfinished games the one to load."""
        games = sorted(self.games(slot), key=lambda claim: encode(claim.saved[:2]))
        following = [b for a, b in pairwise(games + games[:1]) if self.is_in_hand(a) and a != b]
        if following:
            self.choose(following[0])

    def facts(self, slot: str, game_id: str) -> Facts:
        """What any window or device has noted of a game."""
        board = board_of(slot)
        known = self.shelf.read(lambda rows: history.facts_of(rows, board, game_id))
        return known or Facts(board, game_id)

    def save(self, slot: str, saved: Saved, played: bool = True) -> None:
        """`played` is false if the player has neither chosen this game nor moved in it."""
        _, was_played = self._waiting_saves.pop(slot, (None, False))
        self._waiting_saves[slot] = saved, played or was_played
        self._has_played |= bool(saved.moves)
        self._write()

    def report_damage(self, slot: str) -> None:
        """What `load` gave could not be understood."""
        if (claim := self._claims.pop(slot, None)) and self.shelf.keep_a_copy():
            self.shelf.write(lambda rows: saved_games.remove(rows, claim.copy))

    def count_game(self, game_id: str, mode: str, no_guess: bool, count: int = 1) -> None:
        """Like an ending, this is written with the next save, so a kill keeps both or neither."""
        self._add(Played(game_id, mode, no_guess, count, self._now()))

    def note_seen(self, board: str, game_id: str) -> None:
        """`board` is a digest of the mines. This is written with the next save."""
        earlier = self._entries(Sighting, game_key(history.SEEN, board))
        if all(sighting.id != game_id for sighting in earlier):
            self._add(Sighting(board, game_id, self._now(*earlier)))

    def seen(self, board: str) -> list[str]:
        """The IDs of the games that have opened a board, earliest first."""
        return [each.id for each in self._entries(Sighting, game_key(history.SEEN, board))]

    def hints_so_far(self, board: str) -> int:
        """Until a game on these mines has ended, giving one up forgets none of its hints."""
        games = self.seen(board)
        if any(self._get(game_key(ENDED, None, game_id)) for game_id in games):
            return 0
        return max((self.facts("", game_id).hints for game_id in games), default=0)

    def sightings(self) -> list[Sighting]:
        return self._entries(Sighting, history.SEEN)

    def add_finished(self, game: Finished) -> Finished | None:
        """The game as it is kept, or None if it has ended before. The first ending stands."""
        if self._get(history.key_of(game)):
            return None
        waiting = (e.id for e in reversed(self._waiting.values()) if isinstance(e, Finished))
        latest = next(waiting, None) or decode(self._get(_LATEST_ENDING))
        at = self._now(*self.attempts(game.board) if game.board else ())
        game = game._replace(at=at, after=latest if is_name(latest) else None)
        self._add(game := history.with_facts(game, self.facts(game.board or "", game.id)))
        return game

    def best(self, category: Category) -> Finished | None:
        stored = history.parse(Finished, self._get(history.best_key(category)))
        games = [e for e in (stored, *self._waiting.values()) if isinstance(e, Finished)]
        wins = [game for game in games if game.competes and game.category == category]
        return min(wins, key=lambda game: game.rank, default=None)

    def attempts(self, board: str) -> list[Finished]:
        """Those that have ended on a named board, earliest first."""
        return self._entries(Finished, game_key(ENDED, board))

    def attempts_at_all(self, kind: str) -> dict[str, list[Finished]]:
        """The same for each board whose name begins with these words."""
        games = filter(None, map(_parse_attempt, sorted(self._under(f"{ENDED}{kind} "))))
        return by_board(sorted(games, key=lambda game: game.at))

    def records(self) -> Records:
        """This reads every game, so it is not for an ordinary key."""
        begun, ended = self._under(history.PLAYED), self._under(ENDED)
        played, games = history.parse_all(Played, begun), history.parse_all(Finished, ended)
        if (skipped := len(begun) + len(ended) - len(played) - len(games)) > self._skipped:
            self.notices.append(records_skipped(skipped))
            self._skipped = skipped
        verdicts = self._entries(Remembered, history.MEMORY + VERDICT)
        return Records(played, games, (verdict.text == "won" for verdict in verdicts))

    def memories(self) -> dict[str, str]:
        return {memory.name: memory.text for memory in self._entries(Remembered, history.MEMORY)}

    def recall(self, name: str) -> str | None:
        memory = history.parse(Remembered, self._get(history.MEMORY + name))
        return memory.text if memory else None

    def remember(self, name: str, text: str) -> None:
        """Keep a little text between runs. Between devices, the latest of each name stands."""
        earlier = history.parse_all(Remembered, [self._get(history.MEMORY + name) or ""])
        self._add(Remembered(name, text, self._now(*earlier)))
        if all(isinstance(entry, Remembered) for entry in self._waiting.values()):
            self._write()

    def keep_setting(self, name: str, value: Value) -> None:
        self.settings[name] = SYSTEM if value is None else value
        self.shelf.keep_setting(name, value)

    def chosen_settings(self) -> dict[str, Value]:
        """Those that are stored and sound."""
        chosen = {}
        for name, value in self.settings.items():
            with suppress(MinespeakError):
                setting = setting_called(name)
                chosen[setting.name] = setting.parse(value)
        return chosen

    def snapshot(self) -> Rows | None:
        """A copy of everything, with what still waits. None if the shelf cannot be read."""
        if (stored := self.shelf.read(lambda rows: rows.under(""))) is None:
            return None
        self._write_waiting(copy := MemoryShelf(stored))
        return copy

    def change(self, work: Callable[[Rows], T]) -> T | None:
        """`work` as one transaction, or None if nothing was written."""
        result = self.shelf.write(work) if self._write() else None
        self._take_in_settings()
        return result

    def sign_off(self, in_play: bool) -> None:
        """The player is quitting, and is told if a game is unsaved, or that one in play is safe."""
        unsaved = bool(self._waiting_saves or self.shelf.failing)
        if self.lasting and (in_play or (unsaved and self._has_played)):
            self.notices.append(SignedOff(saved=not unsaved))

    def close(self) -> None:
        self.shelf.close()

    def _found(self, slot: str | None) -> list[Claim]:
        return self.shelf.read(lambda rows: saved_games.claims(rows, slot)) or []

    def _add(self, entry: AnyEntry) -> None:
        self._waiting[history.key_of(entry)] = entry

    def _get(self, key: str) -> str | None:
        if key in self._waiting:
            return encode(self._waiting[key])
        return self.shelf.read(lambda rows: rows.get(key))

    def _under(self, prefix: str) -> list[str]:
        waiting = {key: encode(e) for key, e in self._waiting.items() if key.startswith(prefix)}
        return list(((self.shelf.read(lambda rows: rows.under(prefix)) or {}) | waiting).values())

    def _entries(self, kind: type[history.Entry], prefix: str) -> list[history.Entry]:
        return history.parse_all(kind, self._under(prefix))

    def _now(self, *earlier: AnyEntry) -> int:
        """Microseconds. A wrong clock spoils no later time, but for those that follow `earlier`."""
        now = time.time_ns() // 1000
        coarse = now <= self._clock < now + saved_games.CLOCK_SLACK
        self._clock = self._clock + 1 if coarse else now
        return max([self._clock, *(min(entry.at + 1, history.NEVER) for entry in earlier)])

    def _take_in_settings(self) -> None:
        """Settings may be kept apart from rows, so this also completes a killed import."""
        arriving = self.shelf.read(lambda rows: rows.under(ARRIVING)) or {}
        for key, text in arriving.items():
            name = key.removeprefix(ARRIVING)
            if name in SETTINGS and name not in self.chosen_settings():
                with suppress(MinespeakError):
                    self.keep_setting(name, SETTINGS[name].parse(decode(text)))
            self.shelf.write(partial(_remove, key))

    def _write(self) -> bool:
        if (written := self.shelf.write(self._write_waiting)) is None:
            return False
        for claim, forked in written:
            if claim:
                self._claims[claim.copy.slot] = claim
            if forked:
                self.notices.append(FORKED)
        for entry in self._waiting.values():
            history.merge(self._written, entry)
        self._waiting_saves.clear()
        self._waiting.clear()
        return True

    def _write_waiting(self, rows: Rows) -> list[tuple[Claim | None, bool]]:
        for entry in self._waiting.values():
            history.merge(rows, entry)
            if isinstance(entry, Finished):
                history.note_best(rows, entry)
                rows.put(_LATEST_ENDING, encode(entry.id))
        return [
            saved_games.write(rows, slot, saved, self._claims.get(slot), played, self._now())
            for slot, (saved, played) in self._waiting_saves.items()
        ]

    def _restore(self, rows: Rows) -> None:
        own = MemoryShelf(self._written.under(""))
        for claim in self._claims.values():
            saved_games.put(own, *claim)
            saved_games.note_facts(own, claim.copy.slot, claim.saved, claim.copy.progress)
        merging.merge(rows, merging.contents_of(own))


def _remove(key: str, rows: Rows) -> None:
    rows.put(key, None)
