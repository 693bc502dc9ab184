"""A game as it is taken for review, from a board or from typed words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from wordelper_gui.engine.analysis.review import Review, review
from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.game.row_text import parse_row
from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.notebook import Notebook
from wordelper_gui.state.one_off import book_for
from wordelper_gui.state.screens.game_screen import GameScreen
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.wording import review as say
from wordelper_gui.wording.dates import written_day


class Reviewed(NamedTuple):
    """One board as a game of its own. It keeps the words and rules that it was taken with."""

    position: Position
    answer: str | None
    played_as: GameSpec
    objections: tuple[str | None, ...]  # to each row, by the mode
    whole: Position  # with the other boards, if they are known
    board: int
    secrets: tuple[str | None, ...]  # by board
    date: str = ""
    is_cut: bool = False  # more guesses were given than there are tries
    tells_its_day: bool = False

    @classmethod
    def of_board(cls, screen: GameScreen, board: int) -> "Reviewed":
        game = screen.game
        secrets = game.deal.secrets if game.deal else ()
        return cls.of_position(screen.position, game.spec, board, secrets)._replace(
            date=screen.date
        )

    @classmethod
    def of_position(
        cls, whole: Position, spec: GameSpec, board: int, secrets: tuple[str | None, ...]
    ) -> "Reviewed":
        alone = whole.board_alone(board)
        rows = alone.rows
        guessed = rows[-1].guess if whole.is_solved(board) else None
        # A guess is legal if it suits any open board, so the whole game judges that.
        played = [index for index, row in enumerate(whole.rows) if row.colours[board]][: len(rows)]
        objections = tuple(whole.before(n).objection(whole.rows[n].guess) for n in played)
        answer = guessed or (secrets[board] if secrets else None)
        return cls(alone, answer, spec, objections, whole, board, secrets)

    @classmethod
    def of_words(
        cls, lexicon: Lexicon, spec: GameSpec, words: Iterable[str], answer: str | None
    ) -> "Reviewed":
        """Without an answer, the last word is it. Lies can't be worked out, so they are given."""
        if spec.rules.clue_rule.lies and (texts := list(words)):
            position = Position(lexicon, spec.rules)
            for text in texts[: spec.rules.tries]:
                position = position.after(parse_row(text, position))
            answer = answer and lexicon.alphabet.word(answer, lexicon.length)
            reviewed = cls.of_position(position, spec, 0, (answer or None,))
            return reviewed._replace(is_cut=len(texts) > spec.rules.tries)
        guesses = [lexicon.alphabet.word(word, lexicon.length) for word in words]
        if not guesses:
            raise InputError(say.NO_GUESSES())
        answer = lexicon.alphabet.word(answer, lexicon.length) if answer else guesses[-1]
        if answer in guesses[:-1]:
            raise InputError(say.GUESS_AFTER_ANSWER(word=lexicon.alphabet.capitals(answer)))
        position, objections = Position(lexicon, spec.rules).board_alone(0), []
        for guess in guesses:
            if position.over:
                break
            # On several boards, a guess may have suited one whose colours we were not given.
            objections.append(position.objection(guess) if spec.rules.boards == 1 else None)
            position = position.after(position.reply(guess, (answer,)))
        is_cut = len(position.rows) < len(guesses)
        return cls(position, answer, spec, tuple(objections), position, 0, (answer,), "", is_cut)

    def with_past(self, notebook: Notebook) -> "Reviewed":
        """With the answers before its day as past ones. Its words must have none yet."""
        whole, spec = self.whole, self.played_as
        own = [board.clues[-1][0] for board in whole.boards if board.solved]
        date = notebook.day_of(self.answer or "", spec, whole.lexicon)
        lexicon = notebook.remembering(whole.lexicon, spec, date, [*own, self.answer or ""])
        position = replace(self.position, lexicon=lexicon)
        whole = replace(whole, lexicon=lexicon)
        return self._replace(position=position, whole=whole, date=date, tells_its_day=bool(date))

    @property
    def boards(self) -> list[int]:
        """Those of its game that can be reviewed."""
        return [b for b in range(self.whole.rules.boards) if self.whole.clues(b)]

    def on(self, board: int) -> "Reviewed":
        return self.of_position(self.whole, self.played_as, board, self.secrets)._replace(
            date=self.date
        )

    @property
    def remarks(self) -> list[str]:
        lexicon, rules = self.position.lexicon, self.position.rules
        capitals, guesses = lexicon.alphabet.capitals, (row.guess for row in self.position.rows)
        remarks = [say.TOO_MANY_GUESSES(count=rules.tries)] if self.is_cut else []
        remarks += [say.AS_OF(date=written_day(self.date))] if self.tells_its_day else []
        unlisted = (word for word in guesses if word != self.answer and not lexicon.accepts(word))
        remarks += [say.UNLISTED_GUESS(word=capitals(word)) for word in dict.fromkeys(unlisted)]
        if self.answer and not lexicon.is_answer(self.answer):
            remarks.append(say.UNLISTED_ANSWER(word=capitals(self.answer)))
        return [*remarks, *filter(None, self.objections)]

    def review(self, configuration: Configuration) -> Iterator[Review | None]:
        legal = [objection is None for objection in self.objections]
        return review(
            self.position, self.answer, legal, book_for(configuration, self.position.lexicon)
        )
