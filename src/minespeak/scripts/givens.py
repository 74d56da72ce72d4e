"""What a recorded game found when it started, so that checking it needs no stored data."""

import datetime
import itertools
import json
import os
import re
from collections.abc import Iterator
from functools import partial

from minespeak.base.errors import MinespeakError, quote, takes
from minespeak.base.files import already_exists, read_bytes
from minespeak.base.messages import msg, one_of
from minespeak.boards.sizes import parse_mode
from minespeak.play.activities import is_readable, round_of
from minespeak.play.state.session import Session
from minespeak.play.state.world import World
from minespeak.rules.records import Finished, is_tally
from minespeak.settings import KEYS_TABLE, SETTINGS, Settings
from minespeak.settings.views import View
from minespeak.storage.saved_games import IN_A_SAVE, NOTHING, Claim, Copy, Saved
from minespeak.storage.shelf import encode
from minespeak.storage.store import Store
from minespeak.storage.upgrading import upgraded_record, upgraded_save
from minespeak.wording.languages import system_languages

_KINDS = (
    *("setting", "key", "date", "luck", "piped", "stored", "address", "view", "language"),
    *("returning", "played", "finished", "win", "game", "remembered", "seen"),
)


class _GivenStore(Store):
    def sign_off(self, in_play: bool = True) -> None:
        """What a real store said is in the script's notice lines."""

    def give(self, slot: str, saved: Saved) -> None:
        """Add a save without replacing any other game in that slot."""
        self.save(slot, saved)
        self._claims.clear()
        self.notices.clear()


class Givens:
    """A script's world. It writes no file, since a script may come from anyone."""

    def __init__(self, folder: str) -> None:
        self._store = _GivenStore()
        self._keys: dict[str, str] = {}
        self._store.settings[KEYS_TABLE] = self._keys
        self.view: View | None = None
        self.language_is_auto = False
        self._numbers = itertools.count()
        self.world = World(
            self._store,
            luck=0,
            today=datetime.date(2000, 1, 1).isoformat,
            create_file=partial(_pretend_to_create, set()),
            catalogue_folder=folder,
            languages=system_languages(),
            read_file=partial(_read_beside, folder),
        )

    def add(self, text: str) -> None:
        try:
            self._add(text)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            # Translators: "given" is a keyword of scripts, and stays in English.
            raise MinespeakError(msg("given cannot use {text}", text=quote(text))) from error

    def _add(self, text: str) -> None:
        kind, *words = text.split()
        match kind.lower(), words:
            case "luck", [number]:
                self.world = self.world._replace(luck=int(number))
            case "view", [view]:
                self.view = View(view.lower())
            case "piped", []:
                self.world = self.world._replace(piped=True)
            case "address", [address]:
                self.world = self.world._replace(address=address)
            case "stored", []:
                self._store.lasting = True
            case "language", [choice] if choice.lower() == Settings.language.default:
                self.language_is_auto = True
            case "date", [date]:
                self.world = self.world._replace(today=datetime.date.fromisoformat(date).isoformat)
            case "setting", [name, value]:
                SETTINGS[name.lower()].parse(value)
                self._store.settings[name] = value
            case "key", [key, command]:
                self._keys[key] = command
            case "played", [mode, count, *no_guess] if len(no_guess) < 2:
                apart = _count(mode, no_guess[0]) if no_guess else 0
                for kind_of_board, games in (False, _count(mode, count) - apart), (True, apart):
                    self._store.count_game(
                        self._new_id(), _mode(mode), kind_of_board, max(0, games)
                    )
            case "win", [mode, date, milliseconds, score, *assisted]:
                time = None if milliseconds == "untimed" else int(milliseconds)
                win = Finished(_mode(mode), _date(date), time, int(score), bool(assisted))
                self._add_finished(win)
            case "finished", _:
                self._add_finished(upgraded_record(dict(json.loads(text[len(kind) :]))))
            case "remembered", _:
                name, memory = json.loads(text[len(kind) :])
                if not (isinstance(name, str) and isinstance(memory, str)):
                    raise TypeError(text)
                self._store.remember(name, memory)
            case "game", [*slot, "ended"] if slot:
                self._store.give(" ".join(slot), NOTHING._replace(ended=True))
            case "game", [_, _, *_]:
                name, bracket, rest = text[len(kind) :].partition("[")
                game, place = json.loads(bracket + rest)
                name, saved = upgraded_save(name.strip(), game, place, self._new_id())
                if not (round_ := round_of(Claim(Copy(name, ""), saved))):
                    raise ValueError(text)
                self._store.give(name, saved._replace(ended=round_.board.ended))
            case "seen", [board, *game] if game:
                self._store.note_seen(board, " ".join(game))
            case "returning", [_, *_]:
                self.world = self.world._replace(returning_to=" ".join(words))
            case _ if kind.lower() not in _KINDS:
                raise MinespeakError(takes("given", one_of(_KINDS), kind))
            case _:
                raise ValueError(text)

    def _new_id(self) -> str:
        return f"given{next(self._numbers)}"

    def _add_finished(self, game: Finished) -> None:
        self._store.add_finished(game._replace(id=game.id or self._new_id()).checked())


def write_givens(session: Session, view: View) -> Iterator[str]:
    store = session.store
    if view is not View.PLAIN:
        yield f"view {view}"
    yield f"luck {session.world.luck}"
    yield f"date {session.world.today()}"
    if session.world.piped:
        yield "piped"
    if store.lasting:
        yield "stored"
    if session.world.address:
        yield f"address {session.world.address}"
    if session.settings.language == Settings.language.default:
        yield f"language {Settings.language.default}"  # the start line says what that came to
    for name, value in session.settings.chosen.items():
        if value != SETTINGS[name].default and name != Settings.language.name:
            yield f"setting {name} {SETTINGS[name].text(value)}"
    for key, command in session.commands.remapped.items():
        yield f"key {key} {command}"
    records = store.records()
    for mode, count in records.played.items():
        if " " not in mode:
            yield f"played {mode} {count} {records.played_no_guess[mode] or ''}".strip()
    for game in records.games:
        yield f"finished {json.dumps(game._asdict())}"
    for memory in store.memories().items():
        yield f"remembered {json.dumps(memory)}"
    for sighting in store.sightings():
        yield f"seen {sighting.board} {sighting.id}"
    if session.world.returning_to:
        yield f"returning {session.world.returning_to}"
    yield from _games(store, store.last_ended(session.world.returning_to))


def _pretend_to_create(created: set[str], path: str, content: bytes) -> None:
    if path in created:
        raise already_exists(path)
    created.add(path)


def _read_beside(folder: str, path: str, limit: int) -> bytes:
    return read_bytes(os.path.join(folder, path), limit)


def _games(store: Store, ended: Claim | None) -> Iterator[str]:
    """A save that cannot be read is written as ended, since neither would be resumed."""
    games = [c for c in (*store.games(), ended) if c and is_readable(c.copy.slot, c.saved)]
    games.sort(key=lambda claim: claim.copy.turn)
    for slot in filter(re.compile(r"[\w/-]+( [\w-]+)*").fullmatch, store.slots()):
        saves = [claim.saved for claim in games if claim.copy.slot == slot]
        for saved in saves:
            facts = store.facts(slot, saved.id)._asdict()
            game = saved.game | {name: facts[name] for name in IN_A_SAVE if facts[name]}
            yield f"game {slot} {encode([game | {'moves': saved.moves}, saved.place])}"
        if not saves:
            yield f"game {slot} ended"


def _date(text: str) -> str:
    return datetime.date.fromisoformat(text).isoformat()


def _mode(name: str) -> str:
    """Records also hold modes that cannot be typed: imported, daily and a later release's."""
    try:
        return parse_mode(name).name
    except MinespeakError:
        return name


def _count(mode: str, text: str) -> int:
    if not is_tally(_mode(mode), int(text)):
        raise ValueError(text)
    return int(text)
