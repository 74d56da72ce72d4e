"""Every announcement script in Chromium, through real keys and the command box."""

import _compat_pickle
import base64
import json
import os
import pickle
import shutil
import zipfile
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from minespeak.cli.check import load
from minespeak.events.inputs import Key, Line
from minespeak.events.notices import Remark
from minespeak.play.state.world import World
from minespeak.scripts.expectations import Expect
from minespeak.scripts.reader import Act, Begin, Notify, Wait
from tests.rigs import ROOT
from tests.rigs.browser import Host, Tab, key_of
from tests.scripted import outcomes_of

SCRIPTS = sorted((ROOT / "tests/scripts").rglob("*.txt"))
CUE = "Shift+F1"
# Puts the keyboard in the command box with this text, if there is any and the box is on show.
AIM = """(text) => {
  const box = document.getElementById("command-line");
  const typing = text !== null && box.checkVisibility();
  if (typing) box.value = text;
  (typing ? box : document.getElementById("key-cell")).focus();
  return typing;
}"""


@pytest.fixture(scope="module")
def tab(browser, site, tmp_path_factory):
    """One load serves every script."""
    copy = shutil.copytree(site, tmp_path_factory.mktemp("scripted") / "site")
    with zipfile.ZipFile(next(copy.glob("*/minespeak.bin")), "a") as game:
        game.write(Path(__file__).with_name("scripted.py"), "sitecustomize.py")
        game.write(_compat_pickle.__file__, "_compat_pickle.py")
    # Painting would otherwise take most of the time.
    plain = {"reduced_motion": "reduce", "viewport": {"width": 480, "height": 360}}
    with (
        closing(Host(copy)) as host,
        browser.new_context(service_workers="block", **plain) as context,
    ):
        tab = Tab(context.new_page(), host)
        tab.play()
        yield tab


def beats(steps):
    now, notices = 0, []
    for step in steps:
        match step:
            case Notify(text):
                notices.append(Remark(text))
            case Wait(milliseconds):
                now += milliseconds
            case Begin(start, view, world):
                world = World(
                    world.store, world.luck, partial(str, world.today()), world.create_file,
                    world.piped, address=world.address,
                )  # fmt: skip
                yield now, notices, (start, world, view)
                notices = []
            case Act(put=put):
                yield now, notices, put
                notices = []


def named_files(script):
    """The content of each file that a line of the script ends by naming."""
    names = {line.rpartition(" ")[2] for line in script.read_text("utf-8").splitlines()}
    paths = {name: script.parent / name for name in names}
    return {name: path.read_bytes() for name, path in paths.items() if os.path.isfile(path)}


def perform(page, put):
    line = put.text if isinstance(put, Line) and put.text.isprintable() else None
    if page.evaluate(AIM, line):
        page.keyboard.press("Enter")
    else:
        page.keyboard.press((isinstance(put, Key) and not put.place and key_of(put.name)) or CUE)


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_the_page_replies_as_the_checker_does_and_announces_each_reply(script, tab):
    steps, outcomes = load(str(script)).steps, outcomes_of(script)
    word = base64.b64encode(pickle.dumps((list(beats(steps)), named_files(script)))).decode()
    tab.page.evaluate("word => rig.worker.postMessage({ type: 'mention', word })", word)
    for step in steps:
        if isinstance(step, Begin | Act):
            perform(tab.page, step.put if isinstance(step, Act) else None)
            heard = tab.settle()
        elif isinstance(step, Expect):
            expected = next(outcomes).announcement.reply
            assert tab.reply == json.loads(json.dumps(expected._asdict())), f"line {step.line}"
            assert heard == expected.speech.strip() or not expected.speech, f"line {step.line}"
    assert tab.errors == []
