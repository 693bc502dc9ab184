"""What views are made of."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from wordelper_gui.state.action import Action


class Tone(StrEnum):
    PLAIN = auto()
    MUTED = auto()
    GOOD = auto()
    WARNING = auto()


class Look(StrEnum):
    PLAIN = auto()
    PRIMARY = auto()
    QUIET = auto()


class Text(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    tip: str = ""


class Button(NamedTuple):
    id: str  # the same in every language
    label: str
    action: Action
    tip: str = ""
    enabled: bool = True
    look: Look = Look.PLAIN


class TextField(NamedTuple):
    id: str
    hint: str
    text: str
    on_typing: Action  # awaits the text
    on_enter: Action | None = None


class Chooser(NamedTuple):
    id: str
    shown: str
    chosen: str
    options: Mapping[str, str]  # each value's title
    on_choice: Action  # awaits the value


class Bar(NamedTuple):
    """One line of a chart."""

    name: str
    figure: str
    share: float
    tip: str
    pale: float = 0  # how much of the share is drawn paler
    stands_out: bool = False
