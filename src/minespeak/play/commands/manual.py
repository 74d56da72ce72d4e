"""Opening the HTML manual, which comes with the Windows download."""

import os
import sys
import threading

from minespeak.events import Event
from minespeak.events.manual import ManualAsked, NoBrowser
from minespeak.play.grammar.command import Call
from minespeak.play.state.session import Session


def manual(session: Session, call: Call[None]) -> Event:
    page = _first_page(session.language.code) if session.world.may_browse else None
    if page:  # a browser can take seconds to start
        threading.Thread(target=_browse, args=(session, page), daemon=True).start()
    return ManualAsked(opening=page is not None)


def _first_page(language: str) -> str | None:
    folder = os.path.join(sys.prefix, "share", "doc", "minespeak")
    quick_start = os.path.join(folder, "docs", "quick-start", f"{language}.html")
    return next(filter(os.path.isfile, (quick_start, os.path.join(folder, "index.html"))), None)


def _browse(session: Session, page: str) -> None:
    import webbrowser

    if not webbrowser.open(page):
        session.store.notices.append(NoBrowser(page))
