"""Finished games go into the statistics, once each, whatever happens in between."""

from functools import partial

from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.remembered import Remembered
from wordelper_gui.state.screens.statistics import Statistics
from wordelper_gui.state.syncing import Synced
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.user.format_1_keys import all_waiting
from wordelper_gui.storage.user.game import Deal, Game
from wordelper_gui.storage.user.results_file import Result, with_result
from wordelper_gui.storage.user.saved_games import SavedGames, awaits_counting
from wordelper_gui.storage.user.screen import Screen


class Scores:
    def __init__(
        self,
        configuration: Configuration,
        games: Synced[SavedGames],
        results: Synced[tuple[Result, ...]],
    ) -> None:
        self._configuration, self._games, self._results = configuration, games, results
        self._counted_at: tuple[int, int] | None = None
        self._statistics: Remembered[Statistics] = Remembered()
        self._is_replay: Remembered[bool] = Remembered()

    @property
    def today(self) -> str:
        """The name of the day's puzzle."""
        return self._configuration.platform.clock.today().isoformat()

    def statistics(self, spec: GameSpec) -> Statistics:
        return self._statistics.of(self._counted, spec, also=self._results.version)

    def has_result(self, spec: GameSpec, puzzle: str) -> bool:
        return bool(self._results_of(spec, puzzle))

    def goes_at(self, spec: GameSpec, puzzle: str) -> list[Game]:
        """The games of this puzzle that were begun, under any rules."""
        saved, catalogue = self._games.value, self._configuration.catalogue
        games = [*saved.on(Screen.PLAY), *all_waiting(saved, Screen.PLAY, catalogue)]
        return [
            game
            for game in (games if puzzle else ())
            if game.is_begun and game.deal and game.deal.puzzle == puzzle
            if spec.takes_rows_of(game.spec)
        ]

    def is_replay(self, game: Game) -> bool:
        """Its words may also have been shown in another go at them, since this one began."""
        if game.deal is None:
            return False
        inputs = game.deal, game.spec
        return self._is_replay.of(self._was_shown, *inputs, also=self._results.version)

    def count_finished_games(self) -> None:
        """A game is marked as counted only once its result is saved, so a crash loses neither."""
        if self._counted_at == (self._games.version, self._results.version):
            return
        for game in filter(awaits_counting, self._games.value.on(Screen.PLAY)):
            result = self._result_of(game)
            if any(saved.id == result.id for saved in self._results.reading.value):
                self._games.change(partial(SavedGames.counted, game=game))
            elif all(known.id != result.id for known in self._results.value):
                self._results.change(partial(with_result, new=result))
        self._counted_at = self._games.version, self._results.version

    def _was_shown(self, deal: Deal, spec: GameSpec) -> bool:
        first, same_puzzle = deal.first_id or deal.id, set(self._results_of(spec, deal.puzzle))
        goes = (r for r in self._results.value if r in same_puzzle or r.first_id == first)
        own = [r.replay for r in self._results.value if r.deal_id == deal.id]
        return own[0] if own else deal.replay or next(goes, None) is not None

    def _counted(self, spec: GameSpec) -> Statistics:
        return Statistics.of(self._results.value, self._label(spec), spec.length)

    def _results_of(self, spec: GameSpec, puzzle: str) -> list[Result]:
        filed = self._label(spec), spec.length, puzzle
        return [r for r in self._results.value if puzzle and (r.game, r.length, r.puzzle) == filed]

    def _label(self, spec: GameSpec) -> str:
        """What statistics are filed under."""
        if real := self._configuration.catalogue.real_game(spec.values):
            return real.code
        return f"{spec.language} {spec.rules.clue_rule.name} {spec.accents} {spec.rules.boards}"

    def _result_of(self, game: Game) -> Result:
        assert game.deal
        return Result(
            # Two windows can finish one game differently; both results count.
            id=" ".join([game.deal.id, *(row.guess for row in game.rows)]),
            game=self._label(game.spec),
            length=game.spec.length,
            date=self.today,
            puzzle=game.deal.puzzle,
            guesses=len(game.rows),
            won=game.solved,
            hinted=game.deal.hinted,
            replay=self.is_replay(game),
            restarted=game.deal.restarted,
            first_id=game.deal.first_id or game.deal.id,
        )
