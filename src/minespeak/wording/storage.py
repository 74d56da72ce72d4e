"""News of saved games, records and the settings file."""

from minespeak.base.errors import printable
from minespeak.base.messages import Text, all_of, joined, msg, plural
from minespeak.events import storage as notices
from minespeak.wording.say import notice_words

_MISTAKES_NAMED = 3
_TROUBLES = {
    notices.Trouble.LOCKED: msg("another program has locked the saved games"),
    notices.Trouble.UNWRITABLE: msg("the disk is full or the folder is read-only"),
}


@notice_words(notices.CannotSave)
def cannot_save(notice: notices.CannotSave) -> Text:
    return msg("Cannot save: {cause}. Play goes on", cause=_cause(notice.cause))


@notice_words(notices.CannotRead)
def cannot_read(notice: notices.CannotRead) -> Text:
    return msg(
        "Your saved games cannot be read just now, and are left as they are: {cause}",
        cause=_cause(notice.cause),
    )


def _cause(cause: notices.Trouble | Text) -> Text:
    return _TROUBLES[cause] if isinstance(cause, notices.Trouble) else cause


@notice_words(notices.SavingAgain)
def saving_again(notice: notices.SavingAgain) -> Text:
    return msg("Saving works again")


@notice_words(notices.SignedOff)
def signed_off(notice: notices.SignedOff) -> Text:
    return msg("Game saved") if notice.saved else msg("This game is not saved")


@notice_words(notices.Forked)
def forked(notice: notices.Forked) -> Text:
    return msg(
        "Another window has changed this saved game. "
        "Both are kept: the one played last resumes first"
    )


@notice_words(notices.StoreSetAside)
def store_set_aside(notice: notices.StoreSetAside) -> Text:
    path = printable(notice.path)
    return msg("Your saved games were damaged, and are set aside as {path}", path=path)


@notice_words(notices.GameSetAside)
def game_set_aside(notice: notices.GameSetAside) -> Text:
    path = printable(notice.path)
    return msg("One saved game was damaged, and is set aside in {path}", path=path)


@notice_words(notices.RecordsSkipped)
def records_skipped(notice: notices.RecordsSkipped) -> Text:
    return plural(
        "{count} record cannot be read, and is skipped",
        "{count} records cannot be read, and are skipped",
        notice.count,
    )


@notice_words(notices.NewerStore)
def newer_store(notice: notices.NewerStore) -> Text:
    return msg(
        "{path} is from a newer version of Minespeak and is left untouched, "
        "so this game will not be saved. Upgrade to use it",
        path=printable(notice.path),
    )


@notice_words(notices.SettingsMistakes)
def settings_mistakes(notice: notices.SettingsMistakes) -> Text:
    named = list(notice.mistakes[:_MISTAKES_NAMED])
    if more := len(notice.mistakes) - len(named):
        # Translators: ends a list of mistakes that is too long to read.
        named.append(plural("and {count} more", "and {count} more", more))
    return _in_settings(joined("; ", named))


@notice_words(notices.UnreadableSettings)
def unreadable_settings(notice: notices.UnreadableSettings) -> Text:
    mistake = plural(
        "line {lines} should be a name, an equals sign, "
        "and a number or a word in double quotes. Give each name once",
        "lines {lines} should be a name, an equals sign, "
        "and a number or a word in double quotes. Give each name once",
        len(notice.lines),
        lines=all_of(map(str, notice.lines)),
    )
    return _in_settings(mistake)


def _in_settings(mistakes: Text) -> Text:
    return msg("In settings.toml, {mistakes}. The default is used instead", mistakes=mistakes)


@notice_words(notices.SettingNotKept)
def setting_not_kept(notice: notices.SettingNotKept) -> Text:
    return msg("This setting will not be remembered: {cause}", cause=notice.cause)
