"""All the views that the page has open, as one value."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from wordelper_gui.state.views.advice import AdviceView, ListTab, advice_view
from wordelper_gui.state.views.board import BoardView, board_view
from wordelper_gui.state.views.frame import (
    EarlierView,
    GameName,
    NoticeView,
    TopBarView,
    earlier_view,
    game_name_view,
    look_view,
    notice_views,
    top_bar_view,
)
from wordelper_gui.state.views.list_offer import OfferView, offer_view
from wordelper_gui.state.views.notes import NotedWordView, NotesView, notes_view, past_rows
from wordelper_gui.state.views.own_words import (
    MarksView,
    OwnListsView,
    mark_rows,
    marks_view,
    own_lists_view,
)
from wordelper_gui.state.views.picker import GamesView, games_view
from wordelper_gui.state.views.play import PlayView, play_view
from wordelper_gui.state.views.review import ReviewView, review_view
from wordelper_gui.state.views.row_editor import RowEditorView, row_editor_view
from wordelper_gui.state.views.settings import SettingsView, SettingView, settings_view
from wordelper_gui.state.views.shades import ShadeView
from wordelper_gui.state.views.sheet import SheetLineView, SheetView, sheet_rows, sheet_view
from wordelper_gui.state.views.transfer import TransferView, transfer_view
from wordelper_gui.state.views.viewer import Viewer
from wordelper_gui.state.views.why import GroupView, WhyView, group_rows, why_view
from wordelper_gui.state.views.word_lists import (
    WordListView,
    WordRowView,
    answer_rows,
    answers_view,
    guess_rows,
    guesses_view,
    list_switches,
)
from wordelper_gui.state.views.word_menu import MenuView, word_menu
from wordelper_gui.storage.user.screen import Screen

T = TypeVar("T")

WINDOW_SETTINGS = ("theme", "compact", "on_top")  # the page follows the system and its own size
ROWS_IN_A_PAGE, SHEET_ROWS_IN_A_PAGE = 10, 250


class Panel(StrEnum):
    """Those that Python fills."""

    GAMES = auto()
    EARLIER = auto()
    SETTINGS = auto()
    ROW_EDITOR = auto()


class Shown(NamedTuple):
    """What the page has open."""

    panel: Panel | None = None
    tab: ListTab | None = None
    word: str = ""  # whose menu is open
    pages: Mapping[str, int] = {}  # of each long list, by its name here; by default one
    holds_the_list: bool = False
    by_touch: bool = False


class PageLook(NamedTuple):
    screen: Screen
    high_contrast: bool
    text_size: int
    motion: bool
    shades: dict[str, ShadeView]
    only_counts: bool
    right_to_left: bool
    interface: str


class WordList(NamedTuple):
    view: WordListView
    rows: list[WordRowView]
    switches: list[SettingView]


class Why(NamedTuple):
    view: WhyView
    rows: list[GroupView]


class Sheet(NamedTuple):
    view: SheetView
    rows: list[SheetLineView]


class Settings(NamedTuple):
    view: SettingsView
    notes: NotesView
    past: list[NotedWordView]
    marks: MarksView
    marked: list[NotedWordView]
    lists: OwnListsView
    transfer: TransferView


class Frame(NamedTuple):
    game: GameName
    look: PageLook
    top: TopBarView
    notices: list[NoticeView]
    board: BoardView | None
    advice: AdviceView | None
    play: PlayView | None
    review: ReviewView | None
    guesses: WordList | None
    answers: WordList | None
    why: Why | None
    sheet: Sheet | None
    games: GamesView | None
    earlier: EarlierView | None
    settings: Settings | None
    row_editor: RowEditorView | None
    menu: MenuView | None
    offer: OfferView | None


def frame_of(view: Viewer, shown: Shown) -> Frame:
    def first(name: str, rows: Callable[[int, int], T], page: int = ROWS_IN_A_PAGE) -> T:
        return rows(0, shown.pages.get(name, 1) * page)

    look = view(look_view)
    advice = view(advice_view) if look.screen == Screen.HELPER else None
    play = view(play_view) if look.screen == Screen.PLAY else None
    tab, hinted = shown.tab if advice and advice.lists else None, play and play.hinted_guesses
    guesses = answers = why = sheet = settings = None
    if tab == ListTab.GUESSES or hinted:
        listed = view(guesses_view)
        rows = first("guesses", view.rows(guess_rows))[: listed.rows]
        guesses = WordList(listed, rows, [] if hinted else view(list_switches))
    if tab == ListTab.ANSWERS:
        answers = WordList(view(answers_view), first("answers", view.rows(answer_rows)), [])
    if tab == ListTab.WHY and (reasons := view(why_view)):
        why = Why(reasons, first("why", view.rows(group_rows)))
    if lines := view(sheet_view):
        sheet = Sheet(lines, first("sheet", view.rows(sheet_rows), SHEET_ROWS_IN_A_PAGE))
    if shown.panel == Panel.SETTINGS:
        settings = Settings(
            view(settings_view, WINDOW_SETTINGS),
            view(notes_view),
            first("past", view.rows(past_rows)),
            view(marks_view),
            first("marked", view.rows(mark_rows)),
            _without_paths(view(own_lists_view)),
            view(transfer_view),
        )
    return Frame(
        view(game_name_view),
        PageLook(*(getattr(look, name) for name in PageLook._fields)),
        view(top_bar_view),
        view(notice_views),
        None if look.screen == Screen.REVIEW else view(board_view),
        advice,
        play,
        view(review_view) if look.screen == Screen.REVIEW else None,
        guesses,
        answers,
        why,
        sheet,
        view(games_view) if shown.panel == Panel.GAMES else None,
        view(earlier_view) if shown.panel == Panel.EARLIER else None,
        settings,
        view(row_editor_view) if shown.panel == Panel.ROW_EDITOR else None,
        view(word_menu, shown.word) if shown.word else None,
        view(offer_view),
    )


def _without_paths(lists: OwnListsView) -> OwnListsView:
    """A browser's files have none: they can only be chosen."""
    return lists._replace(fields=[], buttons=lists.buttons[:1])
