"""The HTML manual, read as a browser would read it."""

from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import html_manual
import pytest

from tests.rigs import ROOT


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags = []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def values(self, *names):
        return [found[name] for _, found in self.tags for name in names if name in found]


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    html_manual.write(ROOT, folder)
    found = {path: Page(path) for path in folder.rglob("*.html")}
    assert len(found) > len(list(ROOT.glob("docs/**/*.md")))
    return found


def test_every_link_leads_to_a_file_and_its_heading(pages):
    broken = []
    for path, page in pages.items():
        for link in map(urlsplit, page.values("href", "src")):
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            if not link.scheme and not (
                target.is_file()
                and (not link.fragment or unquote(link.fragment) in pages[target].values("id"))
            ):
                broken.append((path.name, link.geturl()))
    assert broken == []


def test_headings_start_at_one_and_skip_no_level(pages):
    for path, page in pages.items():
        levels = [int(tag[1]) for tag, _ in page.tags if tag[0] == "h" and tag[1].isdigit()]
        assert levels[0] == levels.count(1) == 1, path.name
        assert all(level <= levels[n] + 1 for n, level in enumerate(levels[1:])), path.name


def test_a_quick_start_is_marked_with_its_language_and_links_back(tmp_path):
    project, folder = tmp_path / "project", tmp_path / "manual"
    (project / "docs/quick-start").mkdir(parents=True)
    (project / "LICENSE").write_text("MIT")
    (project / "README.md").write_text("# Minespeak\n\n[MIT](LICENSE)\n")
    quick_start = "# Início `rápido`\n\n[Manual](../../README.md#minespeak)\n"
    (project / "docs/quick-start/pt_BR.md").write_text(quick_start, "utf-8")
    html_manual.write(project, folder)
    path = folder / "docs/quick-start/pt_BR.html"
    assert "<title>Início rápido - Minespeak</title>" in path.read_text("utf-8")
    assert Page(path).tags[0] == ("html", {"lang": "pt-BR"})
    assert Page(path).values("href") == ["../../index.html#minespeak", "../../index.html"]
    assert Page(folder / "index.html").tags[0] == ("html", {"lang": "en"})
    assert (folder / Page(folder / "index.html").values("href")[0]).read_text() == "MIT"
