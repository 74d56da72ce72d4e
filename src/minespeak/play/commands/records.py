"""Reading the records in play."""

from datetime import date

from minespeak.base.messages import msg
from minespeak.events import Event
from minespeak.events.scene import Depiction
from minespeak.play.dialogs.menus import Item, Page
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session
from minespeak.wording import records as words
from minespeak.wording.levels import level_records
from minespeak.wording.record_pictures import game_row, level_row, plots, tally_row

_GAMES_IN_ONE_LINE = 3
_GAMES_ON_A_PAGE = 100


def records(session: Session, call: Call[None]) -> Event:
    kept, today, say = session.store.records(), session.world.today(), session.language.say
    if session.via.in_words:
        latest = words.latest_first(kept.games[-_GAMES_IN_ONE_LINE:])
        return words.RecordsRead((*words.summaries(kept, today), *latest))
    games = kept.games[-_GAMES_ON_A_PAGE:]
    others = Depiction(section=say(msg("Puzzles and challenges")))
    rows = [(each.words(), tally_row(each, say)) for each in words.tallies(kept, today)]
    rows += [(each.words(), level_row(each, say)) for each in level_records(kept.attempts)]
    rows += [(line, others) for line in words.other_summaries(kept)]
    rows += zip(words.latest_first(games), (game_row(g, say) for g in reversed(games)), strict=True)
    lines = [Item(line, depiction=depiction) for line, depiction in rows]
    pictures = tuple(plots(kept, date.fromisoformat(today), say))
    return session.open_dialog(Page(msg("Records"), lines or [Item(words.NO_GAMES)], pictures))
