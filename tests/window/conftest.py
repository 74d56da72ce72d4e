from contextlib import ExitStack, closing

import pytest

from tests.window.desk import desk_rig


@pytest.fixture(scope="session")
def lasting_desk():
    """Tk never lets go of a display, and would end this process if that one went away."""
    with desk_rig() as rig:
        yield rig


@pytest.fixture
def inside(lasting_desk, monkeypatch):
    """Opens the real window in this process, where its canvas can be read."""
    from tests.window.inside import Inside

    monkeypatch.setenv("DISPLAY", lasting_desk.display)
    with ExitStack() as stack:

        def open_window(game):
            stack.close()
            return stack.enter_context(closing(Inside(lasting_desk, game, monkeypatch)))

        yield open_window
