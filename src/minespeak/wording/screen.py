"""The few words that are drawn as well as the announcements."""

from minespeak.base.messages import Text, joined, msg
from minespeak.wording.standing import input_mode

TITLE = "Minespeak"


def mode_control(flag_mode: bool) -> Text:
    return joined("", ["[", input_mode(flag_mode), "]"])


def quiet_page(help_key: Text) -> Text:
    return msg("Minespeak speaks through your screen reader. For help, {help}.", help=help_key)
