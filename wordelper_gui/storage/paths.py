"""Where shipped data and the user's files live."""

import os
from functools import lru_cache
from pathlib import Path


def shipped(*parts: str) -> Path:
    package = Path(__file__).resolve().parent.parent
    # A wheel carries the data folders inside the package; a checkout has them beside it.
    root = package / "_data" if (package / "_data").is_dir() else package.parent
    return root.joinpath(*parts)


def stored(*parts: str) -> Path:
    return _stored(os.environ.get("WORDELPER_HOME"), parts)


@lru_cache(maxsize=32)  # the window asks on every frame
def _stored(home: str | None, parts: tuple[str, ...]) -> Path:
    if home:
        return Path(home).expanduser().joinpath(*parts)
    import platformdirs

    return platformdirs.user_config_path("wordelper", appauthor=False).joinpath(*parts)
