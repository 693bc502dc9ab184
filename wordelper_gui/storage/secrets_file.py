"""The hidden words for a simulation."""

import re
from pathlib import Path

from wordelper_gui.engine.errors import InputError
from wordelper_gui.engine.game.position import Position
from wordelper_gui.storage.files import named, read_text
from wordelper_gui.storage.user_words import account, read_words
from wordelper_gui.storage.word_files import Entries
from wordelper_gui.wording.sentence import counted, quoted


def read_secrets(path: Path, start: Position) -> tuple[dict[str, tuple[str, ...]], str]:
    """Each game's words under its name, and a sentence on what was taken and skipped."""
    alphabet, length, boards = start.lexicon.alphabet, start.lexicon.length, start.rules.boards
    if boards == 1:
        words, notice = read_words(path, length, alphabet)
        return {word: (word,) for word in words.words.tolist()}, notice
    games = {}
    entries: list[str] = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        secrets = tuple(re.findall(r"[^\s,;\"']+", alphabet.fold(line.partition("#")[0])))
        fine = all(len(word) == length and word.isalpha() for word in secrets)
        if secrets and (len(secrets) != boards or not fine):
            raise InputError(
                f"{named(path)}, line {number}: {quoted(line)} should hold "
                f"{counted(boards, 'word')} of {length} letters, one for each board."
            )
        if secrets:
            games[" ".join(secrets)] = secrets
            entries += secrets
    if not games:
        raise InputError(f"{named(path)} is empty. Put one game's words on each line.")
    return games, account(path, Entries(entries), len(games) * boards)
