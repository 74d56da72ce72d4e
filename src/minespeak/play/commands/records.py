"""Reading the records in play."""

from minespeak.base.messages import msg
from minespeak.events import Event
from minespeak.events.records import RecordsRead
from minespeak.play.dialogs.layers import push
from minespeak.play.dialogs.menus import Page
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session

_WINS_IN_ONE_LINE = 3


def records(session: Session, call: Call[None]) -> Event:
    from minespeak.wording.records import latest_first, summaries

    played, wins = session.store.records().played, session.store.records().wins
    if session.has_keys:
        return push(session, Page(msg("Records"), summaries(played, wins) + latest_first(wins)))
    return RecordsRead((*summaries(played, wins), *latest_first(wins[-_WINS_IN_ONE_LINE:])))
