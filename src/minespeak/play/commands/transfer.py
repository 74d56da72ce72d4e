"""Commands that name a file: export, import, and loading a board."""

from contextlib import suppress

from minespeak.base.errors import MinespeakError
from minespeak.base.files import read_typed
from minespeak.boards.naming import read_board
from minespeak.events import Event
from minespeak.events.context import Via
from minespeak.events.notices import Remark
from minespeak.play.activities import begin, is_readable, saved_round
from minespeak.play.activities.rounds import take_up
from minespeak.play.dialogs.prompt import prompt_for
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session
from minespeak.settings import SETTINGS, Settings, views
from minespeak.storage import export
from minespeak.wording import transfer as words
from minespeak.wording.storage import ANOTHER_VERSION
from minespeak.wording.transfer import Exported, FileWanted, Imported


def export_(session: Session, call: Call[str]) -> Event:
    path = call.argument or f"minespeak-{session.world.today()}.json"
    if not (call.argument or session.acting_view in views.WEB):
        if call.via is Via.TYPED:
            raise MinespeakError(words.file_wanted(session.commands.name_of(call.name)))
        # The home folder is offered, since a window may have been started in any folder.
        return prompt_for(session, call.name, words.export_to(path), f"~/{path}")
    _warn_if_unstored(session)
    contents = export.collect(session.store, is_readable)
    session.world.create_file(path, export.write(contents))
    return Exported(contents.tally(), path)


def import_(session: Session, call: Call[str]) -> Event:
    if not (path := call.argument):
        return _ask_for_file(session, call, export=True)
    content = read_typed(session.world.read_file, path, export.LIMIT_MB)
    contents = export.read(content, path, is_readable)
    new = export.merge(session.store, contents, is_readable)
    _warn_if_unstored(session)
    for name, text in new.settings.items():
        if name != Settings.language.name:
            session.settings.chosen[name] = SETTINGS[name].parse(text)
        else:
            with suppress(MinespeakError):  # it came from a catalogue of the player's own
                session.speak(text)
    # A game in play gives way only to a version of itself that has got further.
    round_, slots = session.round, [save.slot for save in new.saves]
    in_play = not round_.board.ended and (round_.moves or round_.activity.makes_opening)
    if round_.slot in slots or in_play or not round_.slot:
        slots = [slot for slot in slots if slot == round_.slot]
    came = saved_round(session, slots[-1]) if slots else None
    resumed = take_up(session, came) if came else None
    said = ANOTHER_VERSION in session.store.notices
    doubled = not said and export.has_doubled(session.store, new)
    return Imported(new.tally(), doubled, resumed)


def load(session: Session, call: Call[str]) -> Event:
    if not (path := call.argument):
        return _ask_for_file(session, call, export=False)
    return begin(session, read_board(path, session.world.reading(session.language)))


def code(session: Session, call: Call[None]) -> Event:
    if call.via.in_words:
        raise MinespeakError(words.code_wanted(session.commands.name_of("play")))
    by_touch = session.via is Via.TOUCH
    return prompt_for(session, "play", words.PUT_IN_THE_CODE if by_touch else words.TYPE_THE_CODE)


def _warn_if_unstored(session: Session) -> None:
    if session.world.piped and not session.store.lasting:
        session.store.notices.append(Remark(words.NOT_THE_STORE))


def _ask_for_file(session: Session, call: Call[str], export: bool) -> Event:
    if session.acting_view in views.WEB:
        return FileWanted(export)
    if call.via.in_words:
        raise MinespeakError(words.file_wanted(session.commands.name_of(call.name)))
    return prompt_for(session, call.name, words.TYPE_THE_FILE)
