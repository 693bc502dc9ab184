"""Which of a file's lists is meant."""

from itertools import chain
from typing import NamedTuple

from wordelper_gui.storage.importing.entries import (
    Entries,
    Reading,
    Use,
    Wanted,
    check_size,
    distinct,
)
from wordelper_gui.storage.importing.headings import use_named
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import joined_by_commas, quoted

MOST_READINGS = 12
SAMPLED_WORDS = 2000
# A program also has lists of colours and months: far shorter than its largest, or just short.
LEAST_SHARE, FEW_WORDS = 0.02, 7


class Named(NamedTuple):
    name: str
    readings: list[Reading]  # the first is the likeliest


class _Weighed(NamedTuple):
    name: str
    entries: Entries
    readings: list[Reading]
    share: float  # of its entries that are words of the wanted length

    @property
    def size(self) -> float:
        return self.share * len(self.entries.words)


def plain_list(name: str, words: list[str]) -> Named:
    return Named(name, [Reading("", lambda: Entries(words))])


def readings_among(lists: list[Named], wanted: Wanted) -> list[Reading]:
    """By its name, or else the smallest for answers and all of them for guesses."""
    if len(lists) <= 1:
        return lists[0].readings if lists else []
    every = [_weighed(number, each, wanted) for number, each in enumerate(lists, 1)]
    every.sort(key=lambda each: -each.size)
    least = max(LEAST_SHARE * every[0].size, FEW_WORDS if every[0].size > 3 * FEW_WORDS else 0)
    large = [each for each in every if each.size > least] or every
    fitting = [each for each in large if each.share >= 0.5] or large
    named = {use: [e for e in every if e.size and use_named(e.name) == use] for use in Use}
    if all(map(_is_a_part, every)):
        best = every
    elif wanted.use == Use.EVERYTHING:
        best = large
    elif wanted.use == Use.GUESSES:
        # Many games list their answers apart from the other words that they accept.
        best = named[Use.GUESSES] + named[Use.ANSWERS] if named[Use.GUESSES] else []
        best = best if best and sum(each.size for each in best) >= every[0].size else fitting
    else:
        others = [each for each in fitting if use_named(each.name) is None] or fitting
        best = (named[wanted.use] or named[Use.ANSWERS])[:1] or others[-1:]
    readings = [
        *_together(best),
        *chain.from_iterable(each.readings for each in every),
        *_together(large),
    ]
    return distinct(readings)[:MOST_READINGS]


def _weighed(number: int, named: Named, wanted: Wanted) -> _Weighed:
    entries = named.readings[0].read()
    sampled = entries.words[:: 1 + len(entries.words) // SAMPLED_WORDS]
    fitting = sum(len(word) == wanted.length and word.isalpha() for word in sampled)
    name = named.name or f"#{number}"
    title = say.THE_LIST(name=quoted(name))
    readings = [w._replace(title=joined_by_commas([title, w.title])) for w in named.readings]
    return _Weighed(name, entries, readings, fitting / max(1, len(sampled)))


def _is_a_part(each: _Weighed) -> bool:
    """Of one list that is sorted by length or by first letter, or just cut into pieces."""
    key, words = each.name.split(".")[-1].lower(), each.entries.words[:SAMPLED_WORDS]
    return key.isdecimal() or (len(key) == 1 and all(w.lower().startswith(key) for w in words))


def _together(lists: list[_Weighed]) -> list[Reading]:
    if len(lists) == 1:
        return lists[0].readings[:1]

    def read() -> Entries:
        parts = [each.entries for each in lists]
        check_size(sum(len(part.words) for part in parts))
        is_counted = all(part.counts is not None for part in parts)
        return Entries(
            [word for part in parts for word in part.words],
            [count for part in parts for count in part.counts or ()] if is_counted else None,
            [line for part in parts for line in part.headings],
            [date for part in parts for date in part.dates or [""] * len(part.words)],
            max(part.unclear_date for part in parts),
            [line for part in parts for line in part.skipped],
        )

    names = joined_by_commas([quoted(each.name, 20) for each in lists[:3]])
    is_dated = all(each.readings[0].is_dated for each in lists)
    more = "…" if len(lists) > 3 else ""
    return [Reading(say.THE_LISTS(count=len(lists), names=names + more), read, is_dated)]
