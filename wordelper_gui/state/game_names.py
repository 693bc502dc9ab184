"""What a game is called, with whatever sets it apart from the usual."""

from contextlib import AbstractContextManager

from wordelper_gui.engine.game.rules import Mode
from wordelper_gui.state.configuration import Configuration
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.shipped.catalogue import Catalogue
from wordelper_gui.wording import board as say
from wordelper_gui.wording import of_sums
from wordelper_gui.wording.sentence import reworded

_IN_MODE = {Mode.HARD: say.IN_HARD_MODE, Mode.STRICT: say.IN_STRICT_MODE}


def game_name(catalogue: Catalogue, spec: GameSpec) -> str:
    real, language = catalogue.real_game(spec.values), catalogue.languages.get(spec.language)
    name = real.name if real else language.name if language else spec.language
    usual = real.settings if real else {**catalogue.defaults, "tries": spec.rules.tries}
    if spec.length != usual["length"]:
        name = say.WITH_LETTERS(game=name, length=spec.length)
    if spec.rules.boards != usual["boards"]:
        name = say.WITH_BOARDS(game=name, boards=spec.rules.boards)
    if spec.rules.tries != usual["tries"]:
        name = say.WITH_TRIES(game=name, count=spec.rules.tries)
    return in_mode(game=name) if (in_mode := _IN_MODE.get(spec.rules.mode)) else name


def in_the_terms_of(configuration: Configuration) -> AbstractContextManager[None]:
    """Meanwhile, a game of sums speaks of sums and not of words."""
    return reworded(of_sums.SUMS if configuration.sources.alphabet.spells_sums else {})


def game_title(catalogue: Catalogue, spec: GameSpec) -> str:
    """Without its length and mode."""
    return game_name(catalogue, spec).partition(" · ")[0]
