"""The game that the page's address asks for, as in ?mode=expert&seed=7&language=de or #CODE."""

from collections.abc import Callable
from urllib.parse import parse_qsl, unquote, urlsplit

from minespeak.base.errors import MinespeakError, words_of
from minespeak.base.messages import Text
from minespeak.boards.sizes import parse_mode
from minespeak.play.state.language import language_for
from minespeak.play.state.starting import Start, start_from_link
from minespeak.settings import Settings
from minespeak.wording.arguments import NUMBER, takes


def read_address(address: str, today: str) -> tuple[Start, list[Text]]:
    """And what is wrong with it. A page cannot exit, so a mistake costs only its own part.

    Other parameters are ignored, since mail and chat programs add their own to a link.
    """
    parts = urlsplit(address)
    start, mistakes = Start(interactive=True), []
    for name, value in {name.lower(): value for name, value in parse_qsl(parts.query)}.items():
        if name in _PARAMETERS:
            try:
                start = _PARAMETERS[name](start, value.strip())
            except MinespeakError as error:
                mistakes.append(words_of(error))
    try:
        start = start_from_link(unquote(parts.fragment), start, today)
    except MinespeakError as error:
        mistakes.append(words_of(error))
    return start, mistakes


def bare(address: str) -> str:
    """The page's own address, to which a link adds its game."""
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc}{parts.path}"


def _mode(start: Start, text: str) -> Start:
    return start._replace(mode=parse_mode(text))


def _seed(start: Start, text: str) -> Start:
    try:
        return start._replace(seed=int(text))
    except ValueError:
        raise MinespeakError(takes("seed", NUMBER, text)) from None


def _language(start: Start, text: str) -> Start:
    choice = Settings.language.parse(text)
    language_for(choice, None)  # refuses one that there is not
    return start._replace(settings=((Settings.language.name, choice),))


_PARAMETERS: dict[str, Callable[[Start, str], Start]] = {
    "mode": _mode,
    "seed": _seed,
    "language": _language,
}
