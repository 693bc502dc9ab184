"""`wordelper sheet`: the second guess for every reply to an opener."""

from argparse import Namespace
from contextlib import closing

from wordelper_gui.engine.analysis.cheat_sheet import cheat_sheet, has_a_sheet
from wordelper_gui.engine.errors import InputError
from wordelper_gui.state.advice.remarks import remarks_on
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.game_names import game_name
from wordelper_gui.state.notebook import Notebook
from wordelper_gui.state.one_off import position_after
from wordelper_gui.state.screens.sheet import sheet_text
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.terminal.dialogue import Dialogue
from wordelper_gui.terminal.output import DONE, notify, print_json, progress_bar
from wordelper_gui.wording import notes as say_notes
from wordelper_gui.wording import terminal as say


def run(configuration: Configuration, args: Namespace) -> int:
    start, notices = position_after(configuration)
    if not start.rules.has_openers:
        configuration.refuse({"sheet": True})
    saved = Notebook(configuration).openers(configuration.spec)
    named = args.opener or next(iter(saved), None)
    if named is None:
        raise InputError(say_notes.NAME_AN_OPENER())
    opener = start.lexicon.alphabet.word(named, start.lexicon.length)
    notify(*notices, *remarks_on(opener, start))
    if args.forget and opener not in saved:
        raise InputError(say_notes.NOT_YOUR_OPENER(word=start.lexicon.alphabet.capitals(opener)))
    if args.save or args.forget:
        with closing(Dialogue(configuration, Screen.HELPER)) as helper:
            helper.notices()  # they were told above
            helper.act.set_opener(opener, args.save)
            notify(*helper.notices())
        if args.forget or not has_a_sheet(start.rules):
            return DONE
    with progress_bar(say.SEARCHING()) as show:
        for sheet in filter(None, cheat_sheet(start, opener, configuration.preferences.strategy)):
            show(sheet.progress)
    if args.json:
        print_json({"opener": opener, "replies": [line._asdict() for line in sheet.lines]})
    else:
        print(
            sheet_text(sheet, game_name(configuration.catalogue, configuration.spec), start), end=""
        )
    return DONE
