"""Each game's past answers and favourite openers."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from wordelper_gui.engine.words.lexicon import Lexicon
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.storage.settings.resolve import game_code
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.user.game import Game
from wordelper_gui.storage.user.notes_file import GameNotes, PastAnswer
from wordelper_gui.storage.user.words_file import ListKind

PAST_ANSWERS_TIP = "past answers"


class Notebook:
    def __init__(self, configuration: Configuration) -> None:
        self._configuration, self.file = configuration, configuration.notes_file

    def past(self, spec: GameSpec) -> tuple[PastAnswer, ...]:
        return self._of(spec).past

    def answers_of(self, game: Game) -> list[str]:
        """Those that are remembered from this game."""
        return [past.word for past in self.past(game.spec) if past.game == game.id]

    def openers(self, spec: GameSpec) -> list[str]:
        letters = set(self._configuration.sources.alphabet.letters)
        return [
            w for w in self._of(spec).openers if len(w) == spec.length and letters.issuperset(w)
        ]

    def remembering(
        self, lexicon: Lexicon, spec: GameSpec, game: str = "", practised: str = ""
    ) -> Lexicon:
        """A game's own answer is not a past one while that game, or a second go at it, is shown."""
        return lexicon.remembering(
            past.word for past in self.past(spec) if past.game != game and past.word != practised
        )

    def change_past(
        self, spec: GameSpec, added: Sequence[PastAnswer] = (), removed: Sequence[PastAnswer] = ()
    ) -> None:
        gone = {(past.word, past.game) for past in (*added, *removed)}

        def change(notes: GameNotes) -> GameNotes:
            kept = (past for past in notes.past if (past.word, past.game) not in gone)
            return replace(notes, past=tuple(sorted([*kept, *added], key=lambda past: past.date)))

        self._change(spec, change)

    def set_opener(self, spec: GameSpec, word: str, is_favourite: bool) -> None:
        def change(notes: GameNotes) -> GameNotes:
            others = tuple(other for other in notes.openers if other != word)
            return replace(notes, openers=(*others, word) if is_favourite else others)

        self._change(spec, change)

    @property
    def owes_the_tip(self) -> bool:
        sources = self._configuration.sources
        has_a_list = sources.past is not None or ListKind.PAST in sources.own.lists
        return not has_a_list and PAST_ANSWERS_TIP not in self.file.value.tips_seen

    def note_the_tip_as_seen(self) -> None:
        self.file.change(
            lambda notes: replace(notes, tips_seen=notes.tips_seen | {PAST_ANSWERS_TIP})
        )

    def _of(self, spec: GameSpec) -> GameNotes:
        return self.file.value.games.get(self._code(spec), GameNotes())

    def _change(self, spec: GameSpec, change: Callable[[GameNotes], GameNotes]) -> None:
        code = self._code(spec)
        self.file.change(
            lambda notes: replace(
                notes, games={**notes.games, code: change(notes.games.get(code, GameNotes()))}
            )
        )

    def _code(self, spec: GameSpec) -> str:
        return game_code(self._configuration.catalogue, spec.values)
