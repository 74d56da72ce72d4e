"""One load of the page. web/src/engine/worker/main.ts makes the calls, with JSON both ways.

IndexedDB cannot be waited for from here, so each input takes two calls. The first returns the rows
that it changed. When the worker has stored those, `answer` gives what to announce.
"""

import json
from pathlib import Path

from minespeak.events.notices import Remark
from minespeak.events.reply import Announcement
from minespeak.play.conversation import Conversation
from minespeak.play.state.world import real_world
from minespeak.settings.languages import standard_code
from minespeak.storage.store import Store
from minespeak.view.shown import shown
from minespeak.web.address import read_address
from minespeak.web.inputs import decode
from minespeak.wording.page import WORDS


class Visit:
    def __init__(self) -> None:
        self._conversation: Conversation | None = None
        self._announcement: Announcement | None = None
        self._mentions: list[Remark] = []
        self._downloads: list[dict[str, str]] = []
        self._manual: str | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._conversation and not self._conversation.finished)

    def greet(self, request: str, rows: str) -> str:
        asked = json.loads(request)
        start, mistakes = read_address(asked["address"])
        world = real_world(Store())._replace(
            create_file=self._download,
            languages=[code for code in map(standard_code, asked["languages"]) if code],
            open_manual=self._open_manual,
        )
        self._conversation = Conversation(start, world)
        self._conversation.notices.extend(map(Remark, mistakes))
        self._announcement = self._talking().greet(asked["now"], asked["view"])
        return "{}"

    def handle(self, now: int, put: str) -> str:
        self._announcement = self._talking().handle(decode(json.loads(put)), now)
        return "{}"

    def answer(self, trouble: str | None = None) -> str:
        conversation, announcement = self._talking(), self._announcement
        turn = {
            "reply": announcement and announcement.reply._asdict(),
            "shown": shown(conversation.scene(), announcement),
            "clipboard": announcement and announcement.clipboard,
            "manual": self._manual,
            "finished": conversation.finished,
            "downloads": self._downloads,
        }
        self._manual, self._downloads = None, []
        return json.dumps(turn)

    def mention(self, word: str) -> None:
        self._mentions.append(Remark(WORDS[word]))

    def _talking(self) -> Conversation:
        assert self._conversation, "the player has been greeted"
        self._conversation.notices.extend(self._mentions)
        self._mentions.clear()
        return self._conversation

    def _download(self, path: str, content: bytes) -> None:
        self._downloads.append({"name": Path(path).name, "text": content.decode()})

    def _open_manual(self, language: str) -> bool:
        self._manual = language
        return True
