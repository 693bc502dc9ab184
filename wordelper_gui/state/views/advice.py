"""Beside the helper's board: what to play, what remains, and what to do about trouble."""

from enum import StrEnum, auto
from typing import NamedTuple

from wordelper_gui.engine.advice import Advice
from wordelper_gui.state.actions import Actions, action, action_awaiting
from wordelper_gui.state.advice.adviser import Adviser
from wordelper_gui.state.advice.hints import Hint, next_hint
from wordelper_gui.state.advice.other_language import seem_foreign
from wordelper_gui.state.advice.remarks import headline, on_board, troubles
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.answer import AnswerView, LikelyView, answer_view, likely_view
from wordelper_gui.state.views.parts import Button, Look, Text, TextField, Tone
from wordelper_gui.state.views.ways_out import WaysOutView, ways_out_view
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.storage.user.words_file import Mark
from wordelper_gui.wording import advice as say
from wordelper_gui.wording import board as say_board
from wordelper_gui.wording import notes as say_notes
from wordelper_gui.wording import own_words as say_words
from wordelper_gui.wording import pictures as say_pictures

_ASKING_FOR = {
    Hint.COUNT: say.ASK_COUNT,
    Hint.LETTERS: say.ASK_LETTERS,
    Hint.ONE_LETTER: say.ASK_ONE_LETTER,
    Hint.LIST: say.ASK_LIST,
}


class HintsView(NamedTuple):
    buttons: list[Button]
    hints: list[str]


class RemarkView(NamedTuple):
    text: Text
    buttons: tuple[Button, ...] = ()


class ListTab(StrEnum):
    GUESSES = auto()
    ANSWERS = auto()
    WHY = auto()


class ListsView(NamedTuple):
    """The tabs over the guesses, the answers and the reasons."""

    titles: tuple[str, str, str]
    short_titles: tuple[str, str, str]
    search: TextField


class AdviceView(NamedTuple):
    """In the order shown."""

    hints: HintsView | None = None
    heading: Text | None = None
    remarks: tuple[RemarkView, ...] = ()
    ways_out: WaysOutView | None = None
    answer: AnswerView | None = None
    likely: LikelyView | None = None
    doubts: WaysOutView | None = None  # words fit, but a changed tile would bring commoner ones
    tip: RemarkView | None = None
    lists: ListsView | None = None


def advice_view(session: Session) -> AdviceView:
    adviser, position = session.adviser, session.helper.position
    if session.words.loading:
        return AdviceView(heading=Text(say.LOADING()))
    if position.awaits_first_letter or len(position.rows) < position.rules.given_rows:
        return AdviceView(
            remarks=(RemarkView(Text(session.helper.about), length_buttons(session)),)
        )
    hints, remarks = None, _unknown_words(session)
    if (language := adviser.other_language()) != "":
        remarks = [_language_offer(session, language)] if language else []
        if position.stuck:  # repairs in the wrong language would only distract
            return AdviceView(remarks=tuple(remarks))
    if adviser.waits_to_be_asked and position.live_boards and not position.stuck:
        hints = hints_view(session)
        if session.helper.hint != Hint.LIST:
            return AdviceView(hints, remarks=tuple(remarks))
    remarks += [RemarkView(Text(trouble, Tone.WARNING)) for trouble in troubles(position)]
    ways = adviser.ways_out()
    ways_view = ways_out_view(ways, session.configuration.sources.own.marks) if ways else None
    view = AdviceView(hints, remarks=tuple(remarks), ways_out=ways_view if position.stuck else None)
    if not position.live_boards:
        return view._replace(heading=_heading(session), remarks=(*remarks, *_ending(session)))
    task = adviser.advice()
    board = next(
        n
        for n in (adviser.board_number, *range(position.rules.boards))
        if position.boards[n] in position.live_boards
    )
    return view._replace(
        remarks=(*remarks, *_ending(session)),
        answer=_answer(session, task.latest) if task.latest and len(task.latest.ranking) else None,
        likely=likely_view(position, board),
        doubts=None if position.stuck or language else ways_view,
        tip=tip_view(session),
        lists=_lists_view(adviser),
    )


def hints_view(session: Session) -> HintsView:
    hint = session.board.hint
    toggle = action(Actions.hide_hints if hint == Hint.LIST else Actions.show_hints)
    button = Button("Hints", say.HINTS(), toggle, say.HINTS_TIP(), look=Look.PRIMARY)
    if hint == Hint.LIST:
        return HintsView([button], [])
    question = _ASKING_FOR[next_hint(hint, session.board.position)]
    nudge = Button("Nudge", question(), action(Actions.nudge), say.NUDGE_TIP())
    return HintsView([button, nudge], session.adviser.gentle_hints())


def tip_view(session: Session) -> RemarkView | None:
    helper = session.helper
    if helper.about and not helper.game.rows:
        return RemarkView(Text(helper.about, Tone.MUTED))
    if not (helper.position.is_opening and session.notebook.owes_the_tip):
        return None
    buttons = (
        Button("load past", say_notes.LOAD_PAST(), action(Actions.choose_past_answers)),
        Button("no tip", say_notes.NOT_NOW(), action(Actions.dismiss_tip), look=Look.QUIET),
    )
    return RemarkView(Text(say_notes.TIP(), Tone.MUTED), buttons)


def length_buttons(session: Session) -> tuple[Button, ...]:
    """For a game whose length changes from day to day."""
    lengths, own = session.configuration.limits.get("length", ()), session.configuration.spec.length
    return tuple(
        Button(
            f"length {length}",
            say.LETTERS_LONG(count=length),
            action(Actions.change, "length", length),
            look=Look.PRIMARY if length == own else Look.PLAIN,
        )
        for length in (lengths if len(lengths) > 1 else ())
    )


def _answer(session: Session, advice: Advice) -> AnswerView:
    helper = session.helper
    typed = helper.game.word if helper.word_is_complete else None
    return answer_view(
        advice, session.adviser.asides(), session.notebook.openers(helper.game.spec), typed
    )


def _heading(session: Session) -> Text:
    position, board = session.helper.position, session.adviser.board
    if position.won and position.rules.boards > 1:
        return Text(say.ALL_SOLVED(), Tone.GOOD)
    text = on_board(
        position, session.adviser.board_number, headline(board, position.lexicon.alphabet)
    )
    return Text(text, Tone.GOOD if board.won else Tone.PLAIN)


def _language_offer(session: Session, code: str) -> RemarkView:
    name = session.configuration.catalogue.languages[code].name
    label, move = say_pictures.SWITCH_LANGUAGE(language=name), action(Actions.move_rows_to, code)
    text = Text(say_pictures.WORDS_OF_LANGUAGE(language=name), Tone.WARNING)
    return RemarkView(text, (Button("other language", label, move, look=Look.PRIMARY),))


def _unknown_words(session: Session) -> list[RemarkView]:
    """For as long as they are on the board: one may be a slip of the finger."""
    remarks, capitals = [], session.helper.alphabet.capitals
    unknown, rows = session.adviser.unknown_words(), session.helper.game.rows
    if seem_foreign(session.configuration, len(unknown), len(rows)):
        question = say.OTHER_LANGUAGE(language=session.configuration.sources.language.name)
        remarks.append(RemarkView(Text(question, Tone.WARNING)))
    for index, word, meant in unknown:
        buttons = []
        if meant:
            respell = action(Actions.respell_row, index, meant)
            buttons.append(Button(f"respell {index}", say.I_MEANT(word=capitals(meant)), respell))
        if session.words.lexicon.could_add(word):
            add = action(Actions.mark, word, Mark.ADDED)
            buttons.append(Button(f"add row {index}", say_words.MARK_ADDED(), add))
        remarks.append(
            RemarkView(Text(say.UNKNOWN_ROW(word=capitals(word)), Tone.WARNING), tuple(buttons))
        )
    return remarks


def _ending(session: Session) -> list[RemarkView]:
    helper = session.helper
    if not helper.game.over or helper.position.stuck:
        return []
    review = Button(
        "see review",
        say.SEE_REVIEW(),
        action(Actions.review_game, Screen.HELPER),
        say_board.REVIEW_TIP(),
        look=Look.PRIMARY,
    )
    remarks = [RemarkView(Text(say.HOW_IT_WENT() if helper.position.won else ""), (review,))]
    for word, date, _ in session.notebook.answers_of(helper.game):
        forget = Button(
            f"forget {word}", say_notes.FORGET(), action(Actions.forget_answer, word, date)
        )
        text = say_notes.REMEMBERED(word=helper.alphabet.capitals(word))
        remarks.append(RemarkView(Text(text, Tone.MUTED), (forget,)))
    return remarks


def _lists_view(adviser: Adviser) -> ListsView:
    return ListsView(
        (say.BEST_GUESSES(), say.POSSIBLE_ANSWERS(), say.WHY()),
        (say.GUESSES(), say.ANSWERS(), say.WHY()),
        TextField("search", say.SEARCH(), adviser.listing.query, action_awaiting(Actions.search)),
    )
