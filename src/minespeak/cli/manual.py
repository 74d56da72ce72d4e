"""Showing the HTML manual, which comes with the Windows download."""

import os
import sys
import threading
import webbrowser

from minespeak.events.notices import Notice
from minespeak.wording.manual import NoBrowser


def open_manual(notices: list[Notice], language: str) -> bool:
    folder = os.path.join(sys.prefix, "share", "doc", "minespeak")
    quick_start = os.path.join(folder, "docs", "quick-start", f"{language}.html")
    page = next(filter(os.path.isfile, (quick_start, os.path.join(folder, "index.html"))), None)
    if page:  # a browser can take seconds to start
        threading.Thread(target=_browse, args=(page, notices), daemon=True).start()
    return page is not None


def _browse(page: str, notices: list[Notice]) -> None:
    if not webbrowser.open(page):
        notices.append(NoBrowser(page))
