import pytest


@pytest.fixture
def speaking(speech, terminal):
    """Starts a game in the board view, with the speech rig as its only voice and audio."""

    def start(*arguments, environment=None):
        variables = speech.environment | (environment or {})
        return terminal("--view", "board", "--braille", "none", *arguments, environment=variables)

    return start
