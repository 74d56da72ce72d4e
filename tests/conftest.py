import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings

from tests.rigs import COMMAND, PATIENCE, ROOT, clean_environment, require_module
from tests.rigs.speech import speech_rig
from tests.window.desk import desk_rig

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A test gets a mark by using one of its fixtures, even through another fixture.
_MARKED_BY = {
    "rig": {"speech", "terminal", "desk", "lasting_desk", "playwright", "site"},
    "slow": {"run", "run_pytest", "wheel", "rounds"},
}


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the random tests at full length")


@pytest.hookimpl(tryfirst=True)  # before -m chooses by the marks
def pytest_collection_modifyitems(items):
    for item in items:
        for mark, fixtures in _MARKED_BY.items():
            if fixtures.intersection(getattr(item, "fixturenames", ())):
                item.add_marker(mark)
        if item.path.parent.name == "system":
            item.add_marker("rig")
    # These take longest, and mostly wait, so they start first.
    items.sort(key=lambda item: item.path.stem not in ("test_orca", "test_windows"))


@pytest.fixture
def rounds(request):
    """Chooses how often a random test repeats: `rounds(4, long=250)` is 250 with --long."""
    return lambda usual, long: long if request.config.getoption("long") else usual


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("MINESPEAK_HOME", str(folder))
    return folder


@pytest.fixture
def run(home):
    """Runs the installed command with `lines` piped to it."""

    def run_command(*arguments, lines=(), **options):
        return subprocess.run(
            [COMMAND, *map(str, arguments)],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            **{"env": clean_environment(home)} | options,
        )

    return run_command


@pytest.fixture
def terminal(home):
    """Starts the installed command in a pty."""
    require_module("termios")
    from tests.rigs.terminal import Terminal

    with ExitStack() as stack:

        def start(*arguments, environment=None, **options):
            variables = clean_environment(home) | (environment or {})
            return stack.enter_context(closing(Terminal(arguments, variables, **options)))

        yield start


@pytest.fixture
def speech():
    with speech_rig() as rig:
        yield rig


@pytest.fixture
def desk():
    with desk_rig() as rig:
        yield rig


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return next(folder.glob("*.whl"))
