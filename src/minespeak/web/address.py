"""The game that the page's address asks for, as in ?mode=expert&seed=7&language=de or #CODE."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

from minespeak.base.errors import NUMBER, MinespeakError, takes, words_of
from minespeak.base.messages import Text
from minespeak.boards.names import with_seed
from minespeak.boards.naming import Reading, name_in_message, read_name
from minespeak.play.state.start import Start, settings_for_run
from minespeak.play.state.world import language_for
from minespeak.settings import Settings


def read_address(address: str, reading: Reading) -> tuple[Start, list[Text]]:
    """And what is wrong with it. A page cannot exit, so a mistake costs only its own part.

    Other parameters are ignored, since mail and chat programs add their own to a link.
    """
    parts, reading = urlsplit(address), reading._replace(read_file=None)
    asked = {name.lower(): value.strip() for name, value in parse_qsl(parts.query)}
    start, mistakes = Start(interactive=True), list[Text]()

    @contextmanager
    def noting_mistakes() -> Iterator[None]:
        try:
            yield
        except MinespeakError as error:
            mistakes.append(words_of(error))

    with noting_mistakes():
        if mode := asked.get("mode"):
            start = start._replace(name=read_name(mode, reading))
    with noting_mistakes():
        if seed := asked.get("seed"):
            start = start._replace(name=with_seed(start.name, _seed(seed)))
    with noting_mistakes():
        if language := asked.get("language"):
            language_for(Settings.language.parse(language), None)  # refuses one that there is not
            start = start._replace(settings=settings_for_run({"language": language}))
    with noting_mistakes():  # as a link is read when it is pasted, or followed in an open page
        start = start._replace(name=name_in_message(f"#{parts.fragment}", reading) or start.name)
    return start, mistakes


def bare(address: str) -> str:
    """The page's own address, to which a link adds its game."""
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc}{parts.path}"


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise MinespeakError(takes("seed", NUMBER, text)) from None
