"""Fetches the pinned Debian and npm source packages into a cache folder."""

import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

# The versions in Debian 12 (bookworm).
DEBIAN_VERSIONS = {
    "hunspell-ca": "3.0.7+repack1-5",
    "hunspell-es": "1:7.5.0-1",
    "scowl": "2020.12.07-2",
    "wspanish": "1.0.30",
}
NPM_VERSIONS = {
    "an-array-of-spanish-words": "2.0.0",
    "cuss": "2.2.0",
    "naughty-words": "1.2.0",
    "word-list": "4.1.0",
}


class FetchError(Exception):
    """A source package could not be downloaded or unpacked."""


@dataclass(frozen=True)
class Sources:
    """Gives the folder of each unpacked package, fetching it on first use."""

    cache: Path

    def debian(self, name: str) -> Path:
        return self._cached(name, DEBIAN_VERSIONS[name], _fetch_debian)

    def npm(self, name: str) -> Path:
        return self._cached(name, NPM_VERSIONS[name], _fetch_npm)

    def _cached(self, name: str, version: str, fetch: Callable[[str, str, Path], Path]) -> Path:
        folder = self.cache / f"{name}-{version.replace(':', '_')}"
        if not folder.is_dir():
            self.cache.mkdir(parents=True, exist_ok=True)
            # Unpack aside and rename, so an interrupted run leaves no half package behind.
            with tempfile.TemporaryDirectory(dir=self.cache) as scratch:
                fetch(name, version, Path(scratch)).rename(folder)
        return folder


def _fetch_debian(name: str, version: str, scratch: Path) -> Path:
    _run(["apt-get", "download", f"{name}={version}"], scratch)
    _run(["dpkg-deb", "-x", next(scratch.glob("*.deb")).name, "package"], scratch)
    return scratch / "package"


def _fetch_npm(name: str, version: str, scratch: Path) -> Path:
    _run(["npm", "pack", "--ignore-scripts", f"{name}@{version}"], scratch)
    _run(["tar", "-xzf", next(scratch.glob("*.tgz")).name], scratch)
    return scratch / "package"


def _run(command: list[str], folder: Path) -> None:
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    except FileNotFoundError as error:
        raise FetchError(f"{command[0]} is needed to fetch the sources but is missing") from error
    except subprocess.CalledProcessError as error:
        raise FetchError(f"`{' '.join(command)}` failed:\n{error.stderr.strip()}") from error
