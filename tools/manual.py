"""Write the lists in docs/keys.md and docs/settings.md from the tables in the code."""

import re

from minespeak.base.keys import key_name
from minespeak.base.messages import one_of
from minespeak.play.commands.table import MENUS
from minespeak.settings import SETTINGS
from tools import ROOT

_GENERATED = re.compile(r"(?s)(<!-- Written by tools/manual.py -->\n).*?(<!-- End -->)")


def commands() -> str:
    lines = []
    for title, menu in MENUS.items():
        lines += [f"### {title}", ""]
        for command in menu:
            name = str(command.typed).partition(",")[0]
            keys = f", {one_of(map(key_name, command.keys))}" if command.keys else ""
            takes = f" It takes {command.takes.about}." if command.takes else ""
            lines.append(f"- `{name}`{keys}: {command.about}.{takes}")
        lines.append("")
    return "\n".join(lines)


def settings() -> str:
    return "".join(
        f"- `{name}`: {s.about}. Values: {s.allowed}. Default: {s.say(s.default)}.\n"
        for name, s in SETTINGS.items()
    )


PAGES = {ROOT / "docs/keys.md": commands, ROOT / "docs/settings.md": settings}


def generated(path) -> str:
    before, opening, closing, after = _GENERATED.split(path.read_text("utf-8"))
    return f"{before}{opening}\n{PAGES[path]()}\n{closing}{after}"


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(generated(page), "utf-8")
