"""Where the shipped data and the user's own files are."""

import os
from pathlib import Path

import platformdirs

_APP = "sleepover"
_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


def _home() -> Path | None:
    named = os.environ.get("SLEEPOVER_HOME")
    return Path(named).expanduser() if named else None


def settings_file() -> Path:
    return (_home() or platformdirs.user_config_path(_APP, appauthor=False)) / "config.yaml"


def user_data() -> Path:
    return _home() or platformdirs.user_data_path(_APP, appauthor=False)


def decks() -> Path:
    return user_data() / "decks"


def cache() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path(_APP, appauthor=False)
