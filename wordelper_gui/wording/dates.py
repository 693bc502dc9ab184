"""Days, as people write them."""

import datetime

from wordelper_gui.wording.sentence import Sentence, printable

DAY = Sentence("{day} {month} {year}")
_NAMES = "January February March April May June July August September October November December"
MONTHS = {n: Sentence(name, context="in a date") for n, name in enumerate(_NAMES.split(), 1)}


def written_day(text: str) -> str:
    """From YYYY-MM-DD. A stored file may hold anything in its place."""
    try:
        day = datetime.date.fromisoformat(text)
    except ValueError:
        return printable(text)
    return DAY(day=day.day, month=MONTHS[day.month](), year=str(day.year))
