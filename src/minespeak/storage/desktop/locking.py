"""Making windows take turns at a file."""

import os
from contextlib import AbstractContextManager

_WAIT_SECONDS = 10


def locked(path: str) -> AbstractContextManager[object]:
    """The lock ends with a killed process. Waiting too long for it raises OSError."""
    from filelock import FileLock  # late: it brings in asyncio, and few launches need it

    os.makedirs(os.path.dirname(path), exist_ok=True)
    return FileLock(f"{path}.lock", timeout=_WAIT_SECONDS)
