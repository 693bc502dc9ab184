"""What was understood of a word file, before it is kept."""

from typing import NamedTuple

from wordelper_gui.state.action import Action
from wordelper_gui.state.actions import Actions, action, action_awaiting
from wordelper_gui.state.game_names import game_title
from wordelper_gui.state.screens.list_offer import Understood
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.own_words import KINDS
from wordelper_gui.state.views.parts import Button, Chooser, Look, Text, TextField, Tone
from wordelper_gui.storage.user.words_file import ListKind, OwnWords
from wordelper_gui.wording import own_words as say
from wordelper_gui.wording.sentence import joined_by_commas, quoted

FIRST_WORDS, LAST_WORDS = 5, 2
_MEANINGS = {
    ListKind.ANSWERS: say.ANSWERS_MEAN,
    ListKind.ACCEPTED: say.ACCEPTED_MEAN,
    ListKind.PAST: say.PAST_MEAN,
    ListKind.LANGUAGE: say.LANGUAGE_MEANS,
}


class QuestionView(NamedTuple):
    label: str
    chooser: Chooser


class OfferView(NamedTuple):
    heading: str
    found: list[Text]
    questions: list[QuestionView]
    fields: list[TextField]
    outcome: list[Text]  # of keeping it
    buttons: list[Button]
    close: Action


def offer_view(session: Session) -> OfferView | None:
    offer = session.word_editor.offer
    if offer.file is None:
        return None
    understood = offer.understood
    kind = offer.kind or (understood.kind if understood else ListKind.ANSWERS)
    is_new, can_keep = kind == ListKind.LANGUAGE, bool(understood and understood.draft)
    kinds = {each.value: title() for each, title in KINDS.items()}
    choose_kind = action_awaiting(Actions.choose_list_kind)
    name = TextField("name", say.NAME_HINT(), offer.name, action_awaiting(Actions.type_list_name))
    own = session.configuration.words_file.value.get(
        session.configuration.spec.language, OwnWords()
    )
    old = None if is_new else own.lists.get(kind)
    game = game_title(session.configuration.catalogue, session.configuration.spec)
    outcome = [
        Text(_MEANINGS[kind](game=game), Tone.MUTED),
        Text(say.WOULD_REPLACE(name=quoted(old.name)) if old else "", Tone.MUTED),
        Text(offer.problem, Tone.WARNING),
    ]
    keep, close = action(Actions.keep_list), action(Actions.drop_list)
    return OfferView(
        say.OFFER_HEADING(),
        _found(session, understood),
        [
            *_reading_question(understood),
            QuestionView(say.USE_AS(), Chooser("kind", kinds[kind], kind, kinds, choose_kind)),
            *(_letter_questions(session) if is_new else []),
        ],
        [name] if is_new else [],
        [text for text in outcome if text.text],
        [
            Button(
                "Keep", say.KEEP(), keep, enabled=can_keep and not offer.busy, look=Look.PRIMARY
            ),
            Button("Cancel", say.CANCEL(), close),
        ],
        close,
    )


def _found(session: Session, understood: Understood | None) -> list[Text]:
    if understood is None:
        return [Text(say.READING(), Tone.MUTED)]
    if not (draft := understood.draft):
        return [Text(understood.problem, Tone.WARNING)]
    words, length = draft.entries.words, session.configuration.spec.length
    alphabet = session.configuration.sources.alphabet
    shown = [*words[:FIRST_WORDS], "…", *words[-LAST_WORDS:]]
    shown = words if len(words) <= len(shown) else shown
    found = [
        Text(joined_by_commas(map(alphabet.capitals, shown)), Tone.GOOD),
        Text(draft.report),
    ]
    if not draft.language and length not in draft.lengths:
        found.append(Text(say.NONE_OF_THIS_LENGTH(length=length), Tone.WARNING))
    return found


def _reading_question(understood: Understood | None) -> list[QuestionView]:
    if not (understood and understood.reading and understood.reading.title):
        return []
    titles, title = (
        {each.title: each.title for each in understood.readings},
        understood.reading.title,
    )
    choose = action_awaiting(Actions.choose_list_way)
    return [QuestionView(say.READ_FROM(), Chooser("way", title, title, titles, choose))]


def _letter_questions(session: Session) -> list[QuestionView]:
    catalogue, (folds, lender) = (
        session.configuration.catalogue,
        session.word_editor.offer.lettering,
    )
    accents, accent = {"keep": say.OWN_TILES(), "fold": say.FOLDED()}, "fold" if folds else "keep"
    keyboards, keyboard = {"": say.ALPHABETICAL()}, lender.code if lender else ""
    keyboards |= {
        code: catalogue.languages[code].name
        for code in catalogue.spoken
        if catalogue.is_shipped(code)
    }
    choose_accents = action_awaiting(Actions.choose_list_accents)
    choose_keyboard = action_awaiting(Actions.choose_list_keyboard)
    return [
        QuestionView(
            say.ITS_ACCENTS(),
            Chooser("its accents", accents[accent], accent, accents, choose_accents),
        ),
        QuestionView(
            say.ITS_KEYBOARD(),
            Chooser(
                "its keyboard",
                lender.name if lender else keyboards[""],
                keyboard,
                keyboards,
                choose_keyboard,
            ),
        ),
    ]
