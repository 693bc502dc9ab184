"""A session whose background work is waited for."""

from wordelper_gui.engine.work import finish
from wordelper_gui.platform.workers import SteppedWorker
from wordelper_gui.state.actions import Actions
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.viewer import Viewer


class WaitedSession:
    def __init__(self, session: Session) -> None:
        assert isinstance(session.platform.worker, SteppedWorker)
        self._session, self._worker = session, session.platform.worker
        self.act, self.view = Actions(session), Viewer(session)

    def catch_up(self) -> None:
        for _ in self._session.catch_up():
            self._worker.finish()

    def save_at_last(self) -> str:
        """Says what could not be saved, if anything."""
        return finish(self._session.close(), self._worker.finish)

    def notices(self) -> list[str]:
        return self._session.notices.take()
