"""What a recorded game found when it started, so that checking it needs no stored data."""

import datetime
import json
from collections.abc import Iterator

from minespeak.base.errors import MinespeakError, quote
from minespeak.boards.sizes import parse_mode
from minespeak.play.state.saves import Unreadable, from_saved
from minespeak.play.state.session import Session, World
from minespeak.rules.modes import IMPORTED
from minespeak.rules.wins import Win
from minespeak.settings import SETTINGS, Settings
from minespeak.storage.settings_file import KEYS_TABLE
from minespeak.storage.store import Saved, Store


class Givens:
    """A script's world. It writes no file, since a script may come from anyone."""

    def __init__(self) -> None:
        self._store = Store()
        self._keys: dict[str, str] = {}
        self._store.settings[KEYS_TABLE] = self._keys
        self._created: set[str] = set()
        self.view: str | None = None
        self._luck = 0
        self._date = "2000-01-01"

    def world(self) -> World:
        return World(self._store, self._luck, lambda: self._date, self._pretend_to_create)

    def _pretend_to_create(self, path: str, content: bytes) -> None:
        if path in self._created:
            raise MinespeakError(f"{path} already exists; choose another name")
        self._created.add(path)

    def add(self, text: str) -> None:
        try:
            self._add(text)
        except (ValueError, LookupError, TypeError, RecursionError, Unreadable) as error:
            raise MinespeakError(f"given cannot use {quote(text)}") from error

    def _add(self, text: str) -> None:
        kind, *words = text.split()
        match kind.lower(), words:
            case "luck", [number]:
                self._luck = int(number)
            case "view", [view]:
                self.view = Settings.view.parse(view)
            case "date", [date]:
                self._date = _date(date)
            case "setting", [name, value]:
                SETTINGS[name.lower()].parse(value)
                self._store.settings[name] = value
            case "key", [key, command]:
                self._keys[key] = command
            case "played", [mode, count]:
                self._store.records().played[_mode(mode)] = int(count)
            case "win", [mode, date, milliseconds, score, *assisted]:
                time = None if milliseconds == "untimed" else int(milliseconds)
                self._store.add_win(Win(_mode(mode), _date(date), time, int(score), bool(assisted)))
            case "game", [slot, "ended"]:
                self._store.save(slot, Saved("", "", ended=True))
            case "game", [slot, *_]:
                game, place = json.loads(text.split(None, 2)[2])
                saved = Saved(json.dumps(game), json.dumps(place))
                from_saved(slot, saved)
                self._store.save(slot, saved)
            case _:
                raise ValueError(text)


def write_givens(session: Session, view: str | None) -> Iterator[str]:
    store = session.store
    if view:
        yield f"view {view}"
    yield f"luck {session.world.luck}"
    yield f"date {session.world.today()}"
    for name, value in session.settings.chosen.items():
        if value != SETTINGS[name].default:
            yield f"setting {name} {SETTINGS[name].text(value)}"
    for key, command in session.commands.remapped.items():
        yield f"key {key} {command}"
    played, wins = store.records()
    for mode, count in played.items():
        yield f"played {mode} {count}"
    for mode, date, milliseconds, score, assisted in wins:
        time = "untimed" if milliseconds is None else milliseconds
        yield f"win {mode} {date} {time} {score}{' assisted' if assisted else ''}"
    for slot in store.slots():
        if saved := store.load(slot):
            yield f"game {slot} " + ("ended" if saved.ended else f"[{saved.game},{saved.place}]")


def _date(text: str) -> str:
    return datetime.date.fromisoformat(text).isoformat()


def _mode(name: str) -> str:
    return name if name == IMPORTED else parse_mode(name).name
