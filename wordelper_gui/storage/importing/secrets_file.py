"""The hidden words for a simulation."""

import re

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position
from wordelper_gui.storage.importing.entries import Entries
from wordelper_gui.storage.importing.given_file import GivenFile
from wordelper_gui.storage.importing.user_words import account, read_words
from wordelper_gui.wording import files as say
from wordelper_gui.wording.sentence import quoted


def read_secrets(file: GivenFile, start: Position) -> tuple[dict[str, tuple[str, ...]], str]:
    """Each game's words under its name, and a sentence on what was taken and skipped."""
    alphabet, length, boards = start.lexicon.alphabet, start.lexicon.length, start.rules.boards
    if boards == 1:
        words, notice = read_words(file, length, alphabet)
        return {word: (word,) for word in words.words.tolist()}, notice
    file, games = file.in_code_pages(alphabet.code_pages), {}
    entries: list[str] = []
    for number, line in enumerate(file.text.split("\n"), 1):
        secrets = tuple(re.findall(r"[^\s,;\"']+", alphabet.fold(line.partition("#")[0])))
        fine = all(len(word) == length and alphabet.could_spell(word) for word in secrets)
        if secrets and (len(secrets) != boards or not fine):
            raise InputError(
                say.BAD_SECRETS(
                    path=file.path, number=number, line=quoted(line), boards=boards, length=length
                )
            )
        if secrets:
            games[" ".join(secrets)] = secrets
            entries += secrets
    if not games:
        raise InputError(say.NO_SECRETS(path=file.path))
    return games, account(file, Entries(entries), len(games) * boards, alphabet, [length])
