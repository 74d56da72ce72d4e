from contextlib import ExitStack, closing

import pytest

from minespeak.storage.desktop import open_store
from tests.players import Player


@pytest.fixture
def launch(home):
    with ExitStack() as stack:

        def start(mode=None, **options):
            store = stack.enter_context(closing(open_store()))
            return Player(mode, store, **options)

        yield start
