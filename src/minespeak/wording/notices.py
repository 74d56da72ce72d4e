"""News that no key asked for. Each rides on the next announcement, once."""

from minespeak.base.errors import printable
from minespeak.base.messages import all_of

SAVED = "Game saved"
NOT_SAVED = "This game is not saved"
SAVING_AGAIN = "Saving works again"
FORKED = (
    "Another window has changed this saved game. Both are kept: the one played last resumes first"
)
STORE_LOCKED = "another program has locked the saved games"
STORE_UNWRITABLE = "the disk is full or the folder is read-only"


def cannot_save(cause: str) -> str:
    return f"Cannot save: {cause}. Play goes on"


def damaged(path: str) -> str:
    return f"Your saved games were damaged, and are set aside as {printable(path)}"


def damaged_game(path: str) -> str:
    return f"One saved game was damaged, and is set aside in {printable(path)}"


def newer(path: str) -> str:
    return (
        f"{printable(path)} is from a newer version of Minespeak and is left untouched, "
        "so this game will not be saved. Upgrade to use it"
    )


def settings_mistakes(mistakes: list[str]) -> str:
    more = f"; and {len(mistakes) - 3} more" if len(mistakes) > 3 else ""
    return f"In settings.toml, {'; '.join(mistakes[:3])}{more}. The default is used instead"


def settings_lines(numbers: list[int]) -> str:
    lines = f"{'line' if len(numbers) == 1 else 'lines'} {all_of(map(str, numbers))}"
    return f"{lines} should be a new name, an equals sign, and a number or a word in double quotes"


def setting_not_kept(cause: str) -> str:
    return f"This setting will not be remembered: {cause}"


def recording_stopped(cause: str) -> str:
    return f"Recording has stopped: {cause}"
