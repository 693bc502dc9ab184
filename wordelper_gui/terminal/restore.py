"""`wordelper restore`: add an exported file's data to the user's."""

from argparse import Namespace

from wordelper_gui.state.actions import Actions
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.terminal.transfer import transfer


def run(configuration: Configuration, args: Namespace) -> int:
    def start(act: Actions) -> None:
        act.type_data_path(args.file)
        act.import_data()

    return transfer(configuration.platform, start)
