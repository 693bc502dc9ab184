"""What `backup` and `restore` share."""

from collections.abc import Callable

from wordelper_gui.engine.errors import InputError
from wordelper_gui.platform.interface import Platform
from wordelper_gui.state.actions import Actions
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Tone
from wordelper_gui.state.views.transfer import transfer_view
from wordelper_gui.terminal.output import DONE, notify
from wordelper_gui.terminal.waited_session import WaitedSession
from wordelper_gui.wording.translation import spoken_code


def transfer(platform: Platform, start: Callable[[Actions], None]) -> int:
    """With the stored settings alone: of the flags, only the interface has a part in it."""
    session = Session(Configuration(platform, interface=spoken_code()))
    waited = WaitedSession(session)
    start(waited.act)
    waited.catch_up()
    unsaved, report = waited.save_at_last(), waited.view(transfer_view).report
    notify(*(notice.text for notice in session.notices.current if notice.fades_at is None))
    if unsaved or report.tone == Tone.WARNING:
        raise InputError(unsaved or report.text)
    print(report.text)
    return DONE
