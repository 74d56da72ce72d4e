"""Where the files are kept, and the lock by which windows take turns at one."""

import os
from contextlib import AbstractContextManager

import platformdirs

APP = "minespeak"
STORE_FILE = "minespeak.db"
SETTINGS_FILE = "settings.toml"
_WAIT_SECONDS = 10


def store_and_settings_paths() -> tuple[str, str]:
    data = config = os.path.expanduser(os.environ.get("MINESPEAK_HOME", ""))
    if not data:
        data = platformdirs.user_data_dir(APP, appauthor=False)
        config = platformdirs.user_config_dir(APP, appauthor=False)
    return os.path.abspath(os.path.join(data, STORE_FILE)), os.path.join(config, SETTINGS_FILE)


def settings_folder() -> str:
    """A player's own catalogues are here too."""
    return os.path.dirname(store_and_settings_paths()[1])


def locked(path: str) -> AbstractContextManager[object]:
    """The lock ends with a killed process. Waiting too long for it raises OSError."""
    from filelock import FileLock  # late: it brings in asyncio, and few launches need it

    os.makedirs(os.path.dirname(path), exist_ok=True)
    return FileLock(f"{path}.lock", timeout=_WAIT_SECONDS)
