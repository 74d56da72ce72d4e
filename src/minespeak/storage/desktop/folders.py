"""Where things are kept."""

import os

import platformdirs

APP = "minespeak"
STORE_FILE = "minespeak.db"
SETTINGS_FILE = "settings.toml"


def store_and_settings_paths() -> tuple[str, str]:
    data = config = os.path.expanduser(os.environ.get("MINESPEAK_HOME", ""))
    if not data:
        data = platformdirs.user_data_dir(APP, appauthor=False)
        config = platformdirs.user_config_dir(APP, appauthor=False)
    return os.path.abspath(os.path.join(data, STORE_FILE)), os.path.join(config, SETTINGS_FILE)


def settings_folder() -> str:
    """A player's own catalogues are here too."""
    return os.path.dirname(store_and_settings_paths()[1])
