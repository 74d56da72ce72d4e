"""The manual."""

from minespeak.base.messages import Text, msg, msg_in
from minespeak.events.manual import ManualAsked, NoBrowser
from minespeak.wording.say import Context, Say, notice_words, words


@words(ManualAsked)
def asked(event: ManualAsked, context: Context) -> Say:
    if event.opening:
        brief = msg_in("braille", "opening the manual")
        return Say(msg("Opening the manual in your browser"), braille=brief)
    # Translators: "docs" is a folder's name, and stays as it is.
    where = msg("The manual is in the docs folder of the game's source and in the Windows download")
    return Say(where)


@notice_words(NoBrowser)
def no_browser(notice: NoBrowser) -> Text:
    return msg("No browser would open the manual, {path}", path=notice.path)
