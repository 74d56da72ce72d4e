"""Exporting and importing."""

from typing import NamedTuple

from minespeak.base.messages import Text, all_of, msg, plural, sentences
from minespeak.events import Event, Words
from minespeak.events.context import Context

TYPE_THE_CODE = msg("Type or paste the code, then Enter")
# Translators: to a touch player, so name no key.
PUT_IN_THE_CODE = msg("Put the code in the box, and confirm it")
TYPE_THE_FILE = msg("Type the file's path, then Enter")
NOT_THE_STORE = msg("Without --save, piped play leaves your stored games out of this")


def code_wanted(command: Text) -> Text:
    return msg("Give the code after {command}", command=command)


def file_wanted(command: Text) -> Text:
    return msg("Give a file's name after {command}", command=command)


def export_to(name: str) -> Text:
    return msg("Enter exports to {name} in your home folder. You can change that first", name=name)


class Carried(NamedTuple):
    games: int
    saves: int
    progress: bool
    settings: int

    def words(self) -> Text:
        parts = [
            self.games and plural("{count} finished game", "{count} finished games", self.games),
            self.saves and plural("{count} game in play", "{count} games in play", self.saves),
            self.progress and msg("progress in lessons or drills"),
            self.settings and plural("{count} setting", "{count} settings", self.settings),
        ]
        return all_of(part for part in parts if not isinstance(part, int))


def exported(tally: Carried, path: str) -> Text:
    if not any(tally):
        return msg("Exported to {path}, though there are no games yet", path=path)
    # Translators: {things} is a list, such as "12 finished games and 3 settings".
    return msg("Exported {things} to {path}", things=tally.words(), path=path)


def imported(tally: Carried, doubled: bool) -> Text:
    if not any(tally):
        return msg("Nothing new to import")
    # Translators: {things} is a list, such as "12 finished games and 3 settings".
    added = msg("Added {things}", things=tally.words())
    # Translators: "Switch mode" is the name of a menu item.
    both = msg("Where a game has two versions, Switch mode lists both")
    return sentences(added, both if doubled else None)


class Exported(Event):
    kind = "export"
    tally: Carried
    path: str

    def words(self, context: Context) -> Words:
        return Words(exported(self.tally, self.path))


class Imported(Event):
    kind = "import"
    tally: Carried
    doubled: bool  # some mode now has more than one game
    resumed: Event | None  # one of the games that came

    def words(self, context: Context) -> Words:
        news = imported(self.tally, self.doubled)
        return self.resumed.words(context).preceded_by(news) if self.resumed else Words(news)


class FileWanted(Event):
    """The web page then opens its file picker."""

    export: bool  # or else a board

    def reported_as(self) -> str:
        return "choose_export" if self.export else "choose_board"

    def words(self, context: Context) -> Words:
        return Words(msg("Choose an exported file") if self.export else msg("Choose a board file"))
