import pytest

from tests.output.test_own_sounds import write


@pytest.fixture
def speech(speech):
    """On a busy machine any move can be slow, and its sign of life would pass for its earcon."""
    (speech.folder / "sounds").mkdir()
    write(speech.folder / "sounds/working.wav", 0.01, level=0)
    return speech


@pytest.fixture
def speaking(speech, terminal):
    """Starts a game in the board view, with the speech rig as its only voice and audio."""

    def start(*arguments, environment=None):
        variables = speech.environment | (environment or {})
        return terminal("--view", "board", "--braille", "none", *arguments, environment=variables)

    return start
