"""`wordelper backup`: export all of the user's data."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from wordelper_gui.engine.errors import InputError
from wordelper_gui.state.actions import Actions
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.terminal.transfer import transfer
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
