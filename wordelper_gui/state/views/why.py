"""Why this word: the groups that it would leave, and how it compares with the best."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from wordelper_gui.engine.analysis.breakdown import Breakdown, Reply
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.state.session import Session
from wordelper_gui.wording import advice as say
from wordelper_gui.wording.numbers import figure, percent

MOST_BARS = 60
WORDS_IN_A_ROW, WORDS_IN_A_TIP = 14, 80


class WhyView(NamedTuple):
    word: str
    menu_tip: str
    heading: str
    text: str
    sizes: list[int]  # of the largest groups
    groups: int


class GroupView(NamedTuple):
    colours: str
    size: str
    words: list[str]
    tip: str


# Spelling out every group's words for each frame would take a third of it.
_SPELT: WeakKeyDictionary[Breakdown, dict[int, GroupView]] = WeakKeyDictionary()


def why_view(session: Session) -> WhyView | None:
    if (explanation := session.adviser.explanation()) is None:
        return None
    breakdown = explanation.breakdown
    word = session.board.alphabet.capitals(breakdown.word)
    heading = say.WOULD_TELL(word=word)
    if session.board.position.rules.boards > 1:
        heading = say.WOULD_TELL_ON_BOARD(word=word, board=session.adviser.board_number + 1)
    sizes = breakdown.sizes[:MOST_BARS].tolist()
    return WhyView(
        breakdown.word, say.WORD_MENU_TIP(), heading, explanation.text, sizes, len(breakdown.sizes)
    )


def group_rows(session: Session, start: int, stop: int) -> list[GroupView]:
    if (explanation := session.adviser.explanation()) is None:
        return []
    breakdown = explanation.breakdown
    spelt, rows = _SPELT.setdefault(breakdown, {}), range(start, min(stop, len(breakdown.sizes)))
    for row in rows:
        if row not in spelt:
            spelt[row] = _group(breakdown.reply(row), session.words.lexicon)
    return [spelt[row] for row in rows]


def _group(reply: Reply, lexicon: Lexicon) -> GroupView:
    count, words = len(reply.candidates), lexicon.shown(reply.candidates[:WORDS_IN_A_TIP])
    listed = ", ".join([*words, "…"] if count > len(words) else words)
    tip = say.GROUP_TIP(chance=percent(reply.chance), words=listed)
    return GroupView(reply.colours, figure(count), words[:WORDS_IN_A_ROW], tip)
