"""Reading the records in play."""

from minespeak.base.messages import msg
from minespeak.events import Event
from minespeak.play.dialogs.layers import push
from minespeak.play.dialogs.menus import Page
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session
from minespeak.wording.records import RecordsRead, latest_first, summaries

_GAMES_IN_ONE_LINE = 3
_GAMES_ON_A_PAGE = 100


def records(session: Session, call: Call[None]) -> Event:
    kept = session.store.records()
    in_one_line = session.method.in_words
    latest = kept.games[-(_GAMES_IN_ONE_LINE if in_one_line else _GAMES_ON_A_PAGE) :]
    lines = (*summaries(kept, session.world.today()), *latest_first(latest))
    return RecordsRead(lines) if in_one_line else push(session, Page(msg("Records"), lines))
