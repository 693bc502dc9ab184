"""Beside a game: its hints, its ending and the statistics."""

from typing import NamedTuple

from wordelper_gui.state.advice import sentences as say_advice
from wordelper_gui.state.advice.hints import HINTED_GUESSES, Hint, last_words
from wordelper_gui.state.advice.views import HintsView, hints_view, length_buttons
from wordelper_gui.state.parts import Bar, Button, action
from wordelper_gui.state.play import sentences as say
from wordelper_gui.state.play.screen import PlayScreen
from wordelper_gui.state.review.views import GradesView, result_view
from wordelper_gui.state.session import Session
from wordelper_gui.state.words.editor import WordEditor
from wordelper_gui.storage.user.words_file import Mark
from wordelper_gui.wording.numbers import figure
from wordelper_gui.wording.sentence import joined


class StatisticsView(NamedTuple):
    heading: str
    figures: dict[str, str]
    summary: str  # the same figures as a sentence
    bars: list[Bar]
    note: str


class PlayView(NamedTuple):
    heading: str
    note: str = ""
    explains_the_game: bool = False  # the note does
    add_word: Button | None = None
    hints: HintsView | None = None
    last_words: str = ""
    result: GradesView | None = None
    hinted_guesses: int = 0  # rows of the ranked list to show
    buttons: tuple[Button, ...] = ()
    statistics: StatisticsView | None = None


def play_view(session: Session) -> PlayView:
    play = session.play
    game, deal = play.game, play.game.deal
    if deal is None:
        return PlayView(say_advice.LOADING() if session.words.loading else say.NOTHING_HIDDEN())
    lists = play.hint == Hint.LIST and not game.over
    few = last_words(play.position) if lists else ""
    about = play.about if len(game.rows) <= game.spec.rules.kind.given_rows else ""
    return PlayView(
        heading=play.title if not game.solved else play.reveal or play.title,
        note=joined(*play.marks, about),
        explains_the_game=bool(about),
        add_word=_add_word(play),
        hints=None if game.over else hints_view(session),
        last_words=few,
        result=result_view(session) if game.over else None,
        hinted_guesses=HINTED_GUESSES if lists and not few else 0,
        buttons=()
        if play.has_no_word
        else (
            Button(
                "Random word", say.RANDOM_WORD(), action(Session.new_game), say.RANDOM_WORD_TIP()
            ),
            Button(
                "Word of the day",
                say.DAILY(),
                action(PlayScreen.play_daily),
                say.DAILY_TIP(),
                not play.is_todays,
            ),
            Button(
                "Same word again",
                say.AGAIN(),
                action(PlayScreen.play_again),
                say.AGAIN_TIP(),
                game.is_begun,
            ),
            *length_buttons(session),
        ),
        statistics=statistics_view(session),
    )


def statistics_view(session: Session) -> StatisticsView:
    game = session.play.game
    record, rules = session.journal.statistics_of(game.spec), game.spec.rules
    most, bars = max([1, *record.guesses.values()]), []
    for guesses in record.bars(rules):
        games, hinted = record.guesses[guesses], record.hinted_guesses[guesses]
        tip = say.BAR_TIP(guesses=guesses, games=games, hinted=hinted)
        latest = game.solved and guesses == session.play.position.guesses
        bars.append(Bar(str(guesses), figure(games), games / most, tip, hinted / most, latest))
    summary = say.SUMMARY(
        played=record.played, won=record.won, streak=record.streak, best=record.best_streak
    )
    if rules.kind.aims_to_last:
        summary = say.LONGEST_SUMMARY(played=record.played, longest=record.longest)
    remarks = {
        say.SOME_HINTED: record.hinted,
        say.SOME_REPLAYS: record.replays,
        say.SOME_RESTARTED: record.restarted,
    }
    return StatisticsView(
        say.STATISTICS(),
        {name(): figure(value) for name, value in record.headline(rules).items()},
        summary,
        bars,
        joined(*(remark(count=count) for remark, count in remarks.items() if count)),
    )


def _add_word(play: PlayScreen) -> Button | None:
    word = play.game.word
    if (
        not (play.complaint and play.word_is_complete)
        or word in play.position.lexicon
        or play.alphabet.spells_sums
    ):
        return None
    label = say.ADD_WORD(word=play.alphabet.capitals(word))
    return Button("add typed", label, action(WordEditor.mark, word, Mark.ADDED))
