from contextlib import ExitStack, closing

import pytest

from minespeak.storage.disk import DiskStore
from tests.players import Player


@pytest.fixture
def launch(home):
    with ExitStack() as stack:

        def start(mode=None, **options):
            store = stack.enter_context(closing(DiskStore()))
            return Player(mode, store, **options)

        yield start
