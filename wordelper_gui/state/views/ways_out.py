"""Ways out of a dead end."""

from collections.abc import Mapping
from typing import NamedTuple

from wordelper_gui.state.actions import Actions, action
from wordelper_gui.state.advice.remarks import hidden_by_marks
from wordelper_gui.state.advice.ways_out import Unlisted, WaysOut
from wordelper_gui.state.views.parts import Button, Look
from wordelper_gui.storage.user.words_file import Mark
from wordelper_gui.wording import repairs as say
from wordelper_gui.wording.foreign import in_our_words

MOST_WHEN_STUCK, MOST_OTHERWISE = 5, 2


class SpellingView(NamedTuple):
    word: str
    button: Button


class UnlistedView(NamedTuple):
    known: str
    note: str
    spellings: list[SpellingView]


class WaysOutView(NamedTuple):
    unmark: list[Button]
    lead: str
    repairs: list[Button]
    other_rule: str
    use_other_rule: Button | None
    unlisted: list[UnlistedView]


def ways_out_view(ways: WaysOut, marks: Mapping[str, Mark]) -> WaysOutView:
    position, rule = ways.position, ways.other_rule
    marked, capitals = hidden_by_marks(position, marks), position.lexicon.alphabet.capitals
    repairs = ways.repairs[: MOST_WHEN_STUCK if position.stuck else MOST_OTHERWISE]
    use_rule = None
    if rule:
        change = action(Actions.change, "colouring", rule.name)
        use_rule = Button("other rule", say.USE_RULE(rule=in_our_words(rule.name)), change)
    return WaysOutView(
        unmark=[
            Button(
                f"restore {word}",
                say.UNDO_MARK(word=capitals(word)),
                action(Actions.mark, word, None),
            )
            for word in marked
        ],
        lead=ways.lead if ways.repairs or not marked else "",
        repairs=[
            Button(
                f"repair {n}",
                ways.repair_text(repair),
                action(Actions.make_repair, n),
                say.MAKE_IT(),
                look=Look.PLAIN if position.stuck else Look.QUIET,
            )
            for n, repair in enumerate(repairs)
        ],
        other_rule=ways.other_rule_text,
        use_other_rule=use_rule,
        unlisted=[
            _unlisted_view(ways, unlisted, marked)
            for unlisted in ways.unlisted
            if not ways.colours_seem_forgotten
        ],
    )


def _unlisted_view(ways: WaysOut, unlisted: Unlisted, marked: list[str]) -> UnlistedView:
    def spelling(word: str) -> SpellingView:
        id, label = (
            f"spelling {unlisted.board} {word}",
            ways.position.lexicon.alphabet.capitals(word),
        )
        return SpellingView(
            word, Button(id, label, action(Actions.put_word, word), say.PUT_ON_BOARD())
        )

    return UnlistedView(
        ways.knowledge_text(unlisted),
        say.SPELLINGS() if unlisted.spellings else say.NO_SPELLING(),
        [spelling(word) for word in unlisted.spellings if word not in marked],
    )
