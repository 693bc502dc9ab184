"""What is said when copied rows did not simply fit the game in force."""

from wordelper_gui.engine.game.copied_game import CopiedGame
from wordelper_gui.engine.game.letter_rules import GREEN
from wordelper_gui.storage.settings.spec import GameSpec
from wordelper_gui.storage.shipped.catalogue import Catalogue
from wordelper_gui.wording import board as say
from wordelper_gui.wording import pictures as say_pictures
from wordelper_gui.wording import settings as say_settings
from wordelper_gui.wording.sentence import joined, joined_by_commas

_SHAPE = {"length": say_settings.LENGTH, "boards": say_settings.BOARDS, "tries": say_settings.TRIES}


def changed_settings(catalogue: Catalogue, before: GameSpec, after: GameSpec) -> str:
    changes = [
        say.A_SETTING(name=label(), value=after.values[name])
        for name, label in _SHAPE.items()
        if after.values[name] != before.values[name]
    ]
    if after.game and after.game != before.game:
        name = catalogue.games[after.game].name
        changes.insert(0, say.A_SETTING(name=say_settings.GAME(), value=name))
    return joined_by_commas(changes)


def is_part_of(copied: CopiedGame, spec: GameSpec, *, has_its_words: bool) -> bool:
    """Whether a picture shows only some of the game's boards. A lone one is mostly a Wordle."""
    is_fewer = copied.length == spec.length and copied.boards < spec.rules.boards
    return is_fewer and (copied.boards > 1 or has_its_words)


def boards_shown(part: CopiedGame, whole: CopiedGame, first: int) -> str:
    count, last = part.boards, first + part.boards
    shown = say_pictures.SOME_BOARDS(count=count, first=first + 1, last=last, boards=whole.boards)
    return joined(shown, say_pictures.OTHER_BOARDS() if "" in whole.rows[-1].colours else "")


def meaning_of_blue(copied: CopiedGame) -> str:
    is_right = copied.blue_means == GREEN
    return say_pictures.BLUE_IS_RIGHT() if is_right else say_pictures.BLUE_IS_MISPLACED()
