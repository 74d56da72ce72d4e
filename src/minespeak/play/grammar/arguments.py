"""The kinds of thing that may follow a command's name. readers.py reads each."""

from collections.abc import Callable, Sequence
from typing import Any

from minespeak.base.messages import Language, Message, msg_in
from minespeak.settings import Setting

# Translators: names the seeded or imported game, as in "play shared".
SHARED = msg_in("typed word", "shared")


class Argument:
    def __init__(self, about: Message) -> None:
        self.about = about


class SquareArgument(Argument):
    pass


class DirectionArgument(Argument):
    pass


class NumberArgument(Argument):
    pass


class ValueArgument(Argument):
    """One of the values of `setting`, which need not be in the table of settings."""

    def __init__(self, about: Message, setting: Setting[Any]) -> None:
        super().__init__(about)
        self.setting = setting


class ModeArgument(Argument):
    """A mode, or SHARED if that is allowed."""

    def __init__(self, about: Message, or_shared: bool = False) -> None:
        super().__init__(about)
        self.or_shared = or_shared


class OwnArgument(Argument):
    """One that a single command takes. `spoken` are the forms that can be said aloud."""

    def __init__(
        self, about: Message, read: Callable[[str, Language], object], spoken: Sequence[str]
    ) -> None:
        super().__init__(about)
        self.read = read
        self.spoken = spoken


class FileArgument(Argument):
    pass


class DateArgument(FileArgument):
    """Like a file's name, it reaches its command as it was written."""


class NameArgument(Argument):
    """A bookmark's name."""


class TopicArgument(Argument):
    """A command or a setting."""


class SettingArgument(Argument):
    """A setting to read, a setting and its new value, or a key and its new command."""
