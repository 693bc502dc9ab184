"""A session that is used a line at a time."""

from wordelper_gui.engine.errors import InputError
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.dialogue import page_of_word
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.terminal.output import notify
from wordelper_gui.terminal.waited_session import WaitedSession


class Dialogue(WaitedSession):
    def __init__(self, configuration: Configuration, screen: Screen) -> None:
        """A window's change of settings does not reach it. Only Play keeps its games."""
        keeps_games = screen == Screen.PLAY
        super().__init__(Session(configuration, follows_settings=False, keeps_games=keeps_games))
        self.act.show(screen)
        self.catch_up()
        if problem := self._session.words.problem or self._session.play.problem:
            raise InputError(problem)

    def define(self, word: str) -> None:
        """The address is printed, for the terminal to open: a browser might take it over."""
        notify(self.view(page_of_word, word))

    def close(self) -> None:
        notify(*filter(None, [self.save_at_last()]))
