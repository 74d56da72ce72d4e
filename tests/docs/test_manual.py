"""The manual's examples run, and its lists match the tables in the code."""

import re
import subprocess
import sys

import pytest

from minespeak.base.keys import key_name
from minespeak.events import Event
from minespeak.play.commands.table import MENUS
from minespeak.settings import SETTINGS
from tests.rigs import COMMAND, ROOT, clean_environment

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]}


def examples(language):
    return [
        pytest.param(code, id=f"{path.stem}-{number}")
        for path, text in sorted(PAGES.items())
        for number, code in enumerate(re.findall(rf"(?ms)^```{language}\n(.*?)^```", text), 1)
    ]


def entries(page):
    """The list items that define a name."""
    return re.findall(r"(?m)^- `[a-z_]+`[:,] .*", PAGES[ROOT / "docs" / page])


def command_entry(command):
    keys = " or ".join(str(key_name(key)) for key in command.keys)
    takes = f" It takes {command.takes.about}." if command.takes else ""
    return f"- `{command.name}`{keys and f', {keys}'}: {command.about}.{takes}"


def setting_entry(setting):
    default = setting.text(setting.default)
    return f"- `{setting.name}`: {setting.about}. Values: {setting.allowed}. Default: {default}."


@pytest.mark.parametrize("script", examples("script"))
def test_a_transcript_is_what_the_game_says(script, run, tmp_path):
    (tmp_path / "example.txt").write_text(script, "utf-8")
    result = run("check", tmp_path / "example.txt")
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("code", examples("python"))
def test_a_python_example_passes(code, home, tmp_path):
    (tmp_path / "test_example.py").write_text(code, "utf-8")
    environment = clean_environment(home) | {"PATH": COMMAND.removesuffix("minespeak")}
    subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, env=environment, check=True)


def test_the_keys_page_is_the_command_table():
    assert entries("keys.md") == [command_entry(c) for menu in MENUS.values() for c in menu]


def test_the_settings_page_is_the_settings_table():
    assert entries("settings.md") == [setting_entry(setting) for setting in SETTINGS.values()]


def test_every_event_name_is_documented():
    kinds = {kind.kind for kind in Event.__subclasses__() if hasattr(kind, "kind")}
    assert {kind for kind in kinds if f"`{kind}`" not in PAGES[ROOT / "docs/scripts.md"]} == set()


def test_every_link_leads_to_a_file():
    links = [
        path.parent / target
        for path, text in PAGES.items()
        for target in re.findall(r"\]\(([^)#]+)", text)
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
