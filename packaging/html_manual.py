"""The README and docs/ as HTML. By itself: python packaging/html_manual.py FOLDER."""

import shutil
import sys
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin

# Each heading gets the ID that GitHub gives it, so one link works in both places.
_MARKDOWN = MarkdownIt("commonmark").enable("table").use(anchors_plugin, max_level=6)
_PAGE = """<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
{head}
</head>
<body>
<main>
{body}</main>
{footer}
</body>
</html>
"""
# No colours, so that the reader's own apply. Nothing scrolls sideways when it is magnified.
_STYLE = """<style>
body { font: 1.25rem/1.5 system-ui, sans-serif; max-width: 45em; margin: 1em }
pre { white-space: pre-wrap }
code { overflow-wrap: anywhere }
img { max-width: 100% }
table { border-collapse: collapse }
th, td { border: 1px solid; padding: 0.3em; text-align: left }
:focus-visible { outline: 4px solid }
</style>"""


def write(project: Path, folder: Path) -> None:
    """Takes the README, all of docs/, and whatever they link to."""
    project = project.resolve()
    waiting, done = [project / "README.md", *project.glob("docs/**/*.md")], set()
    while waiting:
        source = waiting.pop()
        if source in done:
            continue
        done.add(source)
        name = source.relative_to(project)
        target = folder / _published(name.as_posix())
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.suffix == ".md":
            tokens = _MARKDOWN.parse(source.read_text("utf-8"))
            for link in _redirect_links(tokens):
                if (linked := (source.parent / link).resolve()).is_file():
                    waiting.append(linked)
                else:
                    print(f"{name} links to {link}, which is not a file.", file=sys.stderr)
            target.write_text(_page(name, tokens), "utf-8")
        else:
            shutil.copy(source, target)


def write_signpost(path: Path, to: str) -> None:
    """A page that leads straight to another, as a zip cannot hold a shortcut."""
    head = f'<meta http-equiv="refresh" content="0; url={to}">'
    body = f'<h1><a href="{to}">Minespeak manual</a></h1>\n'
    page = _PAGE.format(language="en", title="Minespeak manual", head=head, body=body, footer="")
    path.write_text(page, "utf-8")


def _published(path: str) -> str:
    """Windows would not know how to open a LICENSE with no extension."""
    if path.endswith(".md"):
        return path.replace("README.md", "index.md").removesuffix(".md") + ".html"
    return path if Path(path).suffix else f"{path}.txt"


def _redirect_links(tokens: list[Token]) -> list[str]:
    """Points links at the published files, and returns where they led before."""
    sources = []
    for token in (child for block in tokens for child in block.children or ()):
        for attribute in token.attrs.keys() & {"href", "src"}:
            link = urlsplit(str(token.attrs[attribute]))
            if link.path and not link.scheme:
                sources.append(unquote(link.path))
                token.attrs[attribute] = link._replace(path=quote(_published(sources[-1]))).geturl()
    return sources


def _page(name: Path, tokens: list[Token]) -> str:
    heading = next(tokens[n + 1] for n, token in enumerate(tokens) if token.tag == "h1")
    title = "".join(part.content for part in heading.children or ())
    contents = "../" * (len(name.parts) - 1) + "index.html"
    footer = f'<nav lang="en"><a href="{contents}">Minespeak manual, first page</a></nav>'
    return _PAGE.format(
        language=name.stem.replace("_", "-") if name.parent.name == "quick-start" else "en",
        title=escape(title if "Minespeak" in title else f"{title} - Minespeak"),
        head=_STYLE,
        body=_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}),
        footer="" if name == Path("README.md") else footer,
    )


if __name__ == "__main__":
    write(Path(__file__).parents[1], Path(sys.argv[1]))
