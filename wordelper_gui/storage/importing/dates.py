"""Dates, as sites and spreadsheets write them."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from wordelper_gui.storage.importing.entries import Entries
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import quoted

FIRST_YEAR = 2021  # Wordle's
_MONTH_NAMES = (
    "january|february|march|april|may|june|july|august|september|october|november|december",
    "gener|febrer|març|abril|maig|juny|juliol|agost|setembre|octubre|novembre|desembre",
    "januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember",
    "enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre",
    "janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre",
    "janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro",
    "tammikuuta|helmikuuta|maaliskuuta|huhtikuuta|toukokuuta|kesäkuuta|heinäkuuta|elokuuta|"
    "syyskuuta|lokakuuta|marraskuuta|joulukuuta",
)
# With their abbreviations. Of two, the earlier language's stays: "mar" is not marraskuu.
MONTHS = {
    name[:end]: number
    for names in reversed(_MONTH_NAMES)
    for number, name in enumerate(names.split("|"), 1)
    for end in range(3, len(name) + 1)
}
WEEKDAY = (
    r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|(?:lun|mar|mercre|jeu|vendre"
    r"|same)di|dimanche|lunes|martes|miércoles|jueves|viernes|sábado|domingo|dilluns|dimarts"
    r"|dimecres|dijous|divendres|dissabte|diumenge|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch"
    r"|(?:segunda|terça|quarta|quinta|sexta)(?:-feira)?|(?:maanan|tiis|tors|perjan|lauan|sunnun)tai"
    r"|keskiviikko"
)
_DAY = r"(?<![#\d])\b(?P<d>[0-3]?\d)(?:st|nd|rd|th|er|º)?\b"
_MONTH, _YEAR = r"\b(?P<m>[^\W\d_]{3,}+)\.?", r"(?P<y>20[2-9]\d|(?<=[-/])\d\d)\b(?![-/.]\d)"
_OF = r"[-/., ]++(?:del? |d['’]|of )?"
# The surest first, since a line's word may be a month's name. The last three name no day.
_FORMS = [
    re.compile(
        rf"(?:\b(?:(?:{WEEKDAY})[., ]++|(?:today|yesterday) ?[,:(] ?))?{form}"
        r"(?:[T, ]+\d\d?:\d\d[\d:.+-]*+ ?(?:[AP]M\b|Z\b|UTC)?)?",
        re.IGNORECASE,
    )
    for form in (
        r"(?<!\d)(?P<a>20\d\d|\d\d?)(?P<s>[-/.]) ?(?P<b>\d\d?)(?P=s) ?(?P<c>20\d\d|\d\d?)(?![\d=])",
        r"\b(?P<a>20[2-9]\d)(?P<b>[01]\d)(?P<c>[0-3]\d)\b",
        f'{_MONTH}[- ]++{_DAY}[-,;"\t ]++{_YEAR}',
        f"{_DAY}{_OF}{_MONTH}{_OF}{_YEAR}",
        rf"(?<![#\d])(?P<y>20[2-9]\d)-{_MONTH}-{_DAY}",
        f"{_MONTH} {_DAY}",
        f"{_DAY}{_OF}{_MONTH}",
        f"{_MONTH} {_YEAR}",
    )
]
_ORDERS = ("ymd", "dmy", "mdy")
_YEARLESS = re.compile(r"\b\d\d?(/(?!6)\d\d?\b|\.\d\d?\.)")  # but 3/6 is a score
_MONTH_HEADING = re.compile(rf"(?m)^[^\w\n]*+{_MONTH}(?:{_OF}(?P<y>20[2-9]\d))?[^\w\n]*+$")
_DAY_FIRST = re.compile(
    r"(?m)^ *(\d+)(?![-/.]\d|.*(?<!#)20[2-9]\d)(?:st|nd|rd|th|er|º)?\.?(?=[^\w\n].*[^\W\d])"
)


def find_date(text: str) -> re.Match[str] | None:
    for form in _FORMS if len(text) < 300 and re.search(r"\d", text) else ():
        for found in form.finditer(text):
            # Between a day and a year stands a month, even of a language that we don't know.
            if "m" not in form.groupindex or found["m"].lower() in MONTHS or form is _FORMS[3]:
                return found
    return None


def is_date(cell: str) -> bool:
    return bool((found := find_date(cell)) and 2 * len(found[0]) > len(cell))


def last_day(today: datetime.date) -> str:
    """That a game can have been played on: somewhere it is tomorrow."""
    return (today + datetime.timedelta(1)).isoformat()


def days_of(written: Sequence[str]) -> tuple[list[str], str]:
    """Each as YYYY-MM-DD or "", and one that was unclear. All together say what 03/04 means."""
    meanings = {text: _meanings(text) for text in dict.fromkeys(written) if text}
    known = list(filter(None, meanings.values()))
    orders = [order for order in _ORDERS if all(order in each for each in known)]

    def is_a_run(order: str, *of: int) -> bool:
        steps = [(b - a).days for a, b in pairwise(sorted({each[order] for each in known}))]
        return 2 * sum(map(steps.count, of)) >= len(steps) > 0

    orders = [order for order in orders if is_a_run(order, 1)] or orders or list(_ORDERS)
    if all(len(each) == len(_ORDERS) for each in known) and is_a_run(orders[0], 366, 367):
        orders = []  # in "Jan 1 2022, Jan 2 2023" those are the puzzles' numbers
    days = {}
    for text, each in meanings.items():
        possible = {day for order, day in each.items() if order in orders}
        days[text] = possible.pop().isoformat() if len(possible) == 1 else ""
    return [days.get(text, "") for text in written], next((t for t in days if not days[t]), "")


def _meanings(text: str) -> dict[str, datetime.date]:
    """The day that it would be, in each order that makes it one."""
    if re.fullmatch(r"[45]\d{4}", text):  # a spreadsheet's number of the day
        return dict.fromkeys(_ORDERS, datetime.date(1899, 12, 30) + datetime.timedelta(int(text)))
    if not (found := find_date(text)) or find_date(text.replace(found[0], "", 1)):
        return {}
    parts, meanings = found.groupdict(), {}
    for order in _ORDERS:
        with suppress(KeyError, ValueError):
            if "a" in parts:
                letters = "ymd" if len(parts["a"]) == 4 else order
                year, month, day = (int(parts["abc"[letters.index(each)]]) for each in "ymd")
            else:
                year, month, day = int(parts["y"]), MONTHS[parts["m"].lower()], int(parts["d"])
            if (date := datetime.date(2000 + year % 100, month, day)).year >= FIRST_YEAR:
                meanings[order] = date
    return meanings


def with_months_on_their_days(text: str) -> str:
    """Under the heading "March 2024", the line "1 crane" becomes "1 March 2024 crane"."""
    found = _MONTH_HEADING.finditer(text) if _DAY_FIRST.search(text) else ()
    headings = [heading for heading in found if heading["m"].lower() in MONTHS]
    ends = [heading.start() for heading in headings] + [len(text)]
    parts = [text[: ends[0]]]
    for heading, end in zip(headings, ends[1:], strict=True):
        below = text[heading.end() : end]
        days = list(map(int, _DAY_FIRST.findall(below))) if _DAY_FIRST.match(below.lstrip()) else []
        # Other numbers, such as tries or ranks, are out of order or go past 31.
        are_days = days and sorted(set(days)) in (days, days[::-1]) and max(days) <= 31
        # The heading stays over any other lines, so that the report can name it.
        is_spent = are_days and len(days) == len(re.findall(r"(?m)^.*\w", below))
        dated = _DAY_FIRST.sub(rf"\1 {heading['m']} {heading['y'] or ''}", below)
        parts += ["" if is_spent else heading[0], dated if are_days else below]
    return "".join(parts)


def cut_between_dates(line: str) -> list[str]:
    """The pairs of a line such as "2024-03-01 crane 2024-03-02 slate", or else the line."""
    for form in _FORMS[:4] if len(re.findall(r"\d", line)) > 7 else ():
        dates = list(form.finditer(line))
        # Each date may stand before its words, or after them.
        for cuts in [date.start() for date in dates[1:]], [date.end() for date in dates[:-1]]:
            pairs = [line[start:end] for start, end in pairwise([0, *cuts, len(line)])]
            sides = (form.sub("\n", pair).split("\n") for pair in pairs)
            worded = {tuple(any(map(str.isalpha, side)) for side in each) for each in sides}
            if cuts and worded in ({(False, True)}, {(True, False)}):
                return pairs
    return [line]


def doubt_about(entries: Entries, text: str) -> str:
    """Why some answers have no date, if their file seems to give them one."""
    if date := entries.unclear_date:
        are_several = (first := find_date(date)) and find_date(date.replace(first[0], "", 1))
        return (say.SEVERAL_DATES if are_several else say.UNCLEAR_DATES)(date=quoted(date))
    days, words = entries.dates or [""], MONTHS.keys() & map(str.lower, entries.words)
    unread = "\n".join([*entries.headings, *entries.skipped]) if any(days) else text[:100_000]
    for line in () if all(days) else re.findall(".{1,250}", re.sub(r'[,;|\t" ]+', " ", unread)):
        found = find_date(line) or _YEARLESS.search(line)
        # In "2. march", the month is an answer.
        if found and ("y" in found.re.groupindex or words.isdisjoint(found[0].lower().split())):
            return say.UNREAD_DATES(date=quoted(found[0]))
    return ""
