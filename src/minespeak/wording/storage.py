"""News of saved games, records and the settings file."""

from enum import Enum, auto

from minespeak.base.errors import printable
from minespeak.base.messages import Text, all_of, joined, msg, plural, sentences
from minespeak.events.notices import Notice
from minespeak.wording.transfer import Carried


class Trouble(Enum):
    LOCKED = auto()
    UNWRITABLE = auto()


_MISTAKES_NAMED = 3
_TROUBLES = {
    Trouble.LOCKED: msg("another program has locked the saved games"),
    Trouble.UNWRITABLE: msg("the disk is full or the folder is read-only"),
}


class CannotSave(Notice):
    cause: Trouble | Text

    def words(self) -> Text:
        return msg("Cannot save: {cause}. Play goes on", cause=_cause(self.cause))


class CannotRead(Notice):
    cause: Trouble | Text

    def words(self) -> Text:
        return msg(
            "Your saved games cannot be read just now, and are left as they are: {cause}",
            cause=_cause(self.cause),
        )


def _cause(cause: Trouble | Text) -> Text:
    return _TROUBLES[cause] if isinstance(cause, Trouble) else cause


class SavingAgain(Notice):
    def words(self) -> Text:
        return msg("Saving works again")


class SignedOff(Notice):
    saved: bool

    def words(self) -> Text:
        return msg("Game saved") if self.saved else msg("This game is not saved")


class Forked(Notice):
    def words(self) -> Text:
        return msg("Another window has changed this saved game. Both are kept")


class AnotherVersion(Notice):
    def words(self) -> Text:
        # Translators: "Switch mode" is the name of a menu item.
        return msg("Another version is saved, under Switch mode")


class EndedElsewhere(Notice):
    def words(self) -> Text:
        return msg("This game has already ended elsewhere, and only that ending counts")


class StoreSetAside(Notice):
    path: str
    recovered: Carried

    def words(self) -> Text:
        path = printable(self.path)
        damage = msg("Your saved games were damaged, and are set aside as {path}", path=path)
        if not any(self.recovered):
            return sentences(damage, msg("Nothing could be recovered"))
        # Translators: {things} is a list, such as "12 finished games and 1 game in play".
        return sentences(damage, msg("Recovered {things}", things=self.recovered.words()))


class GameSetAside(Notice):
    path: str

    def words(self) -> Text:
        path = printable(self.path)
        return msg("One saved game was damaged, and is set aside in {path}", path=path)


class RecordsSkipped(Notice):
    count: int

    def words(self) -> Text:
        return plural(
            "{count} record cannot be read, and is skipped",
            "{count} records cannot be read, and are skipped",
            self.count,
        )


class NewerStore(Notice):
    path: str

    def words(self) -> Text:
        return msg(
            "{path} is from a newer version of Minespeak and is left untouched, "
            "so this game will not be saved. Upgrade to use it",
            path=printable(self.path),
        )


class SettingsMistakes(Notice):
    mistakes: tuple[Text, ...]

    def words(self) -> Text:
        named = list(self.mistakes[:_MISTAKES_NAMED])
        if more := len(self.mistakes) - len(named):
            # Translators: ends a list of mistakes that is too long to read.
            named.append(plural("and {count} more", "and {count} more", more))
        return _in_settings(joined("; ", named))


class UnreadableSettings(Notice):
    lines: tuple[int, ...]

    def words(self) -> Text:
        mistake = plural(
            "line {lines} should be a name, an equals sign, "
            "and a number or a word in double quotes. Give each name once",
            "lines {lines} should be a name, an equals sign, "
            "and a number or a word in double quotes. Give each name once",
            len(self.lines),
            lines=all_of(map(str, self.lines)),
        )
        return _in_settings(mistake)


def _in_settings(mistakes: Text) -> Text:
    return msg("In settings.toml, {mistakes}. The default is used instead", mistakes=mistakes)


class SettingNotKept(Notice):
    cause: Text

    def words(self) -> Text:
        return msg("This setting will not be remembered: {cause}", cause=self.cause)
