import subprocess
import sys

import pytest

from tests.rigs import ROOT
from tests.rigs.speech import speech_rig


@pytest.fixture
def speech():
    with speech_rig() as rig:
        yield rig


@pytest.fixture
def speaking(speech, terminal):
    """Starts a game in the board view, with the speech rig as its only voice and audio."""

    def start(*arguments, environment=None):
        variables = speech.environment | (environment or {})
        return terminal("--view", "board", "--braille", "none", *arguments, environment=variables)

    return start


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return next(folder.glob("*.whl"))
