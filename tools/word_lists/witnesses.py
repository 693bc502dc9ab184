"""Reads the sources that only list words: each gives its entries as they are written."""

import gzip
import re
from collections.abc import Callable
from pathlib import Path

from .lttoolbox import lemmas
from .sources import Source

# A headword, perhaps how it is said, and its part of speech, unless that is "proper noun".
WIKDICT_ENTRY = re.compile(r"^(\S+) (?:/.*/ )?<(?!pn>)\w+", re.MULTILINE)
THESAURUS_ENTRY = re.compile(r"^([^|\n]+)\|\d+\r?$", re.MULTILINE)
LONGEST_GENERATED = 8  # letters; beyond that, compounds multiply


def _plain(package: Path, source: Source) -> list[str]:
    data = (package / "usr/share/dict" / source.file).read_bytes()
    try:
        return data.decode().splitlines()
    except UnicodeDecodeError:
        return data.decode("latin-1").splitlines()


def _thesaurus(package: Path, source: Source) -> list[str]:
    data = (package / "usr/share/mythes" / f"{source.file}.dat").read_bytes()
    encoding = data[:40].split()[0].decode("utf-8-sig")
    return THESAURUS_ENTRY.findall(data.decode(encoding))


def _wikdict(package: Path, source: Source) -> list[str]:
    path = package / "usr/share/dictd" / f"freedict-{source.part}.dict.dz"
    return WIKDICT_ENTRY.findall(gzip.decompress(path.read_bytes()).decode())


def _zemberek(package: Path, source: Source) -> list[str]:
    folder = package / source.package / "resources/tr"
    paths = (folder / f"{name}.dict" for name in source.file.split())
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines())
    return [line.split()[0] for line in lines if line.strip()]


def _apertium(package: Path, source: Source) -> list[str]:
    path = package / "usr/share/apertium" / source.package / f"{source.file}.autogen.bin"
    return sorted(lemmas(path.read_bytes(), LONGEST_GENERATED))


# By the kind of source: how it is read, and the trait that its words get.
READERS: dict[str, tuple[Callable[[Path, Source], list[str]], str]] = {
    "plain": (_plain, "in the plain list"),
    "kindred": (_plain, "in a kindred list"),
    "apertium": (_apertium, "in a kindred list"),
    "thesaurus": (_thesaurus, "in a thesaurus"),
    "wikdict": (_wikdict, "in a dictionary"),
    "zemberek": (_zemberek, "in a dictionary"),
    "zemberek names": (_zemberek, "a name"),
}
