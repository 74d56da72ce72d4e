"""The lines of minespeak doctor, each without its full stop."""

from minespeak.base.messages import Text, msg, one_of, sentences
from minespeak.wording.outputs import NAMES, Problem, cause, fix

# Translators: this and the next three follow "{output}: works".
PLAYED = msg("Four rising notes were played")
SPOKEN = msg("A sample was spoken")
PERHAPS_SPOKEN = msg("It took a sample, but there may be no audio")
SHOWN = msg("A sample was shown")
# Translators: shown on a braille display, so at most 20 characters.
BRAILLE_SAMPLE = msg("Minespeak works")

# NVDA reports success for what these settings make it drop.
IF_NOTHING_CAME = {
    # Translators: use NVDA's own names for its modes and settings, here and in the next.
    "nvda": msg("If you heard nothing, press NVDA S until the speech mode is talk"),
    "nvda_braille": msg(
        "If nothing was shown, check NVDA's settings. Under Braille, the mode must be follow "
        "cursors and messages must be shown. Under Advanced, report live regions must be on"
    ),
}

NO_TERMINAL = msg(
    "Terminal: none, so games are in plain mode. Run minespeak without a pipe to use keys"
)
DUMB_TERMINAL = msg(
    "Terminal: it cannot draw, so only the lines view works. Set TERM to xterm if it can"
)

# Translators: this and the next three fill {ways} in "You can play with {ways}".
SPEECH = msg("speech")
PERHAPS_SPEECH = msg("speech (if you heard a sample)")
BRAILLE = msg("braille")
SCREEN_READER = msg("your screen reader")


def sample(output: str) -> Text:
    # Translators: a voice introduces itself.
    return msg("This is {output}", output=NAMES[output])


def works(output: str, proof: Text) -> Text:
    found = msg("{output}: works", output=NAMES[output])
    return sentences(found, proof, IF_NOTHING_CAME.get(output))


def failed(output: str, problem: Problem) -> Text:
    found = msg("{output}: failed, because {cause}", output=NAMES[output], cause=cause(problem))
    return sentences(found, fix(output, problem))


def terminal(columns: int, lines: int) -> Text:
    # Translators: if the nouns would have to agree, write "columns: {columns}, lines: {lines}".
    return msg("Terminal: works, {columns} columns by {lines} lines", columns=columns, lines=lines)


def automatic_view(view: str) -> Text:
    # Translators: {view} is what follows --view: board, quiet or lines.
    return msg("The automatic view is {view}", view=view)


def files(games: str, settings: str) -> Text:
    return msg("Saved games: {games}. Settings: {settings}", games=games, settings=settings)


def catalogue(path: str, problems: list[Text]) -> list[Text]:
    """A line for each broken entry."""
    return [
        # Translators: {path} is a .po file of the player's own.
        msg("Translation {path}: {finding}", path=path, finding=finding)
        for finding in problems or [msg("no mistakes")]
    ]


def summary(ways: list[Text]) -> Text:
    if ways:
        return msg("You can play with {ways}", ways=one_of(ways))
    return msg("You can play in text only, with minespeak --plain")
