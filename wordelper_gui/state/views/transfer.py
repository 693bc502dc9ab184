"""All of the user's data, out to one file or in from one."""

from typing import NamedTuple

from wordelper_gui.state.actions import Actions, action, action_awaiting
from wordelper_gui.state.session import Session
from wordelper_gui.state.views.own_words import file_report
from wordelper_gui.state.views.parts import Button, Text, TextField
from wordelper_gui.wording import transfer as say


class TransferView(NamedTuple):
    heading: str
    note: str
    buttons: list[Button]
    path: TextField
    report: Text


def transfer_view(session: Session) -> TransferView:
    file, is_free = session.transfer.file, not session.transfer.busy
    choose, typing = action(Actions.browse_for_data), action_awaiting(Actions.type_data_path)
    return TransferView(
        say.HEADING(),
        say.NOTE(),
        [
            Button("Export", say.EXPORT(), action(Actions.export_data), enabled=is_free),
            Button("Import data", say.CHOOSE(), choose, enabled=is_free and not file.picking),
        ],
        TextField("data path", say.PATH_HINT(), file.path, typing, action(Actions.import_data)),
        file_report(file),
    )
