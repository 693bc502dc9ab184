"""What views are made of, and the actions that their controls carry."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from wordelper_gui.wording.numbers import figure

P = ParamSpec("P")
M = TypeVar("M", bound=Callable[..., None])
ACTIONS: dict[str, Callable[..., None]] = {}  # all that a user can do, by name


def user_action(method: M) -> M:
    """Marks a feature's method as one that front ends may call, with plain arguments."""
    assert method.__name__ not in ACTIONS, method  # front ends know it by its name alone
    ACTIONS[method.__name__] = method
    return method


class Action(NamedTuple):
    name: str
    arguments: tuple[object, ...] = ()

    def given(self, value: object) -> "Action":
        """With what the user typed or chose as its last argument."""
        return Action(self.name, (*self.arguments, value))


def action(
    method: Callable[Concatenate[Any, P], None], *arguments: P.args, **_: P.kwargs
) -> Action:
    return Action(method.__name__, arguments)


def action_awaiting(method: Callable[..., None], *arguments: object) -> Action:
    """One whose last argument the front end will give."""
    return Action(method.__name__, arguments)


class Icon(StrEnum):
    NONE = ""
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    PLUS = auto()
    PASTE = auto()
    PICTURE = auto()
    CLOSE = auto()
    RESTORE = auto()
    BIN = auto()
    EYE = auto()
    WATCH = auto()
    BOOK = auto()  # only where words would not fit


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
    icon: Icon = Icon.NONE
    link: str = ""  # its action only opens this address, which a browser does better by itself


def icon_button(
    icon: Icon, id: str, label: str, action: Action, enabled: bool = True, look: Look = Look.PLAIN
) -> Button:
    """Its label is its tip."""
    return Button(id, label, action, label, enabled, look, icon)


def chosen(is_chosen: bool, otherwise: Look = Look.PLAIN) -> Look:
    return Look.PRIMARY if is_chosen else otherwise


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


class WordView(NamedTuple):
    """A word that can be put on the board, and has a menu."""

    word: str
    label: str
    tip: str = ""


class EntryView(NamedTuple):
    """One line of a list of the user's things."""

    text: str
    remark: str
    remove: Button
    others: tuple[Button, ...] = ()


class TableRow(NamedTuple):
    cells: tuple[str, ...]
    action: Action | None = None  # of its first cell
    stands_out: bool = False


class Table(NamedTuple):
    """Its first column names the rows, and the others have figures."""

    headings: tuple[str, ...]
    rows: list[TableRow]


class Series(NamedTuple):
    name: str
    values: list[float]


class Chart(NamedTuple):
    labels: list[str]  # of each bar or point
    series: list[Series]
    low: float
    high: float
    has_bars: bool  # stacked; or else a line for each series
    marks: list[str]  # each bar's figure; or else those of the scale's foot, middle and top
    tips: list[str]


def bar_chart(labels: list[str], series: list[Series], decimals: int = 0) -> Chart:
    totals = list(map(sum, zip(*(each.values for each in series), strict=True)))
    marks = [figure(total, decimals) for total in totals]
    return Chart(labels, series, 0, max(totals), True, marks, _tips(labels, series, decimals))


def line_chart(
    labels: list[str], series: list[Series], low: int, high: int, decimals: int = 0
) -> Chart:
    marks = [figure(mark, min(1, decimals)) for mark in (low, (low + high) / 2, high)]
    return Chart(labels, series, low, high, False, marks, _tips(labels, series, decimals))


def _tips(labels: list[str], series: list[Series], decimals: int) -> list[str]:
    return [
        "\n".join(
            [label, *(f"{each.name}: {figure(each.values[at], decimals)}" for each in series)]
        )
        for at, label in enumerate(labels)
    ]


class SmallTile(NamedTuple):
    text: str
    colour: str | None


class TileLine(NamedTuple):
    tiles: list[SmallTile]
    remark: str = ""
    button: Button | None = None  # between the two


class QuestionView(NamedTuple):
    label: str
    chooser: Chooser


class Block(NamedTuple):
    """A stretch of a report. Each front end draws the parts that it has, in this order."""

    heading: str = ""
    texts: tuple[Text, ...] = ()
    figures: Mapping[str, str] = {}
    tiles: tuple[TileLine, ...] = ()
    table: Table | None = None
    chart: Chart | None = None
    questions: tuple[QuestionView, ...] = ()
    field: TextField | None = None
    buttons: tuple[Button, ...] = ()
    progress: float = 1
    note: str = ""
    takes_typing: bool = False  # its field is the only thing to do


class AsideView(NamedTuple):
    """Something that was opened, beside a report or over it."""

    heading: str
    blocks: list[Block]
    close: Action


class LineView(NamedTuple):
    """One of a long list, which opens when it is pressed."""

    id: str
    title: str
    detail: str
    figure: Text
    action: Action
    is_open: bool = False
