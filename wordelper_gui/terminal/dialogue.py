"""A session that is used a line at a time."""

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.work import finish
from wordelper_gui.platform.workers import SteppedWorker
from wordelper_gui.state.actions import Actions
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.dialogue import page_of_word
from wordelper_gui.state.views.viewer import Viewer
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.terminal.output import notify


class Dialogue:
    def __init__(self, configuration: Configuration, screen: Screen) -> None:
        """A window's change of settings does not reach it. Only Play keeps its games."""
        worker = configuration.platform.worker
        assert isinstance(worker, SteppedWorker)
        self._worker = worker
        self._session = Session(
            configuration, follows_settings=False, keeps_games=screen == Screen.PLAY
        )
        self.act, self.view = Actions(self._session), Viewer(self._session)
        self.act.show(screen)
        self.catch_up()
        if problem := self._session.words.problem or self._session.play.problem:
            raise InputError(problem)

    def catch_up(self) -> None:
        for _ in self._session.catch_up():
            self._worker.finish()

    def define(self, word: str) -> None:
        """The address is printed, for the terminal to open: a browser might take it over."""
        notify(self.view(page_of_word, word))

    def close(self) -> None:
        notify(*filter(None, [finish(self._session.close(), self._worker.finish)]))

    def notices(self) -> list[str]:
        return self._session.notices.take()
