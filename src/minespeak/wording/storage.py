"""News of saved games, records and the settings file."""

from minespeak.base.errors import printable
from minespeak.base.messages import Text, all_of, joined, msg, plural, sentences
from minespeak.events.notices import Notice, Remark
from minespeak.wording.transfer import Carried

_MISTAKES_NAMED = 3
LOCKED = msg("another program has locked the saved games")
UNWRITABLE = msg("the disk is full or the folder is read-only")
SAVING_AGAIN = Remark(msg("Saving works again"))
FORKED = Remark(msg("Another window has changed this saved game. Both are kept"))
# Translators: "Switch mode" is the name of a menu item.
ANOTHER_VERSION = Remark(msg("Another version is saved, under Switch mode"))
ENDED_ELSEWHERE = Remark(msg("This game has already ended elsewhere, and only that ending counts"))


def cannot_save(cause: Text) -> Notice:
    return Remark(msg("Cannot save: {cause}. Play goes on", cause=cause))


class CannotRead(Notice):
    cause: Text

    def words(self) -> Text:
        return msg(
            "Your saved games cannot be read just now, and are left as they are: {cause}",
            cause=self.cause,
        )


class SignedOff(Notice):
    saved: bool

    def words(self) -> Text:
        return msg("Game saved") if self.saved else msg("This game is not saved")


def store_set_aside(path: str, recovered: Carried) -> Notice:
    path = printable(path)
    damage = msg("Your saved games were damaged, and are set aside as {path}", path=path)
    if not any(recovered):
        return Remark(sentences(damage, msg("Nothing could be recovered")))
    # Translators: {things} is a list, such as "12 finished games and 1 game in play".
    return Remark(sentences(damage, msg("Recovered {things}", things=recovered.words())))


def game_set_aside(path: str) -> Notice:
    path = printable(path)
    return Remark(msg("One saved game was damaged, and is set aside in {path}", path=path))


def records_skipped(count: int) -> Notice:
    return Remark(
        plural(
            "{count} record cannot be read, and is skipped",
            "{count} records cannot be read, and are skipped",
            count,
        )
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


def setting_not_kept(cause: Text) -> Notice:
    return Remark(msg("This setting will not be remembered: {cause}", cause=cause))
