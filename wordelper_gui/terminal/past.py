"""`wordelper past`: the answers that the helper remembers."""

from argparse import Namespace
from contextlib import closing

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.rules import Twist
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.state.notebook import Notebook
from wordelper_gui.state.views.notes import notes_view, past_rows
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.user.screen import Screen
from wordelper_gui.terminal.dialogue import Dialogue
from wordelper_gui.terminal.output import DONE, notify, print_json, print_table
from wordelper_gui.wording import notes as say
from wordelper_gui.wording.sentence import quoted


def run(configuration: Configuration, args: Namespace) -> int:
    notebook, spec = Notebook(configuration), configuration.spec
    if spec.rules.twist == Twist.ADVERSARY:
        configuration.refuse({"--add": args.add})
    files = [GivenFile.read(configuration.platform, path) for path in args.add or ()]
    found = list(map(configuration.past_in, files))
    with closing(Dialogue(configuration, Screen.HELPER)) as helper:
        if args.forget_all:
            helper.act.forget_all_answers()
        for answers, notice in found:
            helper.act.add_past_answers([(past.word, past.date) for past in answers])
            notify(notice, *helper.notices())
        for given in args.forget or ():
            alphabet = configuration.sources.alphabet
            named = alphabet.fold(given.strip())
            words = (past.word for past in notebook.past(spec))
            if not (
                word := next(
                    (w for w in words if named in (alphabet.fold(w), alphabet.masked(w))), ""
                )
            ):
                raise InputError(say.NOT_REMEMBERED(word=quoted(alphabet.masked(named))))
            helper.act.forget_answer(word)
        notify(*helper.notices())
        view = helper.view(notes_view)
        if args.json:
            past = notebook.past(spec)
            print_json({"answers": [{"word": p.word, "date": p.date or None} for p in past]})
        elif not found:
            notify(view.past_heading, view.past_note)
            print_table([(row.remark, row.word) for row in helper.view(past_rows, 0, view.past)])
    return DONE
