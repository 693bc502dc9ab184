"""Everything that the window shows."""

from collections.abc import Iterator

from wordelper_gui.engine.advice import Advice, advise
from wordelper_gui.engine.position import Position
from wordelper_gui.state.background import Derived, Task, Wake
from wordelper_gui.state.helper import Helper
from wordelper_gui.state.listing import Listing
from wordelper_gui.state.options import Options
from wordelper_gui.state.table import Table
from wordelper_gui.state.workspace import Workspace
from wordelper_gui.storage.settings import Settings


class AppState:
    def __init__(self, options: Options, wake: Wake = lambda: None) -> None:
        self.workspace = Workspace(options, wake)
        self.notices = self.workspace.notices
        self.helper = Helper(self.workspace)
        self.listing = Listing()
        self._advice = Derived(_live_advice, wake)

    @property
    def settings(self) -> Settings:
        return self.workspace.settings

    @property
    def table(self) -> Table:
        return self.helper

    def advice_task(self) -> Task[Advice]:
        return self._advice.task(self.table.position, self.settings.strategy)

    def change(self, **changes: object) -> None:
        self.workspace.change(changes)
        self._follow_settings()

    def tick(self) -> None:
        self.workspace.tick()
        self._follow_settings()

    def wait(self) -> None:
        """Until the work that has been asked for is done."""
        self.workspace.wait()
        self._advice.wait()

    def stop(self) -> None:
        self._advice.stop()

    def _follow_settings(self) -> None:
        self.helper.follow_settings()


def _live_advice(position: Position, strategy: str) -> Iterator[Advice | None]:
    return advise(position, strategy, 1, live=True)
