"""One load of the page. web/src/engine/worker/main.ts makes the calls, with JSON both ways.

IndexedDB cannot be waited for from here. So after each input the worker takes the `changes`, stores
them, and only then asks for the `answer`.
"""

import json
from pathlib import Path
from typing import Protocol

from minespeak.base.files import MEGABYTE
from minespeak.base.messages import Text
from minespeak.events.inputs import Input, Press
from minespeak.events.notices import Remark
from minespeak.events.reply import Announcement
from minespeak.play.conversation import Conversation
from minespeak.play.state.start import Start
from minespeak.play.state.world import World, real_world
from minespeak.scripts.recorder import Recorder
from minespeak.settings.kinds import standard_code
from minespeak.settings.views import View
from minespeak.storage import export
from minespeak.storage.store import Store
from minespeak.view.shown import shown
from minespeak.web.address import bare, read_address
from minespeak.web.inputs import decode
from minespeak.web.shelf import BrowserShelf
from minespeak.wording.page import WORDS

# Pyodide's files are in memory, and last as long as the page.
_RECORDING = Path("/tmp/minespeak-recording.txt")
# By the event that asks for a file.
_FILE_COMMANDS = {"choose_board": "play", "choose_export": "import"}


class _JavaScriptBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class Visit:
    file_limit = export.LIMIT_MB * MEGABYTE
    _conversation: Conversation
    _recorder: Recorder | None = None

    def __init__(self) -> None:
        self._shelf = BrowserShelf()
        self._announcement: Announcement | None = None
        self._downloads: list[dict[str, str]] = []
        self._manual: str | None = None
        self._wants_file = "play"

    @property
    def is_open(self) -> bool:
        return self._recorder is not None and not self._conversation.finished

    def take_rows(self, rows: str) -> None:
        self._shelf.take_rows(json.loads(rows))

    def greet(self, request: str) -> None:
        asked = json.loads(request)
        world = self._world(asked["address"], asked["languages"])
        start, mistakes = read_address(asked["address"], world.reading())
        if asked["returning"] in world.store.slots():
            world = world._replace(returning_to=asked["returning"])
            start, mistakes = Start(interactive=True, settings=start.settings), []
        self._mention(*mistakes)
        self._begin(start, world, asked["now"], View(asked["view"] or View.PLAIN))

    def handle(self, now: int, put: str) -> None:
        self._handle(decode(json.loads(put)), now)

    def open_file(self, now: int, name: str, content: _JavaScriptBytes) -> None:
        """For the command that has just asked the player to pick one."""
        file = Path(Path(name).name)
        file.write_bytes(content.to_bytes())
        self._handle(Press(self._wants_file, f'"{file.name}"'), now)
        file.unlink()

    def changes(self) -> str:
        return json.dumps(self._shelf.take_changes())

    def answer(self, trouble: str | None = None) -> str:
        """`trouble` is why the changes could not be stored."""
        conversation, announcement = self._conversation, self._announcement
        if self._shelf.note(trouble) and announcement:
            announcement = conversation.amended()
        turn = {
            "reply": announcement and announcement.reply._asdict(),
            "shown": shown(conversation.scene(), announcement),
            "clipboard": announcement and announcement.clipboard,
            "manual": self._manual,
            "finished": conversation.finished,
            "slot": conversation.session.round.slot,
            "downloads": self._downloads,
        }
        self._manual, self._downloads = None, []
        return json.dumps(turn)

    def mention(self, word: str) -> None:
        self._mention(WORDS[word])

    def recording(self) -> str:
        text = _RECORDING.read_text("utf-8") if self._recorder else ""
        return json.dumps({"name": _RECORDING.name, "text": text})

    def _mention(self, *words: Text) -> None:
        self._shelf.notices.extend(map(Remark, words))

    def _world(self, address: str, languages: list[str]) -> World:
        return real_world(Store(self._shelf))._replace(
            create_file=self._download,
            languages=[code for code in map(standard_code, languages) if code],
            address=bare(address),
            open_manual=self._open_manual,
        )

    def _begin(self, start: Start, world: World, now: int, view: View) -> None:
        """Every game is recorded, since a player learns of a fault only afterwards."""
        if self._recorder:
            self._recorder.close()
            _RECORDING.unlink()
        self._conversation = Conversation(start, world)
        self._recorder = Recorder(self._conversation, start, str(_RECORDING))
        self._conversation.followers.append(self._recorder)
        self._announcement = self._conversation.greet(now, view)

    def _handle(self, put: Input, now: int) -> None:
        self._announcement = announcement = self._conversation.handle(put, now)
        if announcement:
            self._wants_file = _FILE_COMMANDS.get(announcement.reply.event, self._wants_file)

    def _download(self, path: str, content: bytes) -> None:
        self._downloads.append({"name": Path(path).name, "text": content.decode()})

    def _open_manual(self, language: str) -> bool:
        self._manual = language
        return True
