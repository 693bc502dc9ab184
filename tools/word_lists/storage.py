"""Writes the data files and compares them with fresh text."""

import lzma
from pathlib import Path


def is_current(path: Path, text: str) -> bool:
    """Whether the file holds this text. Compressed bytes may differ between xz versions."""
    try:
        stored = path.read_bytes()
        return (lzma.decompress(stored) if path.suffix == ".xz" else stored) == text.encode()
    except (FileNotFoundError, lzma.LZMAError):
        return False


def write(path: Path, text: str) -> None:
    content = text.encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Rename into place, so that a running program never reads half a file.
    draft = path.with_name(path.name + ".part")
    draft.write_bytes(lzma.compress(content) if path.suffix == ".xz" else content)
    draft.replace(path)
