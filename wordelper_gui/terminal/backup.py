"""`wordelper backup`: export all of the user's data."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.work import finish
from wordelper_gui.platform.interface import Platform
from wordelper_gui.platform.workers import SteppedWorker
from wordelper_gui.state.actions import Actions
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.parts import Tone
from wordelper_gui.state.views.transfer import transfer_view
from wordelper_gui.terminal.output import DONE, notify
from wordelper_gui.wording import transfer as say
from wordelper_gui.wording.sentence import printable


def run(configuration: Configuration, args: Namespace) -> int:
    def save_as_named(_: str, text: str) -> str:
        with Path(args.file).expanduser().open("x", encoding="utf-8") as file:
            file.write(text)
        return str(args.file)

    platform = configuration.platform
    if args.file:
        if Path(args.file).expanduser().exists():
            raise InputError(say.EXISTS(path=printable(args.file)))
        platform = replace(platform, save_document=save_as_named)
    return transfer(platform, Actions.export_data)


def transfer(platform: Platform, start: Callable[[Actions], None]) -> int:
    """With the stored settings alone: flags have no part in it."""
    session, worker = Session(Configuration(platform)), platform.worker
    assert isinstance(worker, SteppedWorker)
    start(Actions(session))
    for _ in session.catch_up():
        worker.finish()
    unsaved = finish(session.close(), worker.finish)
    report = transfer_view(session).report
    notify(*(notice.text for notice in session.notices.current if notice.fades_at is None))
    if unsaved or report.tone == Tone.WARNING:
        raise InputError(unsaved or report.text)
    print(report.text)
    return DONE
