"""One entry: as a line of the list, and opened."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat

from wordelper_gui.engine.analysis.habits import Habit
from wordelper_gui.engine.analysis.review import LEAST_COST
from wordelper_gui.engine.rules.position import Mode, Rules
from wordelper_gui.state.board import sentences as say_board
from wordelper_gui.state.board.shades import small_tiles
from wordelper_gui.state.game_names import game_name
from wordelper_gui.state.journal import sentences as say
from wordelper_gui.state.journal.record import counts, puzzle_of
from wordelper_gui.state.journal.screen import Journal
from wordelper_gui.state.journal.statistics import Statistics
from wordelper_gui.state.parts import (
    Block,
    Button,
    LineView,
    SmallTile,
    Text,
    TextField,
    TileLine,
    Tone,
    action,
    action_awaiting,
)
from wordelper_gui.state.play import sentences as say_play
from wordelper_gui.state.review import sentences as say_review
from wordelper_gui.state.review.details import first_of
from wordelper_gui.state.session import Session
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.user.game import Screen
from wordelper_gui.storage.user.journal_file import Entry, Grades, Source
from wordelper_gui.wording.dates import written_day
from wordelper_gui.wording.numbers import figure, percent
from wordelper_gui.wording.sentence import Sentence, joined, joined_by_commas, printable

_SOURCES = {
    Source.HELPER: say.IN_THE_HELPER,
    Source.PLAY: say.IN_PLAY,
    Source.REVIEW: say.FROM_REVIEW,
    Source.IMPORT: say.BROUGHT_IN,
    Source.RETRY: say.A_RETRY,
}
HABIT_NAMES: dict[str, Sentence] = {
    Habit.GREY_AGAIN: say.GREY_AGAIN,
    Habit.YELLOW_IN_PLACE: say.YELLOW_IN_PLACE,
    Habit.GREEN_DROPPED: say.GREEN_DROPPED,
    Habit.ONE_BY_ONE: say.ONE_BY_ONE,
    Habit.TOO_CAREFUL: say.TOO_CAREFUL,
    Habit.RARE_WORD: say.RARE_WORD,
}


def capitals_for(session: Session, spec: GameSpec) -> Callable[[str], str]:
    if spec.language not in session.catalogue.languages:
        return str.upper
    return session.catalogue.alphabet(spec.language, keep_accents=True).capitals


def result_of(entry: Entry) -> str:
    """As it would be shared."""
    if entry.won is None:
        return "…" if not entry.totals else ""
    return entry.spec.rules.score(entry.guesses, won=entry.won, hard=bool(entry.hard))


def title_of(session: Session, entry: Entry) -> str:
    puzzle = (
        entry.deal.puzzle if entry.deal else "" if entry.number is None else figure(entry.number)
    )
    name = joined(journal_game_name(session, entry.spec), printable(puzzle))
    return " · ".join(filter(None, [written_day(entry.date) or say.NO_DATE(), name, entry.player]))


def journal_game_name(session: Session, spec: GameSpec) -> str:
    """Without the mode, which the result shows."""
    if spec.game not in ("", *session.catalogue.games):
        return printable(spec.game)
    return game_name(session.catalogue, spec.in_mode(Mode.NORMAL))


def line_of(session: Session, entry: Entry) -> LineView:
    capitals, grades = capitals_for(session, entry.spec), entry.grades or Grades()
    words = [] if entry.player else [*filter(None, entry.known), *entry.words]
    parts = [
        say.IN_PLAY() if entry.deal and session.screen != Screen.PLAY else "",
        say.TOTALS(count=entry.totals.games) if entry.totals else "",
        " ".join(map(capitals, words)),
        "" if grades.skill is None else say_review.SKILL(skill=grades.skill),
        say.WITH_ADVICE() if entry.helped else "",
    ]
    return LineView(
        f"entry {entry.id}",
        title_of(session, entry),
        " · ".join(filter(None, parts)) or _SOURCES[entry.source](),
        Text(result_of(entry), Tone.WARNING if entry.won is False else Tone.PLAIN),
        action(Journal.look_at_entry, entry.id),
        entry.id == session.journal.place.entry,
    )


def entry_blocks(session: Session, entry: Entry) -> list[Block]:
    journal, grades = session.journal, entry.grades or Grades()
    if entry.player:
        tiles, note = friends_rows(session, entry)
    else:
        tiles, note = (
            tile_lines(session, entry, _row_remarks(session, entry)),
            _why_ungraded(session, entry),
        )
    figures = {say.RESULT(): result_of(entry)} if entry.won is not None else {}
    figures |= {say_review.SKILL_NAME(): figure(grades.skill)} if grades.skill is not None else {}
    figures |= {say_review.LUCK_NAME(): figure(grades.luck)} if grades.luck is not None else {}
    if entry.totals:
        figures, note = main_figures(Statistics.of([], entry), entry.spec.rules), say.ABOUT_TOTALS()
    redate, place = action(Journal.redate_entry, entry.id), journal.place
    buttons = {
        Button(
            "open entry", say.OPEN(), action(Journal.open_entry, entry.id), say.OPEN_TIP()
        ): journal.can_open(entry),
        Button(
            "review entry", say_board.REVIEW(), action(Journal.review_entry, entry.id)
        ): journal.can_review(entry),
    }
    shown = [button for button, applies in buttons.items() if applies and not entry.player]
    delete = Button("delete entry", say.DELETE(), action(Journal.delete_entry, entry.id))
    return [
        Block(
            texts=(Text(_story(session, entry), Tone.MUTED),),
            figures=figures,
            tiles=tiles,
            buttons=(*shown, delete),
            note=note,
        ),
        Block(
            texts=(Text(place.complaint, Tone.WARNING),),
            field=TextField(
                "entry date",
                say.DATE_HINT(),
                place.typed_date,
                action_awaiting(Journal.type_entry_date),
                redate,
            ),
            buttons=(
                Button(
                    "redate", say.SET_THE_DATE(), redate, enabled=place.typed_date != entry.date
                ),
            ),
        ),
    ]


def main_figures(statistics: Statistics, rules: Rules) -> dict[str, str]:
    """With the wins as a share, and the mean before the streaks."""
    share = percent(statistics.won / max(1, statistics.played))
    figures = [
        (name(), share if name is say_play.GAMES_WON else figure(count))
        for name, count in statistics.headline(rules).items()
    ]
    figures.insert(2, (say.MEAN(), figure(statistics.mean, 2) if statistics.mean else "–"))
    return dict(figures)


def tile_lines(session: Session, entry: Entry, remarks: Iterable[str] = ()) -> tuple[TileLine, ...]:
    """Of several boards, each row has its word and the boards that it solved."""
    rules, capitals, lines = entry.spec.rules, capitals_for(session, entry.spec), []
    for row, remark in zip(entry.read_rows(), chain(remarks, repeat("")), strict=False):
        word, colours = capitals(row.guess), row.colours[0] or ""
        if rules.boards > 1:
            solved = [n for n, own in enumerate(row.colours, 1) if rules.clue_rule.is_win(own)]
            colours = rules.clue_rule.winning(entry.spec.length) if solved else ""
            remark = joined_by_commas(say_board.BOARD(board=n) for n in solved)
        tiles = (
            small_tiles(rules.clue_rule, colours, word)
            if colours
            else [SmallTile(letter, None) for letter in word]
        )
        lines.append(TileLine(tiles, remark))
    return tuple(lines)


def friends_rows(
    session: Session, entry: Entry, most: int | None = None
) -> tuple[tuple[TileLine, ...], str]:
    """With the words that they could have been, but not before the user has finished that game."""
    spec, kind = entry.spec, entry.spec.rules.kind
    own = session.journal.record.games_like(spec).own_puzzles.get(puzzle_of(entry))
    listed = (
        session.notebook.answers_on(entry.date, spec)
        if session.configuration.has_words_for(spec)
        else []
    )
    capitals = capitals_for(session, spec)
    answer = own and (own.answer or entry.answer or "".join(listed[:1]))
    # The user's game of that day may have been another, such as one from an archive.
    others = {capitals(each) for each in (*listed, entry.answer) if each}
    if own and answer and len(answer) == spec.length and own.has_words and kind.words_hidden == 1:
        clues = spec.rules.clues_in(own.read_rows(), 0)
        own = None if kind.misfits(spec.rules.clue_rule, clues, (answer,)) else own
    if not own or (answer and others and capitals(answer) not in others):
        bare = entry._replace(rows=" ".join(f"={each}" for each in entry.colours))
        return tile_lines(session, bare), say.NOT_YET() if entry.rows else ""
    is_plain = spec.rules.boards == kind.words_hidden == 1 and kind.replies_follow_from(())
    if entry.has_words or not (
        entry.rows and is_plain and session.configuration.has_words_for(spec)
    ):
        return tile_lines(session, entry), ""
    if not answer or len(answer) != spec.length:
        return tile_lines(session, entry), say.ANSWER_UNKNOWN()
    words = session.journal.possible_words.task(spec.in_mode(Mode.NORMAL), answer).latest
    remarks = (
        [_listed(list(map(capitals, words.get(each, []))), most) for each in entry.colours]
        if words
        else []
    )
    return tile_lines(session, entry, remarks), say.COULD_HAVE_BEEN()


def _listed(words: list[str], most: int | None) -> str:
    return first_of(words[:most], len(words)) or say.A_RARE_WORD()


def _row_remarks(session: Session, entry: Entry) -> Iterator[str]:
    capitals = capitals_for(session, entry.spec)
    for row, grade in enumerate((entry.grades or Grades()).rows):
        if row < entry.spec.rules.kind.given_rows:
            yield say_review.GIVEN_WORD()
        elif grade.cost < LEAST_COST:
            yield say_review.SKILL(skill=grade.skill)
        else:
            better = say.BETTER(skill=grade.skill, word=capitals(grade.best))
            yield joined(
                better,
                *(
                    f"{HABIT_NAMES[name]()}."
                    for name in grade.habits.split()
                    if name in HABIT_NAMES
                ),
            )


def _story(session: Session, entry: Entry) -> str:
    if entry.player or entry.totals:
        return ""
    answer = joined_by_commas(map(capitals_for(session, entry.spec), entry.answer.split()))
    return joined(
        f"{_SOURCES[entry.source]()}.",
        say.ADVICE_SEEN() if entry.helped else say.NO_ADVICE_SEEN(),
        say_play.REVEAL(count=len(entry.answer.split()), words=answer)
        if answer and entry.won is False
        else "",
        say_play.REPLAY() if entry.replay else "",
        say.UNFINISHED() if entry.won is None else "",
        "" if counts(entry) else say.NOT_COUNTED(),
    )


def _why_ungraded(session: Session, entry: Entry) -> str:
    if not session.configuration.has_words_for(entry.spec):
        return say.NO_WORDS()
    if entry.grades:
        return say.COLOURS_MISFIT() if entry.grades.skill is None else ""
    if not counts(entry):
        return ""
    if not entry.has_words:
        return say.NEEDS_ITS_WORDS()
    return say.BEING_GRADED() if session.grader.can_grade(entry) else say.GRADED_BY_BOARD()
