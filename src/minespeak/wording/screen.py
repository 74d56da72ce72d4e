"""The few words that are drawn as well as the announcements."""

from minespeak.wording.standing import input_mode

TITLE = "Minespeak"


def mode_control(flag_mode: bool) -> str:
    return f"[{input_mode(flag_mode)} mode]"


def quiet_page(help_key: str) -> str:
    return f"{TITLE} speaks through your screen reader. For help, {help_key}."
