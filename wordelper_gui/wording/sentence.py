"""A sentence is written whole, with named gaps, so that it can be translated whole."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Sentence:
    text: str
    plural: str = ""  # said when `count` is not 1

    def __call__(self, **values: object) -> str:
        said = next(iter(_rewordings[-1:]), {}).get(self, self)  # another thread may end one
        text = said.plural if said.plural and values["count"] != 1 else said.text
        return text.format_map(values)


_rewordings: list[Mapping[Sentence, Sentence]] = []


@contextmanager
def reworded(others: Mapping[Sentence, Sentence]) -> Iterator[None]:
    """Meanwhile these sentences are said in other words, which need no other gaps."""
    _rewordings.append({**_rewordings[-1], **others} if _rewordings else others)
    try:
        yield
    finally:
        _rewordings.pop()


def quoted(text: object, most: int = 40) -> str:
    """Someone's text, safe to put in a message: short, and with no control characters."""
    whole = str(text)
    return f"'{printable(whole[:most])}{'…' if len(whole) > most else ''}'"


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text)


def percent(chance: float) -> str:
    """Only the impossible is 0% and only the certain 100%."""
    if chance <= 0 or chance >= 1:
        return "100%" if chance >= 1 else "0%"
    if chance < 0.001 or chance > 0.999:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.0%}" if 0.0995 <= chance <= 0.9 else f"{chance:.1%}"


def joined(*sentences: str) -> str:
    """Whole sentences as a paragraph; empty ones are left out."""
    return " ".join(filter(None, sentences))


def joined_by_commas(parts: Iterable[str]) -> str:
    return ", ".join(filter(None, parts))
