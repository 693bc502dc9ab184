"""Fetches pinned Debian, npm and PyPI packages into a cache folder."""

import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Source:
    """A `[[sources]]` table of a language's file. docs/data.md describes the keys."""

    package: str
    version: str
    registry: str = "debian"
    kind: str = ""
    file: str = ""
    part: str = ""
    credit: str = ""
    licence: str = ""


FOR_EVERY_LANGUAGE = (Source("cuss", "2.2.0", "npm"), Source("naughty-words", "1.2.0", "npm"))


class FetchError(Exception):
    """A source package could not be downloaded or unpacked."""


@dataclass(frozen=True)
class Sources:
    """Gives the folder of each of a language's packages, fetching it on first use."""

    cache: Path
    listed: Sequence[Source]

    def folder(self, package: str) -> Path:
        source = next(s for s in (*self.listed, *FOR_EVERY_LANGUAGE) if s.package == package)
        folder = self.cache / f"{package}-{source.version.replace(':', '_')}"
        if not folder.is_dir():
            self.cache.mkdir(parents=True, exist_ok=True)
            # Unpack aside and rename, so an interrupted run leaves no half package behind.
            with tempfile.TemporaryDirectory(dir=self.cache) as scratch:
                _FETCHERS[source.registry](package, source.version, Path(scratch))
                Path(scratch, "package").rename(folder)
        return folder

    def fetch_all(self) -> None:
        for source in (*self.listed, *FOR_EVERY_LANGUAGE):
            self.folder(source.package)


def _fetch_debian(name: str, version: str, scratch: Path) -> None:
    _run(["apt-get", "download", f"{name}={version}"], scratch)
    _run(["dpkg-deb", "-x", next(scratch.glob("*.deb")).name, "package"], scratch)


def _fetch_npm(name: str, version: str, scratch: Path) -> None:
    _run(["npm", "pack", "--ignore-scripts", f"{name}@{version}"], scratch)
    _run(["tar", "-xzf", next(scratch.glob("*.tgz")).name], scratch)


def _fetch_pypi(name: str, version: str, scratch: Path) -> None:
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    _run([*download, f"{name}=={version}"], scratch)
    with zipfile.ZipFile(next(scratch.glob("*.whl"))) as wheel:
        wheel.extractall(scratch / "package")


_FETCHERS = {"debian": _fetch_debian, "npm": _fetch_npm, "pypi": _fetch_pypi}


def _run(command: list[str], folder: Path) -> None:
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    except FileNotFoundError as error:
        raise FetchError(f"{command[0]} is needed to fetch the sources but is missing") from error
    except subprocess.CalledProcessError as error:
        raise FetchError(f"`{' '.join(command)}` failed:\n{error.stderr.strip()}") from error
