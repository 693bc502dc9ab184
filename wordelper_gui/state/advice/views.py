"""Beside the helper's board: what to play, what remains, and what to do about trouble."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from wordelper_gui.engine.advice import Advice
from wordelper_gui.engine.search.lookahead import ROWS_IN_A_PAGE
from wordelper_gui.state.advice import sentences as say
from wordelper_gui.state.advice.answer import AnswerView, answer_view
from wordelper_gui.state.advice.hints import Hint, next_hint
from wordelper_gui.state.advice.listing import Listing
from wordelper_gui.state.advice.other_language import seem_foreign
from wordelper_gui.state.advice.remarks import headline, hidden_by_marks, troubles
from wordelper_gui.state.advice.repairs import Repairs, Unlisted
from wordelper_gui.state.board.screen import GameScreen
from wordelper_gui.state.helper.screen import HelperScreen
from wordelper_gui.state.helper.views import green_row_buttons
from wordelper_gui.state.parts import (
    Button,
    Icon,
    Look,
    Text,
    TextField,
    Tone,
    action,
    action_awaiting,
    chosen,
)
from wordelper_gui.state.past import sentences as say_past
from wordelper_gui.state.past.editor import PastAnswers
from wordelper_gui.state.paste.paste import Paster
from wordelper_gui.state.review.views import GradesView, result_view
from wordelper_gui.state.session import Session
from wordelper_gui.state.words import sentences as say_words
from wordelper_gui.state.words.editor import WordEditor
from wordelper_gui.storage.user.words_file import ListKind, Mark
from wordelper_gui.wording.foreign import in_our_words
from wordelper_gui.wording.sentence import joined_by_commas


class SpellingView(NamedTuple):
    word: str
    button: Button


class UnlistedView(NamedTuple):
    known: str
    note: str
    spellings: list[SpellingView]


class RepairsView(NamedTuple):
    unmark: list[Button]
    lead: str
    repairs: list[Button]
    other_rule: str
    use_other_rule: Button | None
    unlisted: list[UnlistedView]


def repairs_view(found: Repairs, marks: Mapping[str, Mark]) -> RepairsView:
    position, rule = found.position, found.other_rule
    marked, capitals = hidden_by_marks(position, marks), position.lexicon.alphabet.capitals
    use_rule = None
    if rule:
        change = action(Session.change, "colouring", rule.name)
        use_rule = Button("other rule", say.USE_RULE(rule=in_our_words(rule.name)), change)
    return RepairsView(
        unmark=[
            Button(
                f"restore {word}",
                say.UNDO_MARK(word=capitals(word)),
                action(WordEditor.mark, word, None),
            )
            for word in marked
        ],
        lead=found.lead if found.repairs or not marked else "",
        repairs=[
            Button(
                f"repair {n}",
                found.repair_text(repair),
                action(HelperScreen.make_repair, n),
                say.MAKE_IT(),
                look=Look.PLAIN if position.stuck else Look.QUIET,
            )
            for n, repair in enumerate(found.shown)
        ],
        other_rule=found.other_rule_text,
        use_other_rule=use_rule,
        unlisted=[
            _unlisted_view(found, unlisted, marked)
            for unlisted in found.unlisted
            if not found.colours_seem_forgotten
        ],
    )


def _unlisted_view(found: Repairs, unlisted: Unlisted, marked: list[str]) -> UnlistedView:
    def spelling(word: str) -> SpellingView:
        id = f"spelling {unlisted.board} {word}"
        label = found.position.lexicon.alphabet.capitals(word)
        return SpellingView(
            word, Button(id, label, action(GameScreen.put_word, word), say.PUT_ON_BOARD())
        )

    return UnlistedView(
        found.knowledge_text(unlisted),
        unlisted.note,
        [spelling(word) for word in unlisted.spellings if word not in marked],
    )


MOST_LEFT = 12  # words named after a lost game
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
    search: TextField
    search_tip: str
    tip: RemarkView | None  # under the answers


class AdviceView(NamedTuple):
    """In the order shown. The answer's notes go under the lists, so that those never move."""

    hints: HintsView | None = None
    heading: Text | None = None
    remarks: tuple[RemarkView, ...] = ()
    repairs: RepairsView | None = None
    result: GradesView | None = None
    answer: AnswerView | None = None
    lists: ListsView | None = None
    doubts: RepairsView | None = None  # words fit, but a changed tile would bring commoner ones
    afterword: tuple[RemarkView, ...] = ()


def advice_view(session: Session) -> AdviceView:
    adviser, helper, position = session.adviser, session.helper, session.helper.position
    if session.words.loading:
        return AdviceView(heading=Text(say.LOADING()))
    about = RemarkView(Text(helper.about), length_buttons(session))
    if position.awaits_first_letter or len(position.rows) < position.rules.kind.given_rows:
        return AdviceView(remarks=(about,))
    hints, remarks = None, _unknown_words(session)
    if (language := adviser.other_language()) != "":
        remarks = [_language_offer(session, language)] if language else []
        if position.stuck:  # repairs in the wrong language would only distract
            return AdviceView(remarks=tuple(remarks))
    if position.over and not position.stuck:
        ending = tuple(_ending(session))
        return AdviceView(remarks=tuple(remarks), result=result_view(session), afterword=ending)
    if adviser.waits_to_be_asked and position.live_boards and not position.stuck:
        hints = hints_view(session)
        if helper.hint != Hint.LIST:
            return AdviceView(hints, remarks=tuple(remarks))
    remarks += [RemarkView(Text(trouble, Tone.WARNING)) for trouble in troubles(position)]
    if position.stuck and helper.green_rows:
        remarks[-1] = remarks[-1]._replace(buttons=green_row_buttons(helper))
    found = adviser.repairs()
    repairs = repairs_view(found, session.configuration.sources.own.marks) if found else None
    view = AdviceView(hints, remarks=tuple(remarks), repairs=repairs if position.stuck else None)
    if not position.live_boards:
        return view
    advice = adviser.advice().latest
    has_doubts = repairs and (repairs.repairs or repairs.use_other_rule)
    is_explained = helper.about and not helper.game.rows
    return view._replace(
        answer=_answer(session, advice) if advice and len(advice.ranking) else None,
        lists=_lists_view(session),
        doubts=repairs if has_doubts and not (position.stuck or language) else None,
        afterword=(RemarkView(Text(helper.about, Tone.MUTED)),) if is_explained else (),
    )


def hints_view(session: Session) -> HintsView:
    hint = session.board.hint
    toggle = action(GameScreen.hide_hints if hint == Hint.LIST else GameScreen.show_hints)
    button = Button(
        "Hints", say.HINTS(), toggle, say.HINTS_TIP(), look=Look.PRIMARY, icon=Icon.HINT
    )
    if hint == Hint.LIST:
        return HintsView([button], [])
    question = _ASKING_FOR[next_hint(hint, session.position)]
    nudge = Button("Nudge", question(), action(GameScreen.nudge), say.NUDGE_TIP())
    return HintsView([button, nudge], session.adviser.gentle_hints())


def _tip_view(session: Session) -> RemarkView | None:
    kind = session.spec.rules.kind
    if not (session.notebook.owes_the_tip and kind.words_hidden) or kind.aims_to_last:
        return None
    buttons = (
        Button("paste past", say_words.PASTE_A_LIST(), action(Paster.paste_list, ListKind.PAST)),
        Button("load past", say_words.BROWSE(), action(PastAnswers.browse_for_past_answers)),
        Button("no tip", say.NOT_NOW(), action(PastAnswers.dismiss_tip), look=Look.QUIET),
    )
    return RemarkView(Text(say.TIP(), Tone.MUTED), buttons)


def length_buttons(session: Session) -> tuple[Button, ...]:
    """For a game whose length changes from day to day."""
    lengths, own = session.configuration.limits.get("length", ()), session.spec.length
    return tuple(
        Button(
            f"length {length}",
            say.LETTERS_LONG(count=length),
            action(Session.change, "length", length),
            look=chosen(length == own),
        )
        for length in (lengths if len(lengths) > 1 else ())
    )


def _answer(session: Session, advice: Advice) -> AnswerView:
    helper, others = session.helper, session.adviser.alternatives()
    if others.could_win and others.could_win.word in advice.position.lexicon.spell(
        advice.ranking.ids[:ROWS_IN_A_PAGE]
    ):
        others = others._replace(could_win=None)  # the list has it in view
    typed = helper.game.word if helper.word_is_complete else None
    return answer_view(advice, others, session.notebook.openers(helper.game.spec), typed)


def _language_offer(session: Session, code: str) -> RemarkView:
    name = session.catalogue.languages[code].name
    label, move = say.SWITCH_LANGUAGE(language=name), action(HelperScreen.move_rows_to, code)
    text = Text(say.WORDS_OF_LANGUAGE(language=name), Tone.WARNING)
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
            respell = action(HelperScreen.respell_row, index, meant)
            buttons.append(Button(f"respell {index}", say.I_MEANT(word=capitals(meant)), respell))
        if session.words.lexicon.could_add(word):
            add = action(WordEditor.mark, word, Mark.ADDED)
            buttons.append(Button(f"add row {index}", say_words.MARK_ADDED(), add))
        remarks.append(
            RemarkView(Text(say.UNKNOWN_ROW(word=capitals(word)), Tone.WARNING), tuple(buttons))
        )
    return remarks


def _ending(session: Session) -> Iterator[RemarkView]:
    helper, lexicon = session.helper, session.helper.lexicon
    board = helper.position.boards[helper.chosen_board]
    if not board.solved:
        words = lexicon.shown(board.candidates[: min(board.likely or MOST_LEFT, MOST_LEFT)])
        listed = joined_by_commas([*words, "…" * (board.likely > MOST_LEFT)])
        yield RemarkView(Text(say.LIKELIEST(headline=headline(board, lexicon), words=listed)))
        yield RemarkView(Text(say.MORE_TRIES(), Tone.MUTED))
    for word, date, _ in session.notebook.answers_of(helper.game):
        if word in board.answers:
            forget = action(PastAnswers.forget_answer, word, date)
            button = Button(f"forget {word}", say_past.FORGET(), forget, look=Look.QUIET)
            text = say.REMEMBERED(word=lexicon.in_capitals(word))
            yield RemarkView(Text(text, Tone.MUTED), (button,))


def _lists_view(session: Session) -> ListsView:
    query, search = session.adviser.listing.query, action_awaiting(Listing.search)
    return ListsView(
        (say.GUESSES(), say.ANSWERS(), say.WHY()),
        TextField("search", say.SEARCH(), query, search),
        say.SEARCH_TIP(),
        _tip_view(session),
    )
