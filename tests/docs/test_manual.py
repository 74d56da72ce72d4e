"""The manual's examples run, and its lists match the tables in the code."""

import re
import subprocess
import sys

import pytest

from tests.rigs import COMMAND, ROOT, clean_environment
from tests.rigs.events import event_names
from tools import manual

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]}


def examples(language):
    return [
        pytest.param(code, id=f"{path.stem}-{number}")
        for path, text in sorted(PAGES.items())
        for number, code in enumerate(re.findall(rf"(?ms)^```{language}\n(.*?)^```", text), 1)
    ]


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


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.stem)
def test_a_generated_page_is_fresh(page):
    assert page.read_text("utf-8") == manual.generated(page), "run python -m tools.manual"


def test_the_list_of_events_has_every_name_and_no_other():
    section = PAGES[ROOT / "docs/scripts.md"].partition("### Events")[2].partition("\n#")[0]
    assert set(re.findall(r"`(\w+)`", section)) == event_names()


def test_every_link_leads_to_a_file():
    links = [
        path.parent / target
        for path, text in PAGES.items()
        for target in re.findall(r"\]\(([^)#]+)", text)
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_readme_leads_to_every_page():
    """A screen reader's page is one step further, from the page on speech."""
    guides = PAGES[ROOT / "README.md"] + PAGES[ROOT / "docs/speech.md"].replace("](", "](docs/")
    names = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/**/*.md")]
    assert [name for name in names if f"]({name})" not in guides] == []
