"""Runs inside the page's Python, as sitecustomize, to give the game a script's world and clock.

All else is the real thing: each input is decoded by the page and must be the one in the script.
"""

from _pickle import loads
from binascii import a2b_base64
from pathlib import Path

from minespeak.events.inputs import Focus, Key
from minespeak.web import visit

# Stands for the next start line, or for an input that no hand can give to the page.
CUE = Key("shift+f1")


class ScriptedVisit(visit.Visit):
    def mention(self, word):
        self.beats, files = loads(a2b_base64(word))
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)

    def _handle(self, put, now):
        if isinstance(put, Focus):  # the script says when the player looks away
            self._announcement = None
            return
        now, notices, step = self.beats.pop(0)
        if isinstance(step, tuple):
            start, world, view = step
            world.store.notices.extend(notices)
            self._begin(start, world, now, view)
            return
        assert put in (step, CUE), f"the page sent {put} for {step}"
        self._conversation.notices.extend(notices)
        super()._handle(step, now)
        self._conversation.finished = False  # a script may go on after quit


visit.Visit = ScriptedVisit
