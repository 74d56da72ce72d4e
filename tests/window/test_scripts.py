"""Every announcement script, with its keys, clicks and pastes made by xdotool in the window."""

import pytest

from minespeak.cli.check import load
from minespeak.events.inputs import FinishClick, ItemClick, Key, Paste, SquareClick
from minespeak.events.scene import Covered
from minespeak.play.conversation import Conversation
from minespeak.scripts.expectations import Expect
from minespeak.scripts.reader import Act, Begin, Notify, Wait
from tests.rigs import ROOT
from tests.scripted import outcomes_of

SCRIPTS = sorted((ROOT / "tests/scripts").rglob("*.txt"))
KEYSYMS = {"pageup": "Prior", "pagedown": "Next", "enter": "Return", "backspace": "BackSpace"}
SURE_TO_FIT = 100  # letters


def keysym(key):
    if len(key) == 1:
        return hex(ord(key))
    modifier, plus, name = key.rpartition("+")
    plain = name if len(name) == 1 or name == "space" else name.title()
    return modifier + plus + KEYSYMS.get(name, plain)


def in_view(view, square):
    return view and square.row in view.rows and square.column in view.columns


def perform(game, put):
    """What no hand does, such as a whole line or a routing key, is posted as a driver would."""
    picture = game.picture
    match put:
        case Key(name=name, place=None) if name.isascii() and name != "unknown":
            return game.press(keysym(name))
        case Paste(text=text):
            game.window.desktop.copy(text)
            return game.press("ctrl+v")
        case SquareClick(square=square, right=right) if in_view(picture.view, square):
            return game.click(picture.view.box_of(square), 3 if right else 1)
        case ItemClick(index=index, option=None) if index in picture.items:
            return game.click(picture.items[index])
        case FinishClick(square=square) if in_view(picture.view, square):
            return game.click(picture.view.box_of(square), 2)
        case _ if put in picture.buttons.values():
            return game.click(game.button(put))
    game.put(put)
    return put


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_the_window_replies_as_the_checker_does_and_draws_each_reply(script, inside):
    told_before, notices, outcomes = "", [], outcomes_of(script)
    for step in load(str(script)).steps:
        match step:
            case Notify(text):
                notices.append(text)
            case Begin(start, view, world):
                conversation = Conversation(start, world)
                conversation.notices.extend(notices)
                notices = conversation.notices
                game = inside((conversation, view))
            case Wait(milliseconds):
                game.now += milliseconds
            case Act(line, put):
                conversation.finished = False  # a script may go on after quit
                assert perform(game, put) == put, f"line {line}"
                scene = game.host.scene()
                if not (game.host.finished or isinstance(scene.panel, Covered)):
                    told = "".join([scene.caption, *scene.notices]).replace(" ", "")
                    drawn = game.caption.replace(" ", "")
                    page = drawn.removesuffix("\u2026")
                    # Only what is too long for its box, or is said again, may be drawn in part.
                    in_part = len(told) > SURE_TO_FIT and (drawn != page or told == told_before)
                    assert drawn == told or (in_part and page and page in told), f"line {line}"
                    told_before = told
            case Expect():
                assert game.latest.reply == next(outcomes).announcement.reply, f"line {step.line}"
