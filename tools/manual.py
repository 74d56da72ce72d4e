"""Write the lists in docs/keys.md and docs/settings.md from the tables in the code."""

import re

from minespeak.base.keys import key_name
from minespeak.base.messages import one_of
from minespeak.play.commands.moving import Stride
from minespeak.play.commands.table import MENUS
from minespeak.play.grammar.command import Sayable
from minespeak.settings import GROUPS, Settings
from minespeak.settings.kinds import Colour, Switch
from tools import ROOT

_GENERATED = re.compile(r"(?s)(<!-- Written by tools/manual.py -->\n).*?(<!-- End -->)")


def commands() -> str:
    return _sections({title: map(_command, menu) for title, menu in MENUS.items()})


def settings() -> str:
    groups = {**GROUPS, "Language": [Settings.language]}
    return _sections({title: map(_setting, group) for title, group in groups.items()})


def _sections(lists) -> str:
    return "\n".join(f"## {title}\n\n{''.join(lines)}" for title, lines in lists.items())


def _command(command) -> str:
    """The page says once what a square is, and that a step takes a count."""
    name = str(command.typed).partition(",")[0]
    keys = f", {one_of(map(key_name, command.keys))}" if command.keys else ""
    takes = ""
    if command.takes and command.takes.spoken is Sayable.SQUARE:
        name += " SQUARE"
    elif command.takes and not isinstance(command.run, Stride):
        takes = f" Takes {command.takes.about}."
    return f"- `{name}`{keys}: {command.about}.{takes}\n"


def _setting(setting) -> str:
    """The page says once what a switch takes, and what a colour does."""
    values = "" if isinstance(setting, Switch | Colour) else f" Takes {setting.allowed}."
    return f"- `{setting.name}` ({setting.say(setting.default)}): {setting.about}.{values}\n"


PAGES = {ROOT / "docs/keys.md": commands, ROOT / "docs/settings.md": settings}


def generated(path) -> str:
    before, opening, closing, after = _GENERATED.split(path.read_text("utf-8"))
    return f"{before}{opening}\n{PAGES[path]()}\n{closing}{after}"


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(generated(page), "utf-8")
